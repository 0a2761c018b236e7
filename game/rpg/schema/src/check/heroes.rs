//! Jobs, traits, levels, statuses and settings.

use game_common::checks::{Verdict, each_row, needed, not_empty, require};
use sheetbake_types::{Finding, message};

use super::dice::plain;
use crate::{Content, Level, QuestKind, Settings, Trait, TraitEffect};

pub fn check(content: &Content) -> Vec<Finding> {
    [
        not_empty(content.jobs),
        not_empty(content.races),
        not_empty(content.backgrounds),
        not_empty(content.levels),
        each_row(content.jobs, |job| {
            plain(Some(job.hit_die), "hit_die")?;
            plain(Some(job.mana_die), "mana_die")
        }),
        each_row(content.traits, judge_trait),
        each_row(content.levels, |level| judge_level(content, level)),
        each_row(content.statuses, |status| {
            plain(status.per_turn, "per_turn")?;
            let fault = message!("a helpful status costs no turns", "正面狀態不會讓人失去回合");
            require(!status.id.is_helpful() || status.chance == 0.0, "chance", fault)
        }),
        each_row(content.settings, |settings| judge_settings(content, settings)),
    ]
    .concat()
}

fn judge_trait(row: &Trait) -> Verdict {
    match row.effect {
        TraitEffect::DarkVision | TraitEffect::Stealth => Ok(()),
        TraitEffect::Immunity => needed(!row.statuses.is_empty(), "statuses", row.effect),
        TraitEffect::InbornSpell => needed(row.spell.is_some(), "spell", row.effect),
        TraitEffect::ExtraAttacks | TraitEffect::Luck | TraitEffect::Savage if row.amount > 20 => {
            Err(("amount", message!("this effect takes 20 at most", "這個效果的數值最多是 20")))
        }
        effect => needed(row.amount > 0, "amount", effect),
    }
}

fn judge_level(content: &Content, row: &Level) -> Verdict {
    let (level, previous) = (row.level, row.level.saturating_sub(1));
    let twice = content.levels.iter().filter(|other| other.level == level).count() > 1;
    require(!twice, "level", message!("level {level} has two rows", "等級 {level} 重複了"))?;
    if level == 1 {
        return require(row.xp == 0, "xp", message!("level 1 takes 0", "1 級請填 0"));
    }
    let gap = message!("there is no level {previous}", "缺少等級 {previous}");
    let less = content.levels.iter().find(|it| it.level == previous).ok_or(("level", gap))?.xp;
    let fault = message!(
        "it must be more than level {previous}'s {less}",
        "必須多於等級 {previous} 的 {less}"
    );
    require(row.xp > less, "xp", fault)
}

fn judge_settings(content: &Content, settings: &Settings) -> Verdict {
    let early = message!("dusk must come after dawn", "天黑必須晚於天亮");
    require(settings.dawn_hour < settings.dusk_hour, "dusk_hour", early)?;
    let overlap = message!("it must be below the sure hit", "必須小於必中點數");
    require(settings.sure_miss < settings.sure_hit, "sure_miss", overlap)?;
    let harmless = message!("a fist must be able to hurt", "徒手必須能造成傷害");
    require(settings.unarmed.max() > 0, "unarmed", harmless)?;
    let is_main =
        content.quests.get(settings.final_quest).is_none_or(|it| it.kind == QuestKind::Main);
    require(is_main, "final_quest", message!("it must be a main quest", "必須是主線任務"))
}
