use std::collections::BTreeSet;

use super::*;

fn enemy(temperament: &str) -> Game {
    Game::new().edit("enemies", json!({ "temperament": temperament }))
}

/// The fixture gives every temperament the value 2, and a threshold of 17.
#[test]
fn each_temperament_draws_in_its_own_way() {
    let cases = [
        ("steady", "K Q", "10 6 A 2", "10 6 A"),
        ("steady", "K Q", "A 6 2", "A 6"),
        ("reckless", "K Q", "10 7 A 2", "10 7 A"),
        ("reckless", "K Q", "10 9 A", "10 9"),
        ("cautious", "K Q", "10 5 2", "10 5"),
        ("cautious", "K Q", "A 4 2 3", "A 4 2"),
        ("cunning", "K 2", "10 3 5", "10 3"),
        ("cunning", "K Q", "10 7 A A 2", "10 7 A A"),
        ("cunning", "K 7", "10 7 2", "10 7"),
        ("stubborn", "K Q", "A 6 2 2", "A 6 2"),
        ("stubborn", "K Q", "10 7 2", "10 7"),
        ("arrogant", "K Q", "2 3 2 3 4", "2 3 2 3"),
    ];
    for (temperament, hand, deck, drawn) in cases {
        let table = enemy(temperament).deal(&format!("{hand} {deck}")).play();
        assert_eq!(table.enemy_hand(), drawn, "{temperament} against {hand}");
    }
}

#[test]
fn an_erratic_enemy_stands_anywhere_near_its_threshold() {
    let tables = enemy("erratic").deal_each("K Q 10 5 A A A A", 0..100);
    let totals: BTreeSet<_> = tables.map(|table| table.play().view().enemy_total()).collect();
    assert_eq!(totals, (15..=19).collect());
}

#[test]
fn the_threshold_is_the_enemys_own_and_nobody_draws_on_twenty_one() {
    let timid = Game::new().edit("enemies", json!({ "threshold": 12 }));
    assert_eq!(timid.deal("K Q 10 2 5").play().enemy_hand(), "10 2");
    let rash = enemy("reckless").edit("enemies", json!({ "threshold": 21 }));
    assert_eq!(rash.deal("K Q 10 9 2 5").play().enemy_hand(), "10 9 2");
}
