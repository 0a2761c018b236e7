//! Turns the clauses of a line into steps. Each is tried on a copy of the adventure, so that the
//! next is read in the scene that it will meet, and so that nothing is done unless all is clear.

use game_common::Lang;
use rpg_rules::{Command, Event, Phase};
use rpg_schema::{Meaning, Slot};

use super::{Lexicon, ParseError, Reader, Reading, Thing, clause::Clause, sentence::Sentence};
use crate::{
    intent::{Intent, Menu, View},
    play::Play,
    telling::{Narrator, Story},
};

/// What a line asks of an adventure.
pub(crate) fn read_line(lexicon: &Lexicon, play: &Play, sentence: Sentence) -> Reading {
    if sentence.is_blank() {
        return Err(ParseError::Blank);
    }
    let sentence = sentence.in_scene(&play.adventure);
    if sentence.is_question() || sentence.is_statement(lexicon) {
        return super::questions::answer(lexicon, play, &sentence);
    }
    let clauses = sentence.clauses();
    if clauses.iter().all(|clause| clause.is_negated) {
        let opens_with_denial =
            sentence.0.iter().find(|it| !it.is_slight()).is_some_and(|it| it.is(Meaning::Not));
        let is_clear =
            opens_with_denial || clauses.iter().any(|it| it.verb.is_some() || !it.has_unknown());
        return match play.menu() {
            Menu::Which(_) | Menu::Offer(_) => Ok(Intent::Back),
            _ if is_clear || sentence.has(Meaning::Quit) => Ok(Intent::Show(View::Negated)),
            _ => Err(ParseError::Unknown),
        };
    }
    let mut plan = Plan { trial: play.clone(), steps: Vec::new(), has_rolled: false, halt: None };
    let mut is_sure = true;
    for (at, clause) in clauses.iter().enumerate() {
        if clause.is_negated {
            plan.set_aside(lexicon, clause);
        } else if plan.halt.is_some() {
            is_sure &= !clause.has_unknown();
            plan.leave_undone();
        } else {
            plan.read(lexicon, clause, clauses.get(at + 1))?;
            let is_cut_short = matches!(plan.halt, Some(Halt::LeftUndone));
            is_sure &= clause.is_accounted_for()
                || (is_cut_short && clause.walks && !clause.has_unknown());
            let people = clause.things().into_iter().filter(|it| matches!(it, Thing::Npc(_)));
            plan.trial.focus.extend(people);
        }
    }
    let unknown = clauses.iter().filter(|it| !it.is_negated).map(Clause::unknown_words);
    Ok(plan.into_intent(is_sure, unknown.collect::<String>().trim_end()))
}

struct Plan {
    /// The adventure as the steps leave it.
    trial: Play,
    steps: Vec<Intent>,
    /// After a roll, to hold the line back would tell how the dice fall.
    has_rolled: bool,
    halt: Option<Halt>,
}

/// Why no more steps follow.
enum Halt {
    /// A fight began, or the player has a choice to make.
    Interrupted,
    /// The same, and the player has been told that there was more.
    LeftUndone,
    /// The next step cannot be done, for the reason that this tells.
    Blocked(Intent),
}

impl Plan {
    fn read(
        &mut self,
        lexicon: &Lexicon,
        clause: &Clause,
        next: Option<&Clause>,
    ) -> Result<(), ParseError> {
        if let Some(walk) = (Reader { lexicon, play: &self.trial, clause, next }).approach() {
            self.add(walk);
            if self.halt.is_some() {
                self.leave_undone();
                return Ok(());
            }
        }
        match (Reader { lexicon, play: &self.trial, clause, next }).intent() {
            Ok(intent) => {
                clause.allow_exceptions_beside(&self.concerned_by(&intent));
                self.add(intent);
            }
            Err(error) if self.steps.is_empty() => return Err(error),
            Err(error) => self.halt = Some(Halt::Blocked(Intent::Show(View::Puzzled(error)))),
        }
        Ok(())
    }

    /// Beside what it names, a long walk passes through other places, and a blow uses the weapon.
    fn concerned_by(&self, intent: &Intent) -> Vec<Thing> {
        let adventure = &self.trial.adventure;
        let mut things = intent.things(adventure);
        let deeds = intent.deeds(adventure);
        if deeds.iter().filter(|it| matches!(it, Command::Go(_))).count() > 1 {
            things.extend(adventure.rules().content().places.iter().map(|it| Thing::Place(it.id)));
        }
        if deeds.iter().any(|it| matches!(it, Command::Attack(_))) {
            things.extend(adventure.worn(Slot::Weapon).map(|it| Thing::Item(it.id)));
        }
        things
    }

    /// Notes what a denied clause names, since "it" or "the other one" may follow.
    fn set_aside(&mut self, lexicon: &Lexicon, clause: &Clause) {
        let reader = Reader { lexicon, play: &self.trial, clause, next: None };
        if let Ok(&[foe]) = reader.targets().as_deref() {
            self.trial.last = Some(vec![Command::Attack(Some(foe))]);
        }
        self.trial.focus = clause.things();
    }

    fn leave_undone(&mut self) {
        if matches!(self.halt, Some(Halt::Interrupted)) {
            self.steps.push(Intent::Show(View::LeftUndone));
            self.halt = Some(Halt::LeftUndone);
        }
    }

    fn add(&mut self, intent: Intent) {
        if matches!(intent, Intent::Explain(_) | Intent::Show(View::NoShop | View::NotWanted(..))) {
            return self.halt = Some(Halt::Blocked(intent));
        }
        let before = &self.trial.adventure;
        let (deeds, turns, phase) = (intent.deeds(before), before.turns(), before.phase());
        let mut unheard = Story::new(Narrator::new(before.rules(), Lang::En, None));
        let events = self.trial.carry_out(intent.clone(), &mut unheard);
        let after = &self.trial.adventure;
        let done = (after.turns() - turns) as usize;
        let is_ambushed = events.iter().any(|it| matches!(it, Event::FightBegan { .. }));
        self.has_rolled |= events.iter().any(|it| matches!(it, Event::Checked { .. }))
            || (phase == Phase::Fighting && done > 0);
        let next = deeds.get(done).filter(|_| !is_ambushed && after.phase() == phase);
        if let Some(Err(refusal)) = next.map(|&deed| after.check(deed)) {
            self.steps.extend((done > 0).then(|| Intent::Do(deeds[..done].to_vec())));
            return self.halt = Some(Halt::Blocked(Intent::Explain(refusal)));
        }
        let must_choose = matches!(self.trial.menu(), Menu::Which(_) | Menu::Offer(_) | Menu::Rest);
        if is_ambushed || after.phase() == Phase::Dead || must_choose {
            self.halt = Some(Halt::Interrupted);
        }
        self.steps.push(intent);
    }

    fn into_intent(mut self, is_sure: bool, unknown: &str) -> Intent {
        let acts = self.steps.iter().any(Intent::acts);
        let offer = |steps: Vec<Intent>| vec![Intent::all(steps)];
        match self.halt {
            Some(Halt::Blocked(reason)) if acts && !(self.has_rolled && is_sure) => {
                Intent::all(vec![reason, Intent::Open(Menu::Offer(offer(self.steps)))])
            }
            Some(Halt::Blocked(reason)) => {
                self.steps.push(reason);
                Intent::all(self.steps)
            }
            _ if acts && !is_sure => Intent::all(vec![
                Intent::Doubt(unknown.to_owned()),
                Intent::Open(Menu::Which(offer(self.steps))),
            ]),
            _ => Intent::all(self.steps),
        }
    }
}
