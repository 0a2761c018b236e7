use game_tables::fixtures::SANGUOPAI;
use sanguopai_schema::{Condition, Content, General, slips};
use serde_json::{Value, json};
use sheetbake_types::{Finding, Notation, Slip, Table};

use crate::{assert_cases, changed};

fn condition(cell: &str) -> Condition {
    Condition::parse(cell).unwrap()
}

/// A general of Wei who adds 50 on a win, but for these cells.
fn general(cells: &Value) -> Value {
    let mut row = json!({
        "faction": "wei", "trigger": "score", "effect": "add", "target": null, "value": 50,
        "per": null, "condition": null,
    });
    row.as_object_mut().unwrap().extend(cells.as_object().unwrap().clone());
    json!({ "generals new": row })
}

fn of_condition(trigger: &str, cell: &str) -> Option<Finding> {
    let cells = json!({ "trigger": trigger, "condition": condition(cell) });
    let found = slips(&changed(&*SANGUOPAI, &general(&cells)));
    found.into_iter().find(|it| it.cell == Some((SANGUOPAI.generals.len(), "condition")))
}

#[test]
fn a_skills_value_is_held_against_its_effect() {
    let cases = json!([
        [{ "effect": "multiply", "value": 150 }, "hundredfold generals.value"],
        [{ "effect": "multiply", "value": 0.015 }, "hundredfold generals.value"],
        [{ "effect": "multiply", "value": 1 }, "no-effect generals.value"],
        [{ "effect": "multiply", "value": 0 }, "takes-all generals.value"],
        [{ "effect": "multiply", "value": 0.2 }, "stray-fraction generals.value"],
        [{ "effect": "multiply", "value": 10 }],
        [{ "effect": "multiply", "value": 20, "chance": 0.1 }],
        [{ "value": 0.5 }, "stray-fraction generals.value"],
        [{ "value": 0.1, "per": "cards" }, "stray-fraction generals.value"],
        [{ "value": 0.1, "per": "money" }],
        [{ "effect": "grow", "value": 10, "per": "cards" }, "hundredfold generals.value"],
        [{ "effect": "grow", "value": 3, "per": "cards" }, "hundredfold generals.value"],
        [{ "effect": "grow", "value": 1, "per": "aces" }],
        [{ "effect": "gain", "target": "spoils", "value": 10 }, "hundredfold generals.value"],
        [{ "effect": "gain", "target": "money", "value": 10, "per": "money" }, "hundredfold generals.value"],
        [{ "effect": "strike", "target": "morale", "value": 10 }, "hundredfold generals.value"],
        [{ "effect": "strike", "target": "morale", "value": 0.1 }],
        [{ "effect": "gain", "target": "hands", "value": -3 }, "takes-all generals.value"],
        [{ "effect": "gain", "target": "hands", "value": -2 }],
        [{ "chance": 0 }, "no-effect generals.chance"],
        [{ "per": "times_fired" }, "never-starts generals.per"],
        [{ "condition": condition("times_fired >= 1") }, "never-starts generals.condition"],
        [{ "condition": condition("times_fired < 3") }],
        [{ "condition": condition("reds = 0"), "per": "hearts" }, "never-holds generals.per"],
        [{ "condition": condition("total <= 180") }, "no-effect generals.condition"],
        [{ "condition": condition("total >= 100") }, "outlier generals.condition"],
        [{ "condition": condition("round >= 30") }, "outlier generals.condition"],
        [{ "condition": condition("round >= 5") }],
        [{ "recruit_only": true }, "unused-row generals.recruit_only"],
    ]);
    let mut cases = cases.as_array().unwrap().clone();
    cases.iter_mut().for_each(|case| case[0] = general(&case[0]));
    assert_cases(&*SANGUOPAI, slips, &cases.into());
}

