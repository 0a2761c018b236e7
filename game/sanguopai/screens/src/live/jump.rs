//! The situation that a designer asks to start in.

use game_host::live::{Jump, find};
use sanguopai_rules::Setup;
use sanguopai_schema::{Content, Enemy, General};
use sheetbake_types::{Id, Message, message};

/// `None` if nothing was asked for.
pub fn setup(jump: &Jump, content: &Content) -> Result<Option<Setup>, Message> {
    let enemy = jump.stage.as_deref().map(|it| stage(content, it.trim())).transpose()?;
    let generals = generals(content, jump.generals.as_deref().unwrap_or_default())?;
    let is_asked = enemy.is_some() || jump.generals.is_some() || jump.money.is_some();
    Ok(is_asked.then(|| Setup { enemy, generals, money: jump.money, ..Setup::default() }))
}

fn stage(content: &Content, asked: &str) -> Result<Id<Enemy>, Message> {
    let chronicle = content.chronicle();
    let Ok(number) = asked.parse::<usize>() else {
        let rows = Vec::from_iter(chronicle.iter().map(|it| (it.id, it.name)));
        return find("--stage", asked, &rows);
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
