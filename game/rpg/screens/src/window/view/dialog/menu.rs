//! The menu, and the guide that it leads to.

use game_host::screens::title::pairs;

use super::slots;
use crate::window::view::prelude::*;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, mut page: Page) {
    let words = game.words;
    let [save, load, guide, options, title, quit] = pairs(&mut page.body);
    let refusal = (!game.session.can_save()).then(|| words.get(UiKey::NothingToSave));
    let spot = HotSpot::new(save, Action::Open(Dialog::Save)).on_key('S').refused(refusal);
    controls::button(ui, words, spot, UiKey::Save, UiKey::SaveHelp);
    slots::load_button(ui, game, load);
    let spot = HotSpot::new(guide, Action::Open(Dialog::HowToPlay)).on_key('H');
    controls::button(ui, words, spot, UiKey::HowToPlay, UiKey::HowToPlayHelp);
    controls::options_button(ui, words, options);
    let spot = HotSpot::new(title, Action::ToTitle).on_key('T');
    controls::button(ui, words, spot, UiKey::ToTitle, UiKey::LeaveHelp);
    controls::quit_button(ui, words, quit, UiKey::LeaveHelp);
    page::close_button(ui, words, page.buttons);
}

pub fn how_to_play(ui: &mut Ui<Action>, words: Words, page: Page) {
    let guide = [
        ("person", UiKey::GuideChoices),
        ("quest", UiKey::GuideQuests),
        ("die", UiKey::GuideDice),
        ("danger", UiKey::GuideFights),
        ("bed", UiKey::GuideRest),
        ("shop", UiKey::GuideGear),
    ];
    page.guide(ui, words, &guide.map(|(mark, key)| (art::mark(mark), key)));
}
