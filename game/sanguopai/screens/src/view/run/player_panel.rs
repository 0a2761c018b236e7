//! The player's side: where the run stands, what is left to spend, and the bonds.

use game_common::Choice;
use sanguopai_schema::{Faction, describe::format_number};

use super::layout::LEFT_PANEL;
use crate::view::prelude::*;

const ROW_HEIGHT: i32 = LINE + 2;
const FLAG_HEIGHT: i32 = 28;
const MOST_FLAGS: u32 = 6;
const SERVICE_HEIGHT: i32 = 2 * LINE + 5;
const MARK_WIDTH: i32 = 14;
const MOST_PIPS: usize = 4;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let mut room = widgets::board(ui, LEFT_PANEL).inset(-1);
    let menu = HotSpot::new(room.cut_bottom(BUTTON_HEIGHT), Action::Open(Dialog::Pause));
    controls::button(ui, words, menu.on(Control::Back), UiKey::Menu, UiKey::MenuHelp);
    room.cut_bottom(2);
    bonds(ui, scene, room.cut_bottom((Faction::ALL.len() as i32 + 1) * LINE + 6));
    room.cut_bottom(2);
    stage_plaque(ui, scene, room.cut_top(3 * LINE + 6));
    if scene.is_market() {
        services(ui, scene, &mut room);
    } else {
        hands_left(ui, scene, &mut room);
        let row = field(ui, &mut room, ROW_HEIGHT, words.get(UiKey::DiscardsHelp));
        count(ui, row, Some("discard"), words.get(UiKey::Discards), view.discards_left());
        let row = field(ui, &mut room, ROW_HEIGHT, words.get(UiKey::HitsHelp));
        count(ui, row, Some("hit"), words.get(UiKey::Hits), view.hits_left());
    }
    purse(ui, scene, room);
}

/// Takes the market's three buttons from the bottom of `room`.
fn services(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let Scene { words, view, .. } = scene;
    let mut march = scene.command(room.cut_bottom(BUTTON_HEIGHT + 4), Command::Continue);
    if view.routes().is_some() {
        march.action = Some(Action::AskRoute);
    }
    controls::button(ui, words, march.on(Control::Confirm), UiKey::March, UiKey::MarchHelp);
    let held = words.fill(UiKey::SlotsUsed, &[&view.generals().len(), &view.slots()]);
    let slot_price =
        if view.has_slot_for_sale() { words.money(view.slot_price()) } else { held.clone() };
    let held = words.labelled(&words.get(UiKey::Slots), &held);
    let slot_help = [words.get(UiKey::BuySlotHelp), held, words.get(UiKey::MarketHint)].join("\n");
    let services = [
        (Command::BuySlot, 'S', UiKey::BuySlot, slot_price, slot_help),
        (
            Command::Reroll,
            'R',
            UiKey::Reroll,
            words.money(view.reroll_price()),
            words.get(UiKey::RerollHelp),
        ),
    ];
    for (command, key, label, price, help) in services {
        room.cut_bottom(1);
        let spot = scene.command(room.cut_bottom(SERVICE_HEIGHT), command).on_key(key);
        let label = words.fill(label, &[&format!("\n{price}")]);
        widgets::button_in(ui, ButtonStyle::Jade, spot.with_tooltip(help), label);
    }
    room.cut_bottom(2);
}

fn stage_plaque(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let (words, stage) = (scene.words, scene.stage() + 1);
    widgets::panel(ui, "plaque", rect, (8, 6));
    let mut room = rect.inset_by(4, 3);
    let mut foot = room.cut_bottom(LINE);
    widgets::key_cap(ui, &mut foot, Control::Shortcut('M'));
    let place =
        if scene.is_market() { words.get(UiKey::Market) } else { scene.campaign(scene.stage()) };
    ui.text(TextBox::new(room, place, GOLD).centered().enlarged(2).shadowed(INK).abridged());
    let stage = match scene.view.is_endless() {
        true => words.fill(UiKey::EndlessStage, &[&stage]),
        false => words.fill(UiKey::Stage, &[&stage, &scene.view.stage_count()]),
    };
    ui.text(TextBox::new(foot, stage, PAPER).centered());
    let spot = HotSpot::new(rect, Action::Open(Dialog::Chronicle)).on_key('M');
    controls::choice(ui, spot, words.get(UiKey::ChronicleHelp));
}

/// Draws a sunken field, taken from the top of `room`.
fn field(ui: &mut Ui<Action>, room: &mut Rect, height: i32, help: String) -> Rect {
    room.cut_top(2);
    let rect = room.cut_top(height);
    widgets::sunken_panel(ui, rect);
    ui.note(rect, help);
    rect
}

