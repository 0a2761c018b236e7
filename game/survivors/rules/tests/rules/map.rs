//! Altars, the other objects, and what lies on the ground.

use super::*;

#[test]
fn purifying_takes_its_time_pays_and_gathers_only_crystals() {
    let mut run = Tables::new().add("pickups", json!({ "id": "junk", "kind": "junk" })).run();
    run.put_object("altar", 10.0, 0.0);
    run.put_object("altar", 130.0, 0.0);
    run.put_pickup("crystal", -500.0, 0.0);
    run.put_pickup("junk", -500.0, 0.0);
    run.wait(1.9);
    assert_eq!((run.player().crystals, run.player().is_purifying), (0, true));
    run.wait(2.0);
    assert_eq!((run.player().crystals, run.pickups().len()), (8, 1));

    run.walk(Vec2::X, 1.0);
    assert_eq!(count!(run.wait(5.0), Event::AllPurified { crystals: 15 }), 1);
    assert_eq!((run.player().crystals, run.phase()), (30, Phase::Wave));
    assert_eq!(run.measure(Measure::Altars), 2);
}

#[test]
fn an_altar_that_is_left_slips_back() {
    let mut run = Tables::new().run();
    run.put_object("altar", -19.0, 0.0);
    run.wait(1.0);
    run.walk(Vec2::X, 1.0);
    assert_near(run.objects()[0].progress, 0.25, 0.01);
}

#[test]
fn objects_lie_toward_the_edges_and_obstacles_leave_room() {
    let tables = Tables::new()
        .set("waves", json!({ "altars": 4, "objects": 6, "obstacles": 80 }))
        .set("objects", json!({ "id": "chest", "weight": 1 }))
        .add("enemies", json!({ "id": "pew", "kind": "obstacle" }));
    for seed in 0..20 {
        let run = tables.run_with(|setup| setup.seed = seed);
        assert_eq!((run.altars().count(), run.objects().len(), run.foes().len()), (4, 10, 80));
        let middle = run.player().at;
        for object in run.objects() {
            assert!((0.599..1.0).contains(&((object.at - middle) / middle).abs().max_element()));
            assert!(run.foes().iter().all(|pew| pew.at.distance(object.at) > 56.0));
        }
        assert!(run.foes().iter().all(|pew| pew.at.distance(middle) > 56.0));
    }
}

#[test]
fn a_broken_obstacle_leaves_a_pickup_or_an_object() {
    let tables = Tables::new().set("enemies", json!({ "kind": "obstacle", "health": 5 }));
    for (table, row, left) in [("pickups", "crystal", (1, 0)), ("objects", "chest", (0, 1))] {
        let mut run = tables.clone().set(table, json!({ "id": row, "obstacle_weight": 1 })).run();
        run.put("post", 60.0, 0.0);
        run.wait(0.5);
        assert_eq!((run.pickups().len(), run.objects().len()), left);
        assert_eq!((run.measure(Measure::Obstacles), run.measure(Measure::Kills)), (1, 0));
    }
}

#[test]
fn a_healing_shrine_waits_until_it_is_needed() {
    let shrine = json!({ "id": "font", "action": "heal", "amount": 2, "size": 100 });
    let mut run = Tables::unarmed().add("objects", shrine).run();
    run.put_object("font", 0.0, 0.0);
    run.wait(1.0);
    assert_eq!(run.objects().len(), 1);
    run.bump("post");
    assert_eq!((run.player().health, run.objects().len()), (5, 0));
}

#[test]
fn a_boost_lasts_its_time_or_else_the_wave() {
    let mut run = Tables::new()
        .add("objects", json!({ "id": "brief", "first": plus("attack", 5.0), "duration": 3 }))
        .add("pickups", json!({ "id": "long", "first": plus("attack", 1.0) }))
        .run();
    run.put_object("brief", 0.0, 0.0);
    run.take("long");
    assert_eq!(run.stats()[Stat::Attack], 16.0);
    run.wait(3.0);
    assert_eq!(run.stats()[Stat::Attack], 11.0);
    run.finish_wave();
    assert_eq!(run.stats()[Stat::Attack], 10.0);
}

