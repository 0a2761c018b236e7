//! Puts new content under a running game, and starts where a designer asks.

use game_host::{
    Outcome,
    live::{self, Fault, Jump, Proofreader, Reload},
};
use rpg_schema::{Content, UiKey};
use sheetbake_types::{Message, message};

use super::{Action, Rpg, staging::staged};
use crate::saves::SavedGame;

impl Reload for Rpg {
    type Saved = SavedGame;

    fn jump(&mut self, jump: &Jump) -> Result<(), Message> {
        let Some(asked) = &jump.place else { return Ok(()) };
        let places = Vec::from_iter(self.words.content.places.iter().map(|row| (row.id, row.name)));
        let place = live::find("--place", asked.trim(), &places)?;
        let name = self.words.get(UiKey::NewHero);
        let adventure = staged(self.session.rules(), &name, self.session.seed, |save| {
            save.place = place;
        });
        self.show(adventure.map_err(|cause| message!("--place: {cause}", "--place：{cause}"))?);
        Ok(())
    }

    fn continue_saved(&mut self) {
        self.carry_out(Action::Continue);
    }

    fn swap(&mut self, content: &'static Content) -> Result<(), Fault> {
        self.session.swap(content)?;
        self.words.content = content;
        self.log_ready_turns();
        Ok(())
    }

    fn proofread(reader: &mut Proofreader<Self>) -> Outcome<()> {
        super::proofreading::all_screens(reader)
    }

    fn before_action(&mut self, action: Action) {
        if action == Action::NewHero {
            self.session.start(None);
            while self.session.next_turn().is_some() {}
        }
    }
}
