//! Plays whole runs. A run follows from its number and the batch's seed, whichever thread plays it.

use playtest::workers::{Workers, run_seed};
use sheetbake_types::Id;
use survivors_rules::{Phase, Rules, Run, Setup, SetupError};
use survivors_schema::{Content, Difficulty, Enemy, Measure, Place, Weapon};

use crate::bot::{self, Bot, BotKind};

/// A boss that still stands after this many seconds is too tough, and the run counts as lost.
const LONGEST_BOSS_FIGHT: f32 = 600.0;
/// Endless play that gets no harder is given up after this many waves.
const LONGEST_ENDLESS: u32 = 30;
/// The crowd is counted once in this many steps.
const STEPS_BETWEEN_COUNTS: usize = 30;

/// Some runs by one bot, which go round the weapons and the places.
pub struct Batch {
    pub bot: BotKind,
    pub difficulty: &'static Difficulty,
    /// Neither is empty.
    pub weapons: Vec<&'static Weapon>,
    pub places: Vec<&'static Place>,
    pub seed: u64,
    pub runs: usize,
    /// Whether a run that is won goes on.
    pub is_endless: bool,
}

/// How a run went.
pub struct Ending {
    pub weapon: &'static Weapon,
    pub place: Id<Place>,
    pub is_won: bool,
    /// `None` if the run was won, or ran out of time.
    pub killer: Option<&'static Enemy>,
    /// Every wave that was begun.
    pub waves: Vec<WaveRecord>,
    pub altars: u64,
    pub chests: u64,
    pub quests: u64,
    pub dashes: u64,
    /// The first wave that was begun with an evolved weapon.
    pub evolved_by: Option<usize>,
    /// The wave that endless play reached. No other figure counts that play.
    pub furthest_wave: Option<u32>,
}

pub struct WaveRecord {
    pub seconds: f32,
    /// The most demons on the map at once.
    pub crowd: usize,
    pub kills: u64,
    /// Points of health and shield lost.
    pub hits: u64,
    pub crystals: u64,
    /// In the shop after it.
    pub purchases: u64,
}

impl Batch {
    pub fn endings(&self, content: &Content, workers: &Workers) -> Result<Vec<Ending>, SetupError> {
        workers.map(self.runs, || Rules::new(content), |rules, index| self.play_run(rules, index))
    }

    fn play_run(&self, rules: &Rules, index: usize) -> Result<Ending, SetupError> {
        let (round, turn) = (index / self.weapons.len(), index % self.weapons.len());
        let (weapon, place) =
            (self.weapons[turn], self.places[(round + turn) % self.places.len()].id);
        let seed = run_seed(self.seed, index);
        let mut setup = Setup::new(place, self.difficulty.id, weapon.character, weapon.id, seed);
        if let Some(character) = rules.content().characters.get(weapon.character) {
            let pick = (round / self.places.len() + turn) % character.relics.len().max(1);
            setup.relics.extend(character.relics.get(pick));
        }
        let mut run = Run::new(rules, &setup)?;
        let (mut waves, mut evolved_by) = (Vec::new(), None);
        while is_at_start_of_wave(&run) {
            evolved_by = evolved_by.or(run.evolution().map(|_| waves.len() + 1));
            waves.push(self.play_wave(&mut run, seed));
        }
        Ok(Ending {
            weapon,
            place,
            is_won: run.phase() == Phase::Won,
            killer: run.last_attacker().filter(|_| run.phase() == Phase::Lost),
            waves,
            altars: run.measure(Measure::Altars),
            chests: run.measure(Measure::Chests),
            quests: run.measure(Measure::Quests),
            dashes: run.measure(Measure::Dashes),
            evolved_by,
            furthest_wave: (self.is_endless && run.go_on()).then(|| self.play_on(&mut run, seed)),
        })
    }

    fn play_on(&self, run: &mut Run, seed: u64) -> u32 {
        bot::shop(run, false);
        while is_at_start_of_wave(run) && run.wave_number() < run.wave_count() + LONGEST_ENDLESS {
            self.play_wave(run, seed);
        }
        run.wave_number()
    }

    /// A wave and the shop after it.
    fn play_wave(&self, run: &mut Run, seed: u64) -> WaveRecord {
        let before = run.clone();
        let gained = |run: &Run, measure| run.measure(measure) - before.measure(measure);
        let (mut bot, mut crowd) =
            (Bot::new(self.bot, run_seed(seed, run.wave_number() as usize)), 0);
        let is_in_time =
            |run: &Run| run.seconds_left().is_some() || run.seconds() < LONGEST_BOSS_FIGHT;
        while run.phase() == Phase::Wave && is_in_time(run) {
            for _ in 0..STEPS_BETWEEN_COUNTS {
                run.step(bot.input(run));
            }
            crowd = crowd.max(run.foes().iter().filter(|foe| !foe.is_obstacle()).count());
        }
        let (seconds, kills, crystals) =
            (run.seconds(), gained(run, Measure::Kills), gained(run, Measure::Crystals));
        let hits = gained(run, Measure::HealthLost) + gained(run, Measure::ShieldLost);
        bot::shop(run, hits <= 1);
        let purchases = gained(run, Measure::Purchases);
        WaveRecord { seconds, crowd, kills, hits, crystals, purchases }
    }
}

fn is_at_start_of_wave(run: &Run) -> bool {
    run.phase() == Phase::Wave && run.seconds() == 0.0
}
