//! What the checks, the card text and the rules need to know of each trigger, effect and stat.

use std::ops::RangeInclusive;

use super::{Effect, Stat, Trigger};
use crate::MOST_CARDS;

/// The part of a run in which a trigger fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    BattleStart,
    /// While the player can still hit and discard.
    WhileChoosing,
    /// After Play, and before the enemy draws.
    OnPlay,
    /// Once both hands are final.
    AtShowdown,
    /// Once the round's damage is dealt.
    AfterRound,
    BattleWon,
    MarketOpens,
    InMarket,
    Always,
}

impl Trigger {
    #[inline]
    pub fn timing(self) -> Timing {
        match self {
            Self::BattleStart => Timing::BattleStart,
            Self::RoundStart | Self::Hit | Self::Discard | Self::SchemeUsed => {
                Timing::WhileChoosing
            }
            Self::Play | Self::TwentyOne | Self::Bust => Timing::OnPlay,
            Self::Score | Self::Push | Self::Loss | Self::EnemyHolds => Timing::AtShowdown,
            Self::RoundEnd | Self::Defeat => Timing::AfterRound,
            Self::BattleWon => Timing::BattleWon,
            Self::Market => Timing::MarketOpens,
            Self::Sale => Timing::InMarket,
            Self::Passive => Timing::Always,
        }
    }
}

/// What an effect changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// The damage of this round's hand.
    Bonus,
    /// Morale, money, a count or a limit.
    Amount,
    /// The cards in a hand.
    Cards,
    /// How the round is played or judged.
    Round,
    /// Which skills are in force.
    Skills,
    /// The skill's own counter.
    Counter,
    /// Who is held, and at what rank.
    Roster,
    /// The deck, for the rest of the run.
    Deck,
}

impl Effect {
    #[inline]
    pub fn kind(self) -> EffectKind {
        use Effect::*;
        match self {
            Add | Multiply | Grow => EffectKind::Bonus,
            Strike | Change | Gain => EffectKind::Amount,
            Swap | Transform | MatchSuit | Remove | Draw => EffectKind::Cards,
            Turn | Peek | Reorder | Halt => EffectKind::Round,
            Copy | Disable | Repeat => EffectKind::Skills,
            Count | Reset => EffectKind::Counter,
            Leave | Destroy | Promote => EffectKind::Roster,
            Remake | Dye | Burn | Duplicate | Inscribe => EffectKind::Deck,
        }
    }
}

/// What a stat is read from, which decides on which triggers it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Round,
    /// The enemy's hand, of which the player sees only a part until the showdown.
    EnemyHand,
    /// Both hands, once they are final.
    Showdown,
    Battle,
    /// A count that is 0 when a battle starts.
    BattleCount,
    Run,
    /// A general's place in the row.
    Slot,
    /// What has just happened in the skill's own firing.
    Firing,
}

impl Stat {
    pub fn scope(self) -> Scope {
        self.properties().0
    }

    /// The values that it can have, whatever the trigger.
    pub(crate) fn range(self) -> RangeInclusive<i64> {
        self.properties().1
    }

    fn properties(self) -> (Scope, RangeInclusive<i64>) {
        use Stat::*;
        let (any, cards) = (0..=i64::MAX, 0..=MOST_CARDS as i64);
        match self {
            Total | Over | HitsLeft | Hits | Discards | CardsDiscarded | PointsDiscarded => {
                (Scope::Round, any)
            }
            Cards | SameSuit | SameRank | Aces | Faces | LowCards | Reds | Blacks | Spades
            | Hearts | Diamonds | Clubs | Twos | Threes | Fours | Fives | Sixes | Sevens
            | Eights | Nines | Tens | Jacks | Queens | Kings | Inscribed => (Scope::Round, cards),
            Suits => (Scope::Round, 0..=4),
            Straight => (Scope::Round, 0..=13),
            LastCard => (Scope::Round, 0..=10),
            UpCard => (Scope::Round, 1..=11),
            EnemyTotal => (Scope::EnemyHand, any),
            EnemyCards => (Scope::EnemyHand, cards),
            EnemyBust => (Scope::Showdown, 0..=1),
            Margin => (Scope::Showdown, any),
            HandsLeft | DiscardsLeft => (Scope::Battle, any),
            Round => (Scope::Battle, 1..=i64::MAX),
            MoralePercent => (Scope::Battle, 0..=100),
            Boss => (Scope::Battle, 0..=1),
            BattleHits | BattleDiscards | BattleCardsDiscarded | BattleWins | BattleLosses
            | BattlePushes | BattleSchemes => (Scope::BattleCount, any),
            Factions => (Scope::Run, 0..=4),
            DeckCards | DeckInscribed => (Scope::Run, cards),
            AlliesLeft | AlliesRight | LeftBonus | RightBonus => (Scope::Slot, any),
            Fired => (Scope::Firing, 0..=1),
            Streak | Money | StagesCleared | StagesLeft | BestDamage | Schemes | Relics
            | Allies | WeiAllies | ShuAllies | WuAllies | QunAllies | EmptySlots | CareerHits
            | CareerDiscards | CareerWins | CareerLosses | CareerTwentyOnes | CareerBattles
            | CareerSchemes | CareerSales | CareerRerolls | TimesFired | Counter | CardsBurnt
            | Trainings | Promotions => (Scope::Run, any),
        }
    }
}
