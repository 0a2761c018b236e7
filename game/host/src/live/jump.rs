//! The situation that a designer asks to start in.

use game_common::Localized;
use sheetbake_spelling::{all_nearest, is_same_in_either_script};
use sheetbake_types::{Id, Message, Row, Text, message};

// `cargo xtask play --help` explains these. Each game reads its own.
#[derive(Clone, Default, clap::Args)]
pub struct Jump {
    #[arg(long, hide = true, requires = "live")]
    pub stage: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub generals: Option<String>,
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
        [] => Err(unknown(flag, asked, T::TABLE, rows.iter().flat_map(spellings))),
        several => {
            let ids = Vec::from_iter(several.iter().map(ToString::to_string)).join(", ");
            Err(message!(
                "{flag}: several rows are called \"{asked}\"; give one of these ids: {ids}",
                "{flag}：名為「{asked}」的不只一列，請改填其中一個代號：{ids}"
            ))
        }
    }
}

fn unknown(
    flag: &str,
    asked: &str,
    table: &str,
    known: impl Iterator<Item = &'static str>,
) -> Message {
    // Names of two characters often tie.
    match all_nearest(asked, known.map(|name| (name, name))).join(", ").as_str() {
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