#[test]
fn a_chest_is_broken_open_for_a_card_then_a_relic_then_crystals() {
    let mut run = Tables::new()
        .set("settings", json!({ "chest_relic_chance": 0 }))
        .add("cards", json!({ "id": "card", "levels": 1 }))
        .add("relics", json!({ "id": "heart", "first": plus("health", 1.0) }))
        .run();
    (0..3).for_each(|index| run.put_object("chest", 40.0 + 20.0 * index as f32, 0.0));
    assert_eq!(count!(run.wait(0.9), Event::ChestOpened { .. }), 0);
    assert_eq!(count!(run.wait(2.0), Event::ChestOpened { prize: Some(Source::Card(_)), .. }), 1);
    run.wait(4.0);
    assert_eq!((run.player().health, run.player().crystals, run.objects().len()), (6, 20, 0));
}

#[test]
fn a_portal_leads_to_its_twin_and_back_only_after_stepping_off() {
    let mut run = Tables::new().add("objects", json!({ "id": "portal", "kind": "portal" })).run();
    run.put_object("portal", 81.0, 0.0);
    let jumps = [run.walk(Vec2::X, 0.55), run.wait(2.0)].concat();
    assert_eq!(count!(jumps, Event::Teleported { to, .. } if to.x == 919.0), 1);
    assert_eq!(count!(jumps, Event::Teleported { .. }), 1);
    run.walk(Vec2::X, 0.25);
    assert_eq!(
        count!(run.walk(Vec2::NEG_X, 0.25), Event::Teleported { to, .. } if to.x == 1081.0),
        1
    );
}

#[test]
fn a_gamble_goes_either_way_and_never_kills() {
    let tables = Tables::new()
        .add("objects", json!({ "id": "wheel", "kind": "gamble" }))
        .add("gambles", json!({ "id": "win", "action": "crystals", "amount": 9 }))
        .add("gambles", json!({ "id": "lose", "good": false, "action": "hurt", "amount": 9 }));
    let outcomes = (0..20).map(|seed| {
        let mut run = tables.run_with(|setup| setup.seed = seed);
        run.put_object("wheel", 40.0, 0.0);
        run.walk(Vec2::X, 0.5);
        (run.player().health, run.player().crystals)
    });
    assert_eq!(std::collections::BTreeSet::from_iter(outcomes), [(1, 0), (5, 9)].into());
}

#[test]
fn crystals_merge_on_a_crowded_floor_and_are_lost_with_the_wave() {
    let mut run = Tables::new()
        .set("settings", json!({ "most_pickups": 2 }))
        .set("enemies", json!({ "health": 1, "crystals": 3 }))
        .run();
    (0..5).for_each(|index| _ = run.put("post", 20.0 * index as f32 - 40.0, 70.0));
    run.finish_wave();
    assert_eq!((run.pickups().len(), run.pickups().iter().map(|it| it.crystals).sum()), (2, 15));
    run.next_wave();
    assert_eq!((run.pickups().len(), run.player().crystals), (0, 0));
}

#[test]
fn furniture_stands_by_the_plan_but_for_the_start_and_only_other_obstacles_are_scattered() {
    let pews = json!({ "place": "temple", "picture": null, "obstacle": "pew", "x": 800, "y": 600, "columns": 3, "rows": 2, "across": 200, "down": 100 });
    let run = Tables::new()
        .add("enemies", json!({ "id": "pew", "kind": "obstacle" }))
        .add("enemies", json!({ "id": "urn", "kind": "obstacle" }))
        .add("furnishings", pews)
        .set("waves", json!({ "obstacles": 9 }))
        .run();
    let (pews, urns): (Vec<_>, Vec<_>) = run.foes().iter().partition(|foe| foe.row.id == id("pew"));
    let spots = [[800.0, 600.0], [1200.0, 600.0], [800.0, 700.0], [1000.0, 700.0], [1200.0, 700.0]];
    assert!(pews.iter().map(|pew| pew.at.to_array()).eq(spots) && urns.len() == 9);
}
