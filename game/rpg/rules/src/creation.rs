use std::{array, cmp::Reverse};

use game_common::Choice;
use rpg_schema::{Abilities, Ability, Background, Job, Race};
use sheetbake_types::Id;

use crate::{Adventure, Event, Rules, Save, SetupError, chance::Chance, rules::row};

/// The most characters in a hero's name.
pub const LONGEST_NAME: usize = 24;
const DICE_KEPT: usize = 3;

/// Six rolled scores that wait for a hero.
#[derive(Clone, Debug)]
pub struct Creation {
    rules: Rules,
    rolls: [ScoreRoll; 6],
    chance: Chance,
}

/// The dice of one score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRoll {
    /// The highest first. The first three count.
    pub dice: Vec<u32>,
    pub score: i32,
}

/// What the player chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    pub name: String,
    pub race: Id<Race>,
    pub job: Id<Job>,
    pub background: Id<Background>,
    /// The ability that takes each of [`Creation::rolls`].
    pub assignment: [Ability; 6],
}

/// A name without control characters or stray spaces, cut to length, if anything is left.
pub fn clean_name(typed: &str) -> Option<String> {
    let spaced = Vec::from_iter(typed.split_whitespace()).join(" ");
    let name: String = spaced.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

impl Creation {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let mut rolls = array::from_fn(|_| {
            let mut dice =
                Vec::from_iter((0..rules.settings().ability_dice).map(|_| chance.die(6)));
            dice.sort_by_key(|&die| Reverse(die));
            ScoreRoll { score: dice.iter().take(DICE_KEPT).sum::<u32>() as i32, dice }
        });
        rolls.sort_by_key(|roll| Reverse(roll.score));
        Self { rules: rules.clone(), rolls, chance }
    }

    /// The best first.
    pub fn rolls(&self) -> &[ScoreRoll; 6] {
        &self.rolls
    }

    /// A sound assignment: the best roll to the job's prime ability, then what keeps a hero alive.
    pub fn suggested(&self, job: Id<Job>) -> [Ability; 6] {
        use Ability::{Charisma, Constitution, Dexterity, Intelligence, Strength, Wisdom};
        let prime = self.rules.content().jobs.get(job).map(|job| job.prime);
        let mut order = [Constitution, Dexterity, Strength, Wisdom, Intelligence, Charisma];
        order.sort_by_key(|&ability| Some(ability) != prime);
        order
    }

    /// A hero of the first race, job and background, with the suggested scores.
    pub fn quick(&self, name: &str) -> Hero {
        let content = self.rules.content();
        let job = content.jobs.rows()[0].id;
        Hero {
            name: name.to_owned(),
            race: content.races.rows()[0].id,
            job,
            background: content.backgrounds.rows()[0].id,
            assignment: self.suggested(job),
        }
    }

    /// The adventure at its starting place, and the events that open it.
    pub fn begin(&self, hero: &Hero) -> Result<(Adventure, Vec<Event>), SetupError> {
        let (content, settings) = (self.rules.content(), self.rules.settings());
        let race = row(content.races, &hero.race.key())?;
        let job = row(content.jobs, &hero.job.key())?;
        let background = row(content.backgrounds, &hero.background.key())?;
        if !Ability::ALL.iter().all(|ability| hero.assignment.contains(ability)) {
            return Err(SetupError::AbilityTwice);
        }
        let mut scores = Abilities::default();
        for (&ability, roll) in hero.assignment.iter().zip(&self.rolls) {
            *scores.get_mut(ability) = (roll.score + race.bonus.get(ability)).max(1);
        }
        let state = Save {
            name: clean_name(&hero.name).ok_or(SetupError::NoName)?,
            race: race.id,
            job: job.id,
            background: background.id,
            place: settings.start,
            level: 1,
            money: content.money(background.gold),
            minutes: u64::from(settings.start_hour) * 60,
            scores,
            rolled_health: job.hit_die.max().max(1) as u32,
            rolled_mana: job.mana_die.max().max(0) as u32,
            chance: self.chance.clone(),
            health: 0,
            turns: 0,
            xp: 0,
            mana: 0,
            condition: Default::default(),
            pack: Default::default(),
            worn: Default::default(),
            studied: Default::default(),
            castings: Default::default(),
            lit_until: 0,
            came_from: None,
            world: Default::default(),
            fight: None,
        };
        let mut adventure = Adventure { rules: self.rules.clone(), state, events: Vec::new() };
        adventure.outfit(job.items.iter().chain(background.items.iter()).copied());
        let events = adventure.open();
        Ok((adventure, events))
    }
}
