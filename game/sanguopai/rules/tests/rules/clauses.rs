//! How the effects of one skill fire together, and what repeats and copies make of them.

use super::*;

#[test]
fn a_limit_counts_a_firing_of_several_effects_once() {
    let also = [skill("_ add 1", json!({}))];
    let game = Game::new().skill_with("hit add 10", json!({ "limit": 2, "also": also }));
    assert_eq!(game.deal("2 2 10 7 A 2 3").hit().hit().hit().play().damage(), 240 + 22);
}

#[test]
fn an_effect_that_follows_another_shares_its_luck() {
    let also = [skill("_ multiply 2", json!({ "condition": "fired = 1" }))];
    let game = Game::new().ally(json!({ "chance": 0.5, "also": also }));
    let damages = game.deal_each(WIN, 0..40).map(|table| table.play().damage());
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(damages)), [240, 580]);
}

#[test]
fn one_side_of_an_or_is_enough() {
    let game = Game::new().ally(json!({ "condition": "kings >= 1 or total = 19; cards = 2" }));
    let bonus = |deck| game.deal(deck).play().fired().len();
    assert_eq!([WIN, "Q 9 10 7", "Q J 10 7"].map(bonus), [1, 1, 0]);
}

#[test]
fn generals_who_repeat_and_copy_each_other_come_to_an_end() {
    let both = |effect: &str, value: Option<u8>| {
        let also = ["left", "right"].map(|side| {
            json!({ "trigger": "passive", "effect": effect, "target": side, "value": value })
        });
        json!({ "value": 1, "also": also })
    };
    let three = |row: Value| Game::new().ally(row.clone()).ally(row.clone()).ally(row);
    assert_eq!(three(both("repeat", Some(1))).deal(WIN).play().damage(), 240 + 2 + 3 + 2);
    assert_eq!(three(both("copy", None)).deal(WIN).play().damage(), 240 + 9);
}

#[test]
fn a_copy_reads_the_counter_of_its_model_and_neither_moves_it_nor_leaves() {
    let also = [skill("round_end count -1", json!({})), skill("round_end leave", json!({}))];
    let model = json!({ "value": 10, "per": "counter", "counter": 3, "also": also });
    let table = Game::new().skill("passive copy right").ally(model).deal(WIN).play();
    assert_eq!((table.damage(), table.view().generals().len()), (300, 1));
}

#[test]
fn a_scheme_does_all_that_it_says() {
    let also = [skill("_ gain discards -1", json!({}))];
    let mut game = Game::new().row("schemes", skill("_ multiply 3", json!({ "also": also })));
    game.setup.schemes = vec![id("schemes0")];
    let table = game.deal(WIN).then(Command::UseScheme(0)).play();
    assert_eq!((table.damage(), table.view().discards_left()), (720, 2));
}

#[test]
fn a_general_who_is_sold_may_send_another_away() {
    let game = Game::new().ally(json!({})).skill("sale destroy left").ally(json!({}));
    let table = game.deal(WIN).then(Command::Sell(1));
    assert_eq!(Vec::from_iter(table.view().generals().map(|it| it.id)), [id("g2")]);
}

#[test]
fn a_rescue_that_costs_its_owner_is_not_copied_for_free() {
    let leave = skill("_ leave", json!({ "condition": "fired = 1" }));
    let game = Game::new().skill("passive copy right");
    let game = game.skill_with("defeat gain hands 1", json!({ "also": [leave] }));
    let table = game.edit("settings", json!({ "hands": 1 })).deal("K 6 10 7  K 6 10 7");
    assert_eq!(table.play().go_on().play().go_on().view().phase(), Phase::Defeat);
}
