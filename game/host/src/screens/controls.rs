//! Buttons, with their words and their help.

use super::{Key, Words, prelude::*};
use crate::{GuestAction, Request};

pub fn button<A: GuestAction, C>(
    ui: &mut Ui<A>,
    words: Words<C>,
    spot: HotSpot<A>,
    label: impl Key<C>,
    help: impl Key<C>,
) {
    widgets::button(ui, spot.with_tooltip(words.get(help)), words.get(label));
}

/// Makes what is already drawn in the spot's place answer to input.
pub fn choice<A: GuestAction>(ui: &mut Ui<A>, spot: HotSpot<A>, tooltip: String) {
    let rect = spot.rect;
    let is_highlighted = ui.spot(spot.with_tooltip(tooltip));
    widgets::focus_ring(ui, rect, is_highlighted);
}

/// Its label is in the language that it switches to.
pub fn language_button<A: GuestAction, C>(ui: &mut Ui<A>, words: Words<C>, rect: Rect) {
    let spot = HotSpot::new(rect, Request::SwitchLanguage.into()).on_key('L');
    let (languages, next) = (words.common.langs(), words.in_next_language());
    let all = Vec::from_iter(languages.rows().map(|(_, row)| row.name.as_str())).join(" / ");
    let spot = spot.with_tooltip(format!("{}\n{all}", next.get(CommonKey::LanguageHelp)));
    widgets::button(ui, spot, languages.name(next.lang).to_owned());
}

pub fn options_button<A: GuestAction, C>(ui: &mut Ui<A>, words: Words<C>, rect: Rect) {
    let spot = HotSpot::new(rect, Request::Options.into()).on_key('O');
    button(ui, words, spot, CommonKey::Options, CommonKey::OptionsHelp);
}

pub fn quit_button<A: GuestAction, C>(
    ui: &mut Ui<A>,
    words: Words<C>,
    rect: Rect,
    help: impl Key<C>,
) {
    let spot = HotSpot::new(rect, Request::Quit.into()).on_key('Q');
    button(ui, words, spot, CommonKey::Quit, help);
}

/// One of a row of buttons, of which one is open.
pub fn tab<A: GuestAction>(ui: &mut Ui<A>, spot: HotSpot<A>, is_open: bool, label: String) {
    let style = if is_open { ButtonStyle::Jade } else { ButtonStyle::Wood };
    widgets::button_in(ui, style, spot, label);
}
