use super::*;

/// A hit makes 25 against 17.
const BUST: &str = "K Q 10 7 5";

fn with(skill: &str) -> Game {
    Game::new().skill(skill)
}

#[test]
fn a_strike_deals_damage_and_pays_without_a_win() {
    let cases = [("70", 70), ("base 0.5", 128), ("damage 0.5", 356), ("morale 0.1", STURDY / 10)];
    for (strike, damage) in cases {
        let game =
            with(&format!("loss strike {strike}")).skill("play add 100").skill("score multiply 2");
        let table = game.deal(LOSE).play();
        assert_eq!(
            (STURDY - table.view().morale(), table.view().money()),
            (damage, damage),
            "{strike}"
        );
    }
}

#[test]
fn a_strike_on_scoring_counts_each_bonus_once() {
    let table = with("score add 60").skill("score strike damage 1").deal(WIN).play();
    assert_eq!(table.view().money(), 600);
}

#[test]
fn a_strike_can_win_the_battle_in_mid_round() {
    let table = with("hit strike 100").morale(100).deal(WIN).hit();
    assert_eq!((table.view().phase(), table.view().result()), (Phase::RoundOver, None));
    assert_eq!(table.go_on().view().phase(), Phase::Market);
    let at_once = with("battle_start strike 100").morale(100).deal(WIN);
    assert_eq!((at_once.view().phase(), at_once.view().stages_cleared()), (Phase::RoundOver, 1));
}

#[test]
fn a_change_moves_each_limit() {
    for trigger in ["passive", "battle_start"] {
        let targets = ["hands", "discards", "hits", "bust_line", "threshold"];
        let change = |game: Game, target| game.skill(&format!("{trigger} change {target} 2"));
        let table = targets.into_iter().fold(Game::new(), change).deal(WIN);
        let view = table.view();
        let limits = [
            view.hands_left(),
            view.discards_left(),
            view.hits_left(),
            view.bust_line(),
            view.threshold(),
        ];
        assert_eq!(limits, [5, 5, 5, 23, 19], "{trigger}");
    }
}

#[test]
fn the_bust_line_and_threshold_decide_rounds() {
    let table = with("passive change bust_line 4").deal(BUST).hit().play();
    assert_eq!(table.damage(), 25 * 6 + 25);
    let table = with("passive change bust_line 4").deal("K Q 10 6 6").play();
    assert!(table.view().is_enemy_bust());
    assert_eq!(
        with("passive change threshold -2").deal("K 6 10 5 5").play().outcome(),
        Outcome::Win
    );
}

#[test]
fn a_change_lasts_for_its_round_and_a_passive_one_while_its_condition_holds() {
    let table = with("hit change threshold -1").deal(WIN).hit().hit();
    assert_eq!(table.view().threshold(), 15);
    assert_eq!(table.play().go_on().view().threshold(), 17);
    let game = Game::new().skill_with("passive change hits 1", json!({ "condition": "money > 0" }));
    assert_eq!(game.deal(WIN).view().hits_left(), 3);
    let table = game.deal(WIN).play().go_on();
    assert_eq!(table.view().hits_left(), 4);
    assert_eq!(table.then(Command::Sell(0)).view().hits_left(), 3);
}

#[test]
fn a_gain_gives_money_hands_discards_and_hits() {
    assert_eq!(with("hit gain money 25").deal(WIN).hit().view().money(), 25);
    assert_eq!(with("hit gain money -25").deal(WIN).hit().view().money(), 0);
    assert_eq!(with("score gain discards 1").deal(WIN).play().view().discards_left(), 4);
    assert_eq!(with("discard gain hits 1").deal(WIN).then(discard(&[0])).view().hits_left(), 4);
    let refunded = with("push gain hands 1").edit("settings", json!({ "hands": 1 }));
    assert_eq!(refunded.deal(PUSH).play().go_on().view().phase(), Phase::Round);
    assert_eq!(with("hit gain hands -9").deal(WIN).hit().view().hands_left(), 1);
}

#[test]
fn a_turned_outcome_counts_in_full() {
    assert_eq!(with("push turn win").skill("score add 5").deal(PUSH).play().damage(), 260);
    assert_eq!(with("loss turn push").deal(LOSE).play().outcome(), Outcome::Push);
    assert_eq!(with("bust turn push").deal(BUST).hit().play().outcome(), Outcome::Push);
    assert_eq!(with("bust turn win").deal(BUST).hit().play().damage(), 175);
    let saved =
        with("loss turn push").skill("loss strike 9").skill("push turn win").deal(LOSE).play();
    assert_eq!((saved.outcome(), saved.fired()), (Outcome::Win, vec!["g0".into(), "g2".into()]));
}