#[test]
fn a_condition_is_tried_on_real_hands() {
    let impossible = [
        "total >= 210",
        "reds = 0; hearts >= 1",
        "suits = 1; reds >= 1; blacks >= 1",
        "suits = 4; cards <= 3",
        "same_suit >= 3; suits >= 3; cards <= 4",
        "hearts > reds",
        "faces >= 2; total < 20",
        "cards = 2; total = 21; aces = 0",
        "cards = 2; total = 21; low_cards >= 1",
        "straight >= 5; total < 15",
        "straight >= 3; same_rank >= 2; cards <= 3",
        "faces = cards; last_card < 10",
        "hits = 0; cards >= 3",
        "discards = 0; points_discarded >= 7",
        "discards >= 1; battle_discards = 0",
        "round = 1; battle_wins >= 1",
        "enemy_bust = 1; enemy_total <= 10",
        "up_card = 1",
        "wei_allies = 0",
        "factions = 1; shu_allies >= 1",
        "allies <= 2; allies_left >= 2",
    ];
    for cell in impossible {
        let slip = of_condition("score", cell).and_then(|it| it.slip);
        assert_eq!(slip, Some(Slip::NeverHolds), "{cell}");
    }
    let possible = [
        "cards = 2; total = 21",
        "cards >= 7; total <= 21",
        "straight >= 5; total = 15",
        "straight >= 3; faces = 2; aces = 1; cards = 3",
        "reds = 0; spades >= 1; suits = 2",
        "total >= 30",
        "hits = 0; cards = 1",
        "total = 20; enemy_total = 19; margin = 1",
        "stages_cleared >= 100",
    ];
    for cell in possible {
        assert_eq!(of_condition("score", cell), None, "{cell}");
    }
}

#[test]
fn the_warning_names_the_comparisons_that_clash_or_the_likely_number() {
    let clash = of_condition("score", "total >= 17; reds = 0; round = 2; hearts >= 1").unwrap();
    assert!(clash.message.en().contains("\"reds = 0; hearts >= 1\""), "{clash:?}");
    let help = of_condition("bust", "total >= 220").unwrap().help.unwrap();
    assert_eq!(help.en(), "did you mean \"total >= 22\"?");
    assert_eq!(help.zh(), "是不是要寫「點數 >= 22」？");
}

#[test]
fn a_handicap_of_50_is_taken_for_a_half() {
    let before = slips(&SANGUOPAI);
    let found = slips(&changed(&*SANGUOPAI, &json!({ "boss_rules peerless": { "value": 50 } })));
    let help = found.into_iter().find(|it| !before.contains(it)).and_then(|it| it.help);
    assert_eq!(help.unwrap().en(), "for 50%, type 50%");
}

/// Every stat of a hand of ranks, each with a suit from 0 to 3, worked out the plain way.
fn described(hand: &[(usize, usize)]) -> String {
    let count =
        |has: &dyn Fn(usize, usize) -> bool| hand.iter().filter(|it| has(it.0, it.1)).count();
    let (of_rank, of_suit) = (|rank| count(&|it, _| it == rank), |suit| count(&|_, it| it == suit));
    let hard: usize = hand.iter().map(|it| it.0.min(10)).sum();
    let run = |start| (start..=14).take_while(|rank| of_rank((rank - 1) % 13 + 1) > 0).count();
    let stats = [
        ("cards", hand.len()),
        ("total", if of_rank(1) > 0 && hard <= 11 { hard + 10 } else { hard }),
        ("aces", of_rank(1)),
        ("faces", count(&|rank, _| rank > 10)),
        ("low_cards", count(&|rank, _| (2..=5).contains(&rank))),
        ("same_rank", (1..=13).map(of_rank).max().unwrap()),
        ("straight", (1..=13).map(run).max().unwrap()),
        ("last_card", hand[hand.len() - 1].0.min(10)),
        ("suits", (0..4).filter(|&suit| of_suit(suit) > 0).count()),
        ("same_suit", (0..4).map(of_suit).max().unwrap()),
        ("hearts", of_suit(0)),
        ("reds", of_suit(0) + of_suit(1)),
    ];
    stats.map(|(stat, value)| format!("{stat} = {value}")).join("; ")
}

#[test]
fn whatever_a_dealt_hand_meets_is_never_called_impossible() {
    let plain = changed(&*SANGUOPAI, &general(&json!({ "trigger": "play" })));
    let row = *plain.generals.last().unwrap();
    let rows = (1..=120).map(|deal: usize| {
        // 53 is prime, so each step goes through the deck in an order of its own.
        let cards = (1..=1 + deal % 5).map(|at| (deal * 7 % 52 + 1) * (at + deal % 11) % 53 - 1);
        let hand = Vec::from_iter(cards.map(|card| (card % 13 + 1, card / 13)));
        General { condition: Some(condition(&described(&hand))), ..row }
    });
    let content = Content {
        generals: Table::from_iter(rows),
        settings: plain.settings,
        ..Content::default()
    };
    assert_eq!(slips(&content), []);
}

