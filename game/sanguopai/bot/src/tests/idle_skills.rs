use serde_json::json;

use super::{Game, zhang_jiao};
use crate::idle_skills::idle_skills;

#[test]
fn a_skill_whose_condition_cannot_hold_is_named_at_that_cell() {
    let game = Game::new().general(zhang_jiao(50));
    let game = game.general(json!({ "id": "idle", "condition": "total >= 18; total <= 17" }));
    let content = game.general(json!({ "id": "rare", "condition": "total = 21" })).content();
    let findings = idle_skills(&content).unwrap();
    let position = content.generals.position("idle").unwrap();
    let cells = Vec::from_iter(findings.iter().map(|it| (it.table, it.cell)));
    assert_eq!(cells, [("generals", Some((position, "condition")))]);
}
