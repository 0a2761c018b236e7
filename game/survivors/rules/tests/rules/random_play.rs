//! Whole runs with random inputs, on content drawn from the ends of what the sheets allow.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::shop::stocked;

fn busy() -> Tables {
    let imp = json!({
        "id": "imp", "health": 12, "speed": 90, "experience": 4, "crystals": 2.5, "chest": 0.1,
        "rhythm": 0.5, "distance": 60, "drains": true, "attacks": ["attack"], "splits_into": "post", "splits": 2,
    });
    let tables = stocked()
        .set("settings", json!({ "most_enemies": 60, "most_shots": 100, "spawn_warning": 0.1 }))
        .set("places", json!({ "width": 640, "height": 360 }))
        .set("characters", json!({ "health": 9, "shield": 1.5, "dashes": 2, "regeneration": 60 }))
        .set("weapons", json!({ "cooldown": 0.2, "critical": 0.3, "duration": 1, "spread": 40, "knock_back": 9 }))
        .set("enemies", json!({ "health": 5 }))
        .add("enemies", imp)
        .add("enemies", json!({ "id": "pew", "kind": "obstacle", "health": 10 }))
        .add("attacks", json!({ "id": "attack", "pattern": "fan", "count": 3, "spread": 50, "summons": "imp" }))
        .add("objects", json!({ "id": "portal", "kind": "portal", "weight": 1, "obstacle_weight": 1 }));
    ["first", "second", "third"].into_iter().fold(tables, |tables, wave| {
        tables
            .set(
                "waves",
                json!({ "id": wave, "seconds": 4, "altars": 2, "objects": 1, "obstacles": 12 }),
            )
            .add("spawns", json!({ "wave": wave, "enemy": "imp", "count": 5, "every": 0.5 }))
    })
}

/// Plays to the end, checks what must always hold, and gives every event.
fn play(tables: &Tables, seed: u64) -> (Run, Vec<Event>) {
    let (mut run, mut events) = (tables.run_with(|setup| setup.seed = seed), Vec::new());
    let (mut rng, mut direction) = (Pcg32::seed_from_u64(7), Vec2::NAN);
    loop {
        match run.phase() {
            Phase::Wave => {
                events.extend(run.step(Input { direction, dash: rng.random::<u8>() < 8 }))
            }
            Phase::Shop => {
                for command in [Command::BuyCard(0), Command::ToggleQuest(1), Command::BuyRelic(0)]
                {
                    assert_eq!(run.check(command).map(drop), run.apply(command));
                }
                run = Run::restore(run.rules(), &run.save().unwrap()).unwrap();
                run.next_wave();
            }
            Phase::Won | Phase::Lost => return (run, events),
        }
        if rng.random::<u8>() < 16 {
            direction = Vec2::new(rng.random(), rng.random()) * 4.0 - 2.0;
        }
        let (player, size) = (run.player(), run.map_size());
        let is_on_map = |at: Vec2| at.cmpge(Vec2::ZERO).all() && at.cmple(size).all();
        assert!(
            player.health <= player.max_health
                && (0.0..=player.max_shield).contains(&player.shield)
        );
        assert!(is_on_map(player.at) && run.foes().iter().all(|foe| is_on_map(foe.at)));
        assert!(run.foes().iter().filter(|foe| !foe.is_obstacle()).count() <= 60);
        assert!(run.shots().len() <= 100 && run.shots().iter().all(|shot| shot.at.is_finite()));
        assert!(run.dps().is_finite());
    }
}

#[test]
fn a_seed_and_inputs_give_one_run() {
    let events = |seed| play(&busy(), seed).1;
    assert_eq!(events(1), events(1));
    assert_ne!(events(1), events(2));
}

/// The figures were recorded from this code, to show when a platform or a change plays otherwise.
#[test]
fn a_recorded_run_plays_the_same_everywhere() {
    let weapon = json!({ "pattern": "shot", "projectiles": 3, "homing": 300 });
    let (run, events) = play(&busy().set("weapons", weapon), 1);
    let found = (events.len(), run.measure(Measure::Damage), run.player().at.to_array());
    assert_eq!(found, (1107, 396, [341.46786, 40.632507]));
}

fn any_of<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = &'static str> + Clone {
    select(T::ALL).prop_map(Choice::key)
}

fn relic() -> impl Strategy<Value = Value> {
    let value = select(&[-10_000.0, -0.99, 0.0, 0.5, 3.0, 10_000.0][..]);
    let change = (any_of::<Stat>(), any_of::<Operation>(), value)
        .prop_map(|(stat, how, value)| json!({ "stat": stat, "how": how, "value": value }));
    let action = (any_of::<Action>(), select(&[1, 100_000][..]), select(&[1, 1000][..]));
    let timing = (any_of::<Trigger>(), prop::option::of(Just(0.5)));
    (change.clone(), change, action, timing).prop_map(
        |(first, second, (action, amount, radius), (trigger, duration))| {
            json!({
                "first": first, "second": second, "action": action, "amount": amount, "radius": radius,
                "trigger": trigger, "duration": duration, "interval": 0.1, "stacks": 100, "count": 3,
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_content_breaks_a_run(
        pattern in any_of::<Pattern>(),
        behaviour in any_of::<Behaviour>(),
        attack in any_of::<AttackPattern>(),
        relics in prop::collection::vec(relic(), 0..8),
        seed: u64,
    ) {
        let tables = busy()
            .set("weapons", json!({ "pattern": pattern }))
            .set("enemies", json!({ "id": "imp", "behaviour": behaviour }))
            .set("attacks", json!({ "pattern": attack }));
        let (run, _) = play(&relics.into_iter().fold(tables, Tables::holding), seed);
        prop_assert_eq!(run.phase() == Phase::Lost, run.player().health == 0);
    }
}
