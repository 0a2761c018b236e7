//! The player's side: where the run stands, what is left to spend, and the bonds.

use sanguopai_schema::{
    Choice,
    sanguopai::{Faction, UiKey, describe::format_number},
};

use super::layout::LEFT_PANEL;
use crate::{
    blackjack::{
        Action, Dialog,
        view::{
            Scene,
            parts::{GAP, art, controls, picture},
        },
        words::with_line,
    },
    engine::{
        Color, Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
};

const ROW_HEIGHT: i32 = LINE + 2;
const FLAG_HEIGHT: i32 = 18;
const MOST_FLAGS: u32 = 4;
const MOST_PIPS: usize = 4;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut room = widgets::board(ui, LEFT_PANEL).inset(-1);
    let menu = HotSpot::new(room.cut_bottom(BUTTON_HEIGHT), Action::Open(Dialog::Pause));
    controls::button(ui, words, menu.on(Control::Back), UiKey::Menu, UiKey::MenuHelp);
    room.cut_bottom(2);
    bonds(ui, scene, room.cut_bottom(Faction::ALL.len() as i32 * (LINE + 1) + 2));
    room.cut_bottom(2);
    whereabouts(ui, scene, room.cut_top(3 * LINE + 4));
    if scene.is_market() {
        let heading =
            TextBox::new(room.cut_top(3 * LINE).inset(-1), words.get(UiKey::Market), GOLD);
        ui.text(heading.centered().enlarged(2).shadowed(INK));
        let held = words.fill(UiKey::SlotsUsed, &[&view.generals().len(), &view.slots()]);
        let row = field(ui, &mut room, ROW_HEIGHT, words.get(UiKey::MarketHint));
        labelled(ui, row, words.get(UiKey::Slots), held, PAPER);
    } else {
        spirit(ui, scene, &mut room);
        let row = field(ui, &mut room, ROW_HEIGHT, words.get(UiKey::DiscardsHelp));
        count(ui, row, words.get(UiKey::Discards), view.discards_left());
        let row = field(ui, &mut room, ROW_HEIGHT, words.get(UiKey::HitsHelp));
        count(ui, row, words.get(UiKey::Hits), view.hits_left());
    }
    purse(ui, scene, room);
}

fn whereabouts(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, stage) = (scene.words, scene.stage() + 1);
    widgets::slab(ui, rect, WOOD_LIGHT);
    let mut room = rect.inset(2);
    let mut foot = room.cut_bottom(LINE);
    widgets::key_cap(ui, &mut foot, Control::Shortcut('M'));
    ui.text(
        TextBox::new(room, scene.campaign(scene.stage()), GOLD).centered().shadowed(INK).abridged(),
    );
    let stage = match scene.view.is_endless() {
        true => words.fill(UiKey::EndlessStage, &[&stage]),
        false => words.fill(UiKey::Stage, &[&stage, &scene.view.stage_count()]),
    };
    ui.text(TextBox::new(foot, stage, PAPER).centered());
    let spot = HotSpot::new(rect, Action::Open(Dialog::Chronicle)).on_key('M');
    controls::choice(ui, spot, words.get(UiKey::ChronicleHelp));
}

/// Sinks a field into the top of `room`.
fn field(ui: &mut Ui<Action>, room: &mut Rect, height: i32, help: String) -> Rect {
    room.cut_top(2);
    let rect = room.cut_top(height);
    widgets::well(ui, rect);
    ui.note(rect, help);
    rect
}

fn labelled(ui: &mut Ui<Action>, row: Rect, label: String, value: String, ink: Color) {
    let mut row = row.inset_by(GAP, 0);
    let place = row.cut_right(text::width(&value));
    ui.text(TextBox::new(place, value, ink).middle());
    ui.text(TextBox::new(row, label, MIST).middle().abridged());
}

fn count(ui: &mut Ui<Action>, row: Rect, label: String, count: u32) {
    labelled(ui, row, label, count.to_string(), if count == 0 { FLAME } else { PAPER });
}

