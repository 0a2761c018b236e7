//! What the games' title screens have in common.

use std::array;

use game_common::Lang;

use super::{Key, Words, prelude::*};
use crate::{GuestAction, Request};

const DEFAULT_HEIGHT: i32 = 33;

/// The large button at the top of a menu. It takes its place from `room`.
pub fn default_button<A: GuestAction>(
    ui: &mut Ui<A>,
    room: &mut Rect,
    action: A,
    label: String,
    help: String,
) {
    let spot = HotSpot::new(room.cut_top(DEFAULT_HEIGHT), action).on(Control::Confirm);
    let face = widgets::blank_button(ui, ButtonStyle::Red, spot.with_tooltip(help));
    widgets::key_cap(ui, &mut face.inset(2), Control::Confirm);
    ui.text(TextBox::new(face, label, PAPER).centered().enlarged(2).shadowed(SHADOW));
    room.cut_top(2 * GAP);
}

/// Places for buttons, two to a row, taken from the top of `room`.
pub fn pairs<const N: usize>(room: &mut Rect) -> [Rect; N] {
    let block = room.cut_top(N.div_ceil(2) as i32 * (BUTTON_HEIGHT + GAP));
    let first = block.top(BUTTON_HEIGHT).left((block.width - GAP) / 2);
    let (across, down) = (block.width - first.width, BUTTON_HEIGHT + GAP);
    array::from_fn(|n| first.shifted(n as i32 % 2 * across, n as i32 / 2 * down))
}

/// An action with the keys of its label and its help.
pub type Entry<A, K> = (A, K, K);

/// The large button, which resumes if it can and else starts anew, and the first button of the
/// row under it, which starts anew or else opens the guide. Returns the other place in that row.
pub fn start_buttons<A: GuestAction, C, K: Key<C> + Copy>(
    ui: &mut Ui<A>,
    words: Words<C>,
    room: &mut Rect,
    resume: Option<(A, K, String)>,
    [new, guide]: [Entry<A, K>; 2],
) -> Rect {
    let ((action, label, help), key) = if resume.is_some() { (new, 'N') } else { (guide, 'H') };
    let default = resume.unwrap_or_else(|| (new.0, new.1, words.get(new.2)));
    default_button(ui, room, default.0, words.get(default.1), default.2);
    let [first, second] = pairs(room);
    controls::button(ui, words, HotSpot::new(first, action).on_key(key), label, help);
    second
}

/// The last two rows of the menu of a game that was reached from the first title screen.
pub fn exits<A: GuestAction, C>(ui: &mut Ui<A>, words: Words<C>, room: &mut Rect) {
    let [options, language, other_games, quit] = pairs(room);
    controls::options_button(ui, words, options);
    controls::language_button(ui, words, language);
    let spot = HotSpot::new(other_games, Request::PlayFirstGame.into()).on_key('B');
    controls::button(ui, words, spot, CommonKey::OtherGames, CommonKey::OtherGamesHelp);
    controls::quit_button(ui, words, quit, CommonKey::QuitHelp);
}

/// Logos are lettered in Traditional Chinese, so a game's name is given only if it reads otherwise.
pub fn name_unlike_logo<C>(words: Words<C>, name: impl Key<C>) -> Option<String> {
    Some(words.get(name)).filter(|it| *it != Words { lang: Lang::Zh, ..words }.get(name))
}

/// Unless the logo says it, the name takes the top of `room`.
pub fn name<A, C>(ui: &mut Ui<A>, words: Words<C>, room: &mut Rect, name: impl Key<C>) {
    if let Some(name) = name_unlike_logo(words, name) {
        let name = TextBox::new(room.cut_top(2 * LINE + GAP), name, GOLD);
        ui.text(name.centered().enlarged(2).shadowed(INK));
    }
}
