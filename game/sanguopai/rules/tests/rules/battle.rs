use super::*;

#[test]
fn an_ace_counts_eleven_unless_that_busts() {
    let table = Game::new().deal("A A 10 7 9 K");
    assert_eq!(table.view().total(), 12);
    let table = table.hit();
    assert_eq!(table.view().total(), 21);
    assert_eq!(table.hit().view().total(), 21);
}

#[test]
fn every_outcome_spends_a_hand_and_only_a_win_deals_damage() {
    for (deck, outcome, damage) in
        [(WIN, Outcome::Win, 240), (PUSH, Outcome::Push, 0), (LOSE, Outcome::Lose, 0)]
    {
        let table = Game::new().deal(deck).play();
        assert_eq!(table.outcome(), outcome);
        assert_eq!((table.view().hands_left(), STURDY - table.view().morale()), (2, damage));
    }
}

#[test]
fn a_bust_is_judged_on_play_and_loses_though_the_enemy_would_bust() {
    let table = Game::new().deal("K Q 10 6 5 10").hit();
    assert_eq!((table.view().phase(), table.view().is_bust()), (Phase::Round, true));
    let table = table.play();
    assert_eq!((table.outcome(), table.enemy_hand().as_str()), (Outcome::Bust, "10 6"));
}

#[test]
fn a_natural_gets_no_bonus_and_pushes_against_any_twenty_one() {
    assert_eq!(Game::new().deal("A K 10 6 5").play().outcome(), Outcome::Push);
}

#[test]
fn a_discard_over_twenty_one_draws_nothing_and_refunds_no_hit() {
    let table = Game::new().deal("K 5 10 7 9 Q 8").hit().hit().hit().then(discard(&[1, 2, 4]));
    assert_eq!((table.hand().as_str(), table.view().discards_left()), ("K Q", 2));
    assert_eq!(table.view().check(Command::Hit), Err(Refusal::NoHitsLeft));
    let next = table.play().go_on();
    assert_eq!((next.view().hits_left(), next.view().discards_left()), (3, 2));
}

#[test]
fn refusals_say_why_and_change_nothing() {
    let fresh = || Game::new().deal(WIN);
    let no_discards = Game::new().edit("settings", json!({ "discards": 0 })).deal(WIN);
    let cases = [
        (fresh(), discard(&[]), Refusal::NothingSelected),
        (fresh(), discard(&[2]), Refusal::NoSuchPlace),
        (fresh(), discard(&[0, 700]), Refusal::NoSuchPlace),
        (fresh(), Command::ReorderDeck { from: 0, to: 1 }, Refusal::NoSuchPlace),
        (fresh(), Command::Sell(0), Refusal::NoSuchPlace),
        (fresh(), Command::Continue, Refusal::WrongPhase),
        (fresh(), Command::BuySlot, Refusal::WrongPhase),
        (fresh().play(), Command::Hit, Refusal::WrongPhase),
        (fresh().then(discard(&[0, 1])), Command::Play, Refusal::EmptyHand),
        (fresh().hit().hit().hit(), discard(&[0, 1, 2, 3, 4]), Refusal::MustKeepACard),
        (no_discards, discard(&[0]), Refusal::NoDiscardsLeft),
    ];
    for (mut table, command, refusal) in cases {
        let before = table.run.state().clone();
        assert_eq!(table.run.apply(command), Err(refusal), "{command:?}");
        assert_eq!(table.run.state(), &before);
    }
}

#[test]
fn an_empty_hand_that_loses_its_last_hit_can_still_draw() {
    let game = Game::new().skill("discard gain hits -3");
    assert_eq!(game.deal("K Q 10 7 5").then(discard(&[0, 1])).hit().hand(), "5");
}

#[test]
fn the_deck_is_shuffled_again_when_it_runs_out() {
    let mut table = Game::new().edit("settings", json!({ "hands": 20 })).deal("");
    while !table.events.contains(&Event::Reshuffled) {
        table = table.play().go_on();
    }
    assert!(table.view().round() > 5);
    assert_eq!((table.view().hand().len(), table.view().enemy_hand().len()), (2, 2));
}

#[test]
fn no_hands_left_ends_the_run() {
    let table = Game::new().deal("").play().go_on().play().go_on().play().go_on();
    assert_eq!((table.view().phase(), table.events.last()), (Phase::Defeat, Some(&Event::RunLost)));
}

#[test]
fn the_last_hand_can_win_and_the_next_stage_resets_hands_and_discards() {
    let game = Game::new().morale(200);
    let table =
        game.deal("K 6 10 7  K 6 10 7  K Q 9 8").then(discard(&[0])).play().go_on().play().go_on();
    let table = table.reach_market().go_on();
    let view = table.view();
    assert_eq!((view.stage(), view.morale()), (1, STURDY));
    assert_eq!((view.hands_left(), view.discards_left()), (3, 3));
}

#[test]
fn stages_follow_their_order_column_and_the_last_wins_the_run() {
    let game = Game::new().edit("enemies", json!({ "order": 9, "morale": 1 }));
    assert_eq!(game.deal(WIN).view().enemy().id.key(), "e1");
    let mut last = game;
    last.setup.enemy = serde_json::from_value(json!("e0")).unwrap();
    let table = last.deal(WIN).play().go_on();
    assert_eq!((table.view().phase(), table.events.last()), (Phase::Victory, Some(&Event::RunWon)));
}

#[test]
fn content_without_a_needed_row_is_refused_by_name() {
    let without = |table: &str| {
        let mut game = Game::new();
        game.tables[table] = json!([]);
        Rules::new(&game.content()).err()
    };
    assert_eq!(without("settings"), Some(SetupError::EmptyTable("settings")));
    assert_eq!(without("enemies"), Some(SetupError::EmptyTable("enemies")));
    assert_eq!(
        without("rarities"),
        Some(SetupError::MissingRow { table: "rarities", key: "common" })
    );
}
