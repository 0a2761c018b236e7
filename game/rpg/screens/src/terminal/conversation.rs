//! The conversation, from the greeting to the farewell.

use std::{convert::Infallible, time::Duration};

use game_host::{Launch, storage::Notice};
use rpg_master::{Kind, MAX_INPUT, Request};
use rpg_schema::UiKey;

use super::{
    input::{Input, Left, PROMPT},
    screen::Screen,
};
use crate::{
    Words,
    session::{Session, Turn},
    words::SessionWords,
};

/// How often to look for the model's answer.
const POLL: Duration = Duration::from_millis(10);

pub struct Conversation {
    pub(super) session: Session,
    pub(super) screen: Screen,
    /// A line that did not answer a question, and is taken as the next command.
    pub(super) put_back: Option<String>,
    input: Input,
    launch: Launch,
    told_failure: Option<Notice>,
}

impl Conversation {
    pub fn new(session: Session, input: Input, screen: Screen, launch: Launch) -> Self {
        Self { session, screen, put_back: None, input, launch, told_failure: None }
    }

    pub fn greet(&mut self, notices: &[Notice]) {
        let words = self.words();
        self.screen.tell(Kind::Title, &words.get(UiKey::GameTitle));
        self.screen.tell(Kind::Roll, &words.get(UiKey::TerminalHelp));
        notices.iter().for_each(|notice| self.explain(notice));
        self.explain_saving();
        self.screen.gap();
    }

    pub fn play(&mut self, name: Option<&str>) -> Result<Infallible, Left> {
        match name {
            None if self.session.saves().latest().is_some() => self.offer_to_continue()?,
            name => self.session.start(name),
        }
        loop {
            self.show_turns()?;
            let line = match self.put_back.take() {
                Some(line) => line,
                None => {
                    self.show_choices();
                    self.read()?
                }
            };
            self.session.say(&line);
        }
    }

    /// Tells whether all that should be saved is.
    pub fn say_goodbye(&mut self) -> bool {
        self.screen.wipe();
        self.session.suspend();
        while let Some(turn) = self.session.next_turn() {
            self.show(&turn);
        }
        self.explain_saving();
        let is_lost = self.session.has_unsaved_progress();
        let farewell = match self.session.can_save() {
            _ if is_lost => UiKey::TerminalLeftUnsaved,
            true => UiKey::TerminalLeftSaved,
            false => UiKey::TerminalLeft,
        };
        self.screen.tell(Kind::Hint, &self.words().get(farewell));
        !is_lost
    }

    pub(super) fn words(&self) -> Words {
        self.session.words()
    }

    pub(super) fn read(&mut self) -> Result<String, Left> {
        if self.screen.is_closed() {
            return Err(Left);
        }
        let line = self.input.line();
        // Another copy of the game may have quit while the player was typing.
        self.session.retry_saves();
        let line = line?;
        if !self.input.is_edited() {
            let echo = String::from_iter(PROMPT.chars().chain(line.chars().take(MAX_INPUT)));
            self.screen.tell(Kind::Summary, &echo);
        }
        self.screen.gap();
        Ok(line)
    }

    fn show_turns(&mut self) -> Result<(), Left> {
        while let Some(turn) = self.await_turn()? {
            self.show(&turn);
            match turn.request {
                Some(Request::Quit) => return Err(Left),
                Some(Request::NewGame) => self.session.start(None),
                Some(Request::Save(_)) => self.save_somewhere()?,
                Some(Request::Load(_)) => self.ask_what_to_load()?,
                Some(Request::ListSaves) => self.list_saves(),
                Some(Request::Language(lang)) => self.launch.set_language(lang),
                None => {}
            }
        }
        self.explain_saving();
        Ok(())
    }

    fn await_turn(&mut self) -> Result<Option<Turn>, Left> {
        let mut turn = self.session.next_turn();
        if turn.is_none() && self.session.is_waiting() {
            self.screen.passing(&self.words().get(UiKey::ModelThinking));
            while turn.is_none() {
                self.input.pause(POLL)?;
                turn = self.session.next_turn();
            }
            self.screen.wipe();
        }
        Ok(turn)
    }

    fn show(&mut self, turn: &Turn) {
        for (index, passage) in turn.passages.iter().enumerate() {
            if index > 0 && passage.kind == Kind::Title {
                self.screen.gap();
            }
            self.screen.passage(passage);
        }
        for note in &turn.notes {
            self.screen.tell(Kind::Hint, &self.words().note(note));
        }
    }

    fn show_choices(&mut self) {
        let Some(master) = self.session.master() else { return };
        let words = self.words();
        self.screen.gap();
        self.screen.tell(Kind::Summary, &master.prompt());
        for (number, choice) in (1..).zip(master.choices()) {
            let text = match choice.help.is_empty() {
                true => choice.label,
                false => words.fill(UiKey::TerminalChoice, &[&choice.label, &choice.help]),
            };
            self.screen.numbered(number, &text);
        }
    }

    /// Tells of saves that were moved. A failure is told once, and not again until a write succeeds.
    fn explain_saving(&mut self) {
        self.session.saves().take_notices().iter().for_each(|notice| self.explain(notice));
        let failure = self.session.failed_write().cloned();
        if let Some(notice) = failure.as_ref().filter(|_| failure != self.told_failure) {
            self.explain(notice);
        }
        self.told_failure = failure;
    }

    pub(super) fn explain(&mut self, notice: &Notice) {
        self.screen.tell(Kind::Harm, &notice.path.display().to_string());
        self.screen.tell(Kind::Harm, &self.words().trouble(notice));
    }
}
