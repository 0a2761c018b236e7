//! The centre of the market: generals, schemes and a relic for sale, rerolls and slots.

use sanguopai_blackjack::Command;
use sanguopai_schema::sanguopai::UiKey;

use super::layout::{MARKET_BUTTONS, STALLS};
use crate::{
    blackjack::{
        Action, Paged,
        view::{
            Scene,
            parts::{
                GAP, controls,
                picture::{self, Likeness},
            },
            scene::Ware,
        },
    },
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
};

const COLUMNS: usize = 2;
const ROWS: usize = 4;
const STRIP_HEIGHT: i32 = LINE + 1;
/// What a button's edges and key take from its label.
const BUTTON_TRIM: i32 = 24;
const GEMS_WIDTH: i32 = 27;

pub fn cells() -> impl Iterator<Item = Rect> {
    STALLS.grid(COLUMNS, ROWS, 2)
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (wares, mut cells) = (scene.wares(), Vec::from_iter(cells()));
    let mut shown = 0..wares.len();
    if wares.len() > cells.len() {
        let corner = cells.pop().unwrap_or(STALLS).centered(controls::PAGER_WIDTH, BUTTON_HEIGHT);
        let pager =
            controls::Pager { list: Paged::Offers, items: wares.len(), per_page: cells.len() };
        shown = pager.draw(ui, scene.context, corner);
    } else {
        // Schemes and relics keep to the end, so that hiring a general does not move them.
        let generals = scene.view.offers().count();
        for (place, cell) in
            cells.drain(generals..generals + COLUMNS * ROWS - wares.len()).enumerate()
        {
            ui.fill_rounded(cell, SHADOW);
            ui.outline(cell, WOOD);
            if generals + place == 0 {
                ui.text(TextBox::new(cell, scene.words.get(UiKey::SoldOut), MIST).centered());
            }
        }
    }
    for (place, (cell, ware)) in cells.into_iter().zip(&wares[shown]).enumerate() {
        stall(ui, scene, cell, ware, place);
    }
    services(ui, scene);
}

fn stall(ui: &mut Ui<Action>, scene: Scene, rect: Rect, ware: &Ware, place: usize) {
    let (words, likeness) = (scene.words, ware.likeness);
    let (kind, effect) = match likeness {
        Likeness::General(row) if ware.is_recruit => {
            (words.get(UiKey::Surrendered), words.skill(row))
        }
        Likeness::General(row) => (words.faction(row.faction).into(), words.skill(row)),
        Likeness::Scheme(row) => (words.get(UiKey::Scheme), words.scheme(row)),
        Likeness::Relic(row) => (words.get(UiKey::Relic), words.skill(row)),
        Likeness::Enemy(_) => return,
    };
    ui.fill_rounded(rect, likeness.frame());
    let mut room = rect.inset(1);
    ui.fill(room, BAMBOO);
    let mut strip = room.cut_top(STRIP_HEIGHT);
    ui.fill(strip, likeness.color());
    let price = words.money(ware.price);
    let button = strip.cut_right(text::width(&price) + BUTTON_TRIM);
    let buy = scene.command(button, ware.command).on_digit_for(place);
    let mut side = room.cut_left(picture::PORTRAIT);
    if let Likeness::General(general) = likeness {
        picture::draw(ui, side, likeness);
        let gems = strip.cut_right(GEMS_WIDTH);
        ui.fill(gems, BAMBOO_DARK);
        picture::gems(ui, gems, general.rarity);
        let label = strip.cut_right(text::width(&kind) + GAP);
        ui.text(TextBox::new(label, kind, if ware.is_recruit { GOLD } else { BAMBOO }).middle());
    } else {
        ui.fill(side, BAMBOO_DARK);
        ui.text(TextBox::new(side.cut_bottom(LINE + 2), kind, WOOD).centered().abridged());
        picture::icon(ui, side.centered(picture::ICON, picture::ICON), likeness);
    }
    let name = TextBox::new(strip.inset_by(2, 0), words.pick(likeness.name()), PAPER);
    ui.text(name.middle().shadowed(SHADOW).abridged());
    ui.text(TextBox::new(room.inset_by(GAP, 0), effect, INK).middle().abridged());
    // A little narrower than the button's edge, so that the right arrow finds the button.
    let inspect = HotSpot::new(rect.left(rect.width - 2), Action::inspect(ware.subject));
    controls::choice(ui, inspect, words.tooltip(likeness));
    widgets::button(ui, buy.with_tooltip(words.fill(UiKey::BuyHelp, &[&price])), price);
}

fn services(ui: &mut Ui<Action>, scene: Scene) {
    let Scene { words, view, .. } = scene;
    let priced = |key, price| words.fill(key, &[&words.money(price)]);
    let services = [
        (
            Command::Reroll,
            Control::Shortcut('R'),
            priced(UiKey::Reroll, view.reroll_price()),
            UiKey::RerollHelp,
        ),
        (
            Command::BuySlot,
            Control::Shortcut('S'),
            priced(UiKey::BuySlot, view.slot_price()),
            UiKey::BuySlotHelp,
        ),
        (Command::Continue, Control::Confirm, words.get(UiKey::March), UiKey::MarchHelp),
    ];
    for (rect, (command, control, label, help)) in
        MARKET_BUTTONS.grid(services.len(), 1, GAP).zip(services)
    {
        widgets::button(
            ui,
            scene.command(rect, command).on(control).with_tooltip(words.get(help)),
            label,
        );
    }
}
