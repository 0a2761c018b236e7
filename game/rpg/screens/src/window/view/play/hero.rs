//! The hero at a glance.

use rpg_rules::{Adventure, Effect, Sheet};

use super::scene;
use crate::window::view::prelude::*;

const ROW: i32 = LINE + 2;

/// Takes its place from the top of `room`.
pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, room: &mut Rect) {
    let (words, sheet) = (game.words, adventure.sheet());
    let mut top = room.cut_top(art::FACE + 4);
    let face = top.cut_left(top.height);
    top.cut_left(GAP + 1);
    ui.text(TextBox::new(top.cut_top(LINE + 1), text::printable(&sheet.name), GOLD).abridged());
    ui.text(TextBox::new(top.cut_top(LINE + 1), words.hero_line(&sheet), PAPER).abridged());
    experience(ui, words, &sheet, top.inset_by(0, 1));

    room.cut_top(GAP);
    let bars = [
        ("heart", sheet.health, sheet.max_health, SEAL, UiKey::HealthHelp),
        ("mana", sheet.mana, sheet.max_mana, INDIGO, UiKey::ManaHelp),
    ];
    for (mut rect, (mark, now, most, color, help)) in room.cut_top(ROW).grid(2, 1, 4).zip(bars) {
        ui.note(rect, words.get(help));
        ui.sprite(art::mark(mark), rect.cut_left(art::MARK + 2).left(art::MARK), 1);
        bar(ui, words, rect, (now, most), color);
    }
    belongings(ui, words, adventure, &sheet, room.cut_top(ROW + 2).shifted(0, 1));
    if !sheet.effects.is_empty() {
        chips(ui, words, &sheet.effects, room.cut_top(ROW));
    }
    art::framed_face(ui, Sprite::of(None), face, 1);
    scene::fighter(ui, art::hero(sheet.race), face, 1, game.hit_effects.on(None));
}

pub fn bar(ui: &mut Ui<Action>, words: Words, rect: Rect, (now, most): (u32, u32), color: Color) {
    ui.fill_rounded(rect, WOOD);
    widgets::gauge(ui, rect.inset(1), f64::from(now) / f64::from(most.max(1)), color);
    ui.text(TextBox::new(rect, words.share(now, most), PAPER).centered().shadowed(INK).abridged());
}

fn experience(ui: &mut Ui<Action>, words: Words, sheet: &Sheet, rect: Rect) {
    let level = words.content.levels.iter().find(|row| row.level == sheet.level);
    let floor = level.map_or(0, |row| row.xp);
    let (share, help) = match sheet.next_level_xp {
        Some(next) => (
            f64::from(sheet.xp.saturating_sub(floor))
                / f64::from(next.saturating_sub(floor).max(1)),
            words.fill(UiKey::ExperienceHelp, &[&next.saturating_sub(sheet.xp)]),
        ),
        None => (1.0, words.get(UiKey::HighestLevel)),
    };
    ui.fill_rounded(rect, WOOD);
    widgets::gauge(ui, rect.inset(1), share, GOLD);
    ui.note(rect, help);
}

fn belongings(
    ui: &mut Ui<Action>,
    words: Words,
    adventure: &Adventure,
    sheet: &Sheet,
    mut row: Rect,
) {
    let rect = art::caption(ui, &mut row, "armour", sheet.ac.to_string(), PAPER);
    ui.note(rect, words.get(UiKey::ArmourHelp));
    row.cut_left(2 * GAP);
    let burden = words.burden(sheet);
    let mut place = row.cut_right(art::MARK + 2 + text::width(&burden));
    let ink = if sheet.weight > sheet.capacity { FLAME } else { PAPER };
    let rect = art::caption(ui, &mut place, "weight", burden, ink);
    ui.note(rect, words.get(UiKey::BurdenHelp));
    // The smallest coins are left out when the row is full.
    let mut coins = adventure.rules().quote(sheet.money);
    while coins.len() > 1 && art::MARK + GAP + text::width(&words.coins(&coins)) > row.width {
        coins.pop();
    }
    let rect = art::caption(ui, &mut row, "coin", words.coins(&coins), GOLD);
    let purse = words.coins(&adventure.rules().purse(sheet.money));
    ui.note(rect, words.labelled(&words.get(UiKey::Purse), &purse));
}

/// Names the statuses, and counts those that the row has no room for.
fn chips(ui: &mut Ui<Action>, words: Words, effects: &[Effect], mut row: Rect) {
    ui.note(row, Vec::from_iter(effects.iter().map(|&it| words.effect(it))).join("\n"));
    let rest = row.cut_right(LINE + GAP);
    for (at, &effect) in effects.iter().enumerate() {
        let name = words.effect_name(effect);
        let width = text::width(name) + 2 * GAP;
        if width > row.width {
            let count = TextBox::new(rest, format!("+{}", effects.len() - at), PAPER);
            return ui.text(count.middle().abridged());
        }
        let chip = row.cut_left(width + 1).left(width);
        widgets::raised_panel(ui, chip, if effect.status.is_helpful() { JADE } else { PLUM });
        ui.text(TextBox::new(chip, name, PAPER).centered());
    }
}
