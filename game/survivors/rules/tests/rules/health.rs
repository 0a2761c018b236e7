//! Health, shield, Charm and levels.

use super::*;

fn tables() -> Tables {
    Tables::unarmed()
        .add("enemies", json!({ "id": "brute", "damage": 3 }))
        .add("enemies", json!({ "id": "machine", "charms": false }))
        .add("pickups", json!({ "id": "plate", "action": "restore_shield", "amount": 1 }))
        .add("pickups", json!({ "id": "doll", "action": "temporary_shield", "amount": 1 }))
        .add("pickups", json!({ "id": "salts", "action": "cleanse", "amount": 2 }))
}

fn shielded(shield: f32) -> Tables {
    tables().set("characters", json!({ "shield": shield }))
}

/// Health, shield and Charm.
fn vitals(run: &Run) -> (u32, f32, u32) {
    (run.player().health, run.player().shield, run.player().charm)
}

#[test]
fn a_hit_costs_its_points_and_one_stack_of_charm() {
    let mut run = tables().run();
    assert_eq!(vitals(&run), (5, 0.0, 0));
    run.bump("post");
    assert_eq!(vitals(&run), (4, 0.0, 1));
    run.bump("brute");
    assert_eq!(vitals(&run), (1, 0.0, 2));
}

#[test]
fn losing_health_gives_a_second_of_safety_and_losing_shield_far_less() {
    let mut run = shielded(2.0).run();
    run.put("post", 0.0, 0.0);
    let is_hit = |event: &Event| matches!(event, Event::Hurt { .. } | Event::ShieldHit { .. });
    let steps = (0..160).filter(|_| run.step(Input::default()).iter().any(is_hit));
    assert_eq!(Vec::from_iter(steps), [0, 18, 36, 96, 156]);
}

#[test]
fn at_no_health_the_run_ends_and_names_the_killer() {
    let mut run = tables().run();
    run.bump("brute");
    let events = run.bump("brute");
    assert_eq!((run.phase(), run.player().health), (Phase::Lost, 0));
    assert_eq!(count!(events, Event::Died), 1);
    assert_eq!(run.last_attacker().unwrap().id, id("brute"));
    assert_eq!(run.measure(Measure::HealthLost), 5);
    assert!(run.wait(1.0).is_empty());
}

#[test]
fn health_regenerates_a_point_at_a_time_and_is_not_banked() {
    let mut run = tables().set("characters", json!({ "regeneration": 6 })).run();
    run.wait(25.0);
    run.bump("brute");
    run.wait(8.5);
    assert_eq!(run.player().health, 2);
    run.wait(0.5);
    assert_eq!(run.player().health, 3);
}

#[test]
fn health_refills_between_waves_unless_the_difficulty_says_not_and_charm_stays() {
    for (refills, health) in [(true, 5), (false, 3)] {
        let mut run = shielded(1.0).set("difficulties", json!({ "refills": refills })).run();
        run.bump("brute");
        run.finish_wave();
        run.next_wave();
        assert_eq!(vitals(&run), (health, 1.0, 1));
    }
}

#[test]
fn shield_goes_first_and_brings_no_charm() {
    let mut run = shielded(2.0).run();
    run.bump("post");
    assert_eq!(vitals(&run), (5, 1.0, 0));
    run.bump("brute");
    assert_eq!(vitals(&run), (3, 0.0, 1));
}

#[test]
fn shield_comes_back_only_by_pickups_or_recovery() {
    let mut run = shielded(1.0).run();
    run.bump("post");
    run.wait(40.0);
    assert_eq!(run.player().shield, 0.0);
    run.take("plate");
    run.take("plate");
    assert_eq!(run.player().shield, 1.0);
}

#[test]
fn a_fraction_of_shield_blocks_nothing() {
    let mut run = shielded(1.5).run();
    run.bump("post");
    run.bump("post");
    assert_eq!(vitals(&run), (4, 0.5, 1));
}

#[test]
fn recovery_starts_from_the_fraction() {
    // At 6 a minute, half a point takes 5 seconds.
    let mut run = shielded(1.0)
        .holding(json!({ "first": plus("shield", 0.5), "second": plus("shield_recovery", 6.0) }))
        .run();
    run.bump("post");
    run.wait(4.0);
    assert_near(run.player().shield, 1.02, 0.01);
    run.bump("post");
    assert_eq!(run.player().health, 5);
}

#[test]
fn temporary_shield_is_spent_first_and_ends_with_the_wave() {
    let mut run = shielded(1.0).run();
    run.take("doll");
    run.take("doll");
    run.bump("post");
    assert_eq!((run.player().temporary_shield, run.player().shield), (1, 1.0));
    run.finish_wave();
    assert_eq!(run.player().temporary_shield, 0);
}

