//! What a run opens and achieves.

use super::*;

fn tables() -> Tables {
    Tables::new()
        .add("difficulties", json!({ "id": "nightmare", "order": 3 }))
        .add("difficulties", json!({ "id": "hard", "order": 2 }))
        .add("weapons", json!({ "id": "bow" }))
        .add("relics", json!({ "id": "coin" }))
        .add("unlocks", json!({ "id": "bow", "weapon": "gun", "weapons": ["bow"] }))
        .add("unlocks", json!({ "id": "coin", "weapon": "bow", "relics": ["coin"] }))
}

fn last_wave(tables: &Tables, difficulty: &'static str) -> Run {
    tables.run_with(|setup| (setup.wave, setup.difficulty) = (3, id(difficulty)))
}

#[test]
fn a_win_opens_the_next_difficulty_the_gallery_and_its_own_unlocks_once() {
    let (mut run, mut progress) = (last_wave(&tables(), "normal"), Progress::default());
    let content = *run.rules().content();
    assert_eq!(progress.record(&run), Earned::default());
    assert!(progress.weapon_lock(&content, id("bow")).is_some());
    assert!(!progress.is_open(&content, id("temple"), id("hard")));

    run.finish_wave();
    let earned = progress.record(&run);
    assert_eq!((earned.difficulty.unwrap().id, earned.gallery), (id("hard"), true));
    assert_eq!(Vec::from_iter(earned.unlocks.iter().map(|unlock| unlock.id)), [id("bow")]);
    assert_eq!(progress.record(&run), Earned::default());

    let progress: Progress = serde_json::from_value(json!(progress)).unwrap();
    assert_eq!(progress.weapon_lock(&content, id("bow")), None);
    assert!(progress.relic_lock(&content, id("coin")).is_some());
    assert!(!progress.is_open(&content, id("temple"), id("nightmare")));
    assert!(!progress.is_open(&content, id("elsewhere"), id("hard")));
}

#[test]
fn achievements_check_their_bounds_and_need_a_win_only_if_they_say_so() {
    let tables = [
        json!({ "id": "bruised", "measure": "health_lost", "at_least": 1 }),
        json!({ "id": "untouched", "win": true, "measure": "health_lost", "at_most": 0 }),
        json!({ "id": "normal", "win": true, "difficulty": "normal" }),
        json!({ "id": "nightmare", "win": true, "difficulty": "nightmare" }),
        json!({ "id": "mage", "win": true, "character": "mage" }),
    ]
    .into_iter()
    .fold(tables(), |tables, row| tables.add("achievements", row));
    let (mut run, mut progress) = (last_wave(&tables, "hard"), Progress::default());
    let mut record =
        |run: &Run| Vec::from_iter(progress.record(run).achievements.iter().map(|it| it.id));
    assert_eq!(record(&run), []);
    run.bump("post");
    assert_eq!(record(&run), [id("bruised")]);
    run.finish_wave();
    assert_eq!(record(&run), [id("normal")]);
}
