//! Everything that changes in a run, as plain data.

use std::rc::Rc;

use rand_pcg::Pcg32;
use sanguopai_schema::{
    Achievement, Edit, Enemy, Formation, General, Inscription, Lord, MOST_CARDS, Relic, Scheme,
    Span, Tier,
};
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

use crate::{
    Bonus, Card, Outcome, Side, Source,
    cards::{Deck, Hand, Ink},
    shared::Shared,
    skills::Changes,
};

/// What the run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The player hits, discards and plays.
    Round,
    /// The round was settled, or a strike ended the battle. The cards stay on the table until
    /// [`Command::Continue`](crate::Command::Continue).
    RoundOver,
    Market,
    Victory,
    Defeat,
}

/// A run apart from its content: what a save holds. Rows are named by key.
///
/// It includes the order of the deck, so it has no accessors. Read a run through its [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunState {
    pub(crate) seed: u64,
    pub(crate) rng: Pcg32,
    pub(crate) tier: Id<Tier>,
    /// Those earned before the run began, which decide what its markets offer. `None` opens everything.
    pub(crate) achievements: Option<Rc<[Id<Achievement>]>>,
    pub(crate) phase: Phase,
    /// The enemy being fought, or in the market the one just beaten.
    pub(crate) enemy: Id<Enemy>,
    /// In endless play, how many stages lie between this one and the chronicle's last.
    pub(crate) endless: Option<u32>,
    pub(crate) money: u64,
    pub(crate) slots_bought: u32,
    pub(crate) streak: u32,
    pub(crate) best_damage: u64,
    pub(crate) tally: Tally,
    pub(crate) roster: Shared<Vec<Held<Id<General>>>>,
    pub(crate) relics: Shared<Vec<Held<Id<Relic>>>>,
    pub(crate) schemes: Shared<Vec<Id<Scheme>>>,
    #[serde(default)]
    pub(crate) build: Shared<Build>,
    /// How often the other rows' skills have fired, and their counters, for those that care.
    pub(crate) rule_usage: Shared<Vec<(Source, Usage)>>,
    pub(crate) battle: Battle,
    pub(crate) round: Round,
    pub(crate) market: Shared<Market>,
}

/// The choices that last the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub lord: Option<Id<Lord>>,
    pub formations: Vec<Trained>,
    /// The inscriptions that cards name by their places here, so none is ever taken out.
    pub inks: Vec<Inked>,
    /// The enemies whom the player has chosen to meet.
    pub routes: Vec<Id<Enemy>>,
}

