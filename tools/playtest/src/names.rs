//! Finds the row that a designer means, by its id or any of its names, in either Chinese script.

use game_common::Localized;
use sheetbake_spelling::is_same_in_either_script;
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
        [id.as_str()].into_iter().chain(name.texts()).map(move |spelling| (spelling, at))
    });
    let wanted = fold(typed);
    let alike = spellings.clone().filter(|it| is_same_in_either_script(&fold(it.0), &wanted));
    let exact = Vec::from_iter(alike.clone().filter(|it| fold(it.0) == wanted));
    let alike = if exact.is_empty() { alike.collect() } else { exact };
    let mut meant = Vec::from_iter(alike.into_iter().map(|(_, at)| at));
    meant.dedup();
    Err(Failure::Usage(match (&meant[..], sheetbake_spelling::nearest(typed, spellings)) {
        (&[at], _) => return Ok(at),
        ([], Some(at)) => {
            let (id, name) = (names[at].0, names[at].1.zh);
            message!(
                "there is no {kind} \"{typed}\"; the nearest is {id} ({name})",
                "沒有「{typed}」這個{kind}，最接近的是 {id}（{name}）";
                kind
            )
        }
        ([], None) => message!("there is no {kind} \"{typed}\"", "沒有「{typed}」這個{kind}"; kind),
        (several, _) => {
            let ids = Vec::from_iter(several.iter().map(|&at| names[at].0.as_str())).join(", ");
            message!(
                "more than one {kind} is called \"{typed}\"; give one of these ids: {ids}",
                "名為「{typed}」的{kind}不只一個，請改填其中一個代號：{ids}";
                kind
            )
        }
    }))
}

fn fold(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
