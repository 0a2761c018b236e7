//! The game's own content checks, on small made-up tables.

use sanguopai_schema::{Condition, Content, check};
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
    assert!(found[0].message.en().ends_with("win (獲勝), push (平局), lose (落敗)"), "{found:?}");
    assert!(found[0].message.zh().ends_with("「獲勝」、「平局」、「落敗」"), "{found:?}");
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

#[test]
fn a_condition_that_its_trigger_can_never_meet_is_an_error() {
    let cases = [
        ("twenty_one", "total < 21", false),
        ("twenty_one", "total != 21", false),
        ("bust", "total <= 21", false),
        ("bust", "total = 22", true),
        ("score", "total > 21", false),
        ("score", "total >= 18; total <= 12", false),
        ("score", "enemy_bust != 1; enemy_bust != 0", false),
        ("score", "suits = 5", false),
        ("score", "cards > cards", false),
        ("score", "suits > total; total >= 4", false),
        ("score", "suits = 4; total = 21; cards < enemy_cards", true),
        ("hit", "hits = 0", false),
        ("round_start", "discards >= 1", false),
    ];
    for (trigger, cell, can_hold) in cases {
        let columns = json!({ "trigger": trigger, "condition": Condition::parse(cell).unwrap() });
        let found = findings("generals", json!({ "generals": [general(&columns)] }));
        assert_eq!(
            cells(&found),
            Vec::from_iter((!can_hold).then_some((0, "condition"))),
            "{cell}"
        );
    }
}

#[test]
fn a_total_over_21_can_score_once_a_relic_raises_the_bust_line() {
    let over = general(&json!({ "condition": Condition::parse("total > 21").unwrap() }));
    let relic = json!({ "id": "r", "price_share": 1, "trigger": "passive", "effect": "change", "target": "bust_line", "value": 1 });
    assert_eq!(findings("generals", json!({ "generals": [over], "relics": [row(relic)] })), []);
}

#[test]
fn only_a_general_has_neighbours() {
    let rule = |target| {
        row(json!({ "id": "b", "trigger": "passive", "effect": "disable", "target": target }))
    };
    let found = findings("boss_rules", json!({ "boss_rules": [rule("leftmost"), rule("left")] }));
    assert_eq!(cells(&found), [(1, "target")]);
}

#[test]
fn a_lord_whom_nothing_unlocks_is_only_warned_of() {
    let lord = |id, order, locked| row(json!({ "id": id, "order": order, "locked": locked }));
    let found = findings("lords", json!({ "lords": [lord("a", 0, false), lord("b", 1, true)] }));
    assert_eq!(cells(&found), [(1, "locked")]);
    assert!(found[0].is_warning);
}

#[test]
fn what_is_locked_needs_an_achievement_that_can_be_earned() {
    let grants = |columns| json!([row(with(json!({ "id": "a", "trigger": "bust" }), &columns))]);
    let generals = json!([general(&json!({ "locked": true }))]);
    let blamed = |about, tables| cells(&findings(about, tables));
    assert_eq!(blamed("generals", json!({ "generals": generals })), [(0, "locked")]);
    let achievements = grants(json!({ "generals": ["g"] }));
    assert_eq!(
        blamed("generals", json!({ "generals": generals, "achievements": achievements })),
        []
    );
    let open = json!({ "generals": [general(&json!({}))], "achievements": achievements });
    assert_eq!(blamed("achievements", open), [(0, "generals")]);

    let tier = |id, order, locked| {
        row(
            json!({ "id": id, "order": order, "morale_factor": 1, "locked": locked, "description": { "zh": "字", "en": "text" } }),
        )
    };
    let tiers = json!([tier("easy", 0, false), tier("hard", 1, true)]);
    for (needed, faults) in [("easy", vec![]), ("hard", vec![(1, "locked")])] {
        let achievements = grants(json!({ "tier": needed, "tiers": ["hard"] }));
        assert_eq!(
            blamed("tiers", json!({ "tiers": tiers, "achievements": achievements })),
            faults
        );
    }
}

#[test]
fn a_further_effect_is_blamed_at_its_own_column() {
    let follows = Condition::parse("fired = 1").unwrap();
    let also = json!([
        { "effect": "leave" },
        { "effect": "multiply" },
        { "trigger": "hit", "effect": "add", "value": 5, "condition": follows },
    ]);
    let found = findings("generals", json!({ "generals": [general(&json!({ "also": also }))] }));
    assert_eq!(cells(&found), [(0, "also.2.value"), (0, "also.3.condition")]);
}
