//! Picking the card for an edit or an inscription, with what would come of it shown first.

use sanguopai_rules::{Card, DeckChange};

use super::deck::{SIDE_WIDTH, SIZE, enemy_odds};
use crate::{
    DeckWork,
    view::{
        deck_spread::{self, SpreadCard},
        playing_card::{self, Faces},
        prelude::*,
    },
};

const BUY_WIDTH: i32 = 130;
/// More would hide each other, and are only counted.
const MOST_PREVIEWED: usize = 10;
const LIFT: i32 = 4;
const LABEL_WIDTH: i32 = 28;

pub fn draw(ui: &mut Ui<Action>, scene: Scene, work: DeckWork) {
    let Scene { words, view, .. } = scene;
    let ware = scene.ware(Subject::OfferedWork(work));
    let page = Page::dialog(ui, SIZE.0, SIZE.1);
    let Some(ware) = ware else {
        page.closable(ui, words);
        return;
    };
    let mut page = page.headed(ui, words.title(ware.pictured));
    let side = page.body.cut_right(SIDE_WIDTH);
    page.body.cut_right(GAP);
    let deck = view.deck();
    let picked = scene.context.menus.picked_card.and_then(|place| deck.get(place)).copied();

    let (spread, counts) = deck_spread::lay_out(ui, page.body, &deck);
    let mut pointed = None;
    for it in &spread {
        let help = view.inscription_on(it.card).map(|row| scene.inscribed(row));
        let spot = HotSpot::new(it.shown, Action::PickCard(it.place))
            .refused(scene.refusal(work.on(it.card)));
        if ui.spot(spot.with_tooltip(help.unwrap_or_default())) {
            pointed = Some(it.place);
        }
    }
    // Once a card is picked, the preview shows what Confirm would buy, wherever the pointer is.
    let tried = scene.context.menus.picked_card.or(pointed);
    let change = tried.and_then(|place| change_by(scene, ware.pictured, *deck.get(place)?));
    cards(ui, scene, &spread, (tried, pointed), change.as_ref());
    let after = change.as_ref().map_or(deck.clone(), |change| changed(&deck, change));
    deck_spread::counts(ui, words, counts, &after, &deck);
    widgets::sunken_panel(ui, side);
    let mut room = side.inset(2 * GAP);
    enemy_odds(ui, scene, &mut room, &deck, &after);
    preview(ui, scene, room, ware.pictured, change.as_ref());

    let place = page.buttons.cut_right(BUY_WIDTH);
    let buy = match picked {
        Some(card) => scene.command(place, work.on(card)),
        None => HotSpot::new(place, ware.action).refused(Some(words.get(UiKey::PickACard))),
    };
    let price = words.money(ware.price);
    let buy = buy.on(Control::Confirm).with_tooltip(words.fill(UiKey::BuyHelp, &[&price]));
    widgets::button(ui, buy, words.fill(UiKey::Purchase, &[&price]));
    let back = HotSpot::new(page.place(BUTTON_WIDTH), Action::Close).on(Control::Back);
    controls::button(ui, words, back, CommonKey::Back, CommonKey::BackHelp);
    let size = |cards: &[Card]| words.fill(UiKey::DeckSize, &[&cards.len()]);
    let note = match after.len() == deck.len() {
        true => words.get(UiKey::SharedDeck),
        false => words.becomes(&size(&deck), &size(&after)),
    };
    ui.text(TextBox::new(page.buttons, note, BAMBOO).centered());
}

/// An inscription takes no card out, so the cards that it reaches are on both sides of its change.
fn change_by(scene: Scene, work: Pictured, card: Card) -> Option<DeckChange> {
    match work {
        Pictured::Edit(edit) => scene.view.change_by(edit, card).ok(),
        Pictured::Inscription(inscription) => {
            let removed = scene.view.cards_to_inscribe(inscription, card).ok()?;
            Some(DeckChange { added: removed.iter().map(|card| card.plain()).collect(), removed })
        }
        _ => None,
    }
}

/// Takes one of the `cards` that are like `card`, and tells whether there was one.
fn take(cards: &mut Vec<Card>, card: Card) -> bool {
    cards.iter().position(|it| *it == card).map(|at| cards.swap_remove(at)).is_some()
}

