//! What the hero carries, and what can be done with one item of it.

use game_host::screens::page::paragraph;
use rpg_rules::{Adventure, Command, Stack};
use rpg_schema::Item;

use super::entry;
use crate::window::view::prelude::*;

const DETAIL_WIDTH: i32 = 236;
const ROWS: usize = 13;
const MOST_ORDERS: usize = 4;

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, page: Page) {
    let (words, mut pack) = (game.words, adventure.pack());
    pack.sort_by_key(|stack| (!stack.worn, stack.item.kind));
    let mut page = page.closable(ui, words);
    let pager = Pager { list: List::Items, items: pack.len(), per_page: 2 * ROWS };
    let arrows = page.buttons.cut_right(PAGER_WIDTH + GAP).left(PAGER_WIDTH);
    let open = pager.draw(ui, words, &game.pages, arrows, Action::TurnPage);
    totals(ui, words, adventure, page.buttons);
    let selected = pack.iter().find(|it| game.subject == Some(Subject::Item(it.item.id)));
    let Some(selected) = selected.or(pack.first()).map(|stack| stack.item) else {
        return ui.text(TextBox::new(page.body, words.get(UiKey::PackEmpty), MIST).centered());
    };
    let mut detail = page.body.cut_right(DETAIL_WIDTH);
    page.body.cut_right(GAP);
    widgets::sunken_panel(ui, page.body);
    let cells = page.body.inset(2).grid(2, 1, 1).flat_map(|column| column.grid(1, ROWS, 1));
    for (rect, &stack) in cells.zip(&pack[open]) {
        row(ui, words, rect, stack, stack.item.id == selected.id);
    }
    orders(ui, game, selected, &mut detail);
    let room = widgets::scroll(ui, detail);
    describe(ui, words, adventure, selected, room);
}

fn totals(ui: &mut Ui<Action>, words: Words, adventure: &Adventure, mut row: Rect) {
    let sheet = adventure.sheet();
    let worth = words.coins(&adventure.rules().quote(sheet.money));
    art::caption(ui, &mut row, "coin", words.labelled(&words.get(UiKey::Purse), &worth), GOLD);
    row.cut_left(LINE);
    let burden = words.labelled(&words.get(UiKey::Burden), &words.burden(&sheet));
    let ink = if sheet.weight > sheet.capacity { FLAME } else { PAPER };
    art::caption(ui, &mut row, "weight", burden, ink);
}

fn row(ui: &mut Ui<Action>, words: Words, rect: Rect, stack: Stack, is_selected: bool) {
    let spot = HotSpot::new(rect, Action::Study(Subject::Item(stack.item.id))).self_explanatory();
    let mut room = entry(ui, spot, if stack.worn { JADE_DARK } else { WOOD }, is_selected);
    if stack.worn {
        let worn = words.get(UiKey::Worn);
        ui.text(TextBox::new(room.cut_right(text::width(&worn)), worn, JADE_LIGHT).middle());
    }
    let name = words.several(words.pick(stack.item.name), stack.count);
    ui.text(TextBox::new(room, name, PAPER).middle().abridged());
}

/// Takes the room for its buttons from the foot of `area`.
fn orders(ui: &mut Ui<Action>, game: &Rpg, item: &Item, area: &mut Rect) {
    let is_about_item = |deed| match deed {
        Command::Equip(id) | Command::Unequip(id) | Command::Use { item: id, .. } => id == item.id,
        Command::Sell(id) | Command::Drop(id) => id == item.id,
        _ => false,
    };
    let lines =
        game.orders.iter().enumerate().filter(|(_, line)| line.deed.is_some_and(is_about_item));
    let lines = Vec::from_iter(lines.take(MOST_ORDERS));
    let mut room = area.cut_bottom(lines.len() as i32 * (BUTTON_HEIGHT + 1));
    for (index, line) in lines {
        room.cut_top(1);
        let spot = HotSpot::new(room.cut_top(BUTTON_HEIGHT), Action::Order(index));
        let is_drop = matches!(line.deed, Some(Command::Drop(_)));
        let style = if is_drop { ButtonStyle::Wood } else { ButtonStyle::Jade };
        let face = widgets::blank_button(ui, style, spot.self_explanatory());
        ui.text(TextBox::new(face, &line.label, PAPER).centered().shadowed(SHADOW).abridged());
    }
}

fn describe(ui: &mut Ui<Action>, words: Words, adventure: &Adventure, item: &Item, mut room: Rect) {
    paragraph(ui, &mut room, words.pick(item.name), SEAL_DARK);
    let bonus = |amount: i32| (amount != 0).then(|| format!("{amount:+}"));
    let price = adventure.rules().quote(words.content.money(item.price));
    let facts = [
        (UiKey::Damage, item.damage.map(|dice| words.dice(dice))),
        (UiKey::ToHit, bonus(item.hit)),
        (UiKey::Armour, bonus(-item.armour)),
        (UiKey::Heals, item.heals.map(|dice| words.dice(dice))),
        (UiKey::Mana, item.mana.map(|dice| words.dice(dice))),
        (UiKey::Weight, (item.burden() > 0.0).then(|| item.burden().to_string())),
        (UiKey::ListPrice, (item.price > 0.0).then(|| words.coins(&price))),
    ];
    room.cut_top(GAP);
    for (key, figure) in facts.into_iter().filter_map(|(key, figure)| Some((key, figure?))) {
        let line = room.cut_top(LINE);
        ui.text(TextBox::new(line, words.get(key), WOOD_LIGHT));
        ui.text(TextBox::new(line, figure, INK).flush_right());
    }
    ui.fill(room.cut_top(3 * GAP).centered(room.width, 1), BRONZE);
    ui.text(TextBox::new(room, words.pick(item.description), INK).abridged());
}