#[test]
fn a_character_without_shield_or_dash_gains_neither_but_can_be_lent_a_shield() {
    let relic = json!({ "first": plus("shield", 2.0), "second": plus("dashes", 2.0) });
    let mut run = tables().holding(relic).run();
    assert_eq!((run.player().max_shield, run.player().max_dashes), (0.0, 0));
    run.take("doll");
    run.bump("post");
    assert_eq!(vitals(&run), (5, 0.0, 0));
}

#[test]
fn charm_compounds_by_difficulty() {
    let cases = [
        (0.01, 0.0, 9.70299, 120.0),
        (0.03, 0.0, 9.12673, 120.0),
        (0.05, 0.03, 8.57375, 109.52076),
    ];
    for (charm_attack, charm_speed, attack, speed) in cases {
        let difficulty = json!({ "charm_attack": charm_attack, "charm_speed": charm_speed });
        let mut run = Tables::new().set("difficulties", difficulty).run();
        (0..3).for_each(|_| drop(run.bump("post")));
        assert_near(run.stats()[Stat::Attack], attack, 1e-3);
        assert_near(run.stats()[Stat::Speed], speed, 1e-3);
    }
}

#[test]
fn charm_has_no_limit_and_never_leaves_nothing() {
    let mut run = tables()
        .set("difficulties", json!({ "charm_attack": 0.05, "charm_speed": 0.03 }))
        .add("pickups", json!({ "id": "curse", "action": "charm", "amount": 100_000 }))
        .run();
    run.take("curse");
    assert_eq!(run.player().charm, 100_000);
    assert!(run.stats()[Stat::Attack] > 0.0 && run.stats()[Stat::Speed] > 0.0);
}

#[test]
fn what_does_not_charm_adds_none_and_cleansing_gives_attack_back() {
    let mut run = tables().run();
    run.bump("machine");
    assert_eq!(vitals(&run), (4, 0.0, 0));
    run.bump("post");
    assert!(run.stats()[Stat::Attack] < 0.1);
    run.take("salts");
    assert_eq!((run.player().charm, run.stats()[Stat::Attack]), (0, 0.1));
}

#[test]
fn a_charm_shot_does_no_harm_and_passes_the_shield() {
    let gaze = json!({ "id": "gaze", "pattern": "aimed", "damage": 0, "charm": 2, "wind_up": 2 });
    let eye = json!({ "id": "eye", "attacks": ["gaze"] });
    let mut run = shielded(1.0).add("attacks", gaze).add("enemies", eye).run();
    run.put("eye", 60.0, 0.0);
    run.wait(3.0);
    assert_eq!(vitals(&run), (5, 1.0, 2));
}

#[test]
fn a_dash_covers_its_distance_unhurt_and_comes_back_in_time() {
    let mut run = tables().set("characters", json!({ "dashes": 1 })).run();
    let (start, dash) = (run.player().at, Input { direction: Vec2::X, dash: true });
    run.put("post", 30.0, 0.0);
    run.step(dash);
    run.wait(0.5);
    assert_near(run.player().at.x - start.x, 60.0, 0.1);
    assert_eq!(run.player().health, 5);
    assert_eq!(count!(run.play(dash, 1.4), Event::Dashed { .. }), 0);
    assert_eq!(count!(run.play(dash, 0.2), Event::Dashed { .. }), 1);
}

fn levelling() -> Tables {
    Tables::new().add("enemies", json!({ "id": "imp", "health": 1, "experience": 29 }))
}

#[test]
fn a_level_gives_one_crystal_and_nothing_else() {
    let mut run = levelling().run();
    let stats = *run.stats();
    run.put("imp", 50.0, 0.0);
    run.wait(STEP);
    // 29 = 10 + 15 + 4 of the next 20.
    assert_eq!((run.player().level, run.player().crystals, *run.stats()), (3, 2, stats));
    assert_near(run.player().experience, 0.2, 1e-4);
}

#[test]
fn a_drainer_takes_a_level_grows_by_it_and_drops_more() {
    let leech = json!({ "id": "leech", "drains": true, "health": 15, "crystals": 1 });
    let mut run = levelling().add("enemies", leech).run();
    run.put("imp", 50.0, 0.0);
    run.wait(STEP);
    let leech = run.put("leech", 0.0, 0.0);
    run.walk(Vec2::X, 0.5);
    assert_eq!(run.player().level, 2);
    assert_eq!((run.foe(leech).health, run.foe(leech).radius), (30.0, 10.0));
    run.wait(4.0);
    assert_eq!(Vec::from_iter(run.pickups().iter().map(|loot| loot.crystals)), [5]);
}

#[test]
fn the_first_level_cannot_be_drained() {
    let mut run = tables().add("enemies", json!({ "id": "leech", "drains": true })).run();
    assert_eq!(count!(run.bump("leech"), Event::Drained { .. }), 0);
    assert_eq!((run.player().level, run.player().health), (1, 4));
}