fn changed(deck: &[Card], change: &DeckChange) -> Vec<Card> {
    let mut cards = [deck, &change.added].concat();
    change.removed.iter().for_each(|&card| _ = take(&mut cards, card));
    cards
}

/// Those that the change reaches rise, and the others fall into shadow.
fn cards(
    ui: &mut Ui<Action>,
    scene: Scene,
    spread: &[SpreadCard],
    (tried, pointed): (Option<usize>, Option<usize>),
    change: Option<&DeckChange>,
) {
    // An edit that only adds reaches the cards that it copies.
    let mut reached = change.map_or(Vec::new(), |it| {
        if it.removed.is_empty() { &it.added } else { &it.removed }.clone()
    });
    // Of several twins, the one that is tried comes first.
    spread
        .iter()
        .filter(|it| Some(it.place) == tried)
        .for_each(|it| _ = take(&mut reached, it.card));
    for it in spread {
        let is_reached =
            change.is_some() && (Some(it.place) == tried || take(&mut reached, it.card));
        let rect = it.rect.shifted(0, if is_reached { -LIFT } else { 0 });
        let tint = if is_reached || change.is_none() { UNTINTED } else { MIST };
        Faces::of(scene).tinted(ui, rect, Some(it.card), tint);
        if Some(it.place) == scene.context.menus.picked_card {
            ui.fill_rounded(rect, faded(FLAME, 0.25));
            ui.outline(rect, FLAME);
            ui.outline(rect.inset(-1), SEAL);
        }
        widgets::focus_ring(ui, rect, Some(it.place) == pointed);
    }
}

fn preview(
    ui: &mut Ui<Action>,
    scene: Scene,
    mut room: Rect,
    work: Pictured,
    change: Option<&DeckChange>,
) {
    let words = scene.words;
    let (mut rows, effect) =
        (room.cut_bottom(2 * (playing_card::SMALL.1 + 2 * GAP)), words.effect(work));
    if text::height(&effect, room.width) + picture::FRAMED + GAP <= room.height {
        picture::framed(
            ui,
            room.cut_top(picture::FRAMED).centered(picture::FRAMED, picture::FRAMED),
            work,
        );
    }
    ui.text(TextBox::new(room, effect, PAPER).centered());
    ui.fill(rows.top(1).shifted(0, -2), WOOD_LIGHT);
    let Some(change) = change else {
        return ui.text(TextBox::new(rows, words.get(UiKey::PickACard), GOLD).centered());
    };
    let mut row = |ui: &mut Ui<Action>, cards: &[Card]| {
        let (mut row, (width, height)) =
            (rows.cut_top(playing_card::SMALL.1 + 2 * GAP), playing_card::SMALL);
        let label = row.cut_left(LABEL_WIDTH);
        if cards.len() > MOST_PREVIEWED {
            ui.text(
                TextBox::new(row, words.fill(UiKey::DeckSize, &[&cards.len()]), PAPER).centered(),
            );
            return label;
        }
        for (rect, &card) in row.spread(cards.len(), width, 2).zip(cards) {
            Faces::of(scene).small(ui, rect.centered(width, height), card);
        }
        label
    };
    if let Pictured::Inscription(_) = work {
        let label = row(ui, &change.added);
        picture::icon(ui, label, work);
        return overwritten(ui, scene, rows, &change.removed);
    }
    let sides = [
        (&change.removed, UiKey::CardsLeave, FLAME),
        (&change.added, UiKey::CardsJoin, JADE_LIGHT),
    ];
    for (cards, key, ink) in sides.into_iter().filter(|it| !it.0.is_empty()) {
        let label = row(ui, cards);
        ui.text(TextBox::new(label, words.get(key), ink).middle());
    }
}

/// Names the inscriptions that `cards` would lose to a new one.
fn overwritten(ui: &mut Ui<Action>, scene: Scene, mut row: Rect, cards: &[Card]) {
    let mut lost = Vec::from_iter(cards.iter().filter_map(|&card| scene.view.inscription_on(card)));
    lost.sort_by_key(|it| it.id);
    lost.dedup_by_key(|it| it.id);
    if let Some(names) = scene.words.list(lost.iter().map(|it| it.name)) {
        let label = scene.words.get(UiKey::CardsLeave);
        ui.text(TextBox::new(row.cut_left(LABEL_WIDTH), label, FLAME).middle());
        ui.text(TextBox::new(row, names, FLAME).centered().abridged());
    }
}
