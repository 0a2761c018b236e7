//! Playing on under new content.

use game_host::live::Fault;
use rpg_master::Master;
use rpg_rules::{Adventure, Rules, SetupError};
use rpg_schema::Content;

use super::Session;

impl Session {
    /// Changes nothing if it fails. A hero who is still being created is begun again.
    pub fn swap(&mut self, content: &'static Content) -> Result<(), Fault> {
        let rules = Rules::new(content).map_err(fault)?;
        self.stop_waiting();
        let saved = self.master().and_then(Master::adventure).map(Adventure::save);
        let adventure =
            saved.map(|it| Adventure::restore(&rules, &it)).transpose().map_err(fault)?;
        self.saves.reread(&rules);
        (self.rules, self.words.content) = (rules, content);
        match (self.game.take(), adventure) {
            (Some(mut game), Some(adventure)) => {
                game.master = Master::resume(adventure, self.words.lang);
                self.begin(game, Vec::new());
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
