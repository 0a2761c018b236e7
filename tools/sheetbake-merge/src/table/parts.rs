//! Which part of a record each column holds, or each row of settings.

use std::collections::BTreeMap;

use sheetbake_import::Heading;
use sheetbake_model::{Kind, Schema, Step, Type};
use sheetbake_xlsx::Sheet;

use super::text_at;

#[derive(Clone)]
pub(crate) struct Part {
    /// Its header in the schema's words, such as `rewards.2.count`.
    pub name: String,
    /// The steps from the record. Each line of a list that is spread out is an item here.
    pub path: Vec<Step>,
    /// Whether it says which variant a union is.
    pub is_tag: bool,
    /// The header that it stands under. The lines under one header differ only in their places.
    pub header: [String; 2],
}

pub(super) fn of(heading: &Heading, schema: &Schema, sheet: &Sheet) -> BTreeMap<u32, Part> {
    let mut parts = BTreeMap::new();
    for (column, lines) in schema.columns().iter().zip(&heading.columns) {
        let steps_of = |line: &u32| heading.paths.get(line).map_or(&[][..], Vec::as_slice);
        for line in lines {
            let steps = steps_of(line);
            let alike = Vec::from_iter(lines.iter().filter(|it| steps_of(it) == steps));
            let number = alike.partition_point(|it| *it <= line) as u32;
            let item = (alike.len() > 1).then_some(Step::Item(number));
            let path = [Step::Field(column.name())].into_iter().chain(steps.to_vec()).chain(item);
            let part = Part {
                name: Step::header(&column.name(), steps),
                path: path.collect(),
                is_tag: is_tag(&column.field().holds, steps),
                header: Default::default(),
            };
            parts.insert(*line, part);
        }
    }
    let (text, mut wide) = (|row, line| text_at(sheet, heading.address(row, line)), String::new());
    let is_blank = |line: u32| text(heading.row, line).is_empty();
    for (&line, part) in &mut parts {
        if !is_blank(line) {
            wide = text(heading.row, line);
        }
        let has_second = heading.last_row > heading.row && (is_blank(line) || is_blank(line + 1));
        let second = if has_second { text(heading.row + 1, line) } else { String::new() };
        part.header = [wide.clone(), second];
    }
    parts
}

fn is_tag(holds: &Type, steps: &[Step]) -> bool {
    let Some((Step::Field(name), to_union)) = steps.split_last() else { return false };
    let kind = holds.at(to_union).map(|it| &it.kind);
    matches!(kind, Some(Kind::Union(union)) if union.tag.name == *name)
}
