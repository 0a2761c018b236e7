//! The course of a turn: understanding, the rules, retelling.

use rpg_master::{Kind, Master, Passage, Reply};

use super::{Note, Session, Turn};
use crate::model::{Asked, Facts, Failure, Menu};

pub struct Waiting {
    asked: Asked,
    step: Step,
}

enum Step {
    Picking { menu: Menu, typed: String },
    Retelling { facts: Facts, played: Box<Played> },
}

/// A turn that was played on a copy of the adventure, so that no panel shows its outcome before the
/// text does.
struct Played {
    master: Master,
    reply: Reply,
    notes: Vec<Note>,
}

impl Session {
    /// The model is asked only about what the built-in master does not understand.
    pub fn say(&mut self, typed: &str) {
        self.stop_waiting();
        let Some(master) = self.master() else { return };
        let is_free_text = || typed.contains(char::is_alphabetic) && !master.understands(typed);
        if let Some(model) = self.model.as_ref().filter(|_| is_free_text())
            && let Some(menu) = Menu::of(master)
        {
            let asked =
                model.ask_in_background(menu.question(self.words, &master.situation(), typed));
            self.waiting =
                Some(Waiting { asked, step: Step::Picking { menu, typed: typed.into() } });
        } else {
            self.play(|master| master.say(typed), None);
        }
    }

    /// `index` counts from 0.
    pub fn choose(&mut self, index: usize) {
        self.stop_waiting();
        self.play(|master| master.choose(index), None);
    }

    pub fn next_turn(&mut self) -> Option<Turn> {
        if let Some((model, waiting)) = self.model.as_mut().zip(self.waiting.as_ref())
            && let Some(answer) = model.answer(&waiting.asked)
        {
            self.go_on(answer);
        }
        self.turns.pop_front()
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Has the built-in master finish the turn.
    pub fn stop_waiting(&mut self) {
        self.go_on(Err(Failure::Skipped));
    }

    fn go_on(&mut self, answer: Result<String, Failure>) {
        match self.waiting.take().map(|waiting| waiting.step) {
            Some(Step::Picking { menu, typed }) => match answer.and_then(|it| menu.accept(&it)) {
                Ok(Some(line)) => {
                    let note = line.deed.is_none().then(|| Note::TookAs(line.label.clone()));
                    self.play(|master| master.suggest(&line), note);
                }
                Ok(None) => self.play(|master| master.say(&typed), None),
                Err(cause) => self.play(|master| master.say(&typed), Some(Note::FellBack(cause))),
            },
            Some(Step::Retelling { facts, mut played }) => {
                match answer.and_then(|it| facts.accept(&it)) {
                    Ok(retelling) => replace_description(retelling, &mut played.reply.passages),
                    Err(cause) => played.notes.push(Note::FellBack(cause)),
                }
                self.finish(*played);
            }
            None => {}
        }
    }

    fn play(&mut self, act: impl FnOnce(&mut Master) -> Reply, note: Option<Note>) {
        let Some(mut master) = self.master().cloned() else { return };
        let may_ask = master.adventure().is_some() && !matches!(note, Some(Note::FellBack(_)));
        let reply = act(&mut master);
        let played = Played { master, reply, notes: Vec::from_iter(note) };
        match self.model.as_ref().filter(|_| may_ask && played.reply.acted) {
            Some(model) => {
                let facts = Facts::of(&played.reply.passages, self.words.lang);
                let asked = model.ask_in_background(facts.question(self.words));
                let step = Step::Retelling { facts, played: Box::new(played) };
                self.waiting = Some(Waiting { asked, step });
            }
            None => self.finish(played),
        }
    }

    fn finish(&mut self, Played { master, reply, notes }: Played) {
        let Some(game) = &mut self.game else { return };
        self.words.lang = master.lang();
        game.master = master;
        game.is_saved &= !reply.acted;
        self.deliver(reply, notes);
    }

    pub(super) fn deliver(&mut self, reply: Reply, mut notes: Vec<Note>) {
        let Reply { passages, events, understood, request, .. } = reply;
        self.autosave_if_due(&mut notes);
        let request_left = request.filter(|&request| !super::saving::names_a_slot(request));
        self.turns.push_back(Turn { passages, notes, events, understood, request: request_left });
        self.handle_request(request);
    }
}

/// The model's text replaces only the description. Figures, rolls and speech stay as the rules gave
/// them.
fn replace_description(retelling: String, passages: &mut Vec<Passage>) {
    let is_replaced = |it: &Passage| it.may_be_retold() && !it.text.contains(char::is_numeric);
    let place = passages.iter().position(is_replaced).unwrap_or(0);
    passages.retain(|passage| !is_replaced(passage));
    passages.insert(place, Passage { kind: Kind::Scene, text: retelling });
}
