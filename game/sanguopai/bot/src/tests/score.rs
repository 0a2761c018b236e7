use clap::{Args, Command, FromArgMatches};
use playtest::{Failure, output::Style};
use serde_json::{Value, json};
use sheetbake_types::Language;

use super::{Game, zhang_jiao};
use crate::score::Score;

fn score(hand: &str, enemy: &str, more: &str, is_json: bool) -> Result<String, Failure> {
    let words =
        ["score", "--hand", hand, "--enemy", enemy].into_iter().chain(more.split_whitespace());
    let matches = Score::augment_args(Command::new("score")).get_matches_from(words);
    let style = Style { language: Language::TraditionalChinese, is_json };
    let halving =
        json!({ "id": "halving", "trigger": "score", "effect": "multiply", "value": 0.5 });
    let boss = json!({ "id": "boss", "morale": 5000, "boss_rule": "halving" });
    let game = Game::new().general(zhang_jiao(50)).row("boss_rules", halving).stage(boss);
    Score::from_arg_matches(&matches)?.run(&game.content(), style)
}

fn scored(hand: &str, enemy: &str, more: &str) -> Value {
    serde_json::from_str(&score(hand, enemy, more, true).unwrap()).unwrap()
}

#[test]
fn score_gives_the_designs_worked_figures() {
    let cases = [
        ("K 6", "10 9 5", "", json!(["win", 256, 256])),
        ("A K", "10 9", "", json!(["win", 231, 231])),
        ("2 3 4 5 6", "10 9", "--generals 張角", json!(["win", 240, 290])),
        ("K Q", "10 J", "--generals zhang_jiao", json!(["push", 240, 0])),
        ("K 7", "10 9", "", json!(["lose", 255, 0])),
        ("K Q 2", "10 6 9", "", json!(["bust", 0, 0])),
    ];
    for (hand, enemy, more, expected) in cases {
        let sheet = scored(hand, enemy, more);
        assert_eq!(json!([sheet["outcome"], sheet["base"], sheet["damage"]]), expected, "{hand}");
    }
}

#[test]
fn a_stage_brings_its_morale_and_its_boss_rule() {
    let sheet = scored("K Q", "10 9", "--stage boss");
    assert_eq!(
        json!([sheet["base"], sheet["damage"], sheet["stage"]["morale"]]),
        json!([240, 120, 5000])
    );
    assert_eq!(scored("K Q", "10 9", &format!("--stage {}", sheet["stage"]["number"])), sheet);
    assert_eq!(scored("K Q", "10 9", "--stage 1")["damage"], 240);
}

#[test]
fn cards_take_the_suits_given_or_else_the_next_that_is_free() {
    let sheet = scored("２，2 kh", "K♠️ K ♣A", "");
    assert_eq!(
        json!([sheet["hand"], sheet["enemy"]]),
        json!([["2♠", "2♥", "K♥"], ["K♠", "K♦", "A♣"]])
    );
}

#[test]
fn the_breakdown_is_in_the_language_asked_for() {
    let out = score("K Q", "10 9", "--generals zhang_jiao", false).unwrap();
    assert!(out.contains("240  基礎傷害：20 × 11 + 20") && out.contains("290  +50 張角"), "{out}");
}

#[test]
fn a_mistake_is_named_with_what_was_probably_meant() {
    let cases = [
        ("K 6", "--generals zhang_jaio", "no general \"zhang_jaio\"; the nearest is zhang_jiao"),
        ("K 6", "--generals zhang_jiao，張角", "named twice"),
        ("K 11", "", "\"11\" is not a card; the nearest is J"),
        ("K Qx", "", "the nearest is Q"),
        ("Kh K♥", "", "K♥ is there twice"),
        ("9 9 9 9", "", "only four cards of rank 9"),
        ("K 6", "--stage 0", "no stage 0; they run from 1 to"),
        ("K 6", "--stage bosss", "the nearest is boss"),
        ("K", "", "at least two cards"),
    ];
    for (hand, more, expected) in cases {
        let Err(Failure::Usage(error)) = score(hand, "10 9", more, false) else { panic!("{hand}") };
        assert!(error.en().contains(expected), "{error:?}");
    }
}
