//! What SanGuoPai's cards say, in the fixtures' phrases.

use game_common::Lang;
use game_tables::fixtures::SANGUOPAI;
use sanguopai_schema::{Condition, HasSkill, describe::*};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sheetbake_types::Notation;

fn with<T: Serialize + DeserializeOwned>(row: &T, cells: Value) -> T {
    let mut row = json!(row);
    row.as_object_mut().unwrap().extend(cells.as_object().unwrap().clone());
    serde_json::from_value(row).unwrap()
}

fn when(cell: &str) -> Condition {
    Condition::parse(cell).unwrap()
}

fn both(text: impl Fn(Lang) -> String) -> [String; 2] {
    [Lang::Zh, Lang::En].map(text)
}

/// Of a skill that adds 50 on a win, but for these cells.
fn card(cells: Value) -> [String; 2] {
    let plain = json!({ "trigger": "score", "effect": "add", "target": null, "value": 50 });
    let row = with(&with(&SANGUOPAI.lord_rules.rows()[0], plain), cells);
    both(|lang| skill_text(&SANGUOPAI, &row.skill(), lang))
}

#[test]
fn effects_that_happen_together_share_a_sentence() {
    let money = json!({ "effect": "gain", "target": "money", "value": 25 });
    assert_eq!(
        card(json!({ "also": [money] })),
        ["獲勝時 +50 傷害，獲得 $25", "On a win, +50 damage, gain $25"]
    );
    let follows = json!({ "effect": "multiply", "value": 2, "condition": when("fired = 1") });
    assert_eq!(
        card(json!({ "condition": when("aces >= 1"), "limit": 1, "also": [follows] }))[1],
        "On a win, if you hold an ace: +50 damage, ×2 damage (once a battle)"
    );
}

#[test]
fn an_effect_does_not_seem_to_share_a_condition_that_it_lacks() {
    let doubles = json!({ "effect": "multiply", "value": 2 });
    assert_eq!(
        card(json!({ "condition": when("aces >= 1"), "also": [doubles] }))[1],
        "On a win, +50 damage if you hold an ace. On a win, ×2 damage"
    );
    let halves = json!({ "effect": "multiply", "value": 0.5, "condition": when("fired = 0") });
    assert_eq!(
        card(json!({ "condition": when("aces >= 1"), "also": [halves] })),
        [
            "獲勝時，若手上有 A，+50 傷害；否則 ×0.5 倍率",
            "On a win, +50 damage if you hold an ace; otherwise ×0.5 damage"
        ]
    );
}

#[test]
fn an_or_says_how_far_it_reaches() {
    let english = |cell| card(json!({ "condition": when(cell) }))[1].clone();
    assert!(english("total = 20 or total = 21").ends_with("if your total is exactly 20 or 21"));
    assert!(
        english("boss = 1; aces >= 1 or faces >= 1")
            .ends_with("if you face a boss and either you hold an ace or you hold a face card")
    );
}

#[test]
fn long_figures_are_rounded() {
    let cells = json!({ "effect": "multiply", "value": 1.2544, "chance": 1.0 / 6.0 });
    assert_eq!(card(cells)[1], "On a win, 16.7% chance: ×1.25 damage");
    assert_eq!([1.005, 1.045, 0.5, 12.0].map(format_factor), ["1.005", "1.045", "0.5", "12"]);
}

#[test]
fn a_rank_is_set_apart_from_its_bonus_and_interest_is_a_share() {
    assert_eq!(card(json!({ "per": "sevens" }))[0], "獲勝時，每張 7 +50 傷害");
    let interest = json!({ "effect": "gain", "target": "money", "value": 0.2, "per": "money" });
    assert_eq!(card(interest)[1], "On a win, gain 20% of your money");
}

#[test]
fn a_formation_reads_as_at_its_level() {
    let geese = SANGUOPAI.formations.find("wild_geese").unwrap();
    let factors = [0, 1, 3].map(|level| formation_text(&SANGUOPAI, geese, level, Lang::En));
    assert!(
        factors[0] == factors[1] && factors[1].contains("×1.4 ") && factors[2].contains("×1.8 ")
    );
}

#[test]
fn an_inscription_speaks_of_its_own_card() {
    let edge = with(SANGUOPAI.inscriptions.find("edge").unwrap(), json!({ "trigger": "discard" }));
    assert_eq!(
        both(|lang| inscription_text(&SANGUOPAI, &edge, lang)),
        [
            "刻在所選點數的每張牌上。棄掉此牌時 +40 傷害",
            "Inscribe every card of one rank. When you discard it, +40 damage"
        ]
    );
    let levy = SANGUOPAI.edits.find("levy").unwrap();
    assert_eq!(edit_text(&SANGUOPAI, levy, Lang::En), "Add 3 copies of one card");
}

#[test]
fn a_lords_deck_is_told_by_how_it_differs() {
    let lines = |id, cells| {
        lord_lines(&SANGUOPAI, &with(SANGUOPAI.lords.find(id).unwrap(), cells), Lang::En)
    };
    assert_eq!(lines("liu_bei", json!({})), ["The plain deck of 52 cards"]);
    assert_eq!(lines("cao_cao", json!({})), ["40 cards: no J, Q, K", "+1 discard each battle"]);
    assert_eq!(
        lines(
            "liu_bei",
            json!({ "ranks": [1, 1, 7, 13], "suits": ["hearts", "hearts", "clubs", "clubs"] })
        ),
        ["16 cards: only A, 7, K; A ×2; only hearts, clubs"]
    );
}
