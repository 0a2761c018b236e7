//! The player's side: where the run stands, and what is left to spend.

use sanguopai_schema::sanguopai::UiKey;

use super::{
    Scene, art,
    layout::{GAP, LEFT_PANEL},
};
use crate::{
    blackjack::Action,
    engine::{
        Color, Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
};

const ROW_HEIGHT: i32 = LINE + 4;
const FLAG_HEIGHT: i32 = 22;
const MOST_FLAGS: u32 = 4;
const MOST_CAMPAIGN_LINES: i32 = 3;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut room = widgets::board(ui, LEFT_PANEL);
    let menu = HotSpot::new(room.cut_bottom(BUTTON_HEIGHT), Action::ShowTitle);
    widgets::button(ui, menu.on(Control::Back), words.get(UiKey::Menu));
    chronicle(ui, scene, &mut room);
    if scene.is_market() {
        let held = words.fill(UiKey::SlotsUsed, &[&view.generals().len(), &view.slots()]);
        stacked(ui, &mut room, words.get(UiKey::Slots), held, PAPER);
    } else {
        spirit(ui, scene, &mut room);
        let discards = counter(ui, &mut room, words.get(UiKey::Discards), view.discards_left());
        ui.note(discards, words.get(UiKey::DiscardsHelp));
        let hits = counter(ui, &mut room, words.get(UiKey::Hits), view.hits_left());
        ui.note(hits, words.get(UiKey::HitsHelp));
    }
    let money = words.money(view.money());
    let purse = stacked(ui, &mut room, words.get(UiKey::Purse), money.clone(), GOLD);
    ui.note(purse, format!("{money}\n{}", words.get(UiKey::PurseHelp)));
}

fn chronicle(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let campaign = scene.words.campaign(scene.opponent());
    let height = text::height(campaign, room.width).min(MOST_CAMPAIGN_LINES * LINE);
    ui.text(TextBox::new(room.cut_top(height), campaign, GOLD).centered().shadowed(INK));
    let stage = scene.view.stage() + 1 + usize::from(scene.is_market());
    let stage = scene.words.fill(UiKey::Stage, &[&stage, &scene.view.stage_count()]);
    ui.text(TextBox::new(room.cut_top(LINE + 1), stage, BAMBOO).centered());
}

/// Sinks a field into the top of `room`.
fn field(ui: &mut Ui<Action>, room: &mut Rect, height: i32) -> Rect {
    room.cut_top(GAP);
    let rect = room.cut_top(height);
    widgets::well(ui, rect);
    rect
}

fn labelled_count(ui: &mut Ui<Action>, row: Rect, label: String, count: u32) {
    let mut row = row.inset_by(4, 0);
    let (count, color) = (count.to_string(), if count == 0 { FLAME } else { PAPER });
    let place = row.cut_right(text::width(&count));
    ui.text(TextBox::new(place, count, color).middle());
    ui.text(TextBox::new(row, label, MIST).middle());
}

fn counter(ui: &mut Ui<Action>, room: &mut Rect, label: String, count: u32) -> Rect {
    let rect = field(ui, room, ROW_HEIGHT);
    labelled_count(ui, rect, label, count);
    rect
}

fn stacked(ui: &mut Ui<Action>, room: &mut Rect, label: String, value: String, ink: Color) -> Rect {
    let rect = field(ui, room, ROW_HEIGHT + 2 * LINE);
    let mut inside = rect.inset_by(4, 0);
    ui.text(TextBox::new(inside.cut_top(ROW_HEIGHT), label, MIST).middle());
    ui.text(TextBox::new(inside, value, ink).centered().enlarged(2).abridged());
    rect
}

/// Hands left, as war flags that fall one by one.
fn spirit(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let hands = scene.view.hands_left();
    let rect = field(ui, room, ROW_HEIGHT + FLAG_HEIGHT + GAP);
    let mut inside = rect;
    labelled_count(ui, inside.cut_top(ROW_HEIGHT), scene.words.get(UiKey::Spirit), hands);
    let usual = scene.words.content.settings.first().map_or(0, |settings| settings.hands);
    let poles = hands.max(usual.into()).min(MOST_FLAGS) as usize;
    let places = inside.top(FLAG_HEIGHT).inset_by(4, 0).spread(poles, art::PENNANT.width() + 2, 8);
    for (flag, mut place) in (0..).zip(places) {
        let (pole, cloth, sag) = if flag < hands { (BRONZE, SEAL, 1) } else { (WOOD, WOOD, 11) };
        ui.fill(place.cut_left(2), pole);
        ui.stamp(art::PENNANT, place.top(art::PENNANT.height()).shifted(0, sag), 1, cloth);
    }
    ui.note(rect, scene.words.fill(UiKey::SpiritHelp, &[&hands]));
}
