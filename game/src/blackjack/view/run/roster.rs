//! The player's generals along the top: cards while they are few, tiles when they are many.

use sanguopai_schema::sanguopai::{General, UiKey};

use super::layout::ROSTER;
use crate::{
    blackjack::{
        Action, Paged, Subject,
        view::{
            Scene,
            parts::{
                GAP, art, controls,
                picture::{self, Likeness},
            },
        },
        words::Words,
    },
    engine::{
        HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::LINE,
        widgets::{self, BUTTON_HEIGHT},
    },
};

const FEWEST_COLUMNS: usize = 5;
/// More than this in one row leaves no room for a skill's text.
const MOST_CARDS: usize = 6;
/// More than this in each of two rows leaves no room for names.
const MOST_NAMED_COLUMNS: usize = 9;
const TILE_WIDTH: i32 = picture::TILE + 2;
const MOST_TILE_COLUMNS: usize = (ROSTER.width / TILE_WIDTH) as usize;
const NAME_HEIGHT: i32 = LINE + 1;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let generals = Vec::from_iter(scene.view.generals());
    // Empty slots are not worth a second page.
    let slots = scene.view.slots().min(2 * MOST_TILE_COLUMNS).max(generals.len());
    let mut area = ROSTER;
    let mut shown = 0..slots;
    let mut columns = slots.div_ceil(2);
    if columns > MOST_TILE_COLUMNS {
        let corner = area.cut_right(controls::PAGER_WIDTH);
        columns = (area.width / TILE_WIDTH) as usize;
        let pager = controls::Pager { list: Paged::Roster, items: slots, per_page: 2 * columns };
        shown = pager.draw(ui, scene.context, corner.centered(corner.width, BUTTON_HEIGHT));
    }
    let cells = match columns {
        _ if slots <= MOST_CARDS => area.grid(slots.max(FEWEST_COLUMNS), 1, GAP),
        ..=MOST_NAMED_COLUMNS => area.grid(columns, 2, 2),
        _ => area.centered(area.width, area.height - 2 * GAP).grid(columns, 2, 0),
    };
    for (slot, cell) in shown.zip(cells) {
        match generals.get(slot) {
            Some(general) => held(ui, scene, cell, general, slot),
            None => empty_slot(ui, scene.words, cell),
        }
    }
}

fn held(ui: &mut Ui<Action>, scene: Scene, rect: Rect, general: &'static General, slot: usize) {
    let words = scene.words;
    if rect.height == ROSTER.height {
        card(ui, words, rect, general);
    } else {
        let mut caption = words.pick(general.name).to_owned();
        if rect.width >= ROSTER.width / (FEWEST_COLUMNS as i32 + 1) {
            caption = format!("{caption}\n{}", words.skill(general));
        }
        picture::tag(ui, rect, Likeness::General(general), picture::TILE, &caption);
    }
    let mut tooltip = words.summary(general);
    if scene.view.is_disabled(slot) {
        ui.fill(rect, SHADOW);
        ui.stamp(art::PADLOCK, rect.left(TILE_WIDTH), 2, FLAME);
        tooltip = format!("{tooltip}\n{}", words.get(UiKey::Silenced));
    }
    controls::choice(ui, HotSpot::new(rect, Action::inspect(Subject::Held(slot))), tooltip);
}

fn card(ui: &mut Ui<Action>, words: Words, rect: Rect, general: &'static General) {
    let likeness = Likeness::General(general);
    ui.fill_rounded(rect, likeness.frame());
    let mut body = rect.inset(1);
    let strip = body.cut_top(NAME_HEIGHT);
    ui.fill(strip, likeness.color());
    ui.text(
        TextBox::new(strip, words.pick(general.name), PAPER).centered().shadowed(SHADOW).abridged(),
    );
    ui.fill(body, BAMBOO);
    let mut side = body.cut_left(picture::PORTRAIT + 2);
    ui.fill(side, BAMBOO_DARK);
    picture::draw(ui, side.cut_top(side.width).inset(1), likeness);
    picture::gems(ui, side, general.rarity);
    ui.text(TextBox::new(body.inset_by(1, 0), words.skill(general), INK).centered().abridged());
}

fn empty_slot(ui: &mut Ui<Action>, words: Words, rect: Rect) {
    ui.fill_rounded(rect, SHADOW);
    ui.outline(rect, WOOD);
    if rect.height == ROSTER.height {
        widgets::bronze_corners(ui, rect);
        ui.text(TextBox::new(rect, words.get(UiKey::EmptySlot), WOOD_LIGHT).centered());
    }
    ui.note(rect, words.get(UiKey::EmptySlotHelp));
}
