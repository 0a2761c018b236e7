use game_tables::fixtures::SURVIVORS;
use serde_json::json;
use survivors_schema::slips;

use crate::assert_cases;

#[test]
fn a_change_is_held_against_its_stat() {
    let card = |stat, how, value: f32| {
        let first = json!({ "stat": stat, "how": how, "value": value });
        json!({ "cards new": { "weapon": null, "levels": 1, "first": first } })
    };
    let cases = json!([
        [card("attack", "percent", 15.0), "hundredfold cards.first.value"],
        [card("attack", "percent", 3.0), "hundredfold cards.first.value"],
        [card("damage", "add", 3.0), "hundredfold cards.first.value"],
        [card("damage", "add", -1.0), "hundredfold cards.first.value"],
        [card("damage", "fix", 2.0)],
        [{ "settings": { "purify_decay": 50 } }, "hundredfold settings.purify_decay"],
        [card("critical", "add", 5.0), "hundredfold cards.first.value"],
        [card("attack", "percent", 0.0), "no-effect cards.first.value"],
        [card("bounce", "percent", 0.2), "no-effect cards.first.value"],
        [card("attack", "add", 0.5), "stray-fraction cards.first.value"],
        [card("projectiles", "add", 0.5), "stray-fraction cards.first.value"],
        [card("health", "percent", 0.1), "stray-fraction cards.first.value"],
        [card("health", "add", -5.0), "takes-all cards.first.value"],
        [card("speed", "fix", 0.0), "takes-all cards.first.value"],
        [card("damage", "add", 0.5)],
        [card("shield", "add", 0.5)],
        [card("health", "percent", 0.2)],
        [card("pickup_range", "percent", 2.0)],
    ]);
    assert_cases(&*SURVIVORS, slips, &cases);
}

#[test]
fn enemies_waves_and_achievements_are_held_against_each_other() {
    let summons = json!({ "pattern": "summon", "summons": "new" });
    let asks =
        |measure, count| json!({ "achievements new": { "measure": measure, "at_least": count } });
    let seventh =
        json!({ "number": 7, "seconds": null, "boss": "organ_tyrant", "enemy_health": 3 });
    let cases = json!([
        [{ "enemies new": {} }, "unused-row enemies.id"],
        [{ "enemies new": {}, "enemies slime": { "splits_into": "new" }, "spawns 0": { "enemy": "slimelet" } }],
        [{ "enemies new": { "attacks": ["call"] }, "attacks call": summons }, "never-starts enemies.id"],
        [{ "enemies bell_golem": { "health": 9000 } }, "out-of-order enemies.health"],
        [{ "waves temple_2": { "enemy_health": 11.5 } }, "out-of-order waves.enemy_health"],
        [{ "difficulties nightmare": { "enemy_health": 130 } }, "hundredfold difficulties.enemy_health"],
        [{ "waves new": seventh }, "stale-count achievements.at_least"],
        [asks("waves", 7), "never-holds achievements.at_least"],
        [asks("waves", 5)],
        [{ "achievements home_early": { "at_most": 34 } }, "never-holds achievements.at_most"],
    ]);
    assert_cases(&*SURVIVORS, slips, &cases);
}
