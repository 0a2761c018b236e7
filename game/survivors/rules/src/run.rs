use game_common::Choice;
use glam::Vec2;
use sheetbake_types::{Id, Row};
use survivors_schema::{Measure, Relic, Stats};

use crate::{
    Event, Player, Rules, Setup, SetupError, Source, dice::Dice, field::Field, holdings::Holding,
    rules::row, setup::Stage, shop::Stock,
};

/// What the player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Where to walk. Anything longer than 1 counts as 1.
    pub direction: Vec2,
    /// Starts a dash, if one is ready and none is under way.
    pub dash: bool,
}

/// Where a run stands. The last wave's field stays readable in every phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Wave,
    Shop,
    Won,
    Lost,
}

/// One run, from its first wave to its end.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) rules: Rules,
    pub(crate) stage: Stage,
    pub(crate) phase: Phase,
    pub(crate) dice: Dice,
    pub(crate) player: Player,
    /// The character, the weapon, its evolution, then cards, relics and quests as they were taken.
    pub(crate) holdings: Vec<Holding>,
    pub(crate) stats: Stats,
    pub(crate) locked_relics: Vec<Id<Relic>>,
    pub(crate) tally: Tally,
    pub(crate) field: Field,
    pub(crate) stock: Stock,
    pub(crate) events: Vec<Event>,
}

impl Run {
    /// A run at the start of its first wave.
    pub fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        let ids = (setup.place, setup.difficulty, setup.character, setup.weapon);
        let stage = Stage::find(rules, ids, setup.wave, false)?;
        let mut run = Self::bare(rules, stage, Dice::new(setup.seed));
        for id in &setup.relics {
            run.acquire(Source::Relic(row(rules.content().relics, &id.key())?));
        }
        for id in &setup.cards {
            run.acquire(Source::Card(row(rules.content().cards, &id.key())?));
        }
        run.locked_relics = setup.locked_relics.clone();
        run.player.crystals = rules.settings().starting_crystals.saturating_add(setup.crystals);
        run.player.health = run.player.max_health;
        run.start_wave();
        Ok(run)
    }

    /// Plays one [`STEP`](crate::STEP) of the wave. Outside a wave it does nothing.
    pub fn step(&mut self, input: Input) -> &[Event] {
        // What the wave's start caused is told with its first step.
        if self.field.steps > 0 || self.phase != Phase::Wave {
            self.events.clear();
        }
        if self.phase == Phase::Wave {
            self.play_step(input);
        }
        &self.events
    }

    /// A run that holds only its character and weapon, on an empty field.
    pub(crate) fn bare(rules: &Rules, stage: Stage, dice: Dice) -> Self {
        let sources = [Source::Character(stage.character), Source::Weapon(stage.weapon)];
        let mut run = Self {
            rules: rules.clone(),
            stage,
            phase: Phase::Shop,
            dice,
            player: Player { level: 1, ..Player::default() },
            holdings: sources.map(Holding::new).into(),
            stats: Stats::base(stage.character, stage.weapon, rules.settings()),
            locked_relics: Vec::new(),
            tally: Tally::default(),
            field: Field::new(stage.place),
            stock: Stock::default(),
            events: Vec::new(),
        };
        run.refresh_stats();
        run
    }

    pub(crate) fn is_locked(&self, relic: &Relic) -> bool {
        self.locked_relics.iter().any(|id| id.key() == relic.key())
    }
}

/// What the run has counted so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally([f64; Measure::ALL.len()]);

impl Tally {
    pub fn add(&mut self, measure: Measure, amount: impl Into<f64>) {
        self.0[measure as usize] += amount.into();
    }

    pub fn get(&self, measure: Measure) -> f64 {
        self.0[measure as usize]
    }
}
