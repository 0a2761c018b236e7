use std::rc::Rc;

use sanguopai_schema::Tier;

use crate::{
    Card, Command, Event, Phase, Refusal, Rules, RunState, Setup, SetupError, View,
    cards::sorted,
    engine::Engine,
    itinerary::Itinerary,
    odds::RoughValues,
    pools::Pools,
    rules::find,
    skills::{Changes, Lineup},
};

/// One attempt at the chronicle. It is cheap to clone.
#[derive(Clone)]
pub struct Run {
    pub(crate) rules: Rules,
    pub(crate) state: RunState,
    // The rest follows from those two, and is kept so that no command has to look it up.
    pub(crate) tier: &'static Tier,
    pub(crate) pools: Rc<Pools>,
    pub(crate) itinerary: Rc<Itinerary>,
    pub(crate) stage: usize,
    pub(crate) lineup: Rc<Lineup>,
    pub(crate) passive: Changes,
    /// Between battles, the clauses that only a battle shows may be left out of the lineup, or be
    /// out of date. The next battle then needs a new one.
    pub(crate) is_lineup_stale: bool,
    pub(crate) deck: Rc<WholeDeck>,
}

/// The run's cards, wherever they lie.
pub(crate) struct WholeDeck {
    pub sorted: Vec<Card>,
    pub values: RoughValues,
}

impl WholeDeck {
    pub fn of(state: &RunState) -> Self {
        let sorted = sorted(state.deck_cards());
        Self { values: RoughValues::of(&sorted), sorted }
    }
}

impl Run {
    /// Starts a run, and deals its first round.
    pub fn set_up(rules: &Rules, setup: &Setup) -> Result<(Self, Vec<Event>), SetupError> {
        let (mut run, mut events) = (Self::before_battle(rules, setup)?, Vec::new());
        let mut engine = Engine::new(&mut run, Some(&mut events));
        engine.start_battle(&setup.deck);
        engine.finish_command();
        Ok((run, events))
    }

    /// Resumes a run exactly where [`state`](Self::state) left it. The content may have been edited since.
    pub fn restore(rules: &Rules, state: RunState) -> Result<Self, SetupError> {
        if !state.has_a_deck() {
            return Err(SetupError::BrokenDeck);
        }
        let mut run = Self::resolve(rules, state)?;
        // The morale may have been lowered since, with every skill that could have beaten the old one.
        run.state.battle.morale = run.state.battle.morale.min(run.view().full_morale());
        Ok(run)
    }

    /// The same run under edited rules, whose ids `state` must already use. The battle keeps what has been
    /// spent of the enemy's morale and of the hands and discards, and takes their new totals; but no edit ends it.
    pub fn carried_over(&self, rules: &Rules, state: RunState) -> Result<Self, SetupError> {
        let (run, view) = (Self::restore(rules, state)?, self.view());
        if !matches!(view.phase(), Phase::Round | Phase::RoundOver) || view.morale() == 0 {
            return Ok(run);
        }
        let (before, after) = (self.rules.settings(), rules.settings());
        let moved = |left: u32, from: u32, to: u32| left.saturating_add(to).saturating_sub(from);
        let morale = view.morale().saturating_add(run.view().full_morale());
        let mut state = run.state;
        let battle = &mut state.battle;
        battle.morale = morale.saturating_sub(view.full_morale()).max(1);
        battle.hands_left = moved(battle.hands_left, before.hands.into(), after.hands.into())
            .max(battle.hands_left.min(1));
        battle.discards_left =
            moved(battle.discards_left, before.discards.into(), after.discards.into());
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

    pub(crate) fn before_battle(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        Self::resolve(rules, setup.first_state(rules)?)
    }

    fn resolve(rules: &Rules, state: RunState) -> Result<Self, SetupError> {
        let (content, market) = (rules.content(), &state.market);
        let held = state.roster.iter().map(|ally| ally.id);
        let named: Vec<_> =
            held.chain(market.offers.iter().copied()).chain(market.recruit).collect();
        if let Some(general) = first_repeat(&named) {
            return Err(SetupError::RepeatedGeneral(general));
        }
        let found = named.iter().map(|&general| rules.find_general(general));
        let mut members = found.collect::<Result<Vec<_>, _>>()?;
        members.truncate(state.roster.len());
        for relic in state.relics.iter().map(|held| held.id).chain(market.relic) {
            find(content.relics, relic)?;
        }
        for &scheme in state.schemes.iter().chain(&market.schemes) {
            find(content.schemes, scheme)?;
        }
        state.build.lord.map(|lord| find(content.lords, lord)).transpose()?;
        let (tier, stage) = (find(content.tiers, state.tier)?, rules.find_stage(state.enemy)?);
        let stage = state.endless.map_or(stage, |depth| rules.stage_count() - 1 + depth as usize);
        let pools = Rc::new(Pools::new(rules, state.achievements.as_deref()));
        let (lineup, passive, is_lineup_stale) = Default::default();
        let (rules, itinerary) = (rules.clone(), Rc::new(Itinerary::of(rules, &state)));
        let deck = Rc::new(WholeDeck::of(&state));
        let mut run = Self {
            rules,
            state,
            tier,
            pools,
            itinerary,
            stage,
            lineup,
            passive,
            is_lineup_stale,
            deck,
        };
        run.line_up(members);
        Ok(run)
    }
}

fn first_repeat<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    (1..items.len()).find(|&at| items[..at].contains(&items[at])).map(|at| items[at])
}
