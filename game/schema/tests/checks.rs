//! The game's own content checks, on small made-up tables.

use sanguopai_schema::sanguopai::{Condition, Content, check};
use serde_json::{Value, json};
use sheetbake_types::{Finding, Notation};

/// The findings about one table, when only `tables` have rows.
fn findings(about: &str, tables: Value) -> Vec<Finding> {
    let content = with(json!(Content::default()), &tables);
    let mut findings = check(&serde_json::from_value(content).unwrap());
    findings.retain(|finding| finding.table == about);
    findings
}

fn with(mut base: Value, columns: &Value) -> Value {
    base.as_object_mut().unwrap().extend(columns.as_object().unwrap().clone());
    base
}

fn row(columns: Value) -> Value {
    let text = json!({ "zh": "字", "en": "text" });
    with(json!({ "name": text, "history": text, "skill_name": text }), &columns)
}

fn general(columns: &Value) -> Value {
    let plain = json!({ "id": "g", "faction": "qun", "rarity": "common", "trigger": "score", "effect": "add", "value": 50 });
    row(with(plain, columns))
}

fn enemy(id: &str, campaign: &str, order: u32, morale: u64) -> Value {
    row(
        json!({ "id": id, "campaign": campaign, "order": order, "morale": morale, "threshold": 17, "temperament": "steady" }),
    )
}

fn cells(findings: &[Finding]) -> Vec<(usize, &'static str)> {
    findings.iter().filter_map(|finding| finding.cell).collect()
}

#[test]
fn a_skill_that_makes_no_sense_is_blamed_on_one_column() {
    let condition = |cell| Condition::parse(cell).unwrap();
    let cases = [
        (json!({}), None),
        (
            json!({ "trigger": "passive", "effect": "change", "target": "hits", "value": 1, "per": "wei_allies" }),
            None,
        ),
        (
            json!({ "trigger": "push", "effect": "turn", "target": "win", "value": null, "limit": 1 }),
            None,
        ),
        (json!({ "target": "hands" }), Some("target")),
        (json!({ "effect": "gain" }), Some("target")),
        (json!({ "trigger": "market" }), Some("trigger")),
        (json!({ "trigger": "loss" }), Some("trigger")),
        (json!({ "effect": "turn", "target": "win", "value": null }), Some("trigger")),
        (json!({ "value": null }), Some("value")),
        (json!({ "effect": "multiply", "value": -1 }), Some("value")),
        (json!({ "effect": "gain", "target": "hands", "value": 0.5 }), Some("value")),
        (
            json!({ "trigger": "hit", "effect": "transform", "target": "hand", "value": 14 }),
            Some("value"),
        ),
        (json!({ "trigger": "play", "effect": "halt" }), Some("value")),
        (json!({ "effect": "grow" }), Some("per")),
        (
            json!({ "trigger": "play", "effect": "halt", "value": null, "per": "cards" }),
            Some("per"),
        ),
        (
            json!({ "trigger": "sale", "effect": "gain", "target": "money", "per": "cards" }),
            Some("per"),
        ),
        (json!({ "trigger": "hit", "condition": condition("margin > 1") }), Some("condition")),
        (
            json!({ "trigger": "passive", "effect": "change", "target": "hits", "chance": 0.5 }),
            Some("chance"),
        ),
        (json!({ "chance": 0 }), Some("chance")),
        (json!({ "limit_per": "round" }), Some("limit")),
    ];
    for (columns, blamed) in cases {
        let found = findings("generals", json!({ "generals": [general(&columns)] }));
        assert_eq!(cells(&found), Vec::from_iter(blamed.map(|column| (0, column))), "{columns}");
    }
}

#[test]
fn a_wrong_target_lists_the_right_ones() {
    let found =
        findings("generals", json!({ "generals": [general(&json!({ "effect": "turn" }))] }));
    assert!(found[0].message.en().ends_with("win (獲勝), push (平局)"), "{found:?}");
    assert!(found[0].message.zh().ends_with("「獲勝」、「平局」"), "{found:?}");
}

#[test]
fn empty_tables_are_reported() {
    for (table, count) in [("settings", 1), ("enemies", 1), ("rarities", 4), ("factions", 4)] {
        assert_eq!(findings(table, json!({})).len(), count, "{table}");
    }
}

#[test]
fn a_rarity_with_weight_needs_a_general_to_offer() {
    let faults = |about, weight: u32, columns: Value| {
        let rarity = row(json!({ "id": "rare", "price": 600, "weight": weight }));
        findings(about, json!({ "rarities": [rarity], "generals": [general(&columns)] })).len()
    };
    assert_eq!(faults("generals", 1, json!({ "rarity": "rare" })), 0);
    assert_eq!(faults("generals", 0, json!({})), 0);
    assert_eq!(faults("generals", 1, json!({})), 1);
    assert_eq!(faults("generals", 1, json!({ "rarity": "rare", "recruit_only": true })), 1);
    assert_eq!(faults("rarities", 0, json!({})), faults("rarities", 1, json!({})) + 1);
    assert_eq!(
        faults("enemies", 1, json!({ "recruit_only": true })),
        faults("enemies", 1, json!({})) + 1
    );
}

#[test]
fn stages_keep_to_their_campaigns() {
    let campaigns = json!([
        row(json!({ "id": "early", "min_morale": 100, "max_morale": 500 })),
        row(json!({ "id": "late", "min_morale": 5000 })),
        row(json!({ "id": "reversed", "min_morale": 9, "max_morale": 8 })),
    ]);
    let blamed = |about, second: Value| {
        let enemies =
            json!([enemy("a", "early", 10, 100), second, enemy("c", "late", 30, 9_000_000)]);
        cells(&findings(about, json!({ "campaigns": campaigns, "enemies": enemies })))
    };
    assert_eq!(blamed("enemies", enemy("b", "early", 20, 500)), []);
    assert_eq!(blamed("enemies", enemy("b", "dangling", 20, 1)), []);
    assert_eq!(blamed("enemies", enemy("b", "early", 20, 501)), [(1, "morale")]);
    assert_eq!(blamed("enemies", enemy("b", "late", 20, 4999)), [(1, "morale")]);
    assert_eq!(blamed("enemies", enemy("b", "early", 10, 200)), [(1, "order")]);
    assert_eq!(blamed("enemies", enemy("b", "early", 40, 200)), [(1, "order")]);
    assert_eq!(blamed("campaigns", enemy("b", "early", 20, 500)), [(2, "max_morale")]);
}
