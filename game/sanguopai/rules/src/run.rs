use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_schema::{Achievement, Enemy, General, Relic, Scheme, Tier};
use sheetbake_types::Id;

use crate::{
    Card, Command, Event, Phase, Refusal, Rules, RunState, SetupError, View,
    engine::Engine,
    pools::Pools,
    rules::find,
    skills::{Changes, Lineup},
    state::{Held, Tally},
};

/// One attempt at the chronicle. It is cheap to clone.
#[derive(Clone)]
pub struct Run {
    pub(crate) rules: Rules,
    pub(crate) state: RunState,
    // The rest follows from those two, and is kept so that no command has to look it up.
    pub(crate) tier: &'static Tier,
    pub(crate) pools: Arc<Pools>,
    pub(crate) stage: usize,
    pub(crate) lineup: Arc<Lineup>,
    pub(crate) passive: Changes,
}

/// How a run starts. The default is the usual start, on the easiest tier, with everything unlocked.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    pub tier: Option<Id<Tier>>,
    /// The player's achievements, which unlock generals and schemes. `None` unlocks them all.
    pub achievements: Option<Vec<Id<Achievement>>>,
    /// Generals held from the start, left to right, however few the slots.
    pub generals: Vec<Id<General>>,
    pub relics: Vec<Id<Relic>>,
    pub schemes: Vec<Id<Scheme>>,
    /// The first enemy, if not the chronicle's first.
    pub enemy: Option<Id<Enemy>>,
    /// Money, if not what the settings give.
    pub money: Option<u64>,
    /// The first battle's top cards: two for the player, the enemy's up and hole cards, then every draw.
    pub deck: Vec<Card>,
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
        if !state.has_every_card_once() {
            return Err(SetupError::BrokenDeck);
        }
        Self::resolve(rules, state)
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
        if first_repeat(&setup.deck).is_some() {
            return Err(SetupError::BrokenDeck);
        }
        Self::resolve(rules, first_state(rules, setup))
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
        let (tier, stage) = (find(content.tiers, state.tier)?, rules.find_stage(state.enemy)?);
        let stage = state.endless.map_or(stage, |depth| rules.stage_count() - 1 + depth as usize);
        let pools = Arc::new(Pools::new(rules, state.achievements.as_deref()));
        let (lineup, passive) = Default::default();
        let mut run = Self { rules: rules.clone(), state, tier, pools, stage, lineup, passive };
        run.line_up(members);
        Ok(run)
    }
}

fn first_state(rules: &Rules, setup: &Setup) -> RunState {
    RunState {
        seed: setup.seed,
        rng: Pcg32::seed_from_u64(setup.seed),
        tier: setup.tier.unwrap_or(rules.easiest_tier().id),
        achievements: setup.achievements.as_deref().map(Arc::from),
        phase: Phase::Round,
        enemy: setup.enemy.unwrap_or(rules.stage(0).enemy.id),
        endless: None,
        money: setup.money.unwrap_or(rules.settings().starting_money),
        slots_bought: 0,
        streak: 0,
        best_damage: 0,
        tally: Tally::default(),
        roster: setup.generals.iter().map(|&id| Held::new(id, Tally::default())).collect(),
        relics: setup.relics.iter().map(|&id| Held::new(id, Tally::default())).collect(),
        schemes: setup.schemes.clone(),
        rule_usage: Vec::new(),
        battle: Default::default(),
        round: Default::default(),
        market: Default::default(),
    }
}

fn first_repeat<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    (1..items.len()).find(|&at| items[..at].contains(&items[at])).map(|at| items[at])
}
