//! The values that a stat can have when a trigger fires, to find conditions that can never hold.
//!
//! The ranges err on the wide side: a skill that could fire with the help of another is let through.

use std::ops::RangeInclusive;

use sheetbake_types::Notation;

use super::{skill::named, *};

type Values = RangeInclusive<i64>;

const MANY: i64 = i64::MAX;
const TWENTY_ONE: i64 = 21;
const DECK: i64 = 52;

/// How far the content's own skills can bend the rules.
pub(super) struct Reach {
    bust_lines: Values,
    can_turn_a_bust: bool,
    can_turn_into_a_push: bool,
    stages: i64,
}

impl Reach {
    pub fn of(content: &Content) -> Self {
        let all = content.clauses();
        let usual = content.settings.first().map_or(TWENTY_ONE, |row| row.bust_line.into());
        let (mut lowest, mut highest) = (usual, usual);
        for clause in all.iter().filter(|clause| clause.target == Some(Target::BustLine)) {
            let repeats = clause.per.is_some()
                || (clause.trigger.timing() == Timing::WhileChoosing
                    && clause.trigger != Trigger::RoundStart);
            let change = clause.value.unwrap_or_default() * if repeats { DECK as f64 } else { 1.0 };
            lowest = lowest.saturating_add(change.min(0.0) as i64).max(0);
            highest = highest.saturating_add(change.max(0.0) as i64);
        }
        let turns = || all.iter().filter(|clause| clause.effect == Effect::Turn);
        Self {
            bust_lines: lowest..=highest,
            can_turn_a_bust: turns().any(|clause| clause.trigger != Trigger::Push),
            can_turn_into_a_push: turns().any(|clause| clause.target == Some(Target::Push)),
            // With no enemy read, nothing is known of their number.
            stages: if content.enemies.is_empty() { MANY } else { content.stages().len() as i64 },
        }
    }

    pub fn never_met(&self, trigger: Trigger, condition: Condition) -> Option<Message> {
        let narrowed = |stat| {
            let on_stat = |it: &&Comparison| it.stat == stat && it.other.is_none();
            let numbers = condition.all.iter().filter(on_stat);
            // Twice, as `!=` only narrows a range that other comparisons have brought up to it.
            let twice = numbers.clone().chain(numbers);
            twice.fold(self.values(trigger, stat), |values, it| {
                narrow(values, it.comparator, it.number..=it.number)
            })
        };
        let fails = |it: &&Comparison| match it.other {
            None => narrowed(it.stat).is_empty(),
            Some(other) if other == it.stat => !it.comparator.holds(0, 0),
            Some(other) => narrow(narrowed(it.stat), it.comparator, narrowed(other)).is_empty(),
        };
        let stat = condition.all.iter().find(fails)?.stat;
        let (text, range) = (condition.write(), in_words(self.values(trigger, stat)));
        let (stat, trigger) = (named(stat), named(trigger));
        Some(message!(
            "\"{text}\" can never hold. On the trigger {trigger}, {stat} is {range}",
            "「{text}」永遠不會成立。在{trigger}，{stat}{range}"; trigger, stat, range
        ))
    }

    pub fn never_counts(&self, trigger: Trigger, stat: Stat) -> Option<Message> {
        let is_always_zero = *self.values(trigger, stat).end() == 0;
        let (stat, trigger) = (named(stat), named(trigger));
        is_always_zero.then(|| {
            message!(
                "on the trigger {trigger}, {stat} is always 0, so the skill never fires",
                "在{trigger}，{stat}一定是 0，技能永遠不會發動"; trigger, stat
            )
        })
    }

    /// The stat's own range, unless the trigger narrows it.
    pub fn values(&self, trigger: Trigger, stat: Stat) -> Values {
        use Stat::*;
        use Trigger as On;
        let is_standing = matches!(trigger, On::Score | On::Push) && !self.can_turn_a_bust;
        match (trigger, stat) {
            (On::TwentyOne, Total) => TWENTY_ONE..=TWENTY_ONE,
            (On::TwentyOne, Over) => 0..=0,
            (On::TwentyOne, Cards) => 2..=TWENTY_ONE,
            (On::Bust, Total) => self.bust_lines.start() + 1..=MANY,
            (On::Bust, Over) => 1..=MANY,
            (_, Total) if is_standing => 0..=*self.bust_lines.end(),
            (_, Over) if is_standing => 0..=0,
            (On::Push, Margin) if !self.can_turn_into_a_push => 0..=0,
            (On::Push | On::Loss, EnemyBust) => 0..=0,
            (On::Hit, Hits | BattleHits) => 1..=MANY,
            (On::Discard, Discards | CardsDiscarded | PointsDiscarded) => 1..=MANY,
            (On::Discard, BattleDiscards | BattleCardsDiscarded) => 1..=MANY,
            (On::RoundStart, Hits | Discards | CardsDiscarded | PointsDiscarded) => 0..=0,
            (On::Defeat, HandsLeft) => 0..=0,
            (On::BattleStart, Round) => 0..=0,
            (On::BattleStart, _) if stat.scope() == Scope::BattleCount => 0..=0,
            (On::BattleWon | On::Market, MoralePercent) => 0..=0,
            (_, HandsLeft) if trigger.timing() == Timing::WhileChoosing => 1..=MANY,
            (_, StagesLeft) => 0..=self.stages,
            _ => stat.range(),
        }
    }
}

/// The values of `left` that stand this way to some value of `right`.
pub(super) fn narrow(left: Values, comparator: Comparator, right: Values) -> Values {
    let ((low, high), (least, most)) = (left.into_inner(), right.into_inner());
    match comparator {
        Comparator::Equal => low.max(least)..=high.min(most),
        Comparator::AtMost => low..=high.min(most),
        Comparator::AtLeast => low.max(least)..=high,
        Comparator::Less => low..=high.min(most.saturating_sub(1)),
        Comparator::Greater => low.max(least.saturating_add(1))..=high,
        Comparator::NotEqual if least == most && low == least => low.saturating_add(1)..=high,
        Comparator::NotEqual if least == most && high == least => low..=high.saturating_sub(1),
        Comparator::NotEqual => low..=high,
    }
}

fn in_words(values: Values) -> Message {
    match values.into_inner() {
        (low, high) if low == high => message!("always {low}", "一定是 {low}"),
        (low, MANY) => message!("{low} or more", "至少是 {low}"),
        (low, high) => message!("from {low} to {high}", "介於 {low} 到 {high}"),
    }
}
