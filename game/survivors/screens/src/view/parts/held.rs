//! Who is playing, and what they hold.

use survivors_rules::{Growth, Run};
use survivors_schema::{Card, Rarity, Stat};

use super::{caption, page_of};
use crate::view::prelude::*;

const TILE: i32 = 28;
/// Holds an icon at half its size.
const SMALL_TILE: i32 = 14;
const SPRITE: i32 = 32;

struct Tile {
    icon: Sprite,
    rarity: Rarity,
    level: Option<u32>,
    tooltip: String,
}

impl Tile {
    fn of_card(words: Words, (card, level): (&Card, u32)) -> Self {
        let tooltip = words.card(card, words.fill(UiKey::CardLevel, &[&level, &card.levels]));
        Self { icon: art::icon(card.icon), rarity: card.rarity, level: Some(level), tooltip }
    }

    fn draw(&self, ui: &mut Ui<Action>, rect: Rect) {
        widgets::raised_panel(ui, rect, art::ground(self.rarity));
        ui.fill(rect.inset(2), SHADOW);
        let side = if rect.height < art::ICON { art::ICON / 2 } else { art::ICON };
        ui.stretch(self.icon, rect.centered(side, side), UNTINTED);
        if let Some(level) = self.level.filter(|_| side == art::ICON).map(|it| it.to_string()) {
            let badge = rect.inset(1).cut_bottom(LINE - 1).cut_right(text::width(&level) + 2);
            ui.fill(badge, VEIL);
            ui.text(TextBox::new(badge, level, GOLD).centered());
        }
        ui.note(rect, self.tooltip.clone());
    }
}

/// The character and the weapon, over health, level and Charm.
pub fn hero(ui: &mut Ui<Action>, words: Words, room: &mut Rect, run: &Run) {
    let (character, weapon, player) = (run.character(), run.weapon(), run.player());
    let mut strip = room.cut_top(SPRITE);
    let mut story = vec![words.pick(character.name).to_owned()];
    story.extend(words.wording().effect(character));
    story.push(words.labelled(words.pick(weapon.name), words.pick(weapon.description)));
    ui.note(strip, story.join("\n"));
    ui.sprite(art::of(art::CHARACTER, character.picture).frame(0), strip.cut_left(SPRITE), 1);
    let mut names = strip.inset(GAP);
    ui.text(TextBox::new(names.cut_top(LINE), words.pick(character.name), GOLD).abridged());
    ui.text(TextBox::new(names, words.weapon_name(run), PAPER).abridged());

    let charm = [vec![words.get(UiKey::CharmHelp)], words.wording().difficulty(run.difficulty())];
    let health = format!("{}/{}", player.health, player.max_health);
    let counters = [
        ("heart", health, words.get(UiKey::HealthHelp)),
        ("level", player.level.to_string(), words.get(UiKey::LevelHelp)),
        ("charm", player.charm.to_string(), charm.concat().join("\n")),
    ];
    let strip = room.cut_top(LINE + 2 * GAP).inset_by(0, 1);
    for (rect, (mark, figure, help)) in strip.grid(counters.len(), 1, 1).zip(counters) {
        widgets::sunken_panel(ui, rect);
        art::counter(ui, rect, mark, figure, PAPER);
        ui.note(rect, help);
    }
}

/// What the weapon will become, over how far it has come.
fn evolution(ui: &mut Ui<Action>, words: Words, [tile, bar]: [Rect; 2], growth: Growth) {
    let Growth { evolution: row, done, slots } = growth;
    let (label, help, tint) = match growth.is_complete() {
        true => (words.get(UiKey::Evolved), None, UNTINTED),
        false => (
            words.fill(UiKey::Evolution, &[&done, &row.levels]),
            Some(words.fill(UiKey::EvolutionHelp, &[&slots, &row.levels])),
            STONE,
        ),
    };
    widgets::raised_panel(ui, tile, if growth.is_complete() { GOLD } else { BRONZE_DARK });
    ui.fill(tile.inset(2), VEIL);
    ui.tinted_sprite(art::icon(row.icon), tile, 1, tint);
    ui.note(tile, with_line(words.evolution(row), help));
    ui.fill(bar, JADE_DARK);
    ui.fill(bar.left(pixels(bar.width, done as f32 / row.levels as f32)), TEAL);
    ui.text(TextBox::new(bar, label, PAPER).centered().shadowed(INK).abridged());
}

