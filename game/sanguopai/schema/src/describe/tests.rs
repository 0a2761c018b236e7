use game_common::{Choice, Lang};
use proptest::{option, prelude::*, sample::select, test_runner::RngSeed};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sheetbake_types::Notation;

use super::*;
use crate::{Clause, Condition, Content, Effect, Limit, Skill, Span, Stat, Target, Trigger};

fn rows<T: DeserializeOwned>(rows: impl IntoIterator<Item = Value>) -> T {
    serde_json::from_value(Value::from_iter(rows)).unwrap()
}

fn text(zh: &str, en: &str) -> Value {
    json!({ "zh": zh, "en": en })
}

fn texts<T: DeserializeOwned>(texts: &[(&str, &str, &str)]) -> T {
    rows(texts.iter().map(|(id, zh, en)| json!({ "id": id, "text": text(zh, en) })))
}

fn condition(cell: &str) -> Condition {
    Condition::parse(cell).unwrap()
}

/// Only the rows that the tests use.
fn fixture() -> Content {
    let idiom = |cell, en| json!({ "condition": condition(cell), "text": text("慣用", en) });
    let stat = |id, name, per, condition| json!({ "id": id, "name": text("名", name), "per": text("每張", per), "condition": text("有{comparison}{number}張", condition) });
    Content {
        phrases: texts(&[
            ("triggered", "{trigger}，{gain}", "{trigger}, {gain}"),
            ("triggered_bonus", "{trigger}{gain}", "{trigger}, {gain}"),
            ("each_round", "每回合{gain}", "{gain} each round"),
            (
                "triggered_if",
                "{trigger}，若{condition}，{gain}",
                "{trigger}, if {condition}, {gain}",
            ),
            ("passive_if", "只要{condition}，{gain}", "while {condition}, {gain}"),
            ("both", "{first}且{second}", "{first} and {second}"),
            ("per", "{per}{gain}", "{gain} {per}"),
            ("chance", "{chance}機率{gain}", "{chance} chance: {gain}"),
            ("for_round", "本回合{gain}", "{gain} this round"),
            ("limit_battle", "{skill}（每場{times}）", "{skill} ({times} a battle)"),
            ("once", "一次", "once"),
            ("times", "{number}次", "{number} times"),
            ("at_least", "至少", "at least"),
            ("at_most", "至多", "at most"),
            ("between", "介於", "from"),
            ("range", "{low}～{high}", "{low} to {high}"),
            ("less_than", "{first}小於{second}", "{first} is below {second}"),
            ("add", "{value}傷害", "{value} damage"),
            ("multiply", "×{value}倍率", "×{value} damage"),
            ("change", "{target}{value}", "{target} {value}"),
            ("lose_money", "失去${value}", "lose ${value}"),
        ]),
        trigger_phrases: texts(&[
            ("score", "獲勝時", "on a win"),
            ("hit", "每次要牌", "on each hit"),
        ]),
        target_phrases: rows([
            json!({ "id": "price", "name": text("價格", "prices") }),
            json!({ "id": "hits", "name": text("要牌", "hits"), "change": text("要牌{value}", "{value} {value|hit|hits}") }),
        ]),
        stat_phrases: rows([
            stat(
                "cards",
                "your hand size",
                "per card",
                "you hold {comparison} {number} {number|card|cards}",
            ),
            stat("total", "your total", "per point", "your total is {comparison} {number}"),
        ]),
        idioms: rows([
            idiom("aces >= 1", "you hold an ace"),
            idiom("aces >= 1; cards = 1", "you hold a lone ace"),
        ]),
        ..Content::default()
    }
}

fn skill(trigger: Trigger, effect: Effect, target: Option<Target>, value: f64) -> Clause {
    Clause { target, ..Clause::plain(trigger, effect, Some(value)) }
}

fn alone(clause: Clause) -> Skill {
    Skill::new(clause, Default::default(), 0)
}

fn flat_add() -> Clause {
    skill(Trigger::Score, Effect::Add, None, 50.0)
}

fn both_languages(skill: Clause) -> [String; 2] {
    Lang::ALL.map(|lang| skill_text(&fixture(), &alone(skill), lang))
}

fn english(skill: Clause) -> String {
    skill_text(&fixture(), &alone(skill), Lang::En)
}

#[test]
fn a_card_states_the_gain() {
    assert_eq!(both_languages(flat_add()), ["獲勝時 +50 傷害", "On a win, +50 damage"]);
    let multiplier = skill(Trigger::Hit, Effect::Multiply, None, 1.2);
    assert_eq!(both_languages(multiplier), ["每次要牌 ×1.2 倍率", "On each hit, ×1.2 damage"]);
}