#[test]
fn stages_rise_to_their_bosses_and_achievements_keep_count() {
    let inserted = |order| json!({ "order": order, "morale": 100 });
    let counts = |cell| json!({ "condition": condition(cell) });
    let cases = json!([
        [{ "enemies deng_mao": { "morale": 400 } }, "out-of-order enemies.morale"],
        [{ "enemies deng_mao": { "morale": 160 } }],
        [{ "enemies xu_rong": { "morale": 700 } }, "out-of-order enemies.morale"],
        [{ "enemies new": inserted(15) }, "stale-count achievements.condition"],
        [{ "enemies a": inserted(15), "enemies b": inserted(16) }, "stale-count achievements.condition"],
        [{ "enemies new": inserted(15), "achievements turbans_quelled": counts("stages_cleared >= 11") }],
        [{ "achievements new": counts("stages_cleared >= 12") }],
        [{ "tiers heaven": { "morale_factor": 130 } }, "hundredfold tiers.morale_factor"],
        [{ "schemes goad": { "price_share": 35 } }, "hundredfold schemes.price_share"],
        [{ "boss_rules waiting_game": { "value": -3 } }, "takes-all boss_rules.value"],
        [{ "boss_rules peerless": { "value": 0.2 } }],
        [{ "bonds wei_7": { "members": 70 } }, "never-holds bonds.members"],
    ]);
    assert_cases(&*SANGUOPAI, slips, &cases);
}

#[test]
fn a_drawback_beside_a_gain_is_no_slip_but_a_further_effect_can_be_one() {
    let cases = json!([
        [{ "also": [{ "effect": "multiply", "value": 0.5 }] }],
        [{ "effect": "multiply", "value": 0.5, "also": [{ "effect": "add", "value": 500 }] }],
        [{ "also": [{ "effect": "multiply", "value": 0, "condition": condition("total < 19") }] }],
        [{ "also": [{ "trigger": "passive", "effect": "change", "target": "hands", "value": -1 }] }],
        [{ "also": [{ "trigger": "passive", "effect": "change", "target": "hits", "value": -3 }] }],
        [{ "also": [{ "effect": "add", "value": 5, "per": "times_fired" }] }],
        [{ "per": "counter", "also": [{ "effect": "count", "value": 1 }] }],
        [{ "per": "counter", "counter": 3 }],
        [{ "per": "counter" }, "never-starts generals.per"],
        [{ "also": [{ "effect": "multiply", "value": 0 }] }, "takes-all generals.also.1.value"],
        [{ "also": [{ "effect": "multiply", "value": 150 }] }, "hundredfold generals.also.1.value"],
        [{ "condition": condition("total = 20 or total = 21") }],
        [{ "condition": condition("total = 20 or total = 210") }, "never-holds generals.condition"],
    ]);
    let mut cases = cases.as_array().unwrap().clone();
    cases.iter_mut().for_each(|case| case[0] = general(&case[0]));
    assert_cases(&*SANGUOPAI, slips, &cases.into());
}

#[test]
fn enemies_who_share_an_order_are_one_stage() {
    let boss = SANGUOPAI.enemies.iter().find(|it| it.is_boss()).unwrap();
    let beside =
        |morale| json!({ "enemies zz": { "order": boss.order, "morale": morale, "weight": 1 } });
    let cases = json!([
        [beside(boss.morale * 3 / 2)],
        [beside(boss.morale * 10), "out-of-order enemies.morale"],
        [beside(boss.morale / 10), "out-of-order enemies.morale"],
    ]);
    assert_cases(&*SANGUOPAI, slips, &cases);
}

#[test]
fn what_the_market_builds_is_judged_too() {
    let cases = json!([
        [{ "formations yoke": { "level_growth": 50 } }, "hundredfold formations.level_growth"],
        [{ "edits disband": { "price_share": 40 } }, "hundredfold edits.price_share"],
        [{ "inscriptions edge": { "value": 0.5 } }, "stray-fraction inscriptions.value"],
        [{ "ranks marshal": { "price": 10 } }, "out-of-order ranks.price"],
        [{ "lord_rules 0": { "trigger": "score", "effect": "multiply", "target": null, "value": 0.8 } }],
    ]);
    assert_cases(&*SANGUOPAI, slips, &cases);
}
