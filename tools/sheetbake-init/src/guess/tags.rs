//! The column to the left of a table in which rows are tagged.

use crate::{
    draft::{Choices, Field, Holds, Shape},
    sheets::{Strip, known_groups},
};

/// Luban's tags are any words. ET's are `c` and `s`, which stand for groups.
pub(super) fn field<'a>(name: String, strip: &Strip<'a>, is_groups: bool) -> Field<'a> {
    let are_groups = is_groups && strip.values.iter().all(|it| known_groups(it.text).is_some());
    let all =
        [("client", "c"), ("server", "s")].map(|(group, tag)| (group.into(), Some(tag.into())));
    let choice = Shape::Choice(Choices { name: None, all: all.into() });
    let (shape, looser) =
        if are_groups { (choice, vec![Shape::Text]) } else { (Shape::Text, Vec::new()) };
    let is_both = are_groups && strip.values.iter().any(|it| it.text == "cs");
    Field {
        sheet_column: strip.line(),
        lines: strip.lines.clone(),
        blank_words: Vec::from_iter(is_both.then(|| "cs".to_owned())),
        ..Field::new(name, Holds::Cells { shape, looser, is_stated: true })
    }
}
