//! Each way of attacking, and each enchantment.

use super::*;

fn armed(weapon: Value) -> Run {
    Tables::new().set("weapons", weapon).run()
}

/// What one attack does to posts at these offsets.
#[track_caller]
fn assert_one_attack(weapon: Value, posts: &[(f32, f32, f32)]) {
    let mut run =
        Tables::new().set("weapons", json!({ "cooldown": 60 })).set("weapons", weapon).run();
    let ids = Vec::from_iter(posts.iter().map(|&(x, y, _)| run.put("post", x, y)));
    run.wait(5.0);
    let found = Vec::from_iter(ids.iter().map(|&id| (run.damage_to(id) * 100.0).round() / 100.0));
    assert_eq!(found, Vec::from_iter(posts.iter().map(|&(_, _, damage)| damage)));
}

#[test]
fn a_shot_hits_the_nearest_and_pierces_as_far_as_it_may() {
    let line =
        |second| [(30.0, 0.0, 10.0), (55.0, 0.0, second), (80.0, 0.0, 0.0), (0.0, 50.0, 0.0)];
    assert_one_attack(json!({ "pattern": "shot" }), &line(0.0));
    assert_one_attack(json!({ "pattern": "shot", "pierce": 1 }), &line(10.0));
    assert_one_attack(json!({ "pattern": "shot", "shot_speed": 2000 }), &line(0.0));
}

#[test]
fn a_volley_fans_out_and_homing_brings_it_back_in() {
    let volley =
        |homing| json!({ "pattern": "shot", "projectiles": 3, "spread": 90, "homing": homing });
    assert_one_attack(volley(0), &[(90.0, 0.0, 10.0)]);
    assert_one_attack(volley(720), &[(90.0, 0.0, 30.0)]);
}

#[test]
fn a_bounce_turns_to_another_enemy() {
    let weapon = json!({ "pattern": "shot", "first": plus("bounce", 1.0) });
    assert_one_attack(weapon, &[(50.0, 0.0, 10.0), (50.0, 60.0, 10.0), (50.0, 120.0, 0.0)]);
}

#[test]
fn lightning_weakens_with_each_jump() {
    let row = [(50.0, 0.0, 10.0), (110.0, 0.0, 5.0), (170.0, 0.0, 2.5), (230.0, 0.0, 0.0)];
    assert_one_attack(json!({ "chain": 2 }), &row);
}

#[test]
fn a_lob_flies_over_the_nearest_to_the_thick_of_the_crowd() {
    let weapon = json!({ "pattern": "lob", "aim": "crowd", "size": 25 });
    assert_one_attack(weapon, &[(30.0, 0.0, 0.0), (90.0, 0.0, 10.0), (90.0, 20.0, 10.0)]);
}

#[test]
fn a_swing_covers_its_arc_and_a_second_swings_behind() {
    let swings = |count| json!({ "pattern": "arc", "spread": 120, "projectiles": count });
    let posts =
        |behind| [(30.0, 0.0, 10.0), (50.0, 50.0, 10.0), (0.0, 80.0, 0.0), (-50.0, 0.0, behind)];
    assert_one_attack(swings(1), &posts(0.0));
    assert_one_attack(swings(2), &posts(10.0));
}

#[test]
fn a_boomerang_hits_on_both_ways() {
    assert_one_attack(json!({ "pattern": "boomerang" }), &[(30.0, 0.0, 20.0), (70.0, 0.0, 20.0)]);
}

#[test]
fn a_beam_hits_its_whole_line_at_once() {
    let posts = [(30.0, 0.0, 10.0), (95.0, 5.0, 10.0), (60.0, 20.0, 0.0), (130.0, 0.0, 0.0)];
    assert_one_attack(json!({ "pattern": "beam" }), &posts);
}

#[test]
fn a_ring_hits_all_around_once() {
    let posts = [(30.0, 0.0, 10.0), (0.0, -100.0, 10.0), (-130.0, 0.0, 0.0)];
    assert_one_attack(json!({ "pattern": "ring" }), &posts);
}

#[test]
fn a_pool_deals_its_attack_each_second_that_it_lasts() {
    let weapon = json!({ "pattern": "pool", "duration": 2.2, "size": 25 });
    assert_one_attack(weapon, &[(60.0, 0.0, 22.0), (80.0, 0.0, 22.0), (-70.0, 0.0, 0.0)]);
}

