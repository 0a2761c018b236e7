//! Carries out the player's actions, and logs what the master replies.

use game_engine::{Flow, Scroll};
use game_host::{Request, storage::SlotId};
use rpg_master::{Kind, Master, Request as MasterRequest, Stage};
use rpg_rules::Event;
use rpg_schema::UiKey;

use super::{
    Action, Dialog, Rpg, Screen,
    log::{Author, Log},
    sounds, view,
};
use crate::{session::Turn, words::SessionWords};

impl Rpg {
    pub(super) fn carry_out(&mut self, action: Action) -> Flow {
        let before = (self.screen, self.dialogs.len(), self.choices.clone());
        match action {
            Action::Host(_) => {}
            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => _ = self.dialogs.pop(),
            Action::NewHero => self.new_hero(),
            Action::Continue if self.has_living_hero() => self.screen = Screen::Play,
            Action::Continue => {
                let latest = self.session.saves().latest().map(|(slot, _)| slot);
                latest.into_iter().for_each(|slot| self.load(slot));
            }
            Action::ToTitle => self.leave(),
            Action::Choose(index) => self.choose(index),
            Action::Send => match self.line.enter() {
                Some(line) => self.say(&line, &line),
                None => self.log.scroll(Scroll::Pages(1)),
            },
            Action::Order(index) => self.order(index),
            Action::StopWaiting => self.session.stop_waiting(),
            Action::Scroll(scroll) => self.log.scroll(scroll),
            Action::ReadOn => self.log.scroll(Scroll::Pages(1)),
            Action::TurnPage(list, towards) => self.pages.turn(list, towards),
            Action::Study(subject) => self.subject = Some(subject),
            Action::Save(index) => {
                self.dialogs.clear();
                self.session.save(index);
            }
            Action::Load(slot) => self.load(slot),
        }
        self.log_ready_turns();
        let (screen, depth, choices) = before;
        match self.dialogs.len() {
            _ if self.screen != screen => Flow::NewScreen,
            now if now > depth => Flow::DialogOpened,
            now if now + 1 == depth => Flow::DialogClosed,
            // The focus is dropped when another choice has taken the focused one's number.
            now if now < depth || !self.still_offers(action, &choices) => Flow::NewScreen,
            _ => Flow::SameScreen,
        }
    }

    /// Adds every turn that is ready to the log.
    pub(super) fn log_ready_turns(&mut self) {
        while let Some(turn) = self.session.next_turn() {
            self.follow_stage();
            self.log_turn(&turn);
            self.choices = self.session.master().map(Master::choices).unwrap_or_default();
            turn.request.into_iter().for_each(|request| self.handle_request(request));
        }
    }

    /// Puts a new game or a loaded one on screen, with a fresh log.
    pub(super) fn begin(&mut self) {
        self.screen = if self.adventure().is_some() { Screen::Play } else { Screen::Creation };
        self.log = Log::new(view::log_area(self.screen));
        self.dialogs.clear();
    }

    fn follow_stage(&mut self) {
        let is_creating = matches!(self.stage(), Some(Stage::Naming | Stage::Creating));
        if self.screen != Screen::Title && is_creating != (self.screen == Screen::Creation) {
            self.begin();
        }
    }

    pub(super) fn log_turn(&mut self, turn: &Turn) {
        let is_echoed = self.log.rows().last().is_some_and(|row| row.author == Author::Player);
        let is_silent = turn.passages.is_empty() && turn.notes.is_empty();
        if !is_echoed && !is_silent {
            self.log.start_turn();
        }
        // A map in letters needs a font of fixed width, and the window can draw a better one.
        if turn.passages.iter().any(|passage| passage.kind == Kind::Map) {
            self.open_dialog(Dialog::Map);
        } else {
            // In a fight the panels show each round's summary, so the log leaves it out.
            let is_round = self.stage() == Some(Stage::Fighting) && !turn.events.is_empty();
            for passage in turn.passages.iter().filter(|it| !is_round || it.kind != Kind::Summary) {
                self.log.add(Author::Master(passage.kind), &passage.text);
            }
        }
        for note in &turn.notes {
            self.log.add(Author::Program, &self.words.note(note));
        }
        self.cues.extend(sounds::cues(turn));
        if !self.preferences.reduced_motion {
            self.hit_effects.start(&turn.events);
        }
        for event in &turn.events {
            match event {
                Event::Said { npc, .. } => self.speaker = Some(npc.id),
                Event::Won => self.open_dialog(Dialog::Victory),
                _ => {}
            }
        }
    }

    fn handle_request(&mut self, request: MasterRequest) {
        match request {
            MasterRequest::Save(_) if self.session.can_save() => self.open_dialog(Dialog::Save),
            MasterRequest::Save(_) => {
                self.log.add(Author::Program, &self.words.get(UiKey::NothingToSave))
            }
            MasterRequest::Load(_) | MasterRequest::ListSaves => self.open_dialog(Dialog::Load),
            MasterRequest::NewGame => self.new_hero(),
            MasterRequest::Quit => self.leave(),
            MasterRequest::Language(lang) => {
                self.request = (lang != self.words.lang).then_some(Request::SetLanguage(lang));
            }
        }
    }

    fn still_offers(&self, action: Action, before: &[rpg_master::NumberedChoice]) -> bool {
        let Action::Choose(index) = action else { return true };
        let [then, now] = [before, &self.choices].map(|it| it.get(index).map(|it| &it.label));
        then == now
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        self.orders = self.session.master().map(Master::legal_lines).unwrap_or_default();
        self.subject = None;
        self.pages = Default::default();
        self.dialogs.push(dialog);
    }

    fn new_hero(&mut self) {
        self.session.start(None);
        self.begin();
    }

    fn load(&mut self, slot: SlotId) {
        if self.session.load(slot) {
            self.begin();
        }
    }

    fn leave(&mut self) {
        self.session.suspend();
        self.screen = Screen::Title;
        self.dialogs.clear();
    }

    fn choose(&mut self, index: usize) {
        let Some(choice) = self.choices.get(index).cloned() else { return };
        // A choice that only opens a menu is not written to the log.
        if !choice.opens_menu {
            self.echo(&choice.label);
        }
        self.session.choose(index);
    }

    fn order(&mut self, index: usize) {
        if let Some(line) = self.orders.get(index).cloned() {
            self.dialogs.clear();
            self.say(&line.command, &line.label);
        }
    }

    pub(super) fn say(&mut self, line: &str, shown: &str) {
        // An answer that is still awaited belongs before this line.
        self.session.stop_waiting();
        self.log_ready_turns();
        self.echo(shown);
        self.session.say(line);
    }

    fn echo(&mut self, said: &str) {
        self.log.start_turn();
        self.log.add(Author::Player, &self.words.fill(UiKey::Echo, &[&said]));
    }
}
