//! Tells what a command brought about.

use rpg_rules::{Adventure, Event, Origin, Phase, Purpose, Rest, Roll};
use rpg_schema::{Direction, Item, Place, Saying, Skill};

use super::Story;
use crate::Kind::{self, Harm, Hint, Reward, Scene, Speech, Summary, Title};

/// The turns between two summings-up of the hero.
const SUMMARY_TURNS: u64 = 10;

impl Story {
    /// A new hero's first moments.
    pub fn new_hero(&mut self, adventure: &Adventure, events: &[Event]) {
        self.heading(adventure);
        self.outcome(adventure, events, adventure.turns());
    }

    /// The events, and then how things stand.
    pub fn outcome(&mut self, adventure: &Adventure, events: &[Event], turns_before: u64) {
        let mut done = 0;
        // A dozen of one purchase are told as one.
        for run in events.chunk_by(|first, next| first == next && is_dealing(first)) {
            let (earlier, later) = (&events[..done], &events[done + run.len()..]);
            self.event(adventure, run, earlier, later);
            done += run.len();
        }
        let any = |is: fn(&Event) -> bool| events.iter().any(is);
        let has_fought =
            any(|event| matches!(event, Event::Victory | Event::Fled | Event::Yielded(_)));
        let is_due = adventure.turns() / SUMMARY_TURNS != turns_before / SUMMARY_TURNS;
        match adventure.phase() {
            Phase::Fighting => self.standing(adventure),
            Phase::Exploring => {
                if has_fought || any(|event| matches!(event, Event::Arrived { .. })) {
                    self.surroundings(adventure);
                }
                if has_fought || is_due || any(|event| matches!(event, Event::Rested { .. })) {
                    self.sum_up(adventure);
                }
            }
            Phase::Dead => {}
        }
    }

    fn event(&mut self, adventure: &Adventure, run: &[Event], earlier: &[Event], later: &[Event]) {
        let (narrator, times) = (&self.narrator, run.len() as u32);
        let settings = narrator.rules.settings();
        match run[0] {
            Event::Began => self.recite(Speech, settings.prologue),
            Event::Arrived { place, by, first_visit } => {
                let goes_on = later.iter().any(|event| matches!(event, Event::Arrived { .. }));
                self.arrival(adventure, place, by, first_visit, goes_on);
            }
            Event::Unlocked(_) => self.tell(Reward, Saying::Unlocked, &[]),
            Event::Overloaded if earlier.contains(&Event::Overloaded) => {}
            Event::Overloaded => self.tell(Harm, Saying::Overloaded, &[]),
            Event::NightFell => self.tell(Scene, Saying::NightFell, &[]),
            Event::DayBroke => self.tell(Scene, Saying::DayBroke, &[]),
            Event::Checked { purpose, skill, roll } => self.check(purpose, skill, roll),
            Event::Discovered { item, count } => {
                self.goods(Reward, Saying::Discovered, item, count)
            }
            Event::Tried(row) => self.tell(Summary, Saying::Asked, &[&row.deed]),
            Event::FoundNothing => self.tell(Scene, Saying::FoundNothing, &[]),
            Event::Gained { item, count, origin } => {
                let saying = match origin {
                    Origin::Ground => Saying::PickedUp,
                    Origin::Loot => Saying::Looted,
                    Origin::Gift => Saying::Received,
                };
                self.goods(Reward, saying, item, count);
            }
            Event::LeftBehind { item, count } => self.goods(Hint, Saying::LeftBehind, item, count),
            Event::Dropped(item) => self.goods(Summary, Saying::Dropped, item, times),
            Event::HandedOver { item, count } => {
                self.goods(Summary, Saying::HandedOver, item, count)
            }
            Event::Equipped(item) => {
                let sheet = adventure.sheet();
                let figures = narrator.combat_figures(&sheet);
                self.tell(Summary, Saying::Equipped, &[&narrator.mention(item, 1), &figures]);
            }
            Event::Unequipped(item) => self.goods(Summary, Saying::Unequipped, item, 1),
            Event::Used(item) => self.goods(Summary, Saying::Used, item, 1),
            Event::GainedMoney { amount, .. } => {
                self.tell(Reward, Saying::GainedMoney, &[&narrator.price(amount)]);
            }
            Event::Paid(amount) => self.tell(Summary, Saying::Paid, &[&narrator.price(amount)]),
            Event::Bought { item, price } => self.deal(Saying::Bought, item, price, times),
            Event::Sold { item, price } => self.deal(Saying::Sold, item, price, times),
            Event::Haggled { success: true, .. } => self.tell(Reward, Saying::HaggledWell, &[]),
            Event::Haggled { .. } => self.tell(Scene, Saying::HaggledBadly, &[]),
            Event::Asked { line, .. } => self.tell(Summary, Saying::Asked, &[&line.topic]),
            Event::Said { npc, text } => {
                let is_theirs = |event: &Event| matches!(event, Event::Said { npc: who, .. } if who.id == npc.id);
                if earlier.iter().any(is_theirs) {
                    self.recite(Speech, *text);
                } else {
                    self.tell(Speech, Saying::Said, &[&npc.name, text]);
                }
            }
            Event::Told(text) => self.recite(Speech, *text),
            Event::QuestBegan(quest) => self.tell(Reward, Saying::QuestBegan, &[&quest.name]),
            Event::StepBegan(step) if later.contains(&Event::StepDone(step)) => {}
            Event::StepBegan(step) => self.tell(Hint, Saying::StepBegan, &[&step.description]),
            // Its closing words follow, and then the next step.
            Event::StepDone(_) => {}
            Event::QuestDone(quest) => self.tell(Reward, Saying::QuestDone, &[&quest.name]),
            Event::Won => {
                self.recite(Speech, settings.ending);
                self.tell(Title, Saying::Won, &[]);
            }
            Event::Rested { rest, minutes } => {
                let saying = match rest {
                    Rest::Short => Saying::RestedShort,
                    Rest::Long => Saying::RestedLong,
                    Rest::Inn => Saying::RestedAtInn,
                };
                self.tell(Summary, saying, &[&narrator.span(minutes)]);
            }
            Event::RestInterrupted => self.tell(Harm, Saying::RestInterrupted, &[]),
            Event::Lit { minutes } => self.tell(Reward, Saying::Lit, &[&narrator.span(minutes)]),
            Event::GainedXp(amount) => self.tell(Reward, Saying::GainedXp, &[&amount]),
            Event::LevelledUp { level, health, mana } => {
                self.tell(Reward, Saying::LevelledUp, &[&level, &health, &mana]);
            }
            Event::Learnt(spell) => {
                let facts = narrator.spell_facts(spell, None);
                self.tell(Reward, Saying::Learnt, &[&spell.name, &facts]);
            }
            Event::Died => {
                let (name, day) = (adventure.sheet().name, adventure.clock().day);
                self.quote(Harm, Saying::Died, &[&name, &adventure.place().name, &day]);
            }
            Event::FightBegan { .. }
            | Event::Appeared(_)
            | Event::Initiative { .. }
            | Event::Struck { .. }
            | Event::Attacked { .. }
            | Event::Overlooked
            | Event::Cast { .. }
            | Event::Saved { .. }
            | Event::Hurt { .. }
            | Event::Healed { .. }
            | Event::ManaRestored { .. }
            | Event::StatusBegan { .. }
            | Event::StatusEnded { .. }
            | Event::Immune { .. }
            | Event::LostTurn { .. }
            | Event::Blundered { .. }
            | Event::Slain(_)
            | Event::Victory
            | Event::Defended
            | Event::Yielded(_)
            | Event::Fled => self.fight_event(run[0], earlier, later),
        }
    }