#[test]
fn an_orbit_hits_what_is_on_its_circle_once_a_turn() {
    let mut run = armed(json!({ "pattern": "orbit", "range": 50 }));
    let ids = [run.put("post", 0.0, 50.0), run.put("post", 20.0, 0.0), run.put("post", 90.0, 0.0)];
    run.wait(3.0);
    assert_eq!(ids.map(|id| run.damage_to(id)), [30.0, 0.0, 0.0]);
}

#[test]
fn the_dps_that_is_shown_is_the_dps_that_is_dealt() {
    let patterns =
        ["shot", "lightning", "lob", "arc", "boomerang", "beam", "orbit", "ring", "pool"];
    for pattern in patterns {
        let mut run = Tables::new()
            .set(
                "weapons",
                json!({ "pattern": pattern, "cooldown": 0.23, "duration": 1, "critical": 0.5 }),
            )
            .set(
                "weapons",
                json!({ "range": 70, "first": plus("echo", 0.5), "second": plus("damage", 0.2) }),
            )
            .set("enemies", json!({ "health": 50_000 }))
            .run();
        let post = run.put("post", 0.0, if pattern == "orbit" { 70.0 } else { 30.0 });
        run.wait(59.0);
        assert_near(run.damage_to(post) / 59.0 / run.dps(), 1.0, 0.08);
        assert_eq!(run.dps(), run.weapon().dps(run.rules().settings()));
    }
}

#[test]
fn a_weapon_holds_its_fire_until_something_is_in_range() {
    let mut run = Tables::new().run();
    run.put("post", 120.0, 0.0);
    assert_eq!(count!(run.wait(3.0), Event::Fired { .. }), 0);
    assert_eq!(count!(run.walk(Vec2::X, 0.25), Event::Fired { .. }), 1);
}

#[test]
fn demons_are_aimed_at_before_nearer_obstacles() {
    let mut run = Tables::new().add("enemies", json!({ "id": "pew", "kind": "obstacle" })).run();
    let (pew, post) = (run.put("pew", 30.0, 0.0), run.put("post", -90.0, 0.0));
    run.wait(STEP);
    assert_eq!((run.damage_to(pew), run.damage_to(post)), (0.0, 10.0));
}

#[test]
fn burning_and_explosions_deal_shares_of_the_hit() {
    assert_one_attack(json!({ "first": plus("burn", 0.5) }), &[(50.0, 0.0, 25.0)]);
    let posts = [(50.0, 0.0, 10.0), (75.0, 0.0, 4.0), (95.0, 0.0, 0.0)];
    assert_one_attack(json!({ "first": plus("explode", 0.4) }), &posts);
    assert_one_attack(json!({ "critical": 1 }), &[(50.0, 0.0, 20.0)]);
}

#[test]
fn frost_stun_and_knock_back_hold_enemies_off_unless_they_are_immune() {
    let cases = [
        (json!({}), json!({}), 60.0),
        (json!({ "first": plus("frost", 0.5) }), json!({}), 75.0),
        (json!({ "first": plus("stun", 1.0) }), json!({}), 84.0),
        (json!({ "first": plus("stun", 1.0) }), json!({ "kind": "boss" }), 60.0),
        (json!({ "knock_back": 20 }), json!({}), 80.0),
        (json!({ "knock_back": 20 }), json!({ "steadfast": true }), 60.0),
    ];
    for (weapon, enemy, distance) in cases {
        let tables = Tables::new().set("weapons", weapon).set("enemies", json!({ "speed": 30 }));
        let mut run = tables.set("enemies", enemy).run();
        let walker = run.put("post", 90.0, 0.0);
        run.wait(1.0);
        assert_near(run.foe(walker).at.x - run.player().at.x, distance, 1.0);
    }
}

#[test]
fn execution_spares_bosses_who_take_elite_damage() {
    let weapon = json!({ "pattern": "ring", "first": plus("execute", 0.5), "second": plus("elite_damage", 0.2) });
    let mut run = Tables::new()
        .set("weapons", weapon)
        .set("enemies", json!({ "health": 15 }))
        .add("enemies", json!({ "id": "boss", "kind": "boss", "health": 15 }))
        .run();
    run.put("post", 50.0, 0.0);
    let boss = run.put("boss", -50.0, 0.0);
    run.wait(0.5);
    assert_eq!((run.foes().len(), run.damage_to(boss)), (1, 12.0));
}
