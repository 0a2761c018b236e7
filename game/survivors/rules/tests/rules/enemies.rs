//! How enemies move, attack and die.

use super::*;

/// Where an enemy of speed 60 that starts 200 to the right is after each step, from the player.
fn path(enemy: Value, seconds: u32) -> Vec<Vec2> {
    let mut run = Tables::unarmed()
        .set("enemies", json!({ "speed": 60, "damage": 0 }))
        .set("enemies", enemy)
        .run();
    let walker = run.put("post", 200.0, 0.0);
    let step = |_| {
        run.wait(STEP);
        run.foe(walker).at - run.player().at
    };
    (0..seconds * 60).map(step).collect()
}

fn strides(path: &[Vec2]) -> impl Iterator<Item = f32> {
    path.windows(2).map(|pair| pair[0].distance(pair[1]))
}

#[test]
fn a_chaser_comes_straight_and_a_weaver_sways() {
    assert_near(path(json!({}), 2)[119].distance(Vec2::new(80.0, 0.0)), 0.0, 0.1);
    let weaving = path(json!({ "behaviour": "weave", "rhythm": 1 }), 2);
    let sideways = || weaving.windows(2).map(|pair| pair[1].y - pair[0].y);
    assert!(sideways().any(|step| step > 0.5) && sideways().any(|step| step < -0.5));
    assert_near(weaving[119].length(), 80.0, 2.0);
}

#[test]
fn some_keep_their_distance_standing_and_others_circling() {
    for (behaviour, stride) in [("keep_away", 0.0), ("circle", 1.0)] {
        let path = path(json!({ "behaviour": behaviour, "distance": 90 }), 10);
        assert_near(path[599].length(), 90.0, 1.0);
        assert_near(strides(&path).last().unwrap(), stride, 0.01);
    }
    assert!(path(json!({ "behaviour": "circle" }), 10)[599].length() < 10.0);
}

#[test]
fn a_hopper_rests_between_leaps_and_keeps_its_pace() {
    let path = path(json!({ "behaviour": "hop", "rhythm": 1 }), 2);
    assert_near(strides(&path).filter(|&stride| stride == 0.0).count() as f32, 72.0, 2.0);
    assert_near(path[119].x, 80.0, 3.0);
}

#[test]
fn a_blinker_jumps_ahead_but_never_onto_the_player() {
    let path = path(json!({ "behaviour": "blink", "rhythm": 0.5, "distance": 500 }), 2);
    let jump = strides(&path).position(|stride| stride > 100.0).unwrap();
    assert_near(path[jump + 1].x, 26.0, 0.1);
}

#[test]
fn a_heap_of_enemies_pushes_itself_apart() {
    let mut run = Tables::unarmed().run();
    (0..60).for_each(|_| _ = run.put("post", 300.0, 0.0));
    run.wait(3.0);
    for (index, foe) in run.foes().iter().enumerate() {
        assert!(run.foes()[..index].iter().all(|other| other.at.distance(foe.at) > 15.0));
    }
}

#[test]
fn obstacles_and_edges_block_and_do_no_harm() {
    let mut run = Tables::unarmed()
        .add("enemies", json!({ "id": "pew", "kind": "obstacle", "size": 12 }))
        .set("enemies", json!({ "speed": 60 }))
        .run();
    let (pew, walker) = (run.put("pew", 50.0, 0.0), run.put("post", 100.0, 0.0));
    run.walk(Vec2::X, 2.0);
    assert_eq!(
        [run.player().at.x, run.foe(pew).at.x, run.foe(walker).at.x],
        [1033.0, 1050.0, 1070.0]
    );
    run.walk(Vec2::NEG_Y, 6.0);
    assert_eq!((run.player().at.y, run.player().health), (5.0, 5));
}

/// A run with an enemy 100 to the right, a step into the wind-up of its one attack.
fn winding_up(attack: Value) -> (Run, u32) {
    let mut run = Tables::unarmed()
        .add("attacks", json!({ "id": "attack" }))
        .set("attacks", attack)
        .add("enemies", json!({ "id": "caster", "attacks": ["attack"], "crystals": 5 }))
        .run();
    let caster = run.put("caster", 100.0, 0.0);
    assert!((0..10).any(|_| count!(run.wait(STEP), Event::WoundUp { .. }) == 1));
    (run, caster)
}

#[test]
fn each_pattern_shoots_at_its_own_angles_after_the_wind_up() {
    let cases = [
        (json!({ "pattern": "aimed", "volleys": 2 }), vec![0, 0]),
        (json!({ "pattern": "fan", "count": 3, "spread": 60 }), vec![-30, 0, 30]),
        (json!({ "pattern": "ring", "count": 3, "volleys": 2 }), vec![0, 120, -120, 60, 180, -60]),
        (json!({ "pattern": "spiral", "volleys": 3, "spread": 20 }), vec![0, 20, 40]),
    ];
    for (attack, expected) in cases {
        let (mut run, _) = winding_up(attack);
        run.wait(0.45);
        assert!(run.hostile_shots().is_empty());
        run.wait(0.15);
        assert_eq!(run.hostile_shots().len(), expected.len());
        for (shot, degrees) in run.hostile_shots().iter().zip(expected) {
            let (sin, cos) = libm::sincosf((degrees as f32).to_radians());
            assert_near(shot.velocity.distance(Vec2::new(cos, sin) * -120.0), 0.0, 0.01);
        }
    }
}

