//! The title screen.

use game_engine::motion::particles;
use game_host::screens::title;

use super::dialog::slots;
use crate::window::view::prelude::*;

const LOGO: Rect = Rect::new(200, 22, 240, 76);
const CAPTION: Rect = Rect::new(170, 100, 300, 60);
const MENU: Rect = Rect::new(208, 206, 224, 146);
const SPARKS: u32 = 14;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg) {
    let words = game.words;
    ui.sprite(art::named("title"), CANVAS, 1);
    if !game.preferences.reduced_motion {
        particles::drift(ui, particles::EMBER, SPARKS, CANVAS, game.clock.seconds());
    }
    ui.sprite(art::named("logo"), LOGO, 1);
    let mut caption = CAPTION;
    title::name(ui, words, &mut caption, UiKey::GameTitle);
    let tagline = words.get(UiKey::Tagline);
    let width = (text::width(&tagline) + 4 * GAP).min(CANVAS.width);
    let band = caption.top(LINE + GAP).centered(width, LINE + GAP);
    ui.fill_rounded(band, SHADOW);
    ui.text(TextBox::new(band, tagline, PAPER).centered().shadowed(INK));
    menu(ui, game);
}

fn menu(ui: &mut Ui<Action>, game: &Rpg) {
    let (words, mut room) = (game.words, MENU);
    let latest = game.session.saves().latest().map(|(_, saved)| slots::story_of(words, saved));
    let waiting = game.has_living_hero().then(|| words.get(UiKey::ContinueHelp)).or(latest);
    let resume = waiting.map(|help| (Action::Continue, UiKey::Continue, help));
    let new_hero = (Action::NewHero, UiKey::NewHero, UiKey::NewHeroHelp);
    let guide = (Action::Open(Dialog::HowToPlay), UiKey::HowToPlay, UiKey::HowToPlayHelp);
    let load = title::start_buttons(ui, words, &mut room, resume, [new_hero, guide]);
    slots::load_button(ui, game, load);
    title::exits(ui, words, &mut room);
}
