//! The situation that a designer asks to start in.

use sanguopai_blackjack::Setup;
use sanguopai_schema::{
    Localized,
    sanguopai::{Content, Enemy, General},
};
use sheetbake_types::{Id, Message, Row, Text, message};
use strsim::normalized_damerau_levenshtein;

/// How alike two names must be, from 0 to 1, for one to be suggested for the other.
const LIKENESS: f64 = 0.5;

// `cargo xtask play --help` explains these.
#[derive(Default, clap::Args)]
pub struct Jump {
    #[arg(long, hide = true, requires = "live")]
    pub stage: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub generals: Option<String>,
    #[arg(long, hide = true, requires = "live")]
    pub money: Option<u64>,
}

impl Jump {
    /// `None` if nothing was asked for.
    pub(super) fn setup(&self, content: &Content) -> Result<Option<Setup>, Message> {
        let enemy = self.stage.as_deref().map(|it| stage(content, it.trim())).transpose()?;
        let generals = generals(content, self.generals.as_deref().unwrap_or_default())?;
        let is_asked = enemy.is_some() || self.generals.is_some() || self.money.is_some();
        Ok(is_asked.then(|| Setup { enemy, generals, money: self.money, ..Setup::default() }))
    }
}

fn stage(content: &Content, asked: &str) -> Result<Id<Enemy>, Message> {
    let chronicle = content.chronicle();
    let Ok(number) = asked.parse::<usize>() else {
        return find(
            "--stage",
            asked,
            &Vec::from_iter(chronicle.iter().map(|it| (it.id, it.name))),
        );
    };
    let count = chronicle.len();
    number.checked_sub(1).and_then(|at| Some(chronicle.get(at)?.id)).ok_or_else(|| {
        message!(
            "--stage: there is no stage {number}; they run from 1 to {count}",
            "--stage：沒有第 {number} 關，關卡是 1 到 {count}"
        )
    })
}

fn generals(content: &Content, asked: &str) -> Result<Vec<Id<General>>, Message> {
    let rows = Vec::from_iter(content.generals.iter().map(|row| (row.id, row.name)));
    let mut held = Vec::new();
    for name in asked.split([',', '，', '、']).map(str::trim).filter(|name| !name.is_empty()) {
        let id = find("--generals", name, &rows)?;
        if held.contains(&id) {
            return Err(message!(
                "--generals: \"{name}\" is given twice",
                "--generals：「{name}」重複了"
            ));
        }
        held.push(id);
    }
    Ok(held)
}

/// The row with this id, or else the only one with this name.
fn find<T: Row<Key = Text>>(
    flag: &str,
    asked: &str,
    rows: &[(Id<T>, Localized)],
) -> Result<Id<T>, Message> {
    if let Some(&(id, _)) = rows.iter().find(|(id, _)| id.key() == asked) {
        return Ok(id);
    }
    let spellings = |&(id, name): &(Id<T>, Localized)| [id.key(), name.zh, name.en];
    let is_named = |row: &&_| spellings(row).iter().any(|it| it.eq_ignore_ascii_case(asked));
    match &Vec::from_iter(rows.iter().filter(is_named).map(|&(id, _)| id))[..] {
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

fn unknown(flag: &str, asked: &str, table: &str, known: impl Iterator<Item = Text>) -> Message {
    let rated = Vec::from_iter(known.map(|it| (normalized_damerau_levenshtein(asked, &it), it)));
    let best = rated.iter().fold(LIKENESS, |best, &(likeness, _)| likeness.max(best));
    // Names of two characters often tie.
    let nearest = rated.iter().filter(|it| it.0 >= best).map(|(_, name)| name.as_str());
    match Vec::from_iter(nearest).join(", ").as_str() {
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
