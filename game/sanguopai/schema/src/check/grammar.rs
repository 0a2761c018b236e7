//! Which triggers, targets, values and stats go together. The checks and the docs both read it.

use game_common::Choice;

use crate::{Effect, EffectKind, Scope, Stat, Target, Timing, Trigger};

const BEFORE_SHOWDOWN: [Timing; 2] = [Timing::WhileChoosing, Timing::OnPlay];
const IN_ROUND: [Timing; 3] = [Timing::WhileChoosing, Timing::OnPlay, Timing::AtShowdown];

/// What an effect's `value` must be.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Unused,
    /// Any number but 0.
    Amount,
    /// A whole number other than 0.
    Whole,
    Positive,
    /// At least 0.
    Factor,
    /// A change of a price or weight: at least -100%.
    Share,
    Cards,
    Rank,
    /// How many more times something happens.
    Times,
}

impl Value {
    /// In English and in Chinese.
    pub fn in_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Unused => ("blank", "空白"),
            Self::Amount => ("a number other than 0", "不是 0 的數字"),
            Self::Whole => ("a whole number other than 0", "不是 0 的整數"),
            Self::Positive => ("a number above 0", "大於 0 的數字"),
            Self::Factor => ("a factor of 0 or more, such as 1.2", "0 以上的倍率，例如 1.2"),
            Self::Share => {
                ("a share of -100% or more, such as -20%", "-100% 以上的比例，例如 -20%")
            }
            Self::Cards => ("a count from 1 to 52", "1 到 52 的整數"),
            Self::Rank => ("a rank from 1 (ace) to 13 (king)", "1（A）到 13（K）的整數"),
            Self::Times => ("a count from 1 to 5", "1 到 5 的整數"),
        }
    }
}

/// Whether an effect's `per` is filled in.
#[derive(Clone, Copy, PartialEq)]
pub enum Per {
    Required,
    Optional,
    Unused,
}

pub fn per(effect: Effect) -> Per {
    match effect.kind() {
        _ if effect == Effect::Grow => Per::Required,
        _ if effect == Effect::Count => Per::Optional,
        EffectKind::Bonus | EffectKind::Amount => Per::Optional,
        EffectKind::Cards
        | EffectKind::Round
        | EffectKind::Skills
        | EffectKind::Counter
        | EffectKind::Roster
        | EffectKind::Deck => Per::Unused,
    }
}

/// Only a general has a place in the row, and so neighbours.
pub fn target_needs_a_slot(target: Target) -> bool {
    matches!(target, Target::Own | Target::Left | Target::Right)
}

pub fn stat_needs_a_slot(stat: Stat) -> bool {
    stat.scope() == Scope::Slot
}

/// The targets that an effect takes. `None` is a blank cell.
pub fn targets(effect: Effect) -> Vec<Option<Target>> {
    use Target::*;
    let own_card = [HighestCard, LowestCard, LastCard, ThisCard];
    let generals = [Left, Right, Leftmost, Rightmost];
    let named = match effect {
        Effect::Add | Effect::Multiply | Effect::Grow => return vec![None, Some(Damage)],
        Effect::Strike => return vec![None, Some(Damage), Some(Base), Some(Morale)],
        Effect::Halt | Effect::Count | Effect::Reset | Effect::Leave => return vec![None],
        Effect::Change => {
            let in_battle = [Hands, Discards, Hits, BustLine, EnemyBustLine, Threshold];
            let prices = [Price, RerollPrice, PromotionPrice, GoodsPrice];
            [&in_battle[..], &prices, &[Rarity, Offers, Slots, SchemeSlots]].concat()
        }
        Effect::Gain => {
            vec![Money, Spoils, Hands, Discards, Hits, Schemes, Relics, Training, Morale]
        }
        Effect::Turn => vec![Win, Push, Lose],
        Effect::Peek => vec![HoleCard, Deck],
        Effect::Reorder => vec![Deck],
        Effect::Swap | Effect::Remove => own_card.to_vec(),
        Effect::Transform => [&own_card[..], &[Hand, UpCard, HoleCard]].concat(),
        Effect::MatchSuit => [&own_card[..], &[Hand]].concat(),
        Effect::Draw => vec![Hand, EnemyHand],
        Effect::Copy | Effect::Disable | Effect::Repeat | Effect::Destroy => generals.to_vec(),
        Effect::Promote => [&[Own], &generals[..]].concat(),
        // Never the hole card: the deck is open to view, so the change would give it away.
        Effect::Remake | Effect::Dye | Effect::Burn | Effect::Duplicate | Effect::Inscribe => {
            [&own_card[..], &[Hand, Discarded, UpCard]].concat()
        }
    };
    named.into_iter().map(Some).collect()
}

