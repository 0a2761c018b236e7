//! The menu, and the guide that it leads to.

use sanguopai_schema::rpg::UiKey;

use super::slots;
use crate::{
    app::Request,
    engine::{HotSpot, TextBox, Ui, palette::*, widgets},
    rpg::{
        Words,
        window::{Action, Dialog, Rpg, view::art},
    },
    screens::{
        CommonKey, GAP, controls,
        page::{self, Page},
        title::pairs,
    },
};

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
    let spot = HotSpot::new(quit, Request::Quit.into()).on_key('Q');
    controls::button(ui, words, spot, CommonKey::Quit, UiKey::LeaveHelp);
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
    let body = page.closable(ui, words).body;
    for (row, (mark, key)) in body.grid(1, guide.len(), 2).zip(guide) {
        widgets::well(ui, row);
        let mut room = row.inset_by(GAP, 0);
        ui.sprite(art::mark(mark), room.cut_left(3 * art::MARK), 2);
        ui.text(TextBox::new(room, words.get(key), PAPER).middle());
    }
}
