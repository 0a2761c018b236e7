//! How far a player who held every skill at once could push the rules.

use std::ops::RangeInclusive;

use super::*;

pub(super) const OPENING_CARDS: i64 = 2;
const DECK: i64 = 52;
/// How often a skill is taken to act at once if it can fire again, and if it counts something.
const REPEATS: f64 = 3.0;
const UNITS: f64 = 10.0;

pub(super) struct Limits {
    pub content: Content,
    pub settings: Settings,
    pub bust_lines: RangeInclusive<i64>,
    pub enemy_bust_lines: RangeInclusive<i64>,
    pub hits: i64,
    pub discards: i64,
    pub schemes: i64,
    /// Cards that come without a hit.
    pub draws: i64,
    pub enemy_draws: i64,
    pub cards: i64,
    pub stages: i64,
    /// Whether a hand can hold cards that the deck has not dealt it.
    pub changes_ranks: bool,
    pub changes_suits: bool,
}

impl Limits {
    pub fn of(content: &Content, settings: &Settings) -> Self {
        let clauses = content.clauses();
        let reach = |usual: u8, target: Target, effects: &[Effect]| {
            let own = clauses.iter().filter(|it| it.target == Some(target));
            let changes = own.filter(|it| effects.contains(&it.effect)).map(most_at_once);
            let (gains, losses): (Vec<f64>, Vec<f64>) = changes.partition(|change| *change > 0.0);
            let moved =
                |all: Vec<f64>| (f64::from(usual) + all.iter().sum::<f64>()).clamp(0.0, 1e6);
            moved(losses) as i64..=moved(gains) as i64
        };
        let limit = |usual, target| reach(usual, target, &[Effect::Change, Effect::Gain]);
        let drawn = |target| *reach(0, target, &[Effect::Draw]).end();
        let (hits, draws) = (*limit(settings.hits, Target::Hits).end(), drawn(Target::Hand));
        let has = |effect| clauses.iter().any(|clause| clause.effect == effect);
        let is_deck_free = !content.edits.is_empty()
            || !content.lords.is_empty()
            || clauses.iter().any(|clause| clause.effect.kind() == EffectKind::Deck);
        Self {
            content: *content,
            settings: *settings,
            bust_lines: limit(settings.bust_line, Target::BustLine),
            enemy_bust_lines: limit(settings.bust_line, Target::EnemyBustLine),
            hits,
            discards: *limit(settings.discards, Target::Discards).end(),
            schemes: *limit(settings.scheme_slots, Target::SchemeSlots).end(),
            draws,
            enemy_draws: drawn(Target::EnemyHand),
            cards: (OPENING_CARDS + hits + draws).min(DECK),
            stages: content.stages().len() as i64,
            changes_ranks: has(Effect::Transform) || is_deck_free,
            changes_suits: has(Effect::MatchSuit) || is_deck_free,
        }
    }
}

fn most_at_once(clause: &Clause) -> f64 {
    let fires_once = matches!(clause.trigger.timing(), Timing::Always | Timing::BattleStart);
    let most = clause.limit.map_or(REPEATS, |limit| REPEATS.min(limit.times.into()));
    let times = if fires_once { 1.0 } else { most };
    clause.value.unwrap_or_default() * times * clause.per.map_or(1.0, |_| UNITS)
}
