//! The other games, as the first title screen offers them.

use crate::{
    GuestAction, Request,
    screens::{Words, prelude::*},
};

const CAPTION_HEIGHT: i32 = 17;

/// The games that have a poster, each by its name.
pub type Posters = &'static [(&'static str, Poster)];

/// How the first title screen offers another game.
#[derive(Clone, Copy)]
pub struct Poster {
    pub name: CommonKey,
    pub pitch: CommonKey,
    pub key: char,
    /// Pictures of `game/assets`. The middle of the first stands behind the name.
    pub scenery: &'static str,
    pub portrait: &'static str,
}

/// Draws a poster in each of `places`, for as long as there are games.
pub fn draw<A: GuestAction, C>(ui: &mut Ui<A>, words: Words<C>, posters: Posters, places: &[Rect]) {
    for (&(game, poster), &rect) in posters.iter().zip(places) {
        let Poster { name, pitch, key, scenery, portrait } = poster;
        let spot = HotSpot::new(rect, Request::Play(game).into()).on_key(key);
        let mut window =
            widgets::blank_button(ui, ButtonStyle::Wood, spot.with_tooltip(words.get(pitch)));
        window.cut_top(4);
        window.cut_bottom(1);
        ui.fill_rounded(window.inset(-1), INK);
        let (portrait, frame) = (Sprite::named(portrait), window.cut_left(window.height));
        ui.fill(frame, JADE_DARK);
        ui.sprite(portrait, frame, (frame.height / portrait.height().max(1)).max(1));
        window.cut_left(1);
        ui.sprite(Sprite::named(scenery).cropped_to(window), window, 1);
        ui.fill(window, INK.with_opacity(140));
        let mut caption = window.cut_bottom(CAPTION_HEIGHT);
        ui.text(TextBox::new(window, words.get(name), GOLD).centered().enlarged(2).shadowed(INK));
        ui.fill(caption, VEIL);
        caption.cut_right(2);
        widgets::key_cap(ui, &mut caption, Control::Shortcut(key));
        ui.text(TextBox::new(caption, words.get(CommonKey::OtherGames), PAPER).centered());
    }
}
