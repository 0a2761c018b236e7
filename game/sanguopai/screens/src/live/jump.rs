//! The situation that a designer asks to start in.

use game_host::live::{Jump, find, find_each};
use sanguopai_rules::Setup;
use sanguopai_schema::{Content, Enemy};
use sheetbake_types::{Id, Message, message};

/// `None` if nothing was asked for.
pub fn setup(jump: &Jump, content: &Content) -> Result<Option<Setup>, Message> {
    let enemy = jump.stage.as_deref().map(|it| stage(content, it.trim())).transpose()?;
    let generals = Vec::from_iter(content.generals.iter().map(|row| (row.id, row.name)));
    let relics = Vec::from_iter(content.relics.iter().map(|row| (row.id, row.name)));
    let tiers = Vec::from_iter(content.ladder().iter().map(|row| (row.id, row.name)));
    let lords = Vec::from_iter(content.lords_in_order().iter().map(|row| (row.id, row.name)));
    let setup = Setup {
        enemy,
        stages_cleared: content
            .stages()
            .iter()
            .position(|pool| pool.iter().any(|it| Some(it.id) == enemy))
            .unwrap_or(0) as u32,
        generals: find_each("--generals", jump.generals.as_deref(), &generals)?,
        relics: find_each("--relics", jump.relics.as_deref(), &relics)?,
        tier: jump.tier.as_deref().map(|it| find("--tier", it.trim(), &tiers)).transpose()?,
        lord: jump.lord.as_deref().map(|it| find("--lord", it.trim(), &lords)).transpose()?,
        money: jump.money,
        ..Setup::default()
    };
    let names = [&jump.stage, &jump.generals, &jump.relics, &jump.tier, &jump.lord];
    Ok((names.iter().any(|it| it.is_some()) || jump.money.is_some()).then_some(setup))
}

fn stage(content: &Content, asked: &str) -> Result<Id<Enemy>, Message> {
    let Ok(number) = asked.parse::<usize>() else {
        let rows = Vec::from_iter(content.chronicle().iter().map(|it| (it.id, it.name)));
        return find("--stage", asked, &rows);
    };
    let stages = content.stages();
    let count = stages.len();
    number.checked_sub(1).and_then(|at| Some(stages.get(at)?.first()?.id)).ok_or_else(|| {
        message!(
            "--stage: there is no stage {number}; they run from 1 to {count}",
            "--stage：沒有第 {number} 關，關卡是 1 到 {count}"
        )
    })
}
