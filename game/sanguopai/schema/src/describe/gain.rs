//! Words what an effect gives the player.

use super::{
    Phrase, fill, format_factor, format_number, format_percent, format_signed, with_sign,
    wording::Wording,
};
use crate::{
    Clause, Effect, EffectKind, Stat, Target, Timing,
    check::grammar::{self, Value},
};

/// Ranks that are not simply "a" and their number.
const NAMED_RANKS: [(f64, Phrase); 5] = [
    (1.0, Phrase::Ace),
    (8.0, Phrase::Eight),
    (11.0, Phrase::Jack),
    (12.0, Phrase::Queen),
    (13.0, Phrase::King),
];

impl Wording<'_> {
    /// The gain with what it is counted by.
    pub fn counted_gain(self, clause: &Clause) -> String {
        let Some(stat) = clause.per else { return self.gain(clause) };
        if (clause.effect, clause.target, stat) == (Effect::Gain, Some(Target::Money), Stat::Money)
        {
            let share = clause.value.unwrap_or_default();
            let phrase = if share < 0.0 { Phrase::LoseSavings } else { Phrase::GainInterest };
            return self.phrase(phrase, &[("value", &format_percent(share.abs()))]);
        }
        // Chinese needs a comma before anything but a figure.
        let is_figure = clause.effect.kind() != EffectKind::Amount;
        let phrase = if is_figure { Phrase::Per } else { Phrase::PerDeed };
        self.phrase(
            phrase,
            &[("per", self.stat(stat, |row| row.per)), ("gain", &self.gain(clause))],
        )
    }

    fn gain(self, clause: &Clause) -> String {
        let value = clause.value.unwrap_or_default();
        let target = clause.target.map_or("", |target| self.target(target));
        let say =
            |phrase, value: &str| self.phrase(phrase, &[("value", value), ("target", target)]);
        let number = &format_number(value);
        match (clause.effect, clause.target) {
            (Effect::Add, _) => say(Phrase::Add, &format_signed(value)),
            (Effect::Multiply, _) => say(Phrase::Multiply, &format_factor(value)),
            (Effect::Grow, _) => say(Phrase::Grow, &with_sign(format_percent(value))),
            (Effect::Strike, None) => say(Phrase::Strike, number),
            (Effect::Strike, Some(_)) => say(Phrase::StrikeShare, &format_percent(value)),
            (Effect::Gain, Some(Target::Money)) => {
                let phrase = if value < 0.0 { Phrase::LoseMoney } else { Phrase::GainMoney };
                say(phrase, &format_number(value.abs()))
            }
            (Effect::Gain, Some(Target::Spoils)) => {
                let phrase = if value < 0.0 { Phrase::LoseSpoils } else { Phrase::GainSpoils };
                say(phrase, &format_percent(value.abs()))
            }
            (Effect::Gain, Some(Target::Schemes)) => say(Phrase::GainSchemes, number),
            (Effect::Gain, Some(Target::Relics)) => say(Phrase::GainRelics, number),
            (Effect::Gain, Some(Target::Training)) => say(Phrase::GainTraining, number),
            (Effect::Gain, Some(Target::Morale)) => say(Phrase::Rally, &format_percent(value)),
            (Effect::Change, Some(target)) => self.lasting(clause, self.change(target, value)),
            (Effect::Gain, Some(target)) => self.change(target, value),
            (Effect::Change | Effect::Gain, None) => say(Phrase::Change, &format_signed(value)),
            (Effect::Turn, _) => say(Phrase::Turn, number),
            (Effect::Peek, Some(Target::Deck)) => say(Phrase::PeekDeck, number),
            (Effect::Peek, _) => say(Phrase::Peek, number),
            (Effect::Reorder, _) => say(Phrase::Reorder, number),
            (Effect::Swap, _) => say(Phrase::Swap, number),
            (Effect::Transform, _) => {
                self.phrase(Phrase::Transform, &[("target", target), ("rank", &self.rank(value))])
            }
            (Effect::MatchSuit, _) => say(Phrase::MatchSuit, number),
            (Effect::Remove, _) => say(Phrase::Remove, number),
            (Effect::Draw, Some(Target::EnemyHand)) => say(Phrase::EnemyDraws, number),
            (Effect::Draw, _) => say(Phrase::Draw, number),
            (Effect::Halt, _) => say(Phrase::Halt, number),
            (Effect::Copy, _) => say(Phrase::Copy, number),
            (Effect::Disable, _) => say(Phrase::Disable, number),
            (Effect::Count, _) => say(Phrase::Count, &format_signed(value)),
            (Effect::Remake, _) => {
                self.phrase(Phrase::Remake, &[("target", target), ("rank", &self.rank(value))])
            }
            (Effect::Repeat, _) => say(Phrase::Repeat, number),
            (Effect::Reset, _) => say(Phrase::Reset, number),
            (Effect::Leave, _) => say(Phrase::Leave, number),
            (Effect::Destroy, _) => say(Phrase::Destroy, number),
            (Effect::Promote, _) => say(Phrase::Promote, number),
            (Effect::Dye, _) => say(Phrase::Dye, number),
            (Effect::Burn, _) => say(Phrase::Burn, number),
            (Effect::Duplicate, _) => say(Phrase::Duplicate, number),
            (Effect::Inscribe, _) => say(Phrase::Inscribe, number),
        }
    }

    fn change(self, target: Target, value: f64) -> String {
        let is_share = grammar::value(Effect::Change, Some(target)) == Value::Share;
        let value = if is_share { with_sign(format_percent(value)) } else { format_signed(value) };
        match self.content.target_phrases.find(&target).and_then(|row| row.change) {
            Some(own) => fill(own.get(self.lang), &[("value", &value)]),
            None => {
                self.phrase(Phrase::Change, &[("value", &value), ("target", self.target(target))])
            }
        }
    }

    /// Adds how long a change lasts, where the trigger does not make that plain.
    fn lasting(self, clause: &Clause, change: String) -> String {
        use Timing::*;
        let phrase = match (clause.trigger.timing(), clause.target) {
            (Always, Some(Target::Hands | Target::Discards)) => Phrase::EachBattle,
            (Always, Some(Target::Hits)) => Phrase::EachRound,
            (Always | BattleWon | MarketOpens | InMarket, _) => return change,
            (BattleStart, _) => Phrase::ForBattle,
            (WhileChoosing | OnPlay | AtShowdown | AfterRound, _) => Phrase::ForRound,
        };
        self.phrase(phrase, &[("gain", &change)])
    }

    pub fn rank(self, value: f64) -> String {
        let named = NAMED_RANKS.iter().find(|(rank, _)| *rank == value);
        let phrase = named.map_or(Phrase::Rank, |&(_, phrase)| phrase);
        self.phrase(phrase, &[("value", &format_number(value))])
    }
}
