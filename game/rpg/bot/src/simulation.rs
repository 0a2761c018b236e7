//! Plays whole adventures. A run follows from its number and the batch's seed, whichever thread plays it.

use playtest::workers::{Workers, run_seed};
use rpg_rules::{Adventure, Creation, Event, Hero, Phase, Rules, SetupError};
use rpg_schema::{Background, Content, Job, Monster, Place, Quest, Race, Step};
use sheetbake_types::Id;

use crate::bot::{Bot, BotKind};

/// A hero who neither wins nor dies in so many turns is stuck.
const MOST_TURNS: u64 = 5000;

/// Some runs by one bot, which go round the jobs, races and backgrounds. No list is empty.
pub struct Batch {
    pub bot: BotKind,
    pub jobs: Vec<Id<Job>>,
    pub races: Vec<Id<Race>>,
    pub backgrounds: Vec<Id<Background>>,
    pub seed: u64,
    pub runs: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Won,
    Died,
    /// Out of turns or of ideas: a fault in the content, the rules or the bot.
    Stuck,
}

/// How a run went.
pub struct Ending {
    pub hero: Hero,
    pub fate: Fate,
    pub level: u32,
    pub turns: u64,
    pub turns_hunting: u32,
    pub place: &'static Place,
    /// Who attacked the hero last.
    pub attacker: Option<&'static Monster>,
    /// The quest that the bot was working on, unless it was out for experience.
    pub quest: Option<&'static Quest>,
    /// The first step in the journal.
    pub step: Option<&'static Step>,
    /// Each quest that was done, and at what level.
    pub done: Vec<(Id<Quest>, u32)>,
}

impl Ending {
    pub fn is_won(&self) -> bool {
        self.fate == Fate::Won
    }
}

impl Batch {
    pub fn endings(&self, content: &Content, workers: &Workers) -> Result<Vec<Ending>, SetupError> {
        workers.map(self.runs, || Rules::new(content), |rules, index| self.play_run(rules, index))
    }

    fn play_run(&self, rules: &Rules, index: usize) -> Result<Ending, SetupError> {
        let creation = Creation::new(rules, run_seed(self.seed, index));
        let (round, turn) = (index / self.jobs.len(), index % self.jobs.len());
        let job = self.jobs[turn];
        let hero = Hero {
            job,
            race: self.races[(round + turn) % self.races.len()],
            background: self.backgrounds
                [(round / self.races.len() + turn) % self.backgrounds.len()],
            assignment: creation.suggested(job),
            ..creation.quick("Bot")
        };
        let (game, _) = creation.begin(&hero)?;
        Ok(self.play_out(hero, game))
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "few events are counted")]
    fn play_out(&self, hero: Hero, mut game: Adventure) -> Ending {
        let (mut bot, mut attacker, mut done) = (Bot::new(self.bot), None, Vec::new());
        while game.phase() != Phase::Dead && !game.is_won() && game.turns() < MOST_TURNS {
            let Some(Ok(events)) = bot.command(&game).map(|it| game.apply(it)) else { break };
            for event in events {
                match event {
                    Event::Attacked { foe, .. } => attacker = Some(foe.monster),
                    Event::QuestDone(quest) => done.push((quest.id, game.sheet().level)),
                    _ => {}
                }
            }
        }
        let fate = match (game.is_won(), game.phase()) {
            (true, _) => Fate::Won,
            (_, Phase::Dead) => Fate::Died,
            _ => Fate::Stuck,
        };
        Ending {
            hero,
            fate,
            level: game.sheet().level,
            turns: game.turns(),
            turns_hunting: bot.turns_hunting,
            place: game.place(),
            attacker,
            quest: bot.quest,
            step: game.quests().first().and_then(|it| it.step),
            done,
        }
    }
}
