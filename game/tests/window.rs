//! Plays the real binary in a real window. The rules, run alongside, say what it must show.
#![cfg(target_os = "linux")]

mod desktop;

use desktop::{BLACK, Desktop, wait_for};
use sanguopai_blackjack::{Command, Phase, Rules, Run, Setup};
use sanguopai_schema::{Lang, sanguopai::UiKey};
use sanguopai_tables::CONTENT;

// Places in the 1280×720 window.
const NEW_RUN_BUTTON: (usize, usize) = (640, 380);
const START_BUTTON: (usize, usize) = (1040, 680);
const HIT_BUTTON: (usize, usize) = (340, 532);
/// Play, and after it the button that goes on.
const PLAY_BUTTON: (usize, usize) = (880, 532);

fn text(key: UiKey, lang: Lang, values: &[&str]) -> String {
    key.text(&CONTENT.texts, lang, values)
}

fn title_for(run: &Run, lang: Lang) -> String {
    let view = run.view();
    let (stage, round) = ((view.stage() + 1).to_string(), view.round().to_string());
    let screen = match view.phase() {
        Phase::Round => text(UiKey::WindowBattle, lang, &[&stage, &round]),
        Phase::RoundOver => text(UiKey::WindowResult, lang, &[&stage, &round]),
        Phase::Market => text(UiKey::Market, lang, &[]),
        Phase::Victory => text(UiKey::Victory, lang, &[]),
        Phase::Defeat => text(UiKey::Defeat, lang, &[]),
    };
    text(UiKey::WindowTitle, lang, &[&text(UiKey::GameTitle, lang, &[]), &screen])
}

/// Plays a battle, hitting below `stand_on`, and tells `watch` of each command once it is applied.
fn play_battle(seed: u64, stand_on: u32, mut watch: impl FnMut(Command, &Run)) -> Run {
    let newcomer = Setup { seed, achievements: Some(Vec::new()), ..Setup::default() };
    let (mut run, _) = Run::set_up(&Rules::new(&CONTENT).unwrap(), &newcomer).unwrap();
    loop {
        let view = run.view();
        let command = match view.phase() {
            Phase::Round if view.total() < stand_on && view.check(Command::Hit).is_ok() => {
                Command::Hit
            }
            Phase::Round => Command::Play,
            Phase::RoundOver => Command::Continue,
            _ => return run,
        };
        run.apply(command).unwrap();
        watch(command, &run);
    }
}

/// A seed whose first battle ends otherwise unless the hits arrive.
fn seed_decided_by_hits() -> u64 {
    let ends = |seed, stand_on| play_battle(seed, stand_on, |_, _| {}).view().phase();
    (0..1000).find(|&seed| ends(seed, 17) != ends(seed, 0)).unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_battle_and_the_market_are_played_by_key_and_resumed_after_quitting() {
    let can_hire =
        |&seed: &u64| play_battle(seed, 17, |_, _| {}).view().check(Command::Buy(0)).is_ok();
    let seed = (0..1000).find(can_hire).unwrap();
    let desktop = Desktop::launch(&["--seed", &seed.to_string(), "--lang", "en"]);
    desktop.expect_title(&text(UiKey::GameTitle, Lang::En, &[]));
    desktop.key("Return");
    desktop.key("Return");
    let mut run = play_battle(seed, 17, |command, run| {
        desktop.key(if command == Command::Hit { "h" } else { "Return" });
        desktop.expect_title(&title_for(run, Lang::En));
    });
    for (key, command) in [("1", Command::Buy(0)), ("Return", Command::Continue)] {
        desktop.key(key);
        run.apply(command).unwrap();
    }
    desktop.expect_title(&title_for(&run, Lang::En));
    desktop.key("Escape");
    desktop.key("q");

    let desktop = desktop.relaunch(&["--lang", "en"]);
    desktop.key("Return");
    desktop.expect_title(&title_for(&run, Lang::En));
    desktop.key("p");
    run.apply(Command::Play).unwrap();
    desktop.expect_title(&title_for(&run, Lang::En));
    let saved: serde_json::Value = serde_json::from_slice(&desktop.data_file("run.json")).unwrap();
    assert_eq!(saved["data"]["state"], serde_json::to_value(run.state()).unwrap());
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_battle_is_played_by_click() {
    let seed = seed_decided_by_hits();
    let desktop = Desktop::launch(&["--seed", &seed.to_string(), "--lang", "zh-Hant"]);
    desktop.click(NEW_RUN_BUTTON);
    desktop.click(START_BUTTON);
    play_battle(seed, 17, |command, run| {
        desktop.click(if command == Command::Hit { HIT_BUTTON } else { PLAY_BUTTON });
        desktop.expect_title(&title_for(run, Lang::Zh));
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_resized_window_is_letterboxed_and_crisp_and_takes_clicks() {
    let desktop = Desktop::launch(&["--lang", "en"]);
    let (left, top) = (110, 91);
    desktop.resize(1280 + 2 * left, 720 + 2 * top);
    wait_for(|| {
        let screen = desktop.pixels();
        let is_inside = |x, y| (left..left + 1280).contains(&x) && (top..top + 720).contains(&y);
        let is_right = |x: usize, y: usize| match is_inside(x, y) {
            true => {
                screen[y][x] != BLACK
                    && screen[y][x] == screen[y - (y - top) % 2][x - (x - left) % 2]
            }
            false => screen[y][x] == BLACK,
        };
        let mut pixels = (0..720 + 2 * top).flat_map(|y| (0..1280 + 2 * left).map(move |x| (x, y)));
        pixels.find(|&(x, y)| !is_right(x, y)).map_or(Ok(()), |at| Err(format!("{at:?} is wrong")))
    });
    for (x, y) in [NEW_RUN_BUTTON, START_BUTTON] {
        desktop.click((x + left, y + top));
    }
    let (run, _) = Run::start(&Rules::new(&CONTENT).unwrap(), 0);
    desktop.expect_title(&title_for(&run, Lang::En));
}