impl Build {
    /// `None` if the run has used more inscriptions than a card can tell apart.
    pub fn ink_for(&mut self, id: Id<Inscription>) -> Option<Ink> {
        let ink = Inked { id: Some(id) };
        let place = self.inks.iter().position(|it| *it == ink).unwrap_or(self.inks.len());
        let found = u8::try_from(place).ok().filter(|&it| it < u8::MAX).map(Ink)?;
        self.inks.extend((place == self.inks.len()).then_some(ink));
        Some(found)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trained {
    pub id: Id<Formation>,
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inked {
    /// `None` once the inscription is retired. Its cards are then plain.
    pub id: Option<Id<Inscription>>,
}

/// A general or relic that the player holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Held<Key> {
    pub id: Key,
    /// The run's tally on the day it was bought.
    pub since: Tally,
    pub usage: Usage,
    /// How often a general has been promoted.
    #[serde(default)]
    pub rank: u32,
}

impl<Key> Held<Key> {
    pub fn new(id: Key, since: Tally) -> Self {
        Self { id, since, usage: Usage::default(), rank: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Battle {
    pub morale: u64,
    /// What its damage has paid so far.
    pub paid: u64,
    pub hands_left: u32,
    pub discards_left: u32,
    pub rounds: u32,
    pub deck: Deck,
    /// The run's tally when the battle began.
    pub since: Tally,
    pub changes: Changes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub hand: Hand,
    pub enemy_hand: Hand,
    /// While skills answer a hit, the place of its card in the hand.
    #[serde(skip)]
    pub last_hit: Option<u8>,
    pub is_revealed: bool,
    /// What a skill has turned the hole card into, which the player knows without seeing it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hole_rank: Option<u8>,
    pub is_enemy_halted: bool,
    pub outcome: Option<Outcome>,
    pub bonuses: Vec<Earned>,
    /// The run's tally when the round began.
    pub since: Tally,
    pub changes: Changes,
}

impl Round {
    /// Places in the enemy's hand.
    pub const UP_CARD: usize = 0;
    pub const HOLE_CARD: usize = 1;

    pub fn hand_mut(&mut self, side: Side) -> &mut Hand {
        match side {
            Side::Player => &mut self.hand,
            Side::Enemy => &mut self.enemy_hand,
        }
    }
}

/// A bonus that is kept until its round is scored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Earned {
    pub source: Source,
    pub bonus: Bonus,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Market {
    pub offers: Vec<Id<General>>,
    /// The beaten enemy, offered after the others and kept through rerolls.
    pub recruit: Option<Id<General>>,
    pub schemes: Vec<Id<Scheme>>,
    pub relic: Option<Id<Relic>>,
    pub formations: Vec<Id<Formation>>,
    pub edits: Vec<Id<Edit>>,
    pub inscriptions: Vec<Id<Inscription>>,
    pub rerolls: u32,
    pub changes: Changes,
}

/// Counts that only rise. A count per round, battle or general is the rise since a copy was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub hits: u32,
    pub discards: u32,
    pub cards_discarded: u32,
    pub points_discarded: u32,
    pub wins: u32,
    pub losses: u32,
    pub pushes: u32,
    pub twenty_ones: u32,
    pub battles: u32,
    pub schemes: u32,
    pub sales: u32,
    pub rerolls: u32,
    pub cards_burnt: u32,
}

/// Adds to a count. Even a count from an edited save cannot overflow.
pub(crate) fn count(counter: &mut u32, more: u32) {
    *counter = counter.saturating_add(more);
}

/// How often a skill has fired, and its counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub round: u32,
    pub battle: u32,
    pub run: u32,
    /// `None` is whatever the skill's row starts it at.
    #[serde(default)]
    pub counter: Option<u32>,
}

impl Usage {
    pub fn within(self, span: Span) -> u32 {
        match span {
            Span::Round => self.round,
            Span::Battle => self.battle,
            Span::Run => self.run,
        }
    }

    pub fn record(&mut self) {
        for times in [&mut self.round, &mut self.battle, &mut self.run] {
            count(times, 1);
        }
    }
}

impl RunState {
    pub(crate) fn usages_mut(&mut self) -> impl Iterator<Item = &mut Usage> {
        let generals = self.roster.iter_mut().map(|held| &mut held.usage);
        let relics = self.relics.iter_mut().map(|held| &mut held.usage);
        generals.chain(relics).chain(self.rule_usage.iter_mut().map(|(_, usage)| usage))
    }

    fn piles(&self) -> [&[Card]; 4] {
        let (deck, round) = (&self.battle.deck, &self.round);
        [&deck.stock, &deck.spent, round.hand.dealt(), round.enemy_hand.dealt()]
    }

    /// The run's deck is wherever its cards lie. The order gives away the stock's.
    pub(crate) fn deck_cards(&self) -> impl Iterator<Item = Card> {
        self.piles().into_iter().flatten().copied().filter(|card| !card.is_burnt())
    }

    /// The deck, and the burnt cards that still take up room in a pile.
    pub(crate) fn cards_in_play(&self) -> usize {
        self.piles().iter().map(|pile| pile.len()).sum()
    }

    /// Whether the cards make a deck that can be played with.
    pub(crate) fn has_a_deck(&self) -> bool {
        let hands = [&self.round.hand, &self.round.enemy_hand];
        self.deck_cards().next().is_some()
            && self.cards_in_play() <= MOST_CARDS
            && hands.iter().all(|hand| hand.cards().len() == hand.dealt().len())
    }
}
