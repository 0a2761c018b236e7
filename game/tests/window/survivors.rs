//! The survivors game in a real window. It expects no outcome that tuning or a slow frame could change.

use std::time::{Duration, Instant};

use game_common::{Lang, TextKey};
use game_tables::fixtures::{COMMON, SURVIVORS};
use serde_json::json;
use survivors_rules::{Command, Input, Phase, Rules, Run, Save, Setup};
use survivors_schema::UiKey;

use crate::{
    STILL,
    desktop::{Desktop, wait_for},
};

const ARGUMENTS: [&str; 6] = ["--game", "survivors", "--lang", "en", "--seed", "1"];
const STRIDE: Duration = Duration::from_millis(400);
/// Only a failing test waits this long.
const LONGEST_WAVE: Duration = Duration::from_secs(600);

fn text(key: UiKey, values: &[&str]) -> String {
    key.text(&SURVIVORS.texts, Lang::En, values)
}

fn title(screen: &str) -> String {
    crate::window_title(Lang::En, &text(UiKey::GameTitle, &[]), screen)
}

fn screen(key: UiKey) -> String {
    title(&text(key, &[]))
}

fn wave(number: u32) -> String {
    title(&text(UiKey::SlotWave, &[&number.to_string()]))
}

/// The first shop of a rich run that can dash, and is armed well enough to be played blind.
fn head_start(rules: &Rules) -> Run {
    let character = SURVIVORS.characters.iter().find(|row| row.dashes > 0).unwrap();
    let weapon = SURVIVORS.weapons_of(character.id)[0];
    let (place, difficulty) = (SURVIVORS.places.rows()[0].id, SURVIVORS.ladder()[0].id);
    let cards = SURVIVORS.cards.iter().filter(|row| row.weapon.is_none());
    let cards = Vec::from_iter(cards.flat_map(|row| vec![row.id; row.levels as usize - 1]));
    let played = |seed| {
        let plain = Setup::new(place, difficulty, character.id, weapon.id, seed);
        let setup = Setup { cards: cards.clone(), crystals: 100_000, ..plain };
        let mut run = Run::new(rules, &setup).unwrap();
        while run.phase() == Phase::Wave {
            run.step(Input::default());
        }
        run
    };
    (0..100).map(played).find(|run| run.check(Command::BuyCard(0)).is_ok()).unwrap()
}

fn saved(desktop: &Desktop, name: &str) -> Save {
    serde_json::from_value(desktop.saved(name)["run"].take()).unwrap()
}

/// From the shop and back. The window's title says when each key has been taken.
fn save_in(desktop: &Desktop, slot: &str) -> Save {
    desktop.key("v");
    desktop.expect_title(&screen(UiKey::Save));
    desktop.key(slot);
    desktop.key("Escape");
    desktop.expect_title(&screen(UiKey::Shop));
    saved(desktop, &format!("survivors/run-0{slot}.json"))
}

fn load(desktop: &Desktop, slot: &str) {
    desktop.key("r");
    desktop.expect_title(&screen(UiKey::Load));
    desktop.key(slot);
    desktop.expect_title(&screen(UiKey::Shop));
}

fn pause(desktop: &Desktop) {
    desktop.key("Escape");
    desktop.expect_title(&title(&game_common::UiKey::Paused.text(&COMMON.texts, Lang::En, &[])));
}

/// Walks in a square and dashes, with keys that choose nothing on the screens that may follow.
fn fight(desktop: &Desktop, number: u32) {
    desktop.expect_title(&wave(number));
    let (start, mut keys) = (Instant::now(), ["d", "s", "a", "w"].into_iter().cycle());
    while desktop.title() == wave(number) {
        assert!(start.elapsed() < LONGEST_WAVE, "the wave never ends");
        desktop.key("Shift_L");
        desktop.hold(keys.next().unwrap(), STRIDE);
        // The screen waits for the keys to rest before it moves on.
        std::thread::sleep(2 * STRIDE);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_wave_is_fought_by_key_and_a_purchase_is_saved_and_loaded() {
    let mut run = head_start(&Rules::new(&SURVIVORS).unwrap());
    let slot = json!({"version": 1, "data": {"saved_at": 0, "run": run.save()}});
    let desktop = Desktop::launch_in(&STILL, &ARGUMENTS);
    desktop.expect_title(&text(UiKey::GameTitle, &[]));
    for _ in 0..4 {
        desktop.key("Return");
    }
    desktop.expect_title(&wave(1));
    pause(&desktop);
    desktop.put_data_file("survivors/run-01.json", &slot.to_string());
    desktop.key("q");

    let desktop = desktop.relaunch(&ARGUMENTS);
    load(&desktop, "1");
    desktop.key("1");
    run.apply(Command::BuyCard(0)).unwrap();
    let bought = save_in(&desktop, "2");
    assert_eq!(Some(&bought), run.save().as_ref());

    desktop.key("space");
    desktop.key("space");
    assert_eq!(save_in(&desktop, "4"), bought, "the dash key has left the shop");
    desktop.key("n");
    fight(&desktop, 2);
    let has_survived = wait_for(|| match desktop.title() {
        title if title == screen(UiKey::Shop) => Ok(true),
        title if title == screen(UiKey::Defeat) => Ok(false),
        title => Err(title),
    });
    if has_survived {
        let autosave = saved(&desktop, "survivors/run.json");
        assert_eq!(autosave.wave, 2);
        assert!(json!(autosave)["statistics"]["dashes"].as_f64() > Some(0.0), "no key arrived");
        pause(&desktop);
    }
    load(&desktop, "2");
    assert_eq!(save_in(&desktop, "3"), bought);
    desktop.expect_clean_stderr();
}