#[test]
fn a_peek_shows_cards_for_the_round() {
    assert_eq!(with("passive peek hole_card").deal(WIN).enemy_hand(), "10 7");
    let table = with("hit peek deck 2").deal("K Q 10 7 2 3 4");
    assert_eq!(table.view().deck_top().len(), 0);
    let table = table.hit();
    assert_eq!(ranks(table.view().deck_top()), "3 4");
    assert_eq!(
        table.view().check(Command::ReorderDeck { from: 0, to: 1 }),
        Err(Refusal::NoSuchPlace)
    );
    assert_eq!(table.play().go_on().view().deck_top().len(), 0);
}

#[test]
fn the_player_reorders_only_what_is_shown() {
    let table = with("round_start reorder deck 3").deal("K Q 10 7 2 3 A");
    assert_eq!(
        table.view().check(Command::ReorderDeck { from: 3, to: 0 }),
        Err(Refusal::NoSuchPlace)
    );
    let table = table.then(Command::ReorderDeck { from: 2, to: 0 });
    assert_eq!(ranks(table.view().deck_top()), "A 2 3");
    assert_eq!(table.hit().hand(), "K Q A");
}

#[test]
fn cards_are_swapped_transformed_removed_and_drawn() {
    let cases = [
        ("swap lowest_card", "K 9 5", "2 7"),
        ("swap highest_card", "9 2 5", "K 7"),
        ("transform last_card 1", "K 2 A", "9 7"),
        ("transform hand 7", "7 7 7", "9 7"),
        ("transform up_card 6", "K 2 5", "6 7"),
        ("transform hole_card 6", "K 2 5", "9 6"),
        ("remove highest_card", "2 5", "9 7"),
        ("draw hand 2", "K 2 5 3 4", "9 7"),
        ("draw enemy_hand 1", "K 2 5", "9 7 3"),
    ];
    for (effect, hand, enemy_hand) in cases {
        let game = with(&format!("hit {effect}")).skill("passive peek hole_card");
        let table = game.deal("K 2 9 7 5 3 4").hit();
        assert_eq!(
            (table.hand().as_str(), table.enemy_hand().as_str()),
            (hand, enemy_hand),
            "{effect}"
        );
    }
}

#[test]
fn matched_suits_make_a_flush() {
    let game = with("play match_suit hand").ally(json!({ "condition": "suits = 1" }));
    assert_eq!(game.deal("Ks Qh 10 7").play().damage(), 290);
}

#[test]
fn a_removal_saves_a_bust_and_never_takes_the_only_card() {
    let table =
        with("bust remove lowest_card").skill("bust remove lowest_card").deal(BUST).hit().play();
    assert_eq!((table.hand().as_str(), table.outcome()), ("K Q", Outcome::Win));
    assert_eq!(with("play remove last_card").deal(WIN).then(discard(&[0])).play().hand(), "Q");
}

#[test]
fn a_halted_enemy_draws_nothing() {
    let table = with("play halt").deal("K 2 5 6 10").play();
    assert_eq!((table.enemy_hand().as_str(), table.outcome()), ("5 6", Outcome::Win));
}

#[test]
fn a_copy_follows_its_neighbour() {
    let game = with("passive copy right").skill("passive copy rightmost").skill("score add 10");
    assert_eq!(game.deal(WIN).play().damage(), 270);
    assert_eq!(game.deal(WIN).then(Command::MoveGeneral { from: 2, to: 0 }).play().damage(), 250);
    let circle = with("passive copy right").skill("passive copy left");
    assert_eq!(circle.deal(WIN).play().damage(), 240);
}

#[test]
fn a_disable_stops_its_neighbour_while_its_condition_holds() {
    let game = with("score add 10")
        .skill_with("passive disable left", json!({ "condition": "money = 0" }));
    let table = game.deal("K Q 10 7 K Q 10 7");
    assert!(table.view().is_disabled(0));
    let table = table.play();
    assert_eq!(table.damage(), 240);
    assert_eq!(table.go_on().play().damage(), 250);
}
