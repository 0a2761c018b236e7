//! Draws the screens around a wave. Nothing here changes the game.

mod achievements;
mod ending;
mod evolved;
mod gallery;
mod new_run;
mod parts;
mod pause;
mod prelude;
mod shop;
mod slots;
mod title;

use game_engine::{Point, Rect, Ui};
use game_host::screens::{CommonKey, toast::Toast};

use super::{Action, Dialog, Screen, Survivors};
use crate::words::RowWords;

// Where a toast hides nothing that is needed.
const TOAST_IN_WAVE: Rect = Rect::new(200, 306, 240, 48);
const TOAST_IN_SHOP: Rect = Rect::new(488, 262, 148, 94);
const TOAST_ELSEWHERE: Rect = Rect::new(420, 0, 218, 48);

pub fn draw(ui: &mut Ui<Action>, game: &Survivors) {
    match (game.screen, &game.session) {
        (Screen::Places | Screen::Characters | Screen::Weapons, _) => new_run::draw(ui, game),
        (Screen::Gallery, _) => gallery::draw(ui, game),
        (Screen::Achievements | Screen::Unlocks, _) => achievements::draw(ui, game),
        (Screen::Title, _) | (_, None) => title::draw(ui, game),
        (Screen::Wave, Some(session)) => {
            let pause = game.dialogs.is_empty().then_some(Action::Open(Dialog::Pause));
            session.arena.draw(ui, &session.run, game.words, &game.preferences, pause);
        }
        (Screen::Shop, Some(session)) => shop::draw(ui, game, &session.run),
        (Screen::Ending, Some(session)) => ending::draw(ui, game, session),
    }
    match (game.dialogs.last(), game.run()) {
        (None, _) if game.may_show_toast() => toast(ui, game),
        (Some(Dialog::HowToPlay), _) => pause::how_to_play(ui, game.words),
        (Some(Dialog::Save), _) => slots::saving(ui, game),
        (Some(Dialog::Load), _) => slots::loading(ui, game),
        (Some(&Dialog::Overwrite(index)), _) => slots::overwrite(ui, game, index),
        (Some(Dialog::Pause), Some(run)) => pause::draw(ui, game, run),
        (Some(Dialog::Abandon), Some(run)) => pause::abandon(ui, game.words, run),
        (Some(Dialog::LeaveShop), Some(run)) => shop::leave(ui, game.words, run),
        (Some(Dialog::Evolved), Some(run)) => evolved::draw(ui, game.words, run),
        (Some(Dialog::StartOver), _) => pause::start_over(ui, game.words),
        (None, _) | (Some(_), None) => {}
    }
}

/// In a wave the top edge holds the figures, and elsewhere the middle of it does.
pub fn badge_corner(game: &Survivors) -> Point {
    match game.screen {
        _ if !game.dialogs.is_empty() => Point::new(6, 0),
        Screen::Wave => Point::new(280, 343),
        Screen::Shop => Point::new(10, 7),
        _ => Point::new(6, 0),
    }
}

fn toast(ui: &mut Ui<Action>, game: &Survivors) {
    let (words, Some(achievement)) = (game.words, game.toasts.shown()) else { return };
    let rect = match game.screen {
        Screen::Wave => TOAST_IN_WAVE,
        Screen::Shop => TOAST_IN_SHOP,
        _ => TOAST_ELSEWHERE,
    };
    let heading = words.fill(CommonKey::Achieved, &[&words.pick(achievement.name)]);
    let explanation = words.wording().achievement(achievement);
    let help = words.get(CommonKey::ToastHelp);
    Toast { heading, explanation, gist: None, help }.draw(ui, rect, Action::DismissToast);
}
