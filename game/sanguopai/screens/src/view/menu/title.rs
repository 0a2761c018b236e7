//! The title screen.

use game_host::{Posters, posters, screens::title};

use crate::view::prelude::*;

const LOGO: Rect = Rect::new(200, 24, 260, 90);
const CAPTION: Rect = Rect::new(200, 114, 240, 26);
const MENU: Rect = Rect::new(228, 220, 184, 108);
/// For the other games, on either side of the menu.
const POSTERS: [Rect; 2] = [Rect::new(14, 255, 180, 72), Rect::new(446, 255, 180, 72)];
const FOOTER: Rect = Rect::new(0, 344, 640, LINE + 2);

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>, others: Posters) {
    let words = context.words;
    scenery::backdrop(ui, "title");
    scenery::embers(ui, context);
    let is_still = context.preferences.reduced_motion;
    let float = if is_still { 0 } else { (context.clock.sin() * 2.0).round() as i32 };
    ui.sprite(Sprite::named("scenes/logo"), LOGO.shifted(0, float), 1);
    let mut caption = CAPTION;
    if let Some(name) = title::name_unlike_logo(words, UiKey::GameTitle) {
        let name = TextBox::new(caption.cut_top(2 * LINE), name, GOLD);
        ui.text(name.centered().enlarged(2).shadowed(INK));
        caption = caption.top(LINE + GAP);
    }
    let tagline = TextBox::new(caption, words.get(UiKey::Tagline), BAMBOO);
    ui.text(tagline.centered().enlarged(2).shadowed(INK));
    menu(ui, words, run.is_some_and(|scene| scene.session.can_resume()));
    posters::draw(ui, words, others, &POSTERS);
    scenery::shade(ui, FOOTER.height);
    ui.text(TextBox::new(FOOTER, words.get(UiKey::Controls), MIST).centered());
}

fn menu(ui: &mut Ui<Action>, words: Words, can_resume: bool) {
    let resume = (Action::Show(Screen::Run), 'R', UiKey::Resume, UiKey::ResumeHelp);
    let new_run = (Action::Show(Screen::NewRun), 'N', UiKey::NewRun, UiKey::NewRunHelp);
    let mut room = MENU;
    let (action, _, label, help) = if can_resume { resume } else { new_run };
    title::default_button(ui, &mut room, action, words.get(label), words.get(help));

    let others = [
        new_run,
        (Action::Show(Screen::Collection), 'C', UiKey::Collection, UiKey::CollectionHelp),
        (Action::Show(Screen::History), 'H', UiKey::PastRuns, UiKey::PastRunsHelp),
    ];
    let mut cells = room.top(3 * (BUTTON_HEIGHT + GAP) - GAP).grid(2, 3, GAP);
    let others = others.into_iter().skip(usize::from(!can_resume));
    for ((action, key, label, help), rect) in others.zip(&mut cells) {
        controls::button(ui, words, HotSpot::new(rect, action).on_key(key), label, help);
    }
    let [Some(options), Some(language), Some(mut quit)] = [(); 3].map(|()| cells.next()) else {
        return;
    };
    controls::options_button(ui, words, options);
    controls::language_button(ui, words, language);
    quit.width = cells.next().unwrap_or(quit).right() - quit.x;
    controls::quit_button(ui, words, quit, UiKey::QuitHelp);
}
