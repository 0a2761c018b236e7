//! The actions that put something on the field, or move what is there.

use super::*;

/// An action of 10 that goes off once, in the step after a tenth of a second.
fn casting(action: &str, radius: u32, count: Option<u32>) -> Tables {
    Tables::unarmed().holding(json!({
        "trigger": "timer", "interval": 0.1, "limit": 1, "action": action, "amount": 10, "radius": radius, "count": count,
    }))
}

#[test]
fn each_action_deals_its_worked_damage_to_a_demon_in_reach_and_none_beyond() {
    // Flames burn for 3 seconds, a sentry fires twice a second for 8, and a blade goes round in 1.2.
    let cases = [
        ("burst", 60, None, 10.0..=10.0),
        ("smite", 60, Some(3), 10.0..=10.0),
        ("spirits", 150, Some(2), 20.0..=20.0),
        ("shards", 60, Some(12), 10.0..=20.0),
        ("crescents", 60, None, 10.0..=10.0),
        ("flames", 60, None, 30.0..=30.0),
        ("sentry", 60, None, 160.0..=160.0),
        ("blades", 40, None, 30.0..=50.0),
    ];
    for (action, radius, count, damage) in cases {
        let mut run = casting(action, radius, count).run();
        let [near, far] = [run.put("post", 40.0, 0.0), run.put("post", -200.0, 0.0)];
        run.wait(10.0);
        assert!(damage.contains(&run.damage_to(near).round()), "{action}: {}", run.damage_to(near));
        assert_eq!((run.damage_to(far), run.shots().len()), (0.0, 0), "{action}");
    }
}

#[test]
fn a_mine_waits_for_a_touch_and_then_hurts_all_around_it() {
    let mut run = casting("mine", 60, None).run();
    let bystander = run.put("post", 0.0, 50.0);
    run.wait(1.0);
    run.walk(Vec2::X, 1.0);
    assert_eq!((run.damage_to(bystander), run.shots().len()), (0.0, 1));
    run.put("post", -120.0, 0.0);
    run.wait(1.0);
    assert_eq!((run.damage_to(bystander), run.shots().len()), (10.0, 0));
}

#[test]
fn a_kill_bursts_where_the_demon_fell_and_an_attack_pulls_toward_its_target() {
    let tables = Tables::new().add("enemies", json!({ "id": "weak", "health": 1 }));
    let mut run = tables
        .clone()
        .holding(json!({ "trigger": "kill", "action": "burst", "amount": 7, "radius": 30 }))
        .run();
    run.put("weak", 90.0, 0.0);
    let [beside, behind] = [run.put("post", 120.0, 0.0), run.put("post", -95.0, 0.0)];
    run.wait(0.5);
    assert_eq!([beside, behind].map(|id| run.damage_to(id)), [7.0, 0.0]);

    let mut run = tables
        .holding(json!({ "trigger": "attack", "action": "pull", "amount": 20, "radius": 70 }))
        .run();
    let [target, other] = [run.put("post", 90.0, 0.0), run.put("post", 90.0, 60.0)];
    run.wait(0.5);
    assert_near(run.foe(other).at.distance(run.foe(target).at), 40.0, 0.1);
}

#[test]
fn a_shove_moves_all_but_the_steadfast() {
    let mut run =
        casting("shove", 60, None).add("enemies", json!({ "id": "rock", "steadfast": true })).run();
    let ids = [run.put("post", 40.0, 0.0), run.put("rock", -40.0, 0.0)];
    run.wait(1.0);
    assert_eq!(ids.map(|id| run.foe(id).at.distance(run.player().at).round()), [50.0, 40.0]);
}

#[test]
fn the_shot_that_hits_can_set_off_what_wipes_out_the_others() {
    let left = |amount: u32| {
        let mut run = Tables::unarmed()
            .add(
                "attacks",
                json!({ "id": "fan", "pattern": "fan", "count": 5, "spread": 90, "cooldown": 0.1 }),
            )
            .set("enemies", json!({ "attacks": ["fan"] }))
            .holding(
                json!({ "trigger": "hit", "action": "dispel", "amount": amount, "radius": 200 }),
            )
            .run();
        run.put("post", 60.0, 0.0);
        while run.player().health == 5 {
            run.wait(STEP);
        }
        run.hostile_shots().len()
    };
    assert_eq!([left(3), left(9)], [2, 0]);
}
