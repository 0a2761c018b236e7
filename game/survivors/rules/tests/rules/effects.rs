//! The effect model, by way of the relics that it was made for.

use super::*;

#[test]
fn additions_come_first_then_gains_add_up_and_losses_compound() {
    let card = json!({ "id": "card", "first": percent("attack", 0.1), "second": percent("cooldown", -0.5) });
    let tables = Tables::new().add("cards", card).holding(json!({ "first": plus("attack", 10.0) }));
    let run = tables.run_with(|setup| setup.cards = vec![id("card"); 5]);
    assert_near(run.stats()[Stat::Attack], 26.0, 1e-4);
    assert_eq!(run.stats()[Stat::Cooldown], 0.125);
}

#[test]
fn the_sheet_of_stats_bounds_what_changes_can_do() {
    let tables = Tables::new().add("stats", json!({ "id": "speed", "most": 150 }));
    assert_eq!(
        tables.holding(json!({ "first": percent("speed", 1.0) })).run().stats()[Stat::Speed],
        150.0
    );
}

#[test]
fn a_cursed_coin_fixes_health_and_wakes_the_final_brand() {
    let brand = json!({ "trigger": "at_last_health", "first": plus("damage", 2.0) });
    let tables = Tables::new().holding(brand).holding(json!({ "first": plus("health", 1.0) }));
    assert_eq!((tables.run().player().health, tables.run().dps()), (6, 10.0));
    let run =
        tables.holding(json!({ "first": { "stat": "health", "how": "fix", "value": 1 } })).run();
    assert_eq!((run.player().health, run.player().max_health, run.dps()), (1, 1, 30.0));
}

#[test]
fn a_state_counts_only_while_it_holds() {
    let mut run = Tables::new()
        .holding(json!({ "trigger": "while_moving", "first": plus("damage", 1.0) }))
        .run();
    run.walk(Vec2::X, STEP);
    assert_eq!(run.dps(), 20.0);
    run.wait(STEP);
    assert_eq!(run.dps(), 10.0);
}

#[test]
fn a_shadow_cloak_lengthens_the_safety_of_the_hit_that_sets_it_off() {
    let cloak = json!({
        "trigger": "hit", "duration": 2,
        "first": plus("health_invulnerability", 0.5), "second": percent("speed", 0.5),
    });
    let mut run = Tables::unarmed().holding(cloak).run();
    run.put("post", 0.0, 0.0);
    run.wait(STEP);
    assert_eq!((run.player().safe_left, run.stats()[Stat::Speed]), (1.5, 180.0));
    run.walk(Vec2::X, 2.0);
    assert_eq!(run.stats()[Stat::Speed], 120.0);
}

#[test]
fn a_reapers_scythe_stacks_to_its_limit_and_fades() {
    let scythe =
        json!({ "trigger": "kill", "duration": 1.5, "stacks": 3, "first": plus("damage", 0.5) });
    let mut run = Tables::new().set("enemies", json!({ "health": 1 })).holding(scythe).run();
    (0..4).for_each(|index| _ = run.put("post", 20.0 * index as f32 - 30.0, 50.0));
    let mut dps = Vec::new();
    for _ in 0..5 {
        run.wait(0.95);
        dps.push(run.dps());
    }
    assert_eq!(dps, [15.0, 20.0, 25.0, 25.0, 10.0]);
}

#[test]
fn a_hunters_axe_flies_through_a_line_at_intervals() {
    let axe = json!({ "trigger": "timer", "interval": 2, "action": "throw", "amount": 30, "radius": 150 });
    let mut run = Tables::unarmed().holding(axe).run();
    let posts =
        [run.put("post", 0.0, 60.0), run.put("post", 0.0, 120.0), run.put("post", 0.0, 200.0)];
    run.wait(5.0);
    assert_eq!(posts.map(|id| run.damage_to(id)), [60.0, 60.0, 0.0]);
}

#[test]
fn a_hunters_eye_turns_away_the_near_but_not_bosses() {
    let eye =
        json!({ "trigger": "timer", "interval": 1, "action": "repel", "amount": 1, "radius": 100 });
    let mut run = Tables::unarmed()
        .set("enemies", json!({ "speed": 30 }))
        .add("enemies", json!({ "id": "boss", "kind": "boss", "speed": 30 }))
        .holding(eye)
        .run();
    let ids =
        [run.put("post", 100.0, 0.0), run.put("post", 0.0, 300.0), run.put("boss", -100.0, 0.0)];
    run.wait(2.0);
    for (id, distance) in ids.into_iter().zip([100.0, 240.0, 40.0]) {
        assert_near(run.foe(id).at.distance(run.player().at), distance, 1.5);
    }
}

#[test]
fn a_decoy_doll_lends_one_shield_in_each_wave() {
    let doll = json!({ "trigger": "wave_start", "action": "temporary_shield", "amount": 1 });
    let mut run = Tables::new().holding(doll).run();
    assert!(matches!(run.wait(STEP)[..], [Event::WaveStarted, Event::Triggered { .. }]));
    run.finish_wave();
    run.next_wave();
    assert_eq!(run.player().temporary_shield, 1);
}

#[test]
fn each_phoenix_feather_undoes_one_death() {
    let feather = json!({ "trigger": "death", "action": "heal", "amount": 2, "limit": 1 });
    let tables = Tables::unarmed().set("enemies", json!({ "damage": 9 }));
    let mut run = tables.holding(feather.clone()).holding(feather).run();
    for _ in 0..2 {
        assert_eq!(count!(run.bump("post"), Event::Revived), 1);
        assert_eq!(run.player().health, 2);
    }
    run.bump("post");
    assert_eq!(run.phase(), Phase::Lost);
}

#[test]
fn an_interval_rests_an_effect_and_a_level_multiplies_its_amount() {
    let card = json!({ "id": "card", "trigger": "collect", "interval": 5, "action": "crystals", "amount": 10 });
    let mut run =
        Tables::new().add("cards", card).run_with(|setup| setup.cards = vec![id("card"); 2]);
    run.take("crystal");
    run.take("crystal");
    run.wait(5.0);
    run.take("crystal");
    assert_eq!(run.player().crystals, 43);
}

#[test]
fn crystal_gain_keeps_its_fractions() {
    let mut run = Tables::new().holding(json!({ "first": plus("crystal_gain", 0.25) })).run();
    (0..8).for_each(|_| drop(run.take("crystal")));
    assert_eq!(run.player().crystals, 10);
}