/// Fills the rest of `room`.
fn purse(ui: &mut Ui<Action>, scene: Scene, mut room: Rect) {
    let Scene { words, view, .. } = scene;
    let pay_left = view.payout_left().filter(|_| !scene.is_market());
    let help = if view.tier().payout_cap.is_some() { UiKey::PayCapHelp } else { UiKey::PurseHelp };
    let in_full = words.fill(UiKey::Money, &[&format_number(view.money() as f64)]);
    let height = room.height - 2;
    let mut inside = field(ui, &mut room, height, format!("{in_full}\n{}", words.get(help)));
    ui.text(
        TextBox::new(inside.cut_top(ROW_HEIGHT).inset_by(GAP, 0), words.get(UiKey::Purse), MIST)
            .middle(),
    );
    if let Some(left) = pay_left {
        let label = words.fill(UiKey::PayLeft, &[&words.money(left)]);
        ui.text(TextBox::new(inside.cut_bottom(LINE + 1), label, JADE_LIGHT).centered());
    }
    ui.text(TextBox::new(inside, words.money(view.money()), GOLD).centered().enlarged(2));
}

/// Hands left, as war flags that fall one by one.
fn spirit(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let (words, hands) = (scene.words, scene.view.hands_left());
    let help = words.fill(UiKey::SpiritHelp, &[&hands]);
    let mut inside = field(ui, room, ROW_HEIGHT + FLAG_HEIGHT + 2, help);
    count(ui, inside.cut_top(ROW_HEIGHT), words.get(UiKey::Spirit), hands);
    let poles = hands.max(scene.view.rules().settings().hands.into()).min(MOST_FLAGS) as usize;
    let places = inside.top(FLAG_HEIGHT).inset_by(4, 0).spread(poles, art::PENNANT.width() + 2, 8);
    for (flag, mut place) in (0..).zip(places) {
        let (pole, cloth, sag) = if flag < hands { (BRONZE, SEAL, 1) } else { (WOOD, WOOD, 8) };
        ui.fill(place.cut_left(2), pole);
        ui.stamp(art::PENNANT, place.top(art::PENNANT.height()).shifted(0, sag), 1, cloth);
    }
}

/// A row for each faction: a gem for each bond, and the generals held of those that the next one takes.
fn bonds(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let words = scene.words;
    widgets::well(ui, rect);
    for (row, &faction) in rect.inset(1).grid(1, Faction::ALL.len(), 0).zip(Faction::ALL) {
        let bonds = Vec::from_iter(scene.view.bonds().filter(|it| it.bond.faction == faction));
        let held = scene.view.generals().filter(|general| general.faction == faction).count();
        let progress = match bonds.iter().find(|it| !it.is_active()) {
            Some(next) => words.fill(UiKey::SlotsUsed, &[&held, &next.bond.members]),
            None => held.to_string(),
        };
        let mut room = row;
        let plate = room.cut_left(picture::TILE).top(LINE);
        ui.fill(plate, picture::faction_color(faction));
        ui.text(TextBox::new(plate, words.faction(faction), PAPER).centered().abridged());
        let pips = room.cut_left(picture::TILE + GAP).spread(
            bonds.len().min(MOST_PIPS),
            art::GEM.width(),
            2,
        );
        for (pip, bond) in pips.zip(&bonds) {
            ui.stamp(art::GEM, pip, 1, if bond.is_active() { GOLD } else { ASH });
        }
        let ink = if held == 0 { MIST } else { PAPER };
        ui.text(TextBox::new(room.inset_by(2, 0), progress, ink).middle().flush_right());
    }
    let active = scene.view.bonds().filter(|it| it.is_active()).map(|it| it.bond.name);
    let active = words.list(active).map(|names| words.labelled(&words.get(UiKey::Bonds), &names));
    let tooltip = with_line(words.get(UiKey::BondsHelp), active);
    controls::choice(ui, HotSpot::new(rect, Action::Open(Dialog::Bonds)).on_key('F'), tooltip);
}