#[test]
fn a_shot_hurts_unless_an_obstacle_is_in_the_way() {
    for (kind, health) in [("fodder", 3), ("obstacle", 5)] {
        let mut run = Tables::unarmed()
            .set("enemies", json!({ "kind": kind }))
            .add("attacks", json!({ "id": "dart", "pattern": "aimed", "damage": 2 }))
            .add("enemies", json!({ "id": "archer", "attacks": ["dart"] }))
            .run();
        run.put("post", 50.0, 0.0);
        run.put("archer", 100.0, 0.0);
        run.wait(1.8);
        assert_eq!(run.player().health, health);
    }
}

#[test]
fn marked_ground_and_a_charge_hurt_only_who_stays() {
    let blast = json!({ "pattern": "blasts", "size": 30 });
    let charge = json!({ "pattern": "charge", "range": 150, "speed": 300 });
    for (attack, marked_after) in [(blast, 0.6), (charge, 0.1)] {
        let (mut run, _) = winding_up(attack);
        run.wait(marked_after);
        let mark = run.telegraphs().next().unwrap();
        let end =
            if let Warning::Charge { to } = mark.warning { to + Vec2::X * 50.0 } else { mark.at };
        assert_eq!(end, run.player().at);
        let mut dodger = run.clone();
        run.wait(0.9);
        dodger.walk(Vec2::Y, 0.9);
        assert_eq!((run.player().health, dodger.player().health), (4, 5));
    }
}

#[test]
fn a_bomb_hurts_and_leaves_nothing() {
    let (mut run, _) = winding_up(json!({ "pattern": "explode", "size": 110, "damage": 2 }));
    let events = run.wait(0.6);
    assert_eq!((run.player().health, run.foes().len(), run.pickups().len()), (3, 0, 0));
    assert_eq!(count!(events, Event::Killed { .. }), 0);
}

#[test]
fn summoning_stops_at_the_cap() {
    let (mut run, _) = winding_up(json!({ "pattern": "summon", "summons": "caster", "count": 64 }));
    run.wait(5.0);
    assert_eq!(run.foes().len(), 600);
}

#[test]
fn attacks_take_turns_within_the_phase_that_health_allows() {
    let attack = |id, from, to| json!({ "id": id, "pattern": "aimed", "speed": 1, "health_from": from, "health_to": to });
    let mut run = Tables::new()
        .add("attacks", attack("early", 1.0, 0.5))
        .add("attacks", attack("always", 1.0, 0.0))
        .add("attacks", attack("late", 0.5, 0.0))
        .set("enemies", json!({ "health": 60, "attacks": ["early", "always", "late"] }))
        .run();
    run.put("post", 90.0, 0.0);
    let used = run.wait(3.9).into_iter().filter_map(|event| match event {
        Event::WoundUp { attack, .. } => Some(attack.id.to_string()),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(used),
        ["early", "always", "early", "always", "late", "always", "late"]
    );
}

#[test]
fn the_dead_split_and_drop_what_their_row_says() {
    let boss = json!({
        "id": "golem", "kind": "mini_boss", "health": 15, "crystals": 6, "crystals_per_hit": 1,
        "chest": 1, "supplies": 2, "splits_into": "post", "splits": 3,
    });
    let mut run = Tables::new()
        .add("enemies", boss)
        .add("pickups", json!({ "id": "gem", "kind": "crystal", "crystals": 5 }))
        .add("pickups", json!({ "id": "heart", "supply_weight": 1 }))
        .run();
    run.put("golem", 90.0, 0.0);
    run.wait(1.1);
    let loot = run.pickups().iter().map(|loot| (loot.row.id.key().as_str(), loot.crystals));
    assert_eq!(
        Vec::from_iter(loot),
        [("crystal", 1), ("crystal", 1), ("gem", 6), ("heart", 0), ("heart", 0)]
    );
    assert_eq!((run.objects()[0].row.id, run.foes().len()), (id("chest"), 3));
}

#[test]
fn a_near_demon_taunts_now_and_then() {
    let taunt = json!({ "taunt": { "zh": "哈", "en": "Ha" } });
    let mut run = Tables::unarmed().set("enemies", taunt).run();
    let ids = [run.put("post", 100.0, 0.0), run.put("post", 500.0, 0.0)];
    run.wait(7.5);
    assert_eq!(ids.map(|id| run.foe(id).taunt_left > 0.0), [true, false]);
}
