use sanguopai_schema::{
    Achievement, Effect, Enemy, Formation, General, Rank, Relic, Scheme, Target,
};
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

use crate::{Breakdown, Card, DeckChange, Source};

/// Something that happened, in the order in which to show it. No event holds a hidden card.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    BattleStarted {
        enemy: Id<Enemy>,
    },
    /// The table is cleared. Rounds count from 1.
    RoundStarted {
        round: u32,
    },
    /// The deck ran out, and the spent cards were shuffled into it.
    Reshuffled,
    /// `card` is `None` when it lies face down.
    CardDealt {
        side: Side,
        card: Option<Card>,
    },
    /// A card left the player's hand. `place` is where it was just before.
    CardDiscarded {
        place: usize,
        card: Card,
    },
    /// A skill swapped or transformed a card. `card` is `None` when it lies face down.
    CardChanged {
        side: Side,
        place: usize,
        card: Option<Card>,
    },
    DeckReordered,
    /// The deck changed for the rest of the run. Here and below, `price` is `None` when a skill did it.
    DeckChanged {
        change: Box<DeckChange>,
        price: Option<u64>,
    },
    HoleCardRevealed {
        card: Card,
    },
    /// `amount` is the skill's value with `per` applied: the damage added, the factor, the money …
    SkillFired {
        source: Source,
        effect: Effect,
        target: Option<Target>,
        amount: f64,
    },
    /// A skill's chance did not come up.
    SkillMissed {
        source: Source,
    },
    /// The hand was settled. After a win, [`Damaged`](Self::Damaged) follows.
    RoundEnded(Box<RoundResult>),
    /// The enemy lost morale and the player was `paid`: as much, unless the tier caps it.
    /// `by` names a strike's source.
    Damaged {
        by: Option<Source>,
        amount: u64,
        paid: u64,
        morale_left: u64,
    },
    /// The enemy got morale back.
    Rallied {
        amount: u64,
        morale_left: u64,
    },
    SchemeUsed {
        scheme: Id<Scheme>,
    },
    SchemeGained {
        scheme: Id<Scheme>,
        price: Option<u64>,
    },
    SchemeSold {
        scheme: Id<Scheme>,
        price: u64,
    },
    RelicGained {
        relic: Id<Relic>,
        price: Option<u64>,
    },
    Promoted {
        general: Id<General>,
        rank: Id<Rank>,
        price: Option<u64>,
    },
    Trained {
        formation: Id<Formation>,
        level: u32,
        price: Option<u64>,
    },
    /// A general or relic left, or was destroyed.
    Left {
        source: Source,
    },
    RouteChosen {
        enemy: Id<Enemy>,
    },
    /// Its goal is met now. The rules do not know whether the player had earned it before.
    Achieved(Id<Achievement>),
    BattleWon,
    MarketOpened,
    Recruited {
        general: Id<General>,
        price: u64,
    },
    Sold {
        general: Id<General>,
        price: u64,
    },
    GeneralMoved {
        from: usize,
        to: usize,
    },
    SlotBought {
        price: u64,
    },
    Rerolled {
        price: u64,
    },
    RunWon,
    RunLost,
}

/// Whose hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Player,
    Enemy,
}

/// How a round ended for the player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Bust,
    Lose,
    Push,
    Win,
}

/// A settled round.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub outcome: Outcome,
    pub hand: Vec<Card>,
    pub total: u32,
    pub enemy_hand: Vec<Card>,
    pub enemy_total: u32,
    pub is_enemy_bust: bool,
    /// Only a win has one.
    pub breakdown: Option<Breakdown>,
}
