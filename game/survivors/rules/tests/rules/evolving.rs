//! Weapons whose enchantments are complete.

use super::*;

/// Enchantments of three levels, but for `x`, `y` and `z` of one. Five levels double the attack.
fn evolving() -> Tables {
    let card = |tables: Tables, (id, levels)| {
        tables.add("cards", json!({ "id": id, "weapon": "gun", "levels": levels }))
    };
    let cards = [("a", 3), ("b", 3), ("c", 3), ("x", 1), ("y", 1), ("z", 1)];
    let evolution = json!({
        "id": "cannon", "weapon": "gun", "levels": 5, "first": percent("attack", 1.0),
        "trigger": "wave_start", "action": "crystals", "amount": 3, "limit": 1,
    });
    cards
        .into_iter()
        .fold(Tables::new(), card)
        .add("evolutions", evolution)
        .add("cards", json!({ "id": "plain" }))
}

fn holding(tables: &Tables, cards: &'static str) -> Run {
    tables.run_with(|setup| setup.cards = cards.split_whitespace().map(id).collect())
}

#[test]
fn it_takes_every_slot_and_enough_levels_or_all_that_there_are() {
    let cases = [
        ("", 0),
        ("a plain plain", 1),
        ("a a a b b b", 4),
        ("a b c c", 4),
        ("a a b c c", 5),
        ("x y z", 5),
    ];
    for (cards, done) in cases {
        let run = holding(&evolving(), cards);
        let dps = if done == 5 { 20.0 } else { 10.0 };
        assert_eq!(
            (run.growth().unwrap().done, run.evolution().is_some(), run.dps()),
            (done, done == 5, dps),
            "{cards}"
        );
    }
}

#[test]
fn a_purchase_evolves_it_and_a_save_keeps_that_and_its_uses() {
    let tables = evolving().set("settings", json!({ "starting_crystals": 100 }));
    let mut run = holding(&tables, "a a b c");
    run.finish_wave();
    let card = run.shop().unwrap().cards[0].card;
    assert!(run.evolution().is_none() && run.growth_with(card).unwrap().is_complete());
    run.apply(Command::BuyCard(0)).unwrap();
    let crystals = run.player().crystals;
    for _ in 0..2 {
        run = Run::restore(run.rules(), &run.save().unwrap()).unwrap();
        run.next_wave();
        assert_eq!((run.dps(), run.player().crystals), (20.0, crystals + 3));
        run.finish_wave();
    }
}

#[test]
fn new_content_decides_anew_whether_it_has_evolved() {
    let mut run = holding(&evolving(), "a b c c");
    for (levels, dps) in [(4, 20.0), (6, 10.0)] {
        run.reload(&evolving().set("evolutions", json!({ "levels": levels })).rules()).unwrap();
        assert_eq!(run.dps(), dps);
    }
}
