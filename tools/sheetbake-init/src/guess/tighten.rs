//! Makes the text or whole number within a type a reference or a choice, if it is one.

use sheetbake_types::message;

use super::{
    Guesser, at_cells, choices, compound,
    references::{self, Found},
};
use crate::{
    draft::{Doubt, Shape},
    sheets::{Column, Declared, Form, Value},
};

pub(super) struct Tightening<'t, 'a> {
    pub guesser: &'t Guesser<'a>,
    pub column: &'t Column<'a>,
    pub blank_words: Vec<String>,
    pub doubt: Option<Doubt>,
}

impl<'a> Tightening<'_, 'a> {
    pub fn tighten(
        &mut self,
        shape: &mut Shape,
        values: &[Value<'a>],
        declared: Option<&Declared>,
        is_item: bool,
    ) {
        match shape {
            Shape::List(list) => {
                let inner = if let Shape::Object(_, mark) = *list.item { mark } else { None };
                self.tighten(
                    &mut list.item,
                    &compound::items(values, list.separator, inner),
                    declared,
                    true,
                );
            }
            Shape::Object(pieces, Some(mark)) => {
                let rows = Vec::from_iter(values.iter().map(|it| compound::split(it, &[*mark])));
                for (at, piece) in pieces.iter_mut().enumerate() {
                    let own = match declared.map(|it| &it.item().form) {
                        Some(Form::Struct(fields)) => fields.get(at).map(|(_, it)| it),
                        _ => None,
                    };
                    // The later parts are amounts, unless they are stated to be more.
                    if at == 0 || own.is_some_and(|it| it.referred().is_some()) {
                        let parts =
                            Vec::from_iter(rows.iter().filter_map(|it| it.get(at).copied()));
                        self.tighten(&mut piece.shape, &parts, own, true);
                    }
                }
            }
            Shape::Integer(_) | Shape::Text => {
                let stated = declared.and_then(Declared::referred);
                let may_be_choice =
                    *shape == Shape::Text && declared.is_none_or(|it| !it.item().is_known());
                if let Some(found) = self.table_of(values, stated, *shape != Shape::Text, is_item) {
                    self.refer(shape, found);
                } else if may_be_choice
                    && let Some(choices) =
                        choices::of(values, self.column.name(), declared.is_some())
                {
                    *shape = choices;
                }
            }
            _ => {}
        }
    }

    fn table_of(
        &self,
        values: &[Value<'a>],
        stated: Option<&str>,
        is_numeric: bool,
        is_item: bool,
    ) -> Option<Found<'a, 'a>> {
        let (Guesser { targets, own_keys, .. }, name) = (self.guesser, self.column.name());
        // A picture is often named after its row.
        let own = values.iter().filter(|it| own_keys.get(&it.row()) == Some(&it.text));
        let repeats_key = 2 * own.count() > values.len() && !references::says_key(name);
        let found = match stated.and_then(|it| references::stated(targets, it)) {
            Some(target) => references::compare(target, values),
            None if repeats_key => return None,
            None => references::guess(targets, name, values, is_numeric, is_item)?,
        };
        // The items of a list cannot be blank.
        Some(found).filter(|it| !is_item || it.blank_words.is_empty())
    }

    fn refer(&mut self, shape: &mut Shape, Found { target, strays, blank_words }: Found) {
        let base = match (target.is_numeric, &shape) {
            (true, Shape::Text) => Shape::Integer(None),
            (true, _) => shape.clone(),
            (false, _) => Shape::Text,
        };
        let table = &target.name;
        let wanted = Shape::Key(base.into(), table.clone());
        let stray =
            |key: &str| message!("{table} has no row \"{key}\"", "{table} 沒有「{key}」這一列");
        match at_cells(&strays, self.column.name(), stray) {
            Some(cause) => self.doubt = Some(Doubt { wanted, cause }),
            None => {
                *shape = wanted;
                self.blank_words.extend(blank_words);
            }
        }
    }
}
