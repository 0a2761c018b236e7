//! The title screen.

use game_engine::{CANVAS, HotSpot, Rect, TextBox, Ui, motion::particles, palette::*, text::LINE};
use game_host::screens::{controls, title};
use survivors_schema::UiKey;

use super::{parts::art, slots};
use crate::{Action, Dialog, Screen, Survivors, words::RowWords};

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
    let (new_run, can_continue) = (Action::Show(Screen::Places), waiting.is_some());
    let (action, label, help) = match waiting {
        Some(help) => (Action::Continue, UiKey::Continue, help),
        None => (new_run, UiKey::NewRun, words.get(UiKey::NewRunHelp)),
    };
    title::default_button(ui, &mut room, action, words.get(label), help);

    let [first, second] = title::pairs(&mut room);
    if can_continue {
        let spot = HotSpot::new(first, new_run).on_key('N');
        controls::button(ui, words, spot, UiKey::NewRun, UiKey::NewRunHelp);
    } else {
        let spot = HotSpot::new(first, Action::Open(Dialog::HowToPlay)).on_key('H');
        controls::button(ui, words, spot, UiKey::HowToPlay, UiKey::HowToPlayHelp);
    }
    slots::load_button(ui, game, second);
    let [first, second] = title::pairs(&mut room);
    let spot = HotSpot::new(first, Action::Show(Screen::Gallery)).on_key('C');
    controls::button(ui, words, spot, UiKey::Gallery, UiKey::GalleryHelp);
    let spot = HotSpot::new(second, Action::Show(Screen::Achievements)).on_key('A');
    controls::button(ui, words, spot, UiKey::Achievements, UiKey::AchievementsHelp);
    title::exits(ui, words, &mut room);
}
