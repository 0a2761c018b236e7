//! What comes when, how a wave ends, and quests.

use super::*;

#[test]
fn a_wave_ends_on_time_and_pays() {
    let mut run = Tables::new().set("waves", json!({ "seconds": 2, "pay": 9 })).run();
    run.wait(2.0 - STEP);
    assert_eq!(run.phase(), Phase::Wave);
    assert_eq!(run.wait(STEP), [Event::WaveEnded { pay: 9 }]);
    assert_eq!((run.phase(), run.player().crystals), (Phase::Shop, 9));
}

#[test]
fn the_last_wave_ends_only_when_its_boss_dies() {
    let mut run = Tables::new()
        .set("waves", json!({ "id": "third", "seconds": null, "boss": "boss" }))
        .add("enemies", json!({ "id": "boss", "kind": "boss", "health": 20 }))
        .run_with(|setup| setup.wave = 3);
    assert_eq!(count!(run.wait(100.0), Event::BossEntered { .. }), 1);
    assert_eq!((run.phase(), run.seconds_left()), (Phase::Wave, None));
    let offset = run.bosses().next().unwrap().at - run.player().at;
    run.walk(offset, (offset.length() - 60.0) / 120.0);
    run.wait(2.0);
    assert_eq!((run.phase(), run.shop()), (Phase::Won, None));
}

#[test]
fn spawns_keep_their_timetable_after_a_warning() {
    let spawn = json!({ "count": 2, "from": 1, "every": 2, "until": 5 });
    let mut run = Tables::unarmed().add("spawns", spawn).run();
    run.wait(1.5);
    assert_eq!(run.telegraphs().filter(|it| matches!(it.warning, Warning::Spawn(_))).count(), 2);
    assert!(run.foes().is_empty());
    run.wait(20.0);
    assert_eq!(run.foes().len(), 6);
}

#[test]
fn enemies_come_on_the_map_at_a_fair_distance_even_in_a_corner() {
    for formation in ["scattered", "pack", "ring"] {
        let spawn = json!({ "count": 40, "from": 20, "formation": formation });
        let mut run = Tables::unarmed().add("spawns", spawn).run();
        run.walk(Vec2::NEG_ONE, 20.1);
        assert_eq!((run.player().at, run.telegraphs().count()), (Vec2::splat(5.0), 40));
        for mark in run.telegraphs() {
            assert!(mark.at.min_element() >= 8.0 && mark.at.distance(run.player().at) > 169.0);
        }
    }
}

#[test]
fn nothing_appears_on_top_of_the_player() {
    let tables = Tables::unarmed().set("settings", json!({ "spawn_warning": 5 }));
    let mut run = tables.add("spawns", json!({})).run();
    run.wait(STEP);
    let offset = run.telegraphs().next().unwrap().at - run.player().at;
    run.walk(offset, offset.length() / 120.0);
    run.wait(10.0);
    assert!(run.foes().is_empty());
    run.walk(Vec2::X, 0.5);
    assert_eq!((run.foes().len(), run.player().health), (1, 5));
}

#[test]
fn difficulty_and_wave_multiply_enemies_and_may_add_their_own() {
    let tables = Tables::unarmed()
        .add(
            "difficulties",
            json!({ "id": "hard", "order": 2, "enemy_health": 1.5, "enemy_count": 2 }),
        )
        .set("waves", json!({ "enemy_health": 2 }))
        .add("spawns", json!({ "count": 3 }))
        .add("spawns", json!({ "difficulty": "hard" }));
    for (difficulty, expected) in [("normal", (3, 2000.0)), ("hard", (8, 3000.0))] {
        let mut run = tables.run_with(|setup| setup.difficulty = id(difficulty));
        run.wait(1.0);
        assert_eq!((run.foes().len(), run.foes()[0].health), expected);
    }
}

