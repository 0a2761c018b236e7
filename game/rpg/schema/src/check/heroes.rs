//! Jobs, traits, levels, statuses and settings.

use super::{dice::plain, *};

pub fn check(content: &Content) -> Vec<Finding> {
    [
        not_empty(content.jobs),
        not_empty(content.races),
        not_empty(content.backgrounds),
        not_empty(content.levels),
        each_row(content.jobs, |job| {
            plain(Some(job.hit_die), column_of!(job.hit_die))?;
            plain(Some(job.mana_die), column_of!(job.mana_die))
        }),
        each_row(content.traits, judge_trait),
        each_row(content.levels, |level| judge_level(content, level)),
        each_row(content.statuses, |status| {
            plain(status.per_turn, column_of!(status.per_turn))?;
            let fault = message!("a helpful status costs no turns", "正面狀態不會讓人失去回合");
            require!(!status.id.is_helpful() || status.chance == 0.0, status.chance, fault)
        }),
        each_row(content.settings, |settings| judge_settings(content, settings)),
    ]
    .concat()
}

/// The rules ask for each effect by name where it applies, with `Adventure::amount` or `has`.
fn judge_trait(row: &Trait) -> Verdict {
    use TraitEffect::*;
    match row.effect {
        DarkVision | Stealth => Ok(()),
        Immunity => needed(!row.statuses.is_empty(), column_of!(row.statuses), row.effect),
        InbornSpell => needed(row.spell.is_some(), column_of!(row.spell), row.effect),
        ExtraAttacks | Luck | Savage if row.amount > 20 => Err((
            column_of!(row.amount),
            message!("this effect takes 20 at most", "這個效果的數值最多是 20"),
        )),
        ExtraSkills | SaveBonus | Luck | Savage | Stonecunning | Hit | Damage | Armour | Health
        | Mana | Carrying | Learning | Initiative | Backstab | ExtraAttacks | SpellPower
        | Healing | Smite | Bargaining => {
            needed(row.amount > 0, column_of!(row.amount), row.effect)
        }
    }
}

fn judge_level(content: &Content, row: &Level) -> Verdict {
    let (level, previous) = (row.level, row.level.saturating_sub(1));
    let twice = content.levels.iter().filter(|other| other.level == level).count() > 1;
    require!(!twice, row.level, "level {level} has two rows", "等級 {level} 重複了")?;
    if level == 1 {
        return require!(row.xp == 0, row.xp, "level 1 takes 0", "1 級請填 0");
    }
    let gap = message!("there is no level {previous}", "缺少等級 {previous}");
    let below = content.levels.iter().find(|it| it.level == previous);
    let less = below.ok_or((column_of!(row.level), gap))?.xp;
    let fault = message!(
        "it must be more than level {previous}'s {less}",
        "必須多於等級 {previous} 的 {less}"
    );
    require!(row.xp > less, row.xp, fault)
}

fn judge_settings(content: &Content, settings: &Settings) -> Verdict {
    let early = message!("dusk must come after dawn", "天黑必須晚於天亮");
    require!(settings.dawn_hour < settings.dusk_hour, settings.dusk_hour, early)?;
    let overlap = message!("it must be below the sure hit", "必須小於必中點數");
    require!(settings.sure_miss < settings.sure_hit, settings.sure_miss, overlap)?;
    let harmless = message!("a fist must be able to hurt", "徒手必須能造成傷害");
    require!(settings.unarmed.max() > 0, settings.unarmed, harmless)?;
    let is_main =
        content.quests.get(settings.final_quest).is_none_or(|it| it.kind == QuestKind::Main);
    require!(is_main, settings.final_quest, "it must be a main quest", "必須是主線任務")
}
