//! Finds the row that a designer means, by its id or either of its names.

use game_common::Localized;
use sheetbake_types::{Message, Row, Table, Text, message};

use crate::Failure;

/// `kind` says what the rows are, such as "general".
pub fn find<T: Row<Key = Text>>(
    table: Table<T>,
    name: fn(&T) -> Localized,
    kind: Message,
    typed: &str,
) -> Result<&'static T, Failure> {
    let names = Vec::from_iter(table.iter().map(|row| (row.key(), name(row))));
    Ok(&table.rows()[position(&names, kind, typed)?])
}

/// The same among ids with their names.
pub(crate) fn position(
    names: &[(Text, Localized)],
    kind: Message,
    typed: &str,
) -> Result<usize, Failure> {
    if let Some(at) = names.iter().position(|(id, _)| id.as_str() == typed) {
        return Ok(at);
    }
    let spellings = names.iter().enumerate().flat_map(|(at, (id, name))| {
        [id.as_str(), name.zh.as_str(), name.en.as_str()].map(|spelling| (spelling, at))
    });
    if let Some((_, at)) = spellings.clone().find(|(spelling, _)| fold(spelling) == fold(typed)) {
        return Ok(at);
    }
    let (en, zh) = (kind.en(), kind.zh());
    match sheetbake_spelling::nearest(typed, spellings) {
        Some(at) => {
            let (id, name) = (names[at].0, names[at].1.zh);
            Err(Failure::Usage(message!(
                "there is no {en} \"{typed}\"; the nearest is {id} ({name})",
                "沒有「{typed}」這個{zh}，最接近的是 {id}（{name}）"
            )))
        }
        None => {
            Err(Failure::Usage(message!("there is no {en} \"{typed}\"", "沒有「{typed}」這個{zh}")))
        }
    }
}

fn fold(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
