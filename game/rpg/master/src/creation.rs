//! The conversation in which a hero is made.

use game_common::Choice;
use rpg_rules::{Adventure, Creation, Event, Hero, Rules, clean_name};
use rpg_schema::{Ability, Background, Job, Race, Saying, modifier};
use sheetbake_types::Id;

use crate::{
    Kind, Request,
    intent::Intent,
    menu::Entry,
    telling::{Narrator, Story, signed},
};

/// What has been chosen of a hero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub name: Option<String>,
    pub race: Option<Id<Race>>,
    pub job: Option<Id<Job>>,
}

/// An answer to the question in hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pick {
    Name(String),
    Race(&'static Race),
    Job(&'static Job),
    /// For the best roll that is left.
    Ability(Ability),
    /// The master places the rolls that are left.
    Suggested,
    Background(&'static Background),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Name,
    Race,
    Job,
    Scores,
    Background,
}

#[derive(Clone, Debug)]
pub(crate) struct HeroCreation {
    builder: Creation,
    pub draft: Draft,
    /// The ability that took each roll so far.
    assigned: Vec<Ability>,
}

pub(crate) fn ready_names(narrator: &Narrator) -> Vec<String> {
    narrator.variants(Saying::ReadyNames).into_iter().filter_map(hero_name).collect()
}

/// Also without the invisible marks that would turn the rest of a line around.
pub(crate) fn hero_name(typed: &str) -> Option<String> {
    let turns = |c| matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    clean_name(&typed.replace(turns, ""))
}

impl HeroCreation {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self { builder: Creation::new(rules, seed), draft: Draft::default(), assigned: Vec::new() }
    }

    /// Begins at once with a ready-made hero.
    pub fn skip(&self, name: &str) -> Option<(Adventure, Vec<Event>)> {
        self.builder.begin(&self.builder.quick(&hero_name(name)?)).ok()
    }

    fn question(&self) -> Question {
        match self.draft {
            Draft { name: None, .. } => Question::Name,
            Draft { race: None, .. } => Question::Race,
            Draft { job: None, .. } => Question::Job,
            _ if self.assigned.len() < Ability::ALL.len() => Question::Scores,
            _ => Question::Background,
        }
    }

    pub fn ask(&self, story: &mut Story) {
        let name = self.draft.name.clone().unwrap_or_default();
        match self.question() {
            Question::Name => story.tell(Kind::Speech, Saying::Welcome, &[]),
            Question::Race => story.quote(Kind::Speech, Saying::AskRace, &[&name]),
            Question::Job => story.tell(Kind::Speech, Saying::AskJob, &[]),
            Question::Scores if self.assigned.is_empty() => {
                let count = story.narrator.rules.settings().ability_dice;
                story.tell(Kind::Speech, Saying::AskScores, &[&count]);
                for roll in self.builder.rolls() {
                    let (kept, dropped) = roll.dice.split_at(roll.dice.len().min(3));
                    let sum = |dice: &[u32], sign| {
                        Vec::from_iter(dice.iter().map(u32::to_string)).join(sign)
                    };
                    let (kept, dropped) = (sum(kept, " + "), sum(dropped, ", "));
                    story.tell(Kind::Roll, Saying::ScoreRolled, &[&kept, &roll.score, &dropped]);
                }
            }
            Question::Scores => story.note(Kind::Summary, &self.scores(&story.narrator)),
            Question::Background => {
                story.note(Kind::Summary, &self.scores(&story.narrator));
                story.tell(Kind::Speech, Saying::AskBackground, &[]);
            }
        }
    }

    /// With the race's bonus.
    fn score(&self, narrator: &Narrator, ability: Ability, roll: usize) -> i32 {
        let bonus =
            self.draft.race.map_or(0, |race| narrator.content().races[race].bonus.get(ability));
        (self.builder.rolls()[roll].score + bonus).max(1)
    }

    fn scores(&self, narrator: &Narrator) -> String {
        self.spread(narrator, &self.assigned)
    }

    fn spread(&self, narrator: &Narrator, abilities: &[Ability]) -> String {
        let placed = abilities.iter().enumerate();
        narrator.facts(placed.map(|(roll, &to)| narrator.score(to, self.score(narrator, to, roll))))
    }

    fn suggested(&self) -> Vec<Ability> {
        let order = self.draft.job.into_iter().flat_map(|job| self.builder.suggested(job));
        let left = order.filter(|ability| !self.assigned.contains(ability));
        self.assigned.iter().copied().chain(left).collect()
    }

    pub fn prompt(&self, narrator: &Narrator) -> String {
        match self.question() {
            Question::Name => narrator.say(Saying::PromptName, &[]),
            Question::Race => narrator.say(Saying::PromptRace, &[]),
            Question::Job => narrator.say(Saying::PromptJob, &[]),
            Question::Scores => narrator
                .say(Saying::PromptScore, &[&self.builder.rolls()[self.assigned.len()].score]),
            Question::Background => narrator.say(Saying::PromptBackground, &[]),
        }
    }

    /// The answers to the current question. The first suits a player who has no preference.
    pub fn picks(&self, narrator: &Narrator) -> Vec<Pick> {
        let content = narrator.content();
        match self.question() {
            Question::Name => ready_names(narrator).into_iter().map(Pick::Name).collect(),
            Question::Race => content.races.into_iter().map(Pick::Race).collect(),
            Question::Job => content.jobs.into_iter().map(Pick::Job).collect(),
            Question::Scores => {
                let free = Ability::ALL.iter().filter(|ability| !self.assigned.contains(ability));
                [Pick::Suggested].into_iter().chain(free.copied().map(Pick::Ability)).collect()
            }
            Question::Background => content.backgrounds.into_iter().map(Pick::Background).collect(),
        }
    }

    pub fn entries(&self, narrator: &Narrator) -> (Vec<Entry>, Option<Entry>) {
        let entries =
            self.picks(narrator).into_iter().map(|pick| self.entry(narrator, pick)).collect();
        let last = match self.question() {
            Question::Name => Entry::plain(narrator, Saying::Quit, Intent::Request(Request::Quit)),
            _ => Entry::plain(narrator, Saying::Back, Intent::Back),
        };
        (entries, Some(last))
    }

    fn entry(&self, narrator: &Narrator, pick: Pick) -> Entry {
        let (label, help) = match &pick {
            Pick::Name(name) => (name.clone(), String::new()),
            Pick::Race(race) => (narrator.text(race.name), narrator.race_facts(race)),
            Pick::Job(job) => (narrator.text(job.name), narrator.job_facts(job)),
            Pick::Background(past) => (narrator.text(past.name), narrator.background_facts(past)),
            Pick::Suggested => {
                (narrator.say(Saying::Suggested, &[]), self.spread(narrator, &self.suggested()))
            }
            &Pick::Ability(ability) => {
                let score = self.score(narrator, ability, self.assigned.len());
                let row = narrator.content().abilities.find(&ability);
                let [name, about] = [row.map(|row| row.name), row.map(|row| row.description)];
                let change = signed(modifier(score));
                (narrator.text(name), narrator.say(Saying::AbilityHelp, &[&score, &change, &about]))
            }
        };
        Entry { label, help, intent: Intent::Pick(pick) }
    }

    /// Tells of an answer that the player asks about.
    pub fn describe(&self, pick: Pick, story: &mut Story) {
        match pick {
            Pick::Race(race) => story.introduce(race.name, race.description, &race.traits),
            Pick::Job(job) => story.introduce(job.name, job.description, &job.traits),
            Pick::Background(past) => story.introduce(past.name, past.description, &past.traits),
            Pick::Name(_) | Pick::Ability(_) | Pick::Suggested => {}
        }
        let Entry { label, help, .. } = self.entry(&story.narrator, pick);
        story.tell(Kind::Summary, Saying::Labelled, &[&label, &help]);
    }

    /// Gives the adventure once the last question is answered.
    pub fn answer(&mut self, intent: Intent, story: &mut Story) -> Option<(Adventure, Vec<Event>)> {
        match intent {
            Intent::Pick(Pick::Name(name)) => self.draft.name = Some(name),
            Intent::Pick(Pick::Race(race)) => {
                self.draft.race = Some(race.id);
                story.introduce(race.name, race.description, &race.traits);
            }
            Intent::Pick(Pick::Job(job)) => {
                self.draft.job = Some(job.id);
                story.introduce(job.name, job.description, &job.traits);
            }
            Intent::Pick(Pick::Ability(ability)) => {
                self.assigned.push(ability);
                if self.assigned.len() + 1 == Ability::ALL.len() {
                    self.assigned = self.suggested();
                }
            }
            Intent::Pick(Pick::Suggested) => self.assigned = self.suggested(),
            Intent::Pick(Pick::Background(past)) => {
                story.introduce(past.name, past.description, &past.traits);
                return self.begin(past);
            }
            _ => self.undo(),
        }
        self.ask(story);
        None
    }

    fn undo(&mut self) {
        match self.question() {
            Question::Name | Question::Race => self.draft.name = None,
            Question::Job => self.draft.race = None,
            Question::Scores if self.assigned.is_empty() => self.draft.job = None,
            Question::Scores => drop(self.assigned.pop()),
            Question::Background => self.assigned.clear(),
        }
    }

    fn begin(&self, background: &Background) -> Option<(Adventure, Vec<Event>)> {
        let hero = Hero {
            name: self.draft.name.clone()?,
            race: self.draft.race?,
            job: self.draft.job?,
            background: background.id,
            assignment: self.assigned[..].try_into().ok()?,
        };
        self.builder.begin(&hero).ok()
    }
}
