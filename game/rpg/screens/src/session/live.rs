//! Playing on under new content.

use game_common::{Loss, NewChanges};
use game_host::{live::Fault, storage::follow};
use rpg_master::Master;
use rpg_rules::{Adventure, Rules, SetupError};
use rpg_schema::Content;

use super::{Note, Session};
use crate::saves::{HeroId, SavedGame};

impl Session {
    /// Changes nothing if it fails. A hero who is still being created is begun again.
    pub fn swap(&mut self, content: &'static Content) -> Result<(), Fault> {
        let rules = Rules::new(content).map_err(fault)?;
        self.stop_waiting();
        let saved = self.master().and_then(Master::adventure).map(Adventure::save);
        let changes = NewChanges::after(self.words.content.id_changes.len(), content.id_changes);
        let mut losses = Vec::new();
        let restore = |adventure| {
            let mut saved =
                SavedGame { saved_at: 0, hero: HeroId::fresh(), is_moved: false, adventure };
            losses = follow(&mut saved, changes).unwrap_or_default();
            Loss::add_all(&mut losses, saved.adventure.replace_retired(content));
            Adventure::restore(&rules, &saved.adventure)
        };
        let adventure = saved.map(restore).transpose().map_err(fault)?;
        self.saves.reread(&rules);
        (self.rules, self.words.content) = (rules, content);
        match (self.game.take(), adventure) {
            (Some(mut game), Some(adventure)) => {
                game.master = Master::resume(adventure, self.words.lang);
                self.begin(game, Vec::from_iter(Note::of_losses(losses)));
            }
            (Some(_), None) => self.start(None),
            (None, _) => {}
        }
        Ok(())
    }
}

fn fault(error: SetupError) -> Fault {
    match error {
        SetupError::MissingRow { table, id } => Fault::missing_row(table, &id),
        _ => Fault::of_run(&error),
    }
}
