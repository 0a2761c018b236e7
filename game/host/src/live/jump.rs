//! The situation that a designer asks to start in.

use std::path::PathBuf;

use game_common::Localized;
use sheetbake_spelling::{all_nearest, is_same_in_either_script};
use sheetbake_types::{Id, Message, Row, Text, message};

/// So many rows are all listed when none is near what was asked for.
const FEW_ROWS: usize = 6;

// `cargo xtask play --help` explains these. Each game reads its own.
#[derive(Clone, Default, clap::Args)]
pub struct Jump {
    #[arg(long, hide = true, requires = "live")]
    pub stage: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub generals: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub relics: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub tier: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub lord: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub money: Option<u64>,
    #[arg(long, hide = true, requires = "live")]
    pub wave: Option<u32>,
    #[arg(long, hide = true, requires = "live")]
    pub character: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub weapon: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub place: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub difficulty: Option<String>,
    /// A save or a folder of them, or with no value the player's own.
    #[arg(long, hide = true, requires = "live")]
    pub save: Option<Option<PathBuf>>,
}

/// The rows that a list of ids and names gives, each once.
pub fn find_each<T: Row<Key = Text>>(
    flag: &str,
    asked: Option<&str>,
    rows: &[(Id<T>, Localized)],
) -> Result<Vec<Id<T>>, Message> {
    let (names, mut found) = (asked.unwrap_or_default().split([',', '，', '、']), Vec::new());
    for name in names.map(str::trim).filter(|name| !name.is_empty()) {
        let id = find(flag, name, rows)?;
        if found.contains(&id) {
            return Err(message!("{flag}: \"{name}\" is given twice", "{flag}：「{name}」重複了"));
        }
        found.push(id);
    }
    Ok(found)
}

/// The row with this id, or else the only one with this name.
pub fn find<T: Row<Key = Text>>(
    flag: &str,
    asked: &str,
    rows: &[(Id<T>, Localized)],
) -> Result<Id<T>, Message> {
    if let Some(&(id, _)) = rows.iter().find(|(id, _)| id.key() == asked) {
        return Ok(id);
    }
    let spellings =
        |&(id, name): &(Id<T>, Localized)| [id.key().as_str()].into_iter().chain(name.texts());
    let named = |is_same: fn(&str, &str) -> bool| {
        let named = rows.iter().filter(|row| spellings(row).any(|it| is_same(it, asked)));
        Some(Vec::from_iter(named.map(|&(id, _)| id))).filter(|ids| !ids.is_empty())
    };
    let ids = named(str::eq_ignore_ascii_case).or_else(|| named(is_same_in_either_script));
    match &ids.unwrap_or_default()[..] {
        [id] => Ok(*id),
        [] => Err(unknown(flag, asked, rows, rows.iter().flat_map(spellings))),
        several => {
            let ids = Vec::from_iter(several.iter().map(ToString::to_string)).join(", ");
            Err(message!(
                "{flag}: several rows are called \"{asked}\"; give one of these ids: {ids}",
                "{flag}：名為「{asked}」的不只一列，請改填其中一個代號：{ids}"
            ))
        }
    }
}

fn unknown<T: Row<Key = Text>>(
    flag: &str,
    asked: &str,
    rows: &[(Id<T>, Localized)],
    known: impl Iterator<Item = &'static str>,
) -> Message {
    let (table, known) = (T::TABLE, Vec::from_iter(known));
    // Names of two characters often tie.
    let mut near = all_nearest(asked, known.iter().map(|&name| (name, name)));
    if near.is_empty() && !asked.is_empty() {
        near.extend(known.into_iter().filter(|name| name.contains(asked)).take(FEW_ROWS));
    }
    match near.join(", ").as_str() {
        "" if (1..=FEW_ROWS).contains(&rows.len()) => {
            let all = Message::series(rows.iter().map(|&(id, name)| {
                let name = Message::from(name);
                message!("{id} ({name})", "{id}（{name}）"; name)
            }));
            message!(
                "{flag}: no row of {table} has the id or name \"{asked}\". There are: {all}",
                "{flag}：{table} 裡沒有代號或名稱是「{asked}」的列。可填的有：{all}"; all
            )
        }
        "" => message!(
            "{flag}: no row of {table} has the id or name \"{asked}\"",
            "{flag}：{table} 裡沒有代號或名稱是「{asked}」的列"
        ),
        near => message!(
            "{flag}: no row of {table} has the id or name \"{asked}\". The nearest: {near}",
            "{flag}：{table} 裡沒有代號或名稱是「{asked}」的列。最接近的是：{near}"
        ),
    }
}
