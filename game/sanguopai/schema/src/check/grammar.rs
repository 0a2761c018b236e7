//! Which triggers, targets, values and stats go together.

use game_common::Choice;

use crate::{Effect, Stat, Target, Trigger};

/// Triggers that fire while the player can still hit and discard.
const WHILE_CHOOSING: [Trigger; 4] =
    [Trigger::RoundStart, Trigger::Hit, Trigger::Discard, Trigger::SchemeUsed];
/// Triggers that fire after Play and before the enemy draws.
const ON_PLAY: [Trigger; 3] = [Trigger::Play, Trigger::TwentyOne, Trigger::Bust];
/// Triggers that fire once both hands are final.
const AT_SHOWDOWN: [Trigger; 3] = [Trigger::Score, Trigger::Push, Trigger::Loss];

/// What an effect's `value` must be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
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
}

/// The targets that an effect takes. `None` is a blank cell.
pub(super) fn targets(effect: Effect) -> Vec<Option<Target>> {
    use Target::*;
    let own_card = [HighestCard, LowestCard, LastCard];
    let named = match effect {
        Effect::Add | Effect::Multiply | Effect::Grow => return vec![None, Some(Damage)],
        Effect::Strike => return vec![None, Some(Damage), Some(Base), Some(Morale)],
        Effect::Halt => return vec![None],
        Effect::Change => {
            let in_battle = [Hands, Discards, Hits, BustLine, EnemyBustLine, Threshold];
            [in_battle, [Price, RerollPrice, Rarity, Offers, Slots, SchemeSlots]].concat()
        }
        Effect::Gain => vec![Money, Spoils, Hands, Discards, Hits, Schemes, Morale],
        Effect::Turn => vec![Win, Push, Lose],
        Effect::Peek => vec![HoleCard, Deck],
        Effect::Reorder => vec![Deck],
        Effect::Swap | Effect::Remove => own_card.to_vec(),
        Effect::Transform => [&own_card[..], &[Hand, UpCard, HoleCard]].concat(),
        Effect::MatchSuit => [&own_card[..], &[Hand]].concat(),
        Effect::Draw => vec![Hand, EnemyHand],
        Effect::Copy | Effect::Disable => vec![Left, Right, Leftmost, Rightmost],
    };
    named.into_iter().map(Some).collect()
}

/// The triggers on which an effect with this target does something.
pub(super) fn triggers(effect: Effect, target: Option<Target>) -> Vec<Trigger> {
    use Trigger::*;
    let before_showdown = [&WHILE_CHOOSING[..], &ON_PLAY].concat();
    let in_round = [&before_showdown[..], &AT_SHOWDOWN].concat();
    let in_battle = [&in_round[..], &[BattleStart]].concat();
    let lasting = |others: &[Trigger]| [&[Passive, BattleStart], others].concat();
    match (effect, target) {
        (Effect::Add | Effect::Multiply | Effect::Grow, _)
        | (Effect::Strike, Some(Target::Damage | Target::Base)) => in_round,
        (Effect::Gain, Some(Target::Money | Target::Spoils | Target::Schemes)) => {
            [&in_battle[..], &[BattleWon, Market, Sale]].concat()
        }
        (Effect::Gain, Some(Target::Hits)) => WHILE_CHOOSING.to_vec(),
        (Effect::Gain, Some(Target::Morale)) => in_round,
        (Effect::Strike | Effect::Gain, _) => in_battle,
        (Effect::Change, Some(Target::Hands | Target::Discards)) => lasting(&[]),
        (Effect::Change, Some(Target::BustLine | Target::EnemyBustLine | Target::Threshold)) => {
            lasting(&before_showdown)
        }
        (Effect::Change, Some(Target::Hits)) | (Effect::Peek | Effect::Reorder, _) => {
            lasting(&WHILE_CHOOSING)
        }
        (Effect::Change, Some(Target::Slots | Target::SchemeSlots)) => vec![Passive],
        (Effect::Change, _) => vec![Passive, BattleWon, Market, Sale],
        (Effect::Turn, Some(Target::Push)) => vec![Bust, Loss],
        (Effect::Turn, Some(Target::Lose)) => vec![Push],
        (Effect::Turn, _) => vec![Bust, Loss, Push],
        (Effect::Copy | Effect::Disable, _) => vec![Passive],
        (
            Effect::Swap
            | Effect::Transform
            | Effect::MatchSuit
            | Effect::Remove
            | Effect::Draw
            | Effect::Halt,
            _,
        ) => before_showdown,
    }
}

pub(super) fn value(effect: Effect, target: Option<Target>) -> Value {
    match (effect, target) {
        (Effect::Add | Effect::Grow, _) => Value::Amount,
        (Effect::Multiply, _) => Value::Factor,
        (Effect::Strike, _) | (Effect::Gain, Some(Target::Morale)) => Value::Positive,
        (Effect::Change, Some(Target::Price | Target::RerollPrice | Target::Rarity)) => {
            Value::Share
        }
        (Effect::Gain, Some(Target::Money | Target::Spoils)) => Value::Amount,
        (Effect::Gain, Some(Target::Schemes)) => Value::Cards,
        (Effect::Change | Effect::Gain, _) => Value::Whole,
        (Effect::Peek, Some(Target::Deck)) | (Effect::Reorder | Effect::Draw, _) => Value::Cards,
        (Effect::Transform, _) => Value::Rank,
        _ => Value::Unused,
    }
}

pub(super) fn takes_per(effect: Effect) -> bool {
    use Effect::*;
    matches!(effect, Add | Multiply | Grow | Strike | Change | Gain)
}

/// The triggers at which a stat has a meaning. Stats are declared from the round's outwards.
pub(super) fn triggers_that_know(stat: Stat) -> Vec<Trigger> {
    let in_round = [&WHILE_CHOOSING[..], &ON_PLAY, &AT_SHOWDOWN].concat();
    match stat {
        Stat::EnemyBust | Stat::Margin => AT_SHOWDOWN.to_vec(),
        _ if stat < Stat::HandsLeft => [&in_round[..], &[Trigger::BattleWon]].concat(),
        _ if stat < Stat::Streak => {
            [&in_round[..], &[Trigger::BattleStart, Trigger::BattleWon, Trigger::Market]].concat()
        }
        _ => Trigger::ALL.to_vec(),
    }
}
