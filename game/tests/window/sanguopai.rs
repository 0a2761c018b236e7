//! SanGuoPai, and through it the window and the sound.
//! The rules, run alongside, say what it must show.

use game_common::{Lang, TextKey};
use game_tables::fixtures::SANGUOPAI as CONTENT;
use sanguopai_rules::{Command, Phase, Rules, Run, Setup};
use sanguopai_schema::UiKey;

use crate::{
    STILL,
    desktop::{BLACK, Desktop, Setting, wait_for},
};

// Places in the 1280×720 window.
const HIT_BUTTON: (usize, usize) = (340, 532);
/// Play, and after it the button that goes on.
const PLAY_BUTTON: (usize, usize) = (880, 532);

/// From the title to the first battle of seed 0.
fn enter_battle(desktop: &Desktop) -> Run {
    desktop.key("Return");
    desktop.key("Return");
    let run = first_battle(0);
    desktop.expect_title(&title_for(&run, Lang::En));
    run
}

fn first_battle(seed: u64) -> Run {
    let newcomer = Setup { seed, achievements: Some(Vec::new()), ..Setup::default() };
    Run::set_up(&Rules::new(&CONTENT).unwrap(), &newcomer).unwrap().0
}

fn with_speaker(options: &'static str) -> Desktop {
    Desktop::launch_in(&Setting { has_speaker: true, options }, &["--seed", "0", "--lang", "en"])
}

fn wait_to_hear(desktop: &mut Desktop, something: bool) {
    wait_for(|| match desktop.hears_something() {
        heard if heard == something => Ok(()),
        heard => Err(format!("hearing something is {heard}")),
    });
}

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
    crate::window_title(lang, &text(UiKey::GameTitle, lang, &[]), &screen)
}

/// Plays a battle, hitting below `stand_on`, and tells `watch` of each command once it is applied.
fn play_battle(seed: u64, stand_on: u32, mut watch: impl FnMut(Command, &Run)) -> Run {
    let mut run = first_battle(seed);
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
        desktop.key(match command {
            Command::Hit => "h",
            Command::Play => "p",
            _ => "Return",
        });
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
    assert_eq!(desktop.saved("run.json")["state"], serde_json::to_value(run.state()).unwrap());
    desktop.expect_clean_stderr();
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_battle_is_played_by_click() {
    let seed = seed_decided_by_hits();
    let desktop = Desktop::launch_in(&STILL, &["--seed", &seed.to_string(), "--lang", "zh-Hant"]);
    desktop.key("Return");
    desktop.key("Return");
    play_battle(seed, 17, |command, run| {
        desktop.click(if command == Command::Hit { HIT_BUTTON } else { PLAY_BUTTON });
        desktop.expect_title(&title_for(run, Lang::Zh));
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_resized_window_is_letterboxed_and_crisp_and_takes_clicks() {
    let desktop = Desktop::launch_in(&STILL, &["--seed", "0", "--lang", "en"]);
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
    let mut run = enter_battle(&desktop);
    desktop.click((PLAY_BUTTON.0 + left, PLAY_BUTTON.1 + top));
    run.apply(Command::Play).unwrap();
    desktop.expect_title(&title_for(&run, Lang::En));
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn f11_switches_fullscreen_and_is_remembered() {
    let desktop = Desktop::launch_in(&STILL, &[]);
    for expected in [true, false] {
        desktop.key("F11");
        wait_for(|| {
            let saved = desktop.saved("options.json");
            (saved["fullscreen"] == expected).then_some(()).ok_or(saved.to_string())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn music_reaches_the_device_and_the_game_outlives_it() {
    let mut desktop = with_speaker(r#""reduced_motion": true, "sound_volume": 0"#);
    wait_to_hear(&mut desktop, true);
    desktop.unplug_speaker();
    enter_battle(&desktop);
    desktop.expect_clean_stderr();
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_cue_reaches_the_device_and_ends() {
    let mut desktop = with_speaker(r#""reduced_motion": true, "music_volume": 0"#);
    assert!((0..10).all(|_| !desktop.hears_something()));
    enter_battle(&desktop);
    wait_to_hear(&mut desktop, true);
    wait_to_hear(&mut desktop, false);
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn at_volume_zero_the_device_gets_only_silence() {
    let mut desktop =
        with_speaker(r#""reduced_motion": true, "music_volume": 0, "sound_volume": 0"#);
    enter_battle(&desktop);
    assert!((0..50).all(|_| !desktop.hears_something()));
}
