//! Plays the real binary in a real window. The rules, run alongside, say what it must show.
#![cfg(target_os = "linux")]

mod desktop;

use desktop::{BLACK, Desktop, wait_for};
use sanguopai_blackjack::{Command, Phase, Rules, Run};
use sanguopai_schema::{Lang, sanguopai::UiKey};
use sanguopai_tables::CONTENT;

// Places in the 1280×720 window.
const NEW_RUN_BUTTON: (usize, usize) = (640, 432);
const HIT_BUTTON: (usize, usize) = (340, 546);
/// Play, and after it the button that goes on.
const PLAY_BUTTON: (usize, usize) = (880, 546);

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
fn play_battle(seed: u64, stand_on: u32, mut watch: impl FnMut(Command, &Run)) -> Phase {
    let (mut run, _) = Run::start(&Rules::new(&CONTENT).unwrap(), seed);
    loop {
        let view = run.view();
        let command = match view.phase() {
            Phase::Round if view.total() < stand_on && view.check(Command::Hit).is_ok() => {
                Command::Hit
            }
            Phase::Round => Command::Play,
            Phase::RoundOver => Command::Continue,
            end => return end,
        };
        run.apply(command).unwrap();
        watch(command, &run);
    }
}

/// A seed whose first battle ends otherwise unless the hits arrive.
fn seed_decided_by_hits() -> u64 {
    let ends = |seed, stand_on| play_battle(seed, stand_on, |_, _| {});
    (0..1000).find(|&seed| ends(seed, 17) != ends(seed, 0)).unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_battle_is_played_by_key() {
    let seed = seed_decided_by_hits();
    let mut desktop = Desktop::launch(&["--seed", &seed.to_string(), "--lang", "en"]);
    desktop.expect_title(&text(UiKey::GameTitle, Lang::En, &[]));
    desktop.key("Return");
    play_battle(seed, 17, |command, run| {
        desktop.key(if command == Command::Hit { "h" } else { "Return" });
        desktop.expect_title(&title_for(run, Lang::En));
    });
    desktop.key("Escape");
    desktop.key("q");
    assert!(desktop.exit_status().success());
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_battle_is_played_by_click() {
    let seed = seed_decided_by_hits();
    let desktop = Desktop::launch(&["--seed", &seed.to_string(), "--lang", "zh-Hant"]);
    desktop.click(NEW_RUN_BUTTON);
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
    desktop.click((NEW_RUN_BUTTON.0 + left, NEW_RUN_BUTTON.1 + top));
    let (run, _) = Run::start(&Rules::new(&CONTENT).unwrap(), 0);
    desktop.expect_title(&title_for(&run, Lang::En));
}
