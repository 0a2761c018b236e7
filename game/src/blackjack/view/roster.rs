//! The player's generals along the top: cards while they are few, name tags when they are many.

use sanguopai_schema::sanguopai::{General, UiKey};

use super::{
    Scene,
    banner::{self, faction_color, rarity_marks},
    layout::ROSTER,
};
use crate::{
    blackjack::{Action, Paged, Subject, words::Words},
    engine::{
        HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets,
    },
};

const FEWEST_COLUMNS: usize = 5;
/// More than this in one row leaves no room for a skill's text.
const MOST_CARDS: usize = 7;
const ROOMY_COLUMNS: usize = 8;
const MOST_COLUMNS: usize = 10;
const MOST_ROWS: usize = 5;
const MOST_CELLS: usize = MOST_COLUMNS * MOST_ROWS;
const RARITY_STRIPE: i32 = 2;
const SKILL_MARGIN: i32 = 2;
const GEM_ROW: i32 = 7;
const NAME_HEIGHT: i32 = LINE + 1;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let generals: Vec<&General> = scene.view.generals().collect();
    let slots = scene.view.slots().max(generals.len());
    let mut cells = cells(slots);
    let mut shown = 0..slots;
    if slots > MOST_CELLS
        && let Some(last) = cells.pop()
    {
        shown = scene.pager(ui, last, Paged::Roster, slots, cells.len());
    }
    for (slot, cell) in shown.zip(cells) {
        match generals.get(slot) {
            Some(general) => card(ui, scene, cell, general, slot),
            None => empty_slot(ui, scene.words, cell),
        }
    }
}

fn cells(slots: usize) -> Vec<Rect> {
    if slots <= MOST_CARDS {
        return ROSTER.grid(slots.max(FEWEST_COLUMNS), 1, 3).collect();
    }
    let rows = slots.div_ceil(ROOMY_COLUMNS).clamp(2, MOST_ROWS);
    ROSTER.grid(slots.div_ceil(rows).clamp(FEWEST_COLUMNS, MOST_COLUMNS), rows, 1).collect()
}

fn card(ui: &mut Ui<Action>, scene: Scene, rect: Rect, general: &General, slot: usize) {
    let words = scene.words;
    if rect.height == ROSTER.height {
        full_card(ui, words, rect, general);
    } else {
        let mut tag = rect;
        ui.fill(tag.cut_left(RARITY_STRIPE), rarity_marks(general.rarity).0);
        if tag.height > 2 * LINE {
            banner::surname(ui, tag.cut_left(2 * LINE + 2), general.name, WOOD);
        }
        name_tag(ui, words, tag, general);
    }
    let mut tooltip = words.summary(general);
    if scene.view.is_disabled(slot) {
        ui.fill(rect, SHADOW);
        tooltip = format!("{tooltip}\n{}", words.get(UiKey::Silenced));
    }
    let spot = HotSpot::new(rect, Action::Inspect(Subject::Held(slot)));
    let attention = ui.spot(spot.with_tooltip(tooltip));
    widgets::halo(ui, rect, attention);
}

fn name_tag(ui: &mut Ui<Action>, words: Words, rect: Rect, general: &General) {
    ui.fill(rect, faction_color(general.faction));
    let name = TextBox::new(rect, words.pick(general.name), PAPER);
    ui.text(name.centered().shadowed(SHADOW).abridged());
}

fn full_card(ui: &mut Ui<Action>, words: Words, rect: Rect, general: &General) {
    ui.fill_rounded(rect, rarity_marks(general.rarity).0);
    let mut body = rect.inset(1);
    name_tag(ui, words, body.cut_top(NAME_HEIGHT), general);
    ui.fill(body, BAMBOO);
    ui.fill(body.top(1), BAMBOO_DARK);
    let skill = words.skill(general);
    if text::height(&skill, body.inset(SKILL_MARGIN).width) + GEM_ROW <= body.height {
        let foot = body.cut_bottom(GEM_ROW);
        ui.fill(foot, BAMBOO_DARK);
        banner::gems(ui, foot, general.rarity);
    }
    ui.text(TextBox::new(body.inset_by(SKILL_MARGIN, 0), skill, INK).centered().abridged());
}

fn empty_slot(ui: &mut Ui<Action>, words: Words, rect: Rect) {
    ui.fill_rounded(rect, SHADOW);
    ui.outline(rect, WOOD);
    if rect.height > 2 * LINE {
        widgets::bronze_corners(ui, rect);
        ui.text(TextBox::new(rect, words.get(UiKey::EmptySlot), WOOD_LIGHT).centered());
    }
    ui.note(rect, words.get(UiKey::EmptySlotHelp));
}
