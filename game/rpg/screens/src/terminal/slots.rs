//! The terminal's questions about saves.

use game_host::storage::{Slot, SlotId};
use rpg_master::Kind;
use rpg_schema::UiKey;
use sheetbake_spelling::to_half_width;

use super::{conversation::Conversation, input::Left};
use crate::{saves::SLOTS, words::SessionWords};

impl Conversation {
    /// Ends with a game under way. A command in place of an answer continues, and is carried out.
    pub(super) fn offer_to_continue(&mut self) -> Result<(), Left> {
        let words = self.words();
        let Some((_, saved)) = self.session.saves().latest() else { return Ok(()) };
        let offers = [
            words.fill(UiKey::TerminalContinue, &[&words.saved_game(saved)]),
            words.get(UiKey::TerminalNewHero),
            words.get(UiKey::TerminalLoad),
        ];
        while self.session.master().is_none() {
            self.screen.tell(Kind::Summary, &words.get(UiKey::TerminalWelcomeBack));
            (1..).zip(&offers).for_each(|(number, offer)| self.screen.numbered(number, offer));
            match self.read_number()? {
                Some(2) => self.session.start(None),
                Some(3) => self.ask_what_to_load()?,
                Some(1) | None => {
                    // Another copy of the game may have left a newer one since the offer.
                    let latest = self.session.saves().latest().map_or(SlotId::Auto, |it| it.0);
                    self.session.load(latest);
                }
                Some(_) => {}
            }
        }
        let master = self.session.master();
        self.put_back.take_if(|line| !master.is_some_and(|master| master.understands(line)));
        Ok(())
    }

    /// Saves in the hero's own slot or a free one. If there is neither, it asks the player for a
    /// slot.
    pub(super) fn save_somewhere(&mut self) -> Result<(), Left> {
        let index = match self.session.usual_slot() {
            Some(index) => Some(index),
            None => self.ask_for_slot(UiKey::TerminalSaveWhere)?.and_then(|it| it.checked_sub(1)),
        };
        if let Some(index) = index {
            self.session.save(index);
        }
        Ok(())
    }

    pub(super) fn ask_what_to_load(&mut self) -> Result<(), Left> {
        if let Some(number) = self.ask_for_slot(UiKey::TerminalLoadWhich)? {
            self.session.load(number.into());
        }
        Ok(())
    }

    pub(super) fn list_saves(&mut self) {
        let words = self.words();
        for (number, (id, slot)) in self.session.saves().slots.all().enumerate() {
            let held = match slot {
                Slot::Empty => words.get(UiKey::SlotEmpty),
                Slot::Filled(saved) => words.saved_game(saved),
                Slot::Unusable(notice) => words.trouble(notice),
            };
            let is_auto = id == SlotId::Auto;
            let text = if is_auto { words.labelled(&words.slot_name(id), &held) } else { held };
            self.screen.numbered(number, &text);
        }
    }

    fn ask_for_slot(&mut self, question: UiKey) -> Result<Option<usize>, Left> {
        self.list_saves();
        self.screen.tell(Kind::Summary, &self.words().fill(question, &[&SLOTS]));
        self.read_number()
    }

    fn read_number(&mut self) -> Result<Option<usize>, Left> {
        let line = self.read()?;
        let number = String::from_iter(line.trim().chars().map(to_half_width)).parse().ok();
        self.put_back = Some(line).filter(|line| number.is_none() && !line.trim().is_empty());
        Ok(number)
    }
}
