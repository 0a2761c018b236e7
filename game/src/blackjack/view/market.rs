//! The centre of the market: generals for hire, rerolls and slots.

use sanguopai_blackjack::{Command, Offer};
use sanguopai_schema::sanguopai::UiKey;

use super::{
    Scene,
    banner::{self, faction_color, rarity_marks},
    layout::{CENTER, GAP},
};
use crate::{
    blackjack::{Action, Paged, Subject},
    engine::{
        Control, HotSpot, Rect, TextBox, Ui,
        palette::*,
        text::{self, LINE},
        widgets::{self, BUTTON_HEIGHT},
    },
};

const HEADING_HEIGHT: i32 = 28;
const OFFERS_IN_A_ROW: usize = 4;
const OFFERS_ON_A_PAGE: usize = 6;
const WIDEST_OFFER: i32 = 120;
/// What a button's edges and key take from its label.
const BUTTON_TRIM: i32 = 20;
const PAGER_WIDTH: i32 = 64;
const BANNER: (i32, i32) = (42, 44);
/// A card lower than this has no room for a banner.
const TALL_CARD: i32 = 140;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let words = scene.words;
    let mut area = CENTER;
    let buttons = area.cut_bottom(BUTTON_HEIGHT);
    area.cut_bottom(GAP);
    let mut room = widgets::board(ui, area);
    let mut heading = room.cut_top(HEADING_HEIGHT).top(HEADING_HEIGHT - GAP);
    let name = TextBox::new(heading, words.get(UiKey::Market), GOLD);
    ui.text(name.centered().enlarged(2).shadowed(INK));
    let hint = room.cut_bottom(LINE + 2);
    ui.text(TextBox::new(hint.shifted(0, 2), words.get(UiKey::MarketHint), MIST).centered());

    let offers: Vec<Offer> = scene.view.offers().collect();
    let mut shown = 0..offers.len();
    if offers.is_empty() {
        ui.text(TextBox::new(room, words.get(UiKey::SoldOut), BAMBOO).centered());
    } else if offers.len() > OFFERS_ON_A_PAGE {
        let rect = heading.cut_right(PAGER_WIDTH).top(BUTTON_HEIGHT);
        shown = scene.pager(ui, rect, Paged::Offers, offers.len(), OFFERS_ON_A_PAGE);
    }
    for (cell, place) in cells(room, shown.len()).into_iter().zip(shown) {
        stall(ui, scene, cell, offers[place], place);
    }
    services(ui, scene, buttons);
}

fn cells(area: Rect, count: usize) -> Vec<Rect> {
    if count > OFFERS_IN_A_ROW {
        return area.grid(OFFERS_ON_A_PAGE / 2, 2, GAP).collect();
    }
    let widest = area.grid(count, 1, GAP).next().map_or(0, |cell| cell.width);
    area.spread(count, widest.min(WIDEST_OFFER), GAP).collect()
}

fn stall(ui: &mut Ui<Action>, scene: Scene, mut rect: Rect, offer: Offer, place: usize) {
    let buy = scene.command(rect.cut_bottom(BUTTON_HEIGHT), Command::Buy(place));
    rect.cut_bottom(2);
    card(ui, scene, rect, offer);
    let inspect = HotSpot::new(rect, Action::Inspect(Subject::Offered(place)));
    let attention = ui.spot(inspect.with_tooltip(scene.words.summary(offer.general)));
    widgets::halo(ui, rect, attention);
    let price = scene.words.money(offer.price);
    let label = scene.words.fill(UiKey::Buy, &[&price]);
    let label = if text::width(&label) + BUTTON_TRIM <= rect.width { label } else { price };
    widgets::button(ui, buy.on_digit_for(place), label);
}

fn card(ui: &mut Ui<Action>, scene: Scene, rect: Rect, offer: Offer) {
    let (words, general) = (scene.words, offer.general);
    let color = faction_color(general.faction);
    ui.fill_rounded(rect, INK);
    ui.fill_rounded(rect.inset(1), rarity_marks(general.rarity).0);
    let mut room = rect.inset(2);
    ui.fill(room, BAMBOO);
    if rect.height >= TALL_CARD {
        let niche = room.cut_top(BANNER.1 + 2 * GAP);
        ui.fill(niche, WOOD_DARK);
        banner::draw(ui, niche.centered(BANNER.0, BANNER.1), general.name, color);
    }
    let name = room.cut_top(LINE + 2);
    ui.fill(name, color);
    ui.text(
        TextBox::new(name, words.pick(general.name), PAPER).centered().shadowed(SHADOW).abridged(),
    );
    if rect.height >= TALL_CARD || offer.is_recruit {
        let (kind, ink) = match offer.is_recruit {
            true => (words.get(UiKey::Surrendered), SEAL_DARK),
            false => (words.kind(general), WOOD),
        };
        let strip = room.cut_bottom(LINE + 1);
        ui.fill(strip, BAMBOO_DARK);
        ui.text(TextBox::new(strip, kind, ink).centered().abridged());
    }
    ui.text(TextBox::new(room.inset_by(2, 1), words.skill(general), INK).centered().abridged());
}

fn services(ui: &mut Ui<Action>, scene: Scene, row: Rect) {
    let Scene { words, view, .. } = scene;
    let priced = |key, price| words.fill(key, &[&words.money(price)]);
    let mut row = row;
    let march = scene.command(row.cut_right(row.width / 4), Command::Continue);
    row.cut_right(GAP);
    let services = [
        (Command::Reroll, 'R', priced(UiKey::Reroll, view.reroll_price()), UiKey::RerollHelp),
        (Command::BuySlot, 'S', priced(UiKey::BuySlot, view.slot_price()), UiKey::BuySlotHelp),
    ];
    for (rect, (command, key, label, help)) in row.grid(services.len(), 1, GAP).zip(services) {
        let spot = scene.command(rect, command).on_key(key).with_tooltip(words.get(help));
        widgets::button(ui, spot, label);
    }
    widgets::button(ui, march.on(Control::Confirm), words.get(UiKey::March));
}
