//! Draws the screens. Nothing here changes the game.

mod art;
mod creation;
mod dialog;
mod line;
mod log;
mod play;
mod prelude;
mod title;

use game_engine::{Rect, Ui};

pub use self::dialog::heading;
use super::{Action, Rpg, Screen};

pub fn draw(ui: &mut Ui<Action>, game: &Rpg) {
    match (game.screen, game.session.master()) {
        (Screen::Title, _) | (_, None) => title::draw(ui, game),
        (_, Some(master)) => match master.adventure() {
            Some(adventure) => play::draw(ui, game, master, adventure),
            None => creation::draw(ui, game, master),
        },
    }
    if let Some(&dialog) = game.dialogs.last() {
        dialog::draw(ui, game, dialog);
    }
}

pub fn log_area(screen: Screen) -> Rect {
    if screen == Screen::Creation { creation::LOG } else { play::LOG }
}
