//! The title screen.

use game_engine::motion::particles;
use game_host::screens::title;

use super::slots;
use crate::view::prelude::*;

const LOGO: Rect = Rect::new(210, 26, 220, 72);
const CAPTION: Rect = Rect::new(170, 100, 300, 60);
const MENU: Rect = Rect::new(208, 196, 224, 156);
const SPARKS: u32 = 24;

pub fn draw(ui: &mut Ui<Action>, game: &Survivors) {
    let (words, clock) = (game.words, game.clock.seconds());
    ui.sprite(art::named("title"), CANVAS, 1);
    let mut float = 0;
    if !game.preferences.reduced_motion {
        particles::drift(ui, particles::EMBER, SPARKS, CANVAS, clock);
        float = (clock.sin() * 2.0).round() as i32;
    }
    ui.sprite(art::named("logo"), LOGO.shifted(0, float), 1);
    let mut caption = CAPTION;
    title::name(ui, words, &mut caption, UiKey::GameTitle);
    let tagline = caption.top(2 * LINE).inset_by(60, 0);
    ui.text(TextBox::new(tagline, words.get(UiKey::Tagline), PAPER).centered().shadowed(INK));
    menu(ui, game);
}

fn menu(ui: &mut Ui<Action>, game: &Survivors) {
    let (words, mut room) = (game.words, MENU);
    let waiting = game.unfinished_run().map(|_| words.get(UiKey::ContinueHelp));
    let waiting = waiting.or_else(|| Some(words.saved_in_full(game.saves.latest()?.1)));
    let resume = waiting.map(|help| (Action::Continue, UiKey::Continue, help));
    let new_run = (Action::Show(Screen::Places), UiKey::NewRun, UiKey::NewRunHelp);
    let guide = (Action::Open(Dialog::HowToPlay), UiKey::HowToPlay, UiKey::HowToPlayHelp);
    let load = title::start_buttons(ui, words, &mut room, resume, [new_run, guide]);
    slots::load_button(ui, game, load);
    let [first, second] = title::pairs(&mut room);
    let spot = HotSpot::new(first, Action::Show(Screen::Gallery)).on_key('C');
    controls::button(ui, words, spot, UiKey::Gallery, UiKey::GalleryHelp);
    let spot = HotSpot::new(second, Action::Show(Screen::Achievements)).on_key('A');
    controls::button(ui, words, spot, UiKey::Achievements, UiKey::AchievementsHelp);
    title::exits(ui, words, &mut room);
}
