//! The other games, as the first title screen offers them.

use crate::{
    app::{
        Choice, Request,
        games::{POSTERS, Poster},
    },
    engine::{
        CANVAS, Control, HotSpot, Rect, Sprite, TextBox, Ui,
        palette::*,
        widgets::{self, Finish},
    },
    screens::{CommonKey, Words},
};

const CAPTION_HEIGHT: i32 = 16;

/// Draws a poster in each of `places`, for as long as there are games.
pub fn draw<A: Choice, C>(ui: &mut Ui<A>, words: Words<C>, places: &[Rect]) {
    for (poster, &rect) in POSTERS.iter().zip(places) {
        let Poster { game, name, pitch, key, scenery, logo: (logo, letters) } = *poster;
        let spot = HotSpot::new(rect, Request::Play(game).into()).on_key(key);
        let mut window =
            widgets::blank_button(ui, Finish::Wood, spot.with_tooltip(words.get(pitch)));
        window.cut_top(4);
        let mut caption = window.cut_bottom(CAPTION_HEIGHT);
        let view = CANVAS.centered(window.width, window.height);
        ui.sprite(Sprite::named(scenery).part(view), window, 1);
        ui.outline(window.inset(-1), INK);
        ui.sprite(Sprite::named(logo).part(letters), window, 1);
        caption.cut_top(1);
        widgets::key_cap(ui, &mut caption, Control::Shortcut(key));
        let label = words.labelled(&words.get(CommonKey::OtherGames), &words.get(name));
        ui.text(TextBox::new(caption, label, PAPER).centered().shadowed(SHADOW));
    }
}