/// The start of the second wave, with every one of the quests taken.
fn questing(tables: Tables, quests: &[Value]) -> Run {
    let add = |tables: Tables, quest: &Value| tables.add("quests", quest.clone());
    // The last shop has no quests, so one more wave follows.
    let tables = tables.add("waves", json!({ "id": "fourth", "number": 4 }));
    let mut run = quests.iter().fold(tables, add).run();
    run.finish_wave();
    (0..quests.len()).for_each(|position| run.apply(Command::ToggleQuest(position)).unwrap());
    run.next_wave();
    run
}

#[test]
fn quests_add_up_last_one_wave_and_pay_more_later() {
    let quests = [
        json!({ "id": "horde", "more_enemies": 1, "pay_growth": 5 }),
        json!({ "id": "lame", "more_enemies": 0.5, "tougher_enemies": 0.5, "first": percent("speed", -0.5) }),
    ];
    let tables = Tables::unarmed().add("spawns", json!({ "wave": "second", "count": 4 }));
    let mut run = questing(tables, &quests);
    run.wait(1.0);
    assert_eq!((run.foes().len(), run.foes()[0].health), (10, 1500.0));
    assert_eq!(run.stats()[Stat::Speed], 60.0);
    run.finish_wave();
    assert_eq!((run.player().crystals, run.stats()[Stat::Speed]), (40, 120.0));
    assert_eq!(run.shop().unwrap().quests.iter().map(|offer| offer.pay).max(), Some(25));
    run.next_wave();
    assert_eq!(run.quests().count(), 0);
}

#[test]
fn a_quest_pays_only_if_its_goal_is_met() {
    let tables = Tables::new()
        .set("weapons", json!({ "range": 1000 }))
        .set("settings", json!({ "all_altars_crystals": 0 }))
        .set("characters", json!({ "purify_reward": 0 }))
        .set("waves", json!({ "id": "second", "altars": 1 }))
        .add("enemies", json!({ "id": "imp", "health": 1 }))
        .add("pickups", json!({ "id": "token", "kind": "token" }));
    let go_to = |run: &mut Run, at: Vec2| {
        let offset = at - run.player().at;
        run.walk(offset, offset.length() / 120.0);
    };
    let kill = |run: &mut Run| _ = [run.put("imp", 50.0, 0.0), run.put("imp", 90.0, 0.0)];
    let collect = |run: &mut Run| (0..2).for_each(|_| go_to(run, run.pickups()[0].at));
    let purify = |run: &mut Run| go_to(run, run.objects()[0].at);
    let distract = |run: &mut Run| _ = run.put("post", 30.0, 0.0);
    let hurt = |run: &mut Run| drop(run.bump("post"));
    type Deed<'a> = &'a dyn Fn(&mut Run);
    let cases: [(Value, Deed, [u32; 2]); 5] = [
        (json!({ "id": "q", "goal": "kill", "count": 2 }), &kill, [0, 20]),
        (json!({ "id": "q", "goal": "collect", "count": 2 }), &collect, [0, 20]),
        (json!({ "id": "q", "goal": "purify_all" }), &purify, [0, 20]),
        (json!({ "id": "q", "goal": "hunt", "enemy": "imp", "enemies": 2 }), &distract, [20, 0]),
        (json!({ "id": "q", "goal": "unhurt" }), &hurt, [20, 0]),
    ];
    for (quest, deed, expected) in cases {
        let idle = questing(tables.clone(), std::slice::from_ref(&quest));
        let mut busy = idle.clone();
        deed(&mut busy);
        let pay = |mut run: Run| {
            run.finish_wave();
            run.player().crystals
        };
        assert_eq!([idle, busy].map(pay), expected, "{quest}");
    }
}

#[test]
fn felling_the_boss_as_it_strikes_is_a_win() {
    let boss = json!({ "id": "boss", "kind": "boss", "health": 1, "speed": 200, "damage": 9 });
    let mut run = Tables::new()
        .set("settings", json!({ "player_size": 8 }))
        .set("weapons", json!({ "range": 8 }))
        .set("waves", json!({ "id": "third", "seconds": null, "boss": "boss" }))
        .add("enemies", boss)
        .run_with(|setup| setup.wave = 3);
    run.wait(10.0);
    assert_eq!((run.phase(), run.player().health), (Phase::Won, 5));
}
