//! The deck: its odds, and the edits and inscriptions that change it.

use game_window::testing::{Button, WithGamepad};

use super::{animation::run_animation, *};
use crate::words::RowWords;

const EDIT: Action = Action::Open(Dialog::CardPicker(DeckWork::Edit(0)));
const INSCRIBE: Action = Action::Open(Dialog::CardPicker(DeckWork::Inscription(0)));
/// The five of spades.
const FIVE: Action = Action::PickCard(4);

#[test]
fn an_edit_is_previewed_and_costs_nothing_until_it_is_confirmed() {
    let mut player = rich_with(0, everything_open(9));
    let (words, before) = (player.game().words, session(&player).run.state().clone());
    player.click(EDIT);
    player.hover_everything();
    player.press(Control::Confirm);
    assert!(player.says(UiKey::PickACard));
    player.hover(FIVE);
    let sizes = [52, 48].map(|size| words.fill(UiKey::DeckSize, &[&size]));
    assert!(player.shows(&words.becomes(&sizes[0], &sizes[1])));
    player.click(FIVE);
    player.press(Control::Back);
    assert_eq!(*session(&player).run.state(), before);

    player.watch();
    player.click_each(&[EDIT, FIVE]);
    player.press(Control::Confirm);
    assert!(run_animation(&mut player, |_| {}).contains(&"edit_deck"));
    let deck = view(&player).deck();
    assert!(deck.len() == 48 && deck.iter().all(|card| card.rank() != 5) && !player.offers(EDIT));
}

#[test]
fn a_gamepad_alone_inscribes_a_rank() {
    let mut player = rich_with(0, everything_open(9));
    player.shoulder_to(INSCRIBE);
    player.shoulder_to(FIVE);
    player.watch();
    player.tap(Button::South);
    assert!(run_animation(&mut player, |_| {}).contains(&"inscribe"));
    let written =
        view(&player).deck().into_iter().filter(|&it| view(&player).inscription_on(it).is_some());
    assert_eq!(Vec::from_iter(written.map(Card::rank)), [5; 4]);
    let explanation = player.game().words.inscribed(&CONTENT.inscriptions.rows()[0]);
    assert!(player.visit(Action::Open(Dialog::Deck)).contains(&explanation));
}

#[test]
fn work_that_cannot_be_paid_for_or_done_says_why() {
    let mut content = everything_open(9);
    content.inscriptions = content
        .inscriptions
        .iter()
        .map(|&row| sanguopai_schema::Inscription { price_share: 9.0, ..row })
        .collect();
    content.settings =
        content.settings.iter().map(|&row| Settings { fewest_cards: 50, ..row }).collect();
    let mut player = shopping(content, Lang::En, Setup::default());
    for (action, why) in [(EDIT, UiKey::DeckTooSmall), (INSCRIBE, UiKey::NotEnoughMoney)] {
        player.click(action);
        assert!(player.says(why) && player.game().dialogs.is_empty());
    }
}

#[test]
fn every_card_of_the_most_lopsided_deck_can_be_picked() {
    let spades = (1..=13).cycle().take(60).filter_map(|rank| Card::new(rank, Suit::Spades));
    let cards = deck(&WINNING_DEAL).into_iter().skip(1).chain(spades).collect();
    let mut player =
        shopping(everything_open(9), Lang::Zh, Setup { cards: Some(cards), ..Setup::default() });
    player.click(EDIT);
    player.hover_everything();
    assert!((0..63).all(|place| player.spot(Action::PickCard(place)).rect.width >= 15));
}

#[test]
fn an_inscribed_card_is_marked_and_explained_in_either_hand() {
    let (cards, inscription) = (deck(&WINNING_DEAL), &CONTENT.inscriptions.rows()[0]);
    let inscribed = [0, 2, 3].map(|place| (cards[place], inscription.id)).into();
    let mut player = in_battle(
        fixture(1000, 0),
        Lang::En,
        &Setup { deck: cards, inscribed, ..Setup::default() },
    );
    let icon = game_engine::Sprite::named("icons/inscription_edge");
    let marks = |player: &Player| player.pictures().iter().filter(|it| it.0 == icon).count();
    let explanation = player.game().words.inscribed(inscription);
    let explained = |player: &Player| {
        player
            .spots()
            .iter()
            .flat_map(|it| &it.tooltip)
            .filter(|it| it.contains(&explanation))
            .count()
    };
    assert_eq!((marks(&player), explained(&player)), (2, 2), "the hole card gives nothing away");
    player.click(PLAY);
    assert_eq!((marks(&player), explained(&player), view(&player).morale()), (3, 3, 1000 - 280));
}

#[test]
fn the_odds_are_a_key_away_and_on_the_buttons_once_they_are_taught() {
    // Of the 49 unseen cards, 19 leave 16 at 21 or less: four each of A to 4, and three fives.
    let setup = Setup { deck: deck(&[13, 6, 5, 7]), ..Setup::default() };
    let mut player = in_battle(fixture(1000, 0), Lang::En, &setup);
    let words = player.game().words;
    let on_button = words.fill(UiKey::HitOdds, &[&"61%"]);
    assert!(player.shows(&on_button));
    assert!(!in_first_battle(fixture(1000, 0), Lang::En, &setup).shows(&on_button));
    player.key('O');
    assert!(player.shows(&words.fill(UiKey::BustOdds, &[&"61%", &21])));
    assert!(player.times_shown(&words.chance(view(&player).odds_of(20).win)) > 0);
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(|it| words.chance(it)), ["0%", "1%", "99%", "100%"]);
}

#[test]
fn the_picker_shows_what_the_picked_card_does_to_the_enemy_wherever_the_pointer_is() {
    let mut player = rich_with(0, everything_open(9));
    let busts = |keeps: fn(u8) -> bool| {
        let deck = Vec::from_iter(Card::all().filter(|card| keeps(card.rank())));
        view(&player).bust_chance_of(view(&player).opponent_at(1), &deck)
    };
    // A dealer who stands on 17 is known to bust in 28.16% of hands.
    assert!((busts(|_| true) - 0.2816).abs() < 0.0001);
    assert_eq!([busts(|rank| rank == 8), busts(|rank| rank >= 10)], [1.0, 0.0]);
    let words = player.game().words;
    let without_aces = words.chance(busts(|rank| rank != Card::ACE));
    player.click_each(&[EDIT, Action::PickCard(0)]);
    player.hover(FIVE);
    assert!(player.shows(&words.becomes("28%", &without_aces)));
}

#[test]
fn an_inscription_that_would_be_written_over_is_named() {
    let (five, jade) = (Card::new(5, Suit::Hearts).unwrap(), &CONTENT.inscriptions.rows()[1]);
    let content = Content { inscriptions: CONTENT.inscriptions, ..everything_open(9) };
    let setup = |seed| Setup { seed, inscribed: vec![(five, jade.id)], ..Setup::default() };
    let mut markets = (0..20).map(|seed| shopping(content, Lang::En, setup(seed)));
    let mut player =
        markets.find(|it| view(it).inscription_offers().all(|it| it.item != jade)).unwrap();
    player.click_each(&[INSCRIBE, Action::PickCard(5)]);
    assert_eq!(player.times_shown(&jade.name.en), 0);
    player.click(FIVE);
    assert_eq!(player.times_shown(&jade.name.en), 1);
}