    /// A place is described in full when it is new or changed, and only named when passed through.
    fn arrival(
        &mut self,
        adventure: &Adventure,
        place: &Place,
        by: Option<Direction>,
        is_new: bool,
        goes_on: bool,
    ) {
        if let (Some(direction), true) = (by, goes_on) {
            let direction = self.narrator.direction(direction);
            return self.tell(Summary, Saying::PassedThrough, &[&direction, &place.name]);
        }
        let clock = adventure.clock();
        let time = self.narrator.time(clock);
        self.tell(Title, Saying::PlaceTitle, &[&place.name, &time]);
        if let Some(&changed) = adventure.aftermath(place) {
            return self.recite(Scene, changed);
        }
        let text = place.night.filter(|_| clock.is_night).unwrap_or(place.description);
        let text = text.get(self.narrator.lang);
        self.note(Scene, if is_new { text } else { first_sentence(text) });
    }

    fn check(&mut self, purpose: Purpose, skill: Skill, roll: Roll) {
        let (won, lost) = match purpose {
            Purpose::Search => (Saying::Searched, Saying::SearchedBadly),
            Purpose::Sneak => (Saying::Sneaked, Saying::SneakedBadly),
            Purpose::Hide => (Saying::Hid, Saying::HidBadly),
            Purpose::Flee => (Saying::Ran, Saying::RanBadly),
            Purpose::Camp => (Saying::Camped, Saying::CampedBadly),
            Purpose::Parley => (Saying::Parleyed, Saying::ParleyedBadly),
            Purpose::Haggle | Purpose::Dialogue | Purpose::Scenery => {
                (Saying::Tried, Saying::TriedBadly)
            }
        };
        let (skill, figures) = (self.narrator.skills(&[skill]), self.narrator.roll(roll));
        self.tell(Kind::Roll, if roll.success { won } else { lost }, &[&skill, &figures]);
    }

    fn goods(&mut self, kind: Kind, saying: Saying, item: &Item, count: u32) {
        self.tell(kind, saying, &[&self.narrator.mention(item, count)]);
    }

    fn deal(&mut self, saying: Saying, item: &Item, price: u64, count: u32) {
        let total = self.narrator.price(price.saturating_mul(count.into()));
        self.tell(Reward, saying, &[&self.narrator.mention(item, count), &total]);
    }
}

fn is_dealing(event: &Event) -> bool {
    matches!(event, Event::Bought { .. } | Event::Sold { .. } | Event::Dropped(_))
}

fn first_sentence(text: &str) -> &str {
    let ends = [text.find('。').map(|at| at + '。'.len_utf8()), text.find(". ").map(|at| at + 1)];
    let first = &text[..ends.into_iter().flatten().min().unwrap_or(text.len())];
    let is_in_quotes = first.matches(['「', '」', '"']).count() % 2 == 1;
    if is_in_quotes { text } else { first }
}
