//! The deck that both sides draw from: lords, edits, inscriptions and lasting effects.

use super::*;

fn count(table: &Table, rank: &str) -> usize {
    table.view().deck().iter().filter(|card| card.rank_name() == rank).count()
}

fn market_with(table: &str, row: Value) -> Table {
    let offers = json!({ "edit_offers": 1, "inscription_offers": 1, "fewest_cards": 40 });
    Game::new().morale(100).edit("settings", offers).row(table, row).deal(WIN).reach_market()
}

fn edited(row: Value, card: &str) -> Result<Table, Refusal> {
    let (table, card) = (market_with("edits", row), cards(card)[0]);
    let command = Command::EditDeck { place: 0, card };
    table.view().check(command).map(|()| table.then(command))
}

fn inscribed(card: &str, row: Value) -> Game {
    let mut game = Game::new().row("inscriptions", row);
    game.setup.inscribed = cards(card).into_iter().map(|it| (it, id("inscriptions0"))).collect();
    game
}

#[test]
fn a_lord_brings_a_deck_and_rules_and_the_first_is_the_usual_one() {
    let mut game = Game::new()
        .row("lord_rules", skill("passive change hands 2", json!({})))
        .row("lords", json!({ "order": 2, "ranks": [1, 7, 7, 13], "rules": ["lord_rules0"] }))
        .row("lords", json!({ "order": 1 }));
    assert_eq!(game.deal("").view().deck(), Vec::from_iter(Card::all()));
    game.setup.lord = Some(id("lords0"));
    let table = game.deal("");
    assert_eq!(
        (table.view().deck().len(), count(&table, "7"), table.view().hands_left()),
        (16, 8, 5)
    );
}

#[test]
fn each_action_changes_the_cards_that_it_reaches_for_the_next_battle() {
    for (spread, action, value, size, rank, cards) in [
        ("card", "burn", None, 51, "9", 3),
        ("rank", "burn", None, 48, "9", 0),
        ("card", "duplicate", Some(3), 55, "9", 7),
        ("rank", "remake", Some(7), 52, "7", 8),
        ("suit", "shift", Some(2), 52, "K", 6),
        ("rank", "split", None, 56, "5", 8),
    ] {
        let row = json!({ "spread": spread, "action": action, "value": value });
        let table = edited(row, "9h").unwrap();
        assert_eq!((table.view().money(), table.view().edit_offers().count()), (190, 0));
        let table = table.go_on();
        assert_eq!((table.view().deck_size() + 4, count(&table, rank)), (size, cards), "{action}");
    }
    let dyed = edited(json!({ "spread": "rank", "action": "dye" }), "9h").unwrap();
    assert_eq!(dyed.view().stat_for(Stat::DeckCards, None), 52);
    assert_eq!(dyed.view().deck().iter().filter(|it| it.suit() == Suit::Hearts).count(), 16);
}

#[test]
fn an_edit_that_changes_nothing_or_too_much_is_refused() {
    for (spread, action, value, refusal) in [
        ("rank", "remake", Some(9), Refusal::DeckUnchanged),
        ("suit", "burn", None, Refusal::DeckTooSmall),
        ("suit", "duplicate", Some(1), Refusal::DeckTooLarge),
    ] {
        let row = json!({ "spread": spread, "action": action, "value": value });
        assert_eq!(edited(row, "9h").err(), Some(refusal));
    }
}

#[test]
fn a_bought_inscription_stays_on_its_cards_through_a_save() {
    let table = market_with("inscriptions", skill("score add 5", json!({ "spread": "rank" })));
    let table = table.then(Command::Inscribe { place: 0, card: cards("9h")[0] }).go_on();
    let saved = serde_json::from_value(json!(table.run.state())).unwrap();
    let run = Run::restore(table.view().rules(), saved).unwrap();
    let marked =
        run.view().deck().into_iter().filter(|&it| run.view().inscription_on(it).is_some());
    assert_eq!(ranks(marked), "9 9 9 9");
}

#[test]
fn an_inscription_fires_for_each_card_and_cuts_both_ways() {
    let also = [skill("enemy_holds multiply 0.5", json!({}))];
    let game = inscribed("Ks Kh", skill("score add 30", json!({ "also": also })));
    let damage = |deck| game.deal(deck).play().damage();
    assert_eq!(["Ks Kh 10 7", "Ks Q Kh 7", "Kd Q 7 Kh"].map(damage), [300, 135, 120]);
}

#[test]
fn the_preview_does_not_give_away_an_inscribed_hole_card() {
    let game = inscribed("Kh", skill("enemy_holds multiply 0.5", json!({})));
    let preview = |deck| game.deal(deck).view().preview().unwrap();
    assert_eq!(preview("Q J 7 Kh"), preview("Q J 7 Kd"));
    assert!(!preview("Q J 7 Kd").is_exact);
}

#[test]
fn a_hit_and_a_discard_fire_only_their_own_cards() {
    let also = [skill("discard add 100", json!({}))];
    let game = inscribed("2s 2h 2d", skill("hit add 1", json!({ "also": also })));
    let table = game.deal("2s K 10 7 2h 8").hit().hit().then(discard(&[0])).play();
    assert_eq!(table.damage(), 240 + 101);
}

#[test]
fn a_burnt_card_counts_in_its_round_and_never_comes_back() {
    let glass =
        skill("score multiply 2", json!({ "also": [skill("_ burn this_card", json!({}))] }));
    let table = inscribed("Ks Kh", glass).deal("Ks Kh 10 7").play();
    assert_eq!((table.damage(), table.hand()), (960, "K K".into()));
    let table = table.go_on();
    assert_eq!((count(&table, "K"), table.view().stat_for(Stat::CardsBurnt, None)), (2, 2));
}

#[test]
fn skills_keep_the_deck_within_its_bounds() {
    for (words, size) in [("round_end burn hand", 48), ("round_end duplicate hand", 63)] {
        let game =
            Game::new().skill(words).edit("settings", json!({ "hands": 20, "fewest_cards": 48 }));
        let table = (0..9).fold(game.deal(""), |table, _| table.play().go_on());
        assert_eq!(table.view().deck().len(), size);
    }
}

#[test]
fn the_odds_follow_the_deck() {
    let mut game = Game::new();
    game.setup.cards = Some([cards("K 2 10"), cards("8").repeat(6), cards("Q").repeat(2)].concat());
    let table = game.deal("K 2 10");
    assert_eq!(table.view().chance_to_bust(), 0.25);
    assert_eq!(table.view().odds_of(20), Odds { win: 0.75, push: 0.25 });
}

#[test]
fn the_copy_of_a_discarded_card_does_not_answer_the_discard() {
    let game = inscribed("5h", skill("discard add 100", json!({})));
    let table = game.skill("discard duplicate discarded").deal("K Q 10 7 5h").hit();
    assert_eq!(table.then(discard(&[2])).play().damage(), 340);
}

#[test]
fn a_card_that_an_earlier_inscription_burns_still_fires_its_own() {
    let mut game = inscribed("K", skill("score burn last_card", json!({})))
        .row("inscriptions", skill("score add 100", json!({})));
    game.setup.inscribed.push((cards("Q")[0], id("inscriptions1")));
    let table = game.deal(WIN).play();
    assert_eq!((table.damage(), table.view().deck().len()), (340, 51));
}
