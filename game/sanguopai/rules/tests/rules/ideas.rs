//! Twelve skills that a designer can write as rows, with no Rust.

use super::*;

/// Each is held, and passes the checks that a workbook's row would meet.
fn holding(rows: impl IntoIterator<Item = Value>) -> Game {
    let game = rows.into_iter().fold(Game::new(), Game::ally);
    let mut faults = sanguopai_schema::check(&game.content());
    faults.retain(|it| it.table == "generals" && it.cell.is_some());
    assert_eq!(Vec::from_iter(faults.iter().map(|it| it.message.en())), [""; 0]);
    game
}

fn adds(damage: u32) -> Value {
    json!({ "value": damage })
}

fn with(words: &str, condition: &str) -> Value {
    skill(words, json!({ "condition": condition }))
}

fn held(table: &Table) -> Vec<String> {
    table.view().generals().map(|general| general.id.to_string()).collect()
}

#[test]
fn copy_the_right_neighbour() {
    let game = holding([skill("passive copy right", json!({})), adds(50)]);
    assert_eq!(game.deal(WIN).play().damage(), 340);
}

#[test]
fn gain_a_scheme_on_a_straight() {
    let game = holding([with("play gain schemes 1", "straight >= 3")]);
    let game = game.row("schemes", skill("_ multiply 2", json!({})));
    let schemes = |deck| game.deal(deck).hit().play().view().schemes().count();
    assert_eq!((schemes("4 5 10 7 6"), schemes("4 5 10 7 8")), (1, 0));
}

#[test]
fn three_times_the_damage_but_one_hand_fewer() {
    let also = [skill("passive change hands -1", json!({}))];
    let table = holding([skill("score multiply 3", json!({ "also": also }))]).deal(WIN);
    assert_eq!(table.view().hands_left(), 2);
    assert_eq!(table.play().damage(), 720);
}

#[test]
fn money_and_damage_from_one_trigger() {
    let also = [skill("_ gain money 25", json!({}))];
    let table = holding([json!({ "also": also })]).deal(WIN).play();
    assert_eq!((table.damage(), table.view().money()), (290, 315));
}

#[test]
fn the_left_neighbour_fires_twice() {
    let game = holding([adds(50), skill("passive repeat left 1", json!({})), adds(7)]);
    assert_eq!(game.deal(WIN).play().damage(), 347);
}

#[test]
fn destroy_a_neighbour_and_keep_twice_its_bonus() {
    let also =
        [skill("_ destroy right", json!({})), skill("score add 1", json!({ "per": "counter" }))];
    let usurper = skill("battle_start count 2", json!({ "per": "right_bonus", "also": also }));
    let table = holding([usurper, adds(50), adds(7)]).deal(WIN);
    assert_eq!(held(&table), ["g0", "g2"]);
    assert_eq!(table.play().damage(), 347);
}

#[test]
fn turn_a_discarded_card_into_a_seven_for_the_rest_of_the_run() {
    let game = holding([skill("discard remake discarded 7", json!({}))]).morale(1);
    let table = game.deal("K Q 10 7 5h").hit().then(discard(&[2])).reach_market().go_on();
    let count = |card: &str| table.view().deck().iter().filter(|it| **it == cards(card)[0]).count();
    assert_eq!((count("5h"), count("7h"), table.view().deck().len()), (0, 2, 52));
}

#[test]
fn four_times_the_damage_with_one_chance_in_six_to_leave_after_each_battle() {
    let also = [skill("battle_won leave", json!({ "chance": 1.0 / 6.0 }))];
    let game = holding([skill("score multiply 4", json!({ "also": also }))]).morale(1);
    let tables = Vec::from_iter(game.deal_each(WIN, 0..600).map(Table::play));
    assert!(tables.iter().all(|table| table.damage() == 960));
    let left = tables.iter().filter(|table| held(table).is_empty()).count();
    assert!((75..=125).contains(&left), "{left}");
}

#[test]
fn forty_for_each_king_in_hand() {
    let game = holding([json!({ "value": 40, "per": "kings" })]);
    let damage = |deck| game.deal(deck).play().damage();
    assert_eq!([damage("K K 10 7"), damage(WIN), damage("Q J 10 7")], [320, 280, 240]);
}

#[test]
fn three_hundred_that_shrinks_by_thirty_each_hand_and_leaves_at_nothing() {
    let also = [skill("round_end count -30", json!({})), with("round_end leave", "counter = 0")];
    let game = holding([json!({ "value": 1, "per": "counter", "counter": 300, "also": also })]);
    let mut table = game.edit("settings", json!({ "hands": 20 })).deal(WIN);
    for bonus in (1..=10).rev().map(|hands| 30 * hands) {
        let Breakdown { base, damage, .. } = table.view().preview().unwrap().breakdown;
        assert_eq!(damage - base, bonus);
        table = table.play().go_on();
    }
    assert!(held(&table).is_empty());
}

#[test]
fn grows_with_each_twenty_one_and_resets_on_any_hit_past_it() {
    let also =
        [skill("score grow 0.5", json!({ "per": "counter" })), with("hit reset", "total > 21")];
    let game = holding([skill("twenty_one count 1", json!({ "also": also }))]);
    let table = game.deal("A K 10 7  A Q 10 7  K Q 10 7 5").play();
    assert_eq!(table.damage(), 346);
    let table = table.go_on().play();
    assert_eq!(table.damage(), 462);
    assert_eq!(table.go_on().hit().then(discard(&[2])).play().damage(), 240);
}

#[test]
fn survive_one_defeat_and_then_leave() {
    let saviour = skill("defeat gain hands 1", json!({ "also": [with("_ leave", "fired = 1")] }));
    let game = holding([saviour.clone(), saviour]).edit("settings", json!({ "hands": 1 }));
    let table = game.deal("K 6 10 7  K 6 10 7  K 6 10 7").play().go_on();
    assert_eq!((table.view().phase(), held(&table)), (Phase::Round, vec!["g1".into()]));
    assert_eq!(table.play().go_on().play().go_on().view().phase(), Phase::Defeat);
}
