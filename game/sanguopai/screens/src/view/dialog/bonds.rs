//! Every faction's bonds, and how near the player is to each.

use game_common::Choice;
use sanguopai_schema::Faction;

use crate::view::prelude::*;

const MARK_WIDTH: i32 = 32;
const ROW_OPACITY: u8 = 130;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    ui.start_dialog();
    let page = Page::at(ui, page::SCREEN).headed(ui, words.get(UiKey::Bonds)).closable(ui, words);
    ui.text(TextBox::new(page.buttons, words.get(UiKey::BondsHelp), BAMBOO).middle());
    for (rect, &faction) in page.body.grid(2, Faction::ALL.len().div_ceil(2), GAP).zip(Faction::ALL)
    {
        widgets::sunken_panel(ui, rect);
        let mut room = rect;
        let strip = room.cut_top(LINE + 4);
        picture::faction_banner(ui, strip, faction);
        let style =
            words.content.factions.find(&faction).map_or("", |row| words.pick(row.description));
        let held = scene.view.generals().filter(|general| general.faction == faction).count();
        let mut strip = strip.inset_by(3 * GAP, 0);
        picture::faction_emblem(ui, strip.cut_left(LINE).shifted(-2, 0), faction);
        let heading = words.labelled(words.faction(faction), style);
        ui.text(TextBox::new(strip, heading, PAPER).middle().shadowed(INK));
        ui.text(TextBox::new(strip, held.to_string(), GOLD).middle().flush_right());
        let bonds = Vec::from_iter(scene.view.bonds().filter(|it| it.bond.faction == faction));
        let room = room.inset(GAP);
        let needs =
            bonds.iter().map(|it| text::height(&words.bond(it.bond), room.width - MARK_WIDTH));
        for (mut row, progress) in room.rows_for(&Vec::from_iter(needs), 2).into_iter().zip(bonds) {
            let (face, ink) = match progress.is_active() {
                true => (picture::faction_color(faction).with_opacity(ROW_OPACITY), PAPER),
                false => (WOOD.with_opacity(ROW_OPACITY), MIST),
            };
            ui.fill_rounded(row, face);
            let mark = row.cut_left(MARK_WIDTH);
            if progress.is_active() {
                widgets::emblem(ui, "tick", mark);
            } else {
                let count = words.fill(UiKey::SlotsUsed, &[&held, &progress.bond.members]);
                ui.text(TextBox::new(mark, count, BAMBOO).centered());
            }
            let line = words.bond(progress.bond);
            ui.text(TextBox::new(row, &line, ink).middle().abridged());
            ui.note(row, line);
        }
    }
}