#[test]
fn every_part_of_a_skill_is_said() {
    let skill = Clause {
        condition: condition("cards >= 3"),
        per: Some(Stat::Cards),
        chance: Some(0.07),
        limit: Some(Limit { times: 2, span: Span::Battle }),
        ..flat_add()
    };
    let expected = [
        "獲勝時，若有至少 3 張，7% 機率每張 +50 傷害（每場 2 次）",
        "On a win, if you hold at least 3 cards, 7% chance: +50 damage per card (2 times a battle)",
    ];
    assert_eq!(both_languages(skill), expected);
}

#[test]
fn certainty_goes_unsaid_and_one_time_is_once() {
    let limit = Some(Limit { times: 1, span: Span::Battle });
    let skill = Clause { chance: Some(1.0), limit, ..flat_add() };
    assert_eq!(english(skill), "On a win, +50 damage (once a battle)");
}

#[test]
fn conditions_read_as_speech() {
    for (cell, expected) in [
        ("total > 16", "your total is at least 17"),
        ("cards < 2", "you hold at most 1 card"),
        (
            "total < 20; cards >= 2; total >= 17",
            "your total is from 17 to 19 and you hold at least 2 cards",
        ),
        ("cards < total", "your hand size is below your total"),
        ("aces != 0", "you hold an ace"),
        ("aces > 0; cards = 1", "you hold a lone ace"),
    ] {
        let skill = Clause { condition: condition(cell), ..flat_add() };
        assert_eq!(english(skill), format!("On a win, if {expected}, +50 damage"));
    }
}

#[test]
fn changes_have_a_unit_and_a_duration() {
    let change = |trigger, target, value| skill(trigger, Effect::Change, Some(target), value);
    assert_eq!(english(change(Trigger::Passive, Target::Price, -0.2)), "Prices -20%");
    assert_eq!(english(change(Trigger::Hit, Target::Hits, 1.0)), "On each hit, +1 hit this round");
    let conditional =
        Clause { condition: condition("aces > 0"), ..change(Trigger::Passive, Target::Hits, 2.0) };
    assert_eq!(english(conditional), "While you hold an ace, +2 hits each round");
    let cost = skill(Trigger::Hit, Effect::Gain, Some(Target::Money), -1500.0);
    assert_eq!(both_languages(cost), ["每次要牌，失去 $1,500", "On each hit, lose $1,500"]);
}

#[test]
fn a_wrong_or_missing_placeholder_is_reported_at_its_cell() {
    assert_eq!(check(&fixture()), []);
    let phrases =
        texts(&[("once", "一次", "once"), ("add", "{valeu} 傷害", "{value|point|points}")]);
    let findings = crate::check(&Content { phrases, ..fixture() });
    let at = |column| findings.iter().find(|finding| finding.cell == Some((1, column))).unwrap();
    assert_eq!(at("text.zh").message.en(), "the game has nothing to put in {valeu}");
    assert!(at("text.en").message.en().contains("lacks {value}"));
}

#[test]
fn each_missing_row_is_reported() {
    let findings = crate::check(&fixture());
    let count = |table| findings.iter().filter(|finding| finding.table == table).count();
    assert_eq!(count("phrases"), Phrase::ALL.len() - fixture().phrases.len());
    assert_eq!(count("trigger_phrases"), Trigger::ALL.len() - 2);
    assert_eq!(count("target_phrases"), Target::ALL.len() - 2);
    assert_eq!(count("stat_phrases"), Stat::ALL.len() - 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_skill_fills_every_placeholder_that_the_check_demands(
        (trigger, effect) in (select(Trigger::ALL), select(Effect::ALL)),
        (target, per) in (option::of(select(Target::ALL)), option::of(select(Stat::ALL))),
        (value, chance) in (any::<f64>(), option::of(0.0..1.0)),
        limit in option::of((1..3_u32, select(Span::ALL))),
        cell in select(&["", "total = 3; cards != 2", "total > 3; total < 9", "total > cards"][..]),
    ) {
        let phrases = rows(Phrase::ALL.iter().map(|phrase| {
            let template = phrase.placeholders().iter().fold("x".into(), |all: String, name| all + " {" + name + "}");
            json!({ "id": phrase, "text": text(&template, &template) })
        }));
        let limit = limit.map(|(times, span)| Limit { times, span });
        let skill = Clause { condition: condition(cell), per, chance, limit, ..skill(trigger, effect, target, value) };
        let text = skill_text(&Content { phrases, ..fixture() }, &alone(skill), Lang::En);
        prop_assert!(!text.is_empty() && !text.contains('{'), "{text}");
    }
}