fn count(ui: &mut Ui<Action>, row: Rect, mark: Option<&str>, label: String, count: u32) {
    let (mut row, figure) = (row.inset_by(GAP, 0), count.to_string());
    if let Some(mark) = mark {
        widgets::emblem(ui, mark, row.cut_left(MARK_WIDTH).shifted(-1, 0));
    }
    let place = row.cut_right(text::width(&figure));
    ui.text(TextBox::new(place, figure, if count == 0 { FLAME } else { PAPER }).middle());
    ui.text(TextBox::new(row, label, MIST).middle().abridged());
}

/// Fills the rest of `room`.
fn purse(ui: &mut Ui<Action>, scene: Scene, mut room: Rect) {
    let Scene { words, view, .. } = scene;
    let money = scene.animation.money.value();
    let pay_left = scene.animation.payout_left.filter(|_| !scene.is_market());
    let help = if view.tier().payout_cap.is_some() { UiKey::PayCapHelp } else { UiKey::PurseHelp };
    let in_full = words.fill(UiKey::Money, &[&format_number(money as f64)]);
    let in_full = words.labelled(&words.get(UiKey::Purse), &in_full);
    let height = room.height - 2;
    let mut inside = field(ui, &mut room, height, format!("{in_full}\n{}", words.get(help)));
    if let Some(left) = pay_left {
        let label = words.fill(UiKey::PayLeft, &[&words.money(left)]);
        ui.text(TextBox::new(inside.cut_bottom(LINE + 1), label, JADE_LIGHT).centered());
    }
    // The coin gives way before the figure would have to shrink.
    if 2 * text::width(&words.money(money)) + MARK_WIDTH <= inside.width {
        widgets::emblem(ui, "coin", inside.cut_left(MARK_WIDTH - 1).shifted(1, 0));
    }
    ui.text(TextBox::new(inside, words.money(money), GOLD).centered().enlarged(2));
}

/// Hands left, as war flags that fall one by one.
fn hands_left(ui: &mut Ui<Action>, scene: Scene, room: &mut Rect) {
    let (words, hands) = (scene.words, scene.animation.hands_left);
    let help = words.fill(UiKey::HandsHelp, &[&hands]);
    let mut inside = field(ui, room, ROW_HEIGHT + FLAG_HEIGHT + 2, help);
    count(ui, inside.cut_top(ROW_HEIGHT), None, words.get(UiKey::Hands), hands);
    let poles = hands.max(scene.view.rules().settings().hands.into()).min(MOST_FLAGS) as usize;
    let places = inside.top(FLAG_HEIGHT).inset_by(GAP, 0).spread(poles, FLAG_HEIGHT - 2, 2);
    for (flag, place) in (0..).zip(places) {
        ui.sprite(widgets::ui_picture(if flag < hands { "flag" } else { "flag_fallen" }), place, 2);
    }
}

/// A row for each faction: a pip for each bond, and the generals held of those that the next one takes.
fn bonds(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    let words = scene.words;
    widgets::sunken_panel(ui, rect);
    let mut room = rect.inset_by(GAP, 2);
    let mut heading = room.cut_top(LINE + 1);
    widgets::key_cap(ui, &mut heading, Control::Shortcut('F'));
    ui.text(TextBox::new(heading, words.get(UiKey::Bonds), MIST).middle());
    for (mut row, &faction) in room.grid(1, Faction::ALL.len(), 0).zip(Faction::ALL) {
        let bonds = Vec::from_iter(scene.view.bonds().filter(|it| it.bond.faction == faction));
        let held = scene.view.generals().filter(|general| general.faction == faction).count();
        let progress = match bonds.iter().find(|it| !it.is_active()) {
            Some(next) => words.fill(UiKey::SlotsUsed, &[&held, &next.bond.members]),
            None => held.to_string(),
        };
        let ink = if held == 0 { MIST } else { PAPER };
        ui.text(TextBox::new(row, progress, ink).middle().flush_right());
        picture::faction_emblem(ui, row.cut_left(MARK_WIDTH - 2).shifted(-1, 0), faction);
        let name = TextBox::new(row.cut_left(picture::TILE - 2), words.faction(faction), ink);
        ui.text(name.middle().abridged());
        let pips = row.left(picture::TILE).spread(bonds.len().min(MOST_PIPS), 5, 2);
        for (pip, bond) in pips.zip(&bonds) {
            ui.fill_rounded(pip.centered(5, 5), if bond.is_active() { GOLD } else { ASH });
        }
    }
    let active = scene.view.bonds().filter(|it| it.is_active()).map(|it| it.bond.name);
    let active = words.list(active).map(|names| words.labelled(&words.get(UiKey::Bonds), &names));
    let tooltip = with_line(words.get(UiKey::BondsHelp), active);
    controls::choice(ui, HotSpot::new(rect, Action::Open(Dialog::Bonds)).on_key('F'), tooltip);
}
