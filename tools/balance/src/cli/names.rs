//! Finds the row that a designer means, by its id or either of its names.

use game_common::Localized;
use sheetbake_types::{Message, Row, Table, Text, message};

use super::Failure;

/// `kind` says what the rows are, such as "general".
pub fn find<T: Row<Key = Text>>(
    table: Table<T>,
    name: fn(&T) -> Localized,
    kind: Message,
    typed: &str,
) -> Result<&'static T, Failure> {
    if let Some(row) = table.find(typed) {
        return Ok(row);
    }
    let wanted = fold(typed);
    let likeness = |row: &T| {
        let spellings = [row.key(), name(row).zh, name(row).en].map(|it| fold(it.as_str()));
        spellings
            .iter()
            .map(|it| strsim::normalized_damerau_levenshtein(it, &wanted))
            .fold(0.0, f64::max)
    };
    let nearest =
        table.into_iter().rev().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let (en, zh) = (kind.en(), kind.zh());
    match nearest {
        Some(row) if likeness(row) == 1.0 => Ok(row),
        Some(row) if likeness(row) > 0.0 => {
            let (id, name) = (row.key(), name(row).zh);
            Err(Failure::Usage(message!(
                "there is no {en} \"{typed}\"; the nearest is {id} ({name})",
                "沒有「{typed}」這個{zh}，最接近的是 {id}（{name}）"
            )))
        }
        _ => {
            Err(Failure::Usage(message!("there is no {en} \"{typed}\"", "沒有「{typed}」這個{zh}")))
        }
    }
}

fn fold(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