/// The weapon's slots, filled or free.
pub fn enchantments(ui: &mut Ui<Action>, words: Words, room: &mut Rect, run: &Run) {
    let (held, slots) = (run.enchantments(), run.stats()[Stat::Enchantments] as u32);
    caption(ui, room, words.fill(UiKey::EnchantmentSlots, &[&held, &slots]));
    let mut cards = run.cards().filter(|(card, _)| card.weapon.is_some());
    let mut strip = room.cut_top(TILE + 1).top(TILE);
    if let Some(growth) = run.growth() {
        evolution(ui, words, [strip.cut_right(TILE), room.cut_top(LINE)], growth);
    }
    room.cut_top(GAP - 1);
    let count = slots.max(held).min((strip.width / TILE * 2) as u32);
    let strip = strip.left(strip.width.min(count as i32 * TILE));
    for rect in strip.spread(count as usize, TILE, 0) {
        if let Some(card) = cards.next() {
            Tile::of_card(words, card).draw(ui, rect);
        } else {
            widgets::slot(ui, rect.inset(1));
            ui.outline(rect.inset(1), ASH);
            ui.note(rect, words.get(UiKey::EmptySlotHelp));
        }
    }
}

/// Relics and common cards, as small as they must be to fit. Only beyond that does the last place
/// count the rest.
pub fn in_brief(ui: &mut Ui<Action>, words: Words, mut room: Rect, run: &Run) {
    caption(ui, &mut room, words.get(UiKey::Held));
    let tiles = tiles(words, run);
    let side = [TILE, art::ICON].into_iter().find(|&side| places(room, side).len() >= tiles.len());
    let places = places(room, side.unwrap_or(SMALL_TILE));
    for (at, (tile, &rect)) in tiles.iter().zip(&places).enumerate() {
        let left = tiles.len() - at;
        if at + 1 == places.len() && left > 1 {
            widgets::sunken_panel(ui, rect);
            ui.text(TextBox::new(rect, "+", BAMBOO).centered());
            ui.note(rect, words.fill(UiKey::MoreHeld, &[&left]));
        } else {
            tile.draw(ui, rect);
        }
    }
}

/// Relics and common cards, on as many pages as they need.
pub fn in_full(ui: &mut Ui<Action>, game: &Survivors, mut room: Rect, run: &Run) {
    caption(ui, &mut room, game.words.get(UiKey::Held));
    let tiles = tiles(game.words, run);
    let foot =
        room.cut_bottom(if tiles.len() > places(room, TILE).len() { BUTTON_HEIGHT } else { 0 });
    let (places, arrows) = (places(room, TILE), foot.centered(PAGER_WIDTH, BUTTON_HEIGHT));
    let shown = page_of(ui, game, (List::Held, &tiles), places.len(), arrows);
    for (tile, rect) in shown.iter().zip(places) {
        tile.draw(ui, rect);
    }
}

fn tiles(words: Words, run: &Run) -> Vec<Tile> {
    let relics = run.relics().map(|relic| Tile {
        icon: art::icon(relic.icon),
        rarity: relic.rarity,
        level: None,
        tooltip: words.relic(relic),
    });
    let cards = run.cards().filter(|(card, _)| card.weapon.is_none());
    relics.chain(cards.map(|card| Tile::of_card(words, card))).collect()
}

fn places(room: Rect, side: i32) -> Vec<Rect> {
    let (columns, rows) = (room.width / side, room.height / side);
    room.left(columns * side).top(rows * side).grid(columns as usize, rows as usize, 0).collect()
}
