use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_schema::sanguopai::{Enemy, General};
use sheetbake_types::Id;

use crate::{
    Card, Command, Event, Phase, Refusal, Rules, RunState, SetupError, View,
    engine::Engine,
    skills::{Changes, Lineup},
    state::{Ally, Tally, Usage},
};

/// One attempt at the chronicle. It is cheap to clone.
#[derive(Clone)]
pub struct Run {
    pub(crate) rules: Rules,
    pub(crate) state: RunState,
    // The rest follows from those two, and is kept so that no command has to look it up.
    pub(crate) stage: usize,
    pub(crate) lineup: Arc<Lineup>,
    pub(crate) passive: Changes,
}

/// A start other than the usual one, for tools and tests.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    /// Generals held from the start, left to right, however few the slots.
    pub generals: Vec<Id<General>>,
    /// The first enemy, if not the chronicle's first.
    pub enemy: Option<Id<Enemy>>,
    /// Money, if not what the settings give.
    pub money: Option<u64>,
    /// The first battle's top cards: two for the player, the enemy's up and hole cards, then every draw.
    pub deck: Vec<Card>,
}

impl Run {
    /// Starts a run and deals its first round.
    pub fn start(rules: &Rules, seed: u64) -> (Self, Vec<Event>) {
        Self::before_battle(rules, seed).begin(&[])
    }

    /// Like [`start`](Self::start), from a chosen position.
    pub fn set_up(rules: &Rules, setup: &Setup) -> Result<(Self, Vec<Event>), SetupError> {
        if first_repeat(&setup.deck).is_some() {
            return Err(SetupError::BrokenDeck);
        }
        let mut state = Self::before_battle(rules, setup.seed).state;
        let ally = |&general| Ally { general, since: Tally::default(), usage: Usage::default() };
        state.roster = setup.generals.iter().map(ally).collect();
        state.enemy = setup.enemy.unwrap_or(state.enemy);
        state.money = setup.money.unwrap_or(state.money);
        Ok(Self::resolve(rules, state)?.begin(&setup.deck))
    }

    /// Resumes a run exactly where [`state`](Self::state) left it. The content may have been edited since.
    pub fn restore(rules: &Rules, state: RunState) -> Result<Self, SetupError> {
        if !state.has_every_card_once() {
            return Err(SetupError::BrokenDeck);
        }
        Self::resolve(rules, state)
    }

    /// The seed that the run was started with.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// What to save.
    pub fn state(&self) -> &RunState {
        &self.state
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// Does what the player asks and tells what happened. A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        Engine::new(self, Some(&mut events)).execute(command)?;
        Ok(events)
    }

    /// Like [`apply`](Self::apply), without the cost of building events.
    pub fn apply_silently(&mut self, command: Command) -> Result<(), Refusal> {
        Engine::new(self, None).execute(command)
    }

    fn before_battle(rules: &Rules, seed: u64) -> Self {
        let state = RunState {
            seed,
            rng: Pcg32::seed_from_u64(seed),
            phase: Phase::Round,
            enemy: rules.stages()[0].enemy.id,
            money: rules.settings().starting_money,
            slots_bought: 0,
            streak: 0,
            best_damage: 0,
            tally: Tally::default(),
            roster: Vec::new(),
            battle: Default::default(),
            round: Default::default(),
            market: Default::default(),
        };
        Self::unresolved(rules, state, 0)
    }

    fn unresolved(rules: &Rules, state: RunState, stage: usize) -> Self {
        let (lineup, passive) = Default::default();
        Self { rules: rules.clone(), state, stage, lineup, passive }
    }

    fn resolve(rules: &Rules, state: RunState) -> Result<Self, SetupError> {
        let held = state.roster.iter().map(|ally| ally.general);
        let offered = state.market.offers.iter().copied().chain(state.market.recruit);
        let named: Vec<_> = held.chain(offered).collect();
        if let Some(general) = first_repeat(&named) {
            return Err(SetupError::RepeatedGeneral(general));
        }
        let found = named.iter().map(|&general| rules.find_general(general));
        let mut members = found.collect::<Result<Vec<_>, _>>()?;
        members.truncate(state.roster.len());
        let stage = rules.find_stage(state.enemy)?;
        let mut run = Self::unresolved(rules, state, stage);
        run.line_up(members);
        Ok(run)
    }

    fn begin(mut self, deck: &[Card]) -> (Self, Vec<Event>) {
        let mut events = Vec::new();
        let mut engine = Engine::new(&mut self, Some(&mut events));
        engine.start_battle(deck);
        engine.wrap_up();
        (self, events)
    }
}

fn first_repeat<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    (1..items.len()).find(|&at| items[..at].contains(&items[at])).map(|at| items[at])
}
