//! What follows a win.

use super::*;

/// The last two of the three waves come round again, each half as tough again as the one before.
fn endless() -> Tables {
    Tables::unarmed()
        .set("settings", json!({ "endless_health": 0.5, "endless_count": 1 }))
        .set("waves", json!({ "id": "second", "seconds": 2, "endless": true }))
        .set("waves", json!({ "id": "third", "seconds": 2, "enemy_health": 2, "endless": true }))
        .add("spawns", json!({ "wave": "second", "count": 2 }))
        .add("quests", json!({ "id": "toil" }))
}

fn won(tables: &Tables) -> Run {
    let mut run = tables.run_with(|setup| setup.wave = 3);
    assert!(!run.go_on());
    run.finish_wave();
    assert_eq!(run.phase(), Phase::Won);
    run
}

#[test]
fn a_place_with_no_wave_that_repeats_ends_with_its_win() {
    let mut run = won(&Tables::new());
    assert!(!run.can_go_on() && !run.go_on() && run.phase() == Phase::Won);
}

#[test]
fn the_waves_come_round_harder_each_time_through_saves_and_the_furthest_is_remembered() {
    let (mut run, mut progress) = (won(&endless()), Progress::default());
    assert!(run.go_on() && run.shop().unwrap().quests.len() == 1);
    let mut met = Vec::new();
    for _ in 0..3 {
        run = Run::restore(run.rules(), &run.save().unwrap()).unwrap();
        run.next_wave();
        run.finish_wave();
        progress.record(&run);
        met.push((
            run.wave_number(),
            run.wave().number,
            run.foes().len(),
            run.foes().first().map(|it| it.max_health),
        ));
    }
    assert_eq!(met, [(4, 2, 4, Some(3000.0)), (5, 3, 0, None), (6, 2, 8, Some(6750.0))]);
    progress.record(&endless().run_with(|setup| setup.wave = 4));
    assert_eq!(progress.furthest_wave(id("temple"), id("normal")), Some(6));
}

#[test]
fn the_very_last_wave_that_a_save_can_name_is_still_played() {
    let mut run = endless().run_with(|setup| setup.wave = u32::MAX - 1);
    for _ in 0..3 {
        run.finish_wave();
        assert!(run.foes().iter().all(|foe| foe.health.is_finite() && foe.at.is_finite()));
        run.next_wave();
    }
}