/// The triggers on which an effect with this target does something.
pub fn triggers(effect: Effect, target: Option<Target>) -> Vec<Trigger> {
    use Effect::*;
    use Timing::*;
    match (effect, target) {
        (Add | Multiply | Grow, _) | (Strike, Some(Target::Damage | Target::Base)) => {
            during(&IN_ROUND, &[])
        }
        (Gain, Some(Target::Morale)) => during(&IN_ROUND, &[AfterRound]),
        (Gain, Some(Target::Money | Target::Spoils | Target::Schemes))
        | (Gain, Some(Target::Relics | Target::Training))
        | (Count | Reset | Leave | Destroy | Promote, _) => {
            during(&IN_ROUND, &[AfterRound, BattleStart, BattleWon, MarketOpens, InMarket])
        }
        (_, Some(Target::Discarded)) => vec![Trigger::Discard],
        (Remake | Dye | Burn | Duplicate | Inscribe, _) => {
            during(&IN_ROUND, &[AfterRound, BattleWon])
        }
        (Gain, Some(Target::Hits)) => during(&[WhileChoosing], &[]),
        (Strike | Gain, _) => during(&IN_ROUND, &[AfterRound, BattleStart]),
        (Change, Some(Target::Hands | Target::Discards)) => during(&[], &[Always, BattleStart]),
        (Change, Some(Target::BustLine | Target::EnemyBustLine | Target::Threshold)) => {
            during(&BEFORE_SHOWDOWN, &[Always, BattleStart])
        }
        (Change, Some(Target::Hits)) | (Peek | Reorder, _) => {
            during(&[WhileChoosing], &[Always, BattleStart])
        }
        (Change, Some(Target::Slots | Target::SchemeSlots)) | (Copy | Disable | Repeat, _) => {
            vec![Trigger::Passive]
        }
        (Change, _) => during(&[], &[Always, BattleWon, MarketOpens, InMarket]),
        (Turn, Some(Target::Push)) => vec![Trigger::Bust, Trigger::Loss],
        (Turn, Some(Target::Lose)) => vec![Trigger::Push],
        (Turn, _) => vec![Trigger::Bust, Trigger::Loss, Trigger::Push],
        (Swap | Transform | MatchSuit | Remove | Draw | Halt, _) => during(&BEFORE_SHOWDOWN, &[]),
    }
}

pub fn value(effect: Effect, target: Option<Target>) -> Value {
    use Effect::*;
    match (effect, target) {
        (Add | Grow, _) => Value::Amount,
        (Multiply, _) => Value::Factor,
        (Strike, _) | (Gain, Some(Target::Morale)) => Value::Positive,
        (Change, Some(Target::Price | Target::RerollPrice | Target::Rarity))
        | (Change, Some(Target::PromotionPrice | Target::GoodsPrice)) => Value::Share,
        (Gain, Some(Target::Relics | Target::Training)) | (Repeat, _) => Value::Times,
        (Gain, Some(Target::Money | Target::Spoils)) => Value::Amount,
        (Gain, Some(Target::Schemes)) => Value::Cards,
        (Change | Gain | Count, _) => Value::Whole,
        (Peek, Some(Target::Deck)) | (Reorder | Draw, _) => Value::Cards,
        (Transform | Remake, _) => Value::Rank,
        (Turn | Peek | Swap | MatchSuit | Remove | Halt | Copy | Disable, _)
        | (Reset | Leave | Destroy | Promote | Dye | Burn | Duplicate | Inscribe, _) => {
            Value::Unused
        }
    }
}

/// The triggers at which a stat has a meaning.
pub fn triggers_that_know(stat: Stat) -> Vec<Trigger> {
    use Timing::*;
    match stat.scope() {
        Scope::Showdown => during(&[AtShowdown], &[]),
        Scope::Round | Scope::EnemyHand => during(&IN_ROUND, &[AfterRound, BattleWon]),
        Scope::Battle | Scope::BattleCount => {
            during(&IN_ROUND, &[AfterRound, BattleStart, BattleWon, MarketOpens])
        }
        Scope::Run | Scope::Slot => Trigger::ALL.to_vec(),
        Scope::Firing => {
            during(&IN_ROUND, &[AfterRound, BattleStart, BattleWon, MarketOpens, InMarket])
        }
    }
}

/// The triggers at which there are cards on the table, for their inscriptions to answer.
pub fn triggers_of_cards() -> Vec<Trigger> {
    during(&IN_ROUND, &[Timing::AfterRound, Timing::BattleWon])
}

/// The triggers that fire at any of these times, within a round or outside one.
fn during(in_round: &[Timing], outside: &[Timing]) -> Vec<Trigger> {
    let timings = [in_round, outside].concat();
    Trigger::ALL.iter().copied().filter(|trigger| timings.contains(&trigger.timing())).collect()
}
