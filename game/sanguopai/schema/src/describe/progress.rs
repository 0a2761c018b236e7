//! Words what an achievement asks for, and what a tier changes.

use game_common::Lang;

use super::{Phrase, format_number, sentence::typeset, skill_text, wording::Wording};
use crate::{Achievement, Content, HasSkill, Stat, Tier, Trigger};

/// What the player has to do.
pub fn achievement_text(content: &Content, achievement: &Achievement, lang: Lang) -> String {
    let wording = Wording { content, lang };
    let trigger = wording.trigger(achievement.trigger);
    let condition = achievement.condition.unwrap_or_default();
    // "When you clear a stage" adds nothing to a goal that counts stages.
    let implies_trigger = achievement.trigger == Trigger::BattleWon
        && condition.stats().any(|stat| matches!(stat, Stat::StagesCleared | Stat::StagesLeft));
    let mut goal = match wording.condition(condition) {
        Some(condition) if implies_trigger => condition,
        Some(condition) => {
            wording.phrase(Phrase::Goal, &[("trigger", trigger), ("condition", &condition)])
        }
        None => trigger.into(),
    };
    if let Some(tier) = achievement.tier.and_then(|tier| content.tiers.get(tier)) {
        goal =
            wording.phrase(Phrase::GoalOnTier, &[("goal", &goal), ("tier", tier.name.get(lang))]);
    }
    typeset(&goal)
}

/// A line for each way in which a tier differs from the plain rules.
pub fn tier_lines(content: &Content, tier: &Tier, lang: Lang) -> Vec<String> {
    let wording = Wording { content, lang };
    let figures = [
        (Phrase::TierMorale, Some(tier.morale_factor).filter(|&factor| factor != 1.0)),
        (Phrase::TierPayout, tier.payout_cap),
        (Phrase::TierPrices, tier.price_base.map(|morale| morale as f64)),
    ];
    let figures = figures.into_iter().filter_map(|(phrase, value)| {
        Some(typeset(&wording.phrase(phrase, &[("value", &format_number(value?))])))
    });
    let rules = tier.rules.iter().filter_map(|&rule| content.tier_rules.get(rule));
    figures.chain(rules.map(|rule| skill_text(content, &rule.skill(), lang))).collect()
}
