//! Headers that name a part of a group, such as `stats.hp`.

use sheetbake_model::workbook::{column_letters, loosely};

use crate::{sheets::Column, words::as_name};

/// A column, and what is left of its dotted name.
pub(super) type Member<'c, 'a> = (Vec<&'a str>, &'c Column<'a>);

/// `stats.hp` and `effect:hp` are columns of a group, and `No.` and `x1.5` are not.
pub(super) fn path<'a>(column: &Column<'a>) -> Vec<&'a str> {
    let name = column.name();
    let parts: Vec<_> = name.split(['.', ':']).collect();
    let is_part = |it: &&str| {
        !it.is_empty()
            && it.trim() == *it
            && it.chars().all(|it| it.is_alphanumeric() || " _".contains(it))
    };
    let is_decimal = parts[0].ends_with(char::is_numeric)
        && parts.get(1).is_some_and(|it| it.starts_with(char::is_numeric));
    if parts.iter().all(is_part) && !is_decimal && !column.has_twin { parts } else { vec![name] }
}

pub(super) fn name_of((path, column): &Member) -> String {
    match as_name(path[0]) {
        name if name.contains(char::is_alphanumeric) => name,
        _ => format!("column_{}", column_letters(column.strips[0].lines[0].1).to_lowercase()),
    }
}

/// The columns of each group together, and every other by itself.
pub(super) fn by_first_name<'c, 'a>(
    all: impl Iterator<Item = Member<'c, 'a>>,
) -> Vec<Vec<Member<'c, 'a>>> {
    let mut fields = Vec::<Vec<Member>>::new();
    for member in all {
        let is_kin = |it: &Member| {
            it.0.len() > 1 && member.0.len() > 1 && loosely(it.0[0]) == loosely(member.0[0])
        };
        match fields.iter_mut().find(|it| is_kin(&it[0])) {
            Some(members) => members.push(member),
            None => fields.push(vec![member]),
        }
    }
    fields
}
