use std::fs;

use game_engine::{Device, Game, Input, Point};

use super::*;
use crate::{
    preferences::{Change, Preferences},
    storage::testing::assert_kept_whole,
};

type Player = crate::testing::Player<Stroll>;

#[test]
fn in_real_time_the_keys_steer_and_only_back_chooses() {
    let mut player = Player::open(*COMMON, Lang::En);
    player.steer(Steering { movement: [1.0, 0.0], dash: true });
    for control in [Control::Shortcut('W'), Control::Next, Control::Confirm] {
        assert_eq!(player.press(control), Flow::SameScreen);
    }
    assert!(player.run(0.5).is_empty() && player.focused().is_none());
    assert!((player.game().distance - 0.5).abs() < 1e-4 && player.game().dashes == 1);

    player.press(Control::Back);
    player.steer(Steering { movement: [1.0, 0.0], dash: true });
    assert_eq!(player.run(0.5), ["click"]);
    assert!(player.game().is_paused && player.game().dashes == 1);
}

#[test]
fn the_options_hold_the_guests_own_rows_and_reach_it_at_once() {
    for lang in Lang::ALL {
        let mut player = Player::open(*COMMON, lang);
        player.press(Control::Back);
        player.key('O');
        player.hover_everything();
        assert!(player.says(CommonKey::OptionDamageNumbers));
        assert!(!player.says(CommonKey::OptionSpeed));
        player.click(Request::Prefer(Change::DamageNumbers).into());
        player.key('L');
        let Env { lang: spoken, preferences, .. } = (**player.game()).env;
        assert!(spoken != lang && !preferences.damage_numbers);
        player.press(Control::Confirm);
        assert!(player.game().is_paused && !player.says(CommonKey::OptionMusic));
    }
}

#[test]
fn a_write_that_fails_in_real_time_stops_the_clock_once_and_is_then_flagged() {
    let mut player = Player::open(*COMMON, Lang::Zh);
    let obstacle = player.folder.path().join("stroll/diary.draft");
    fs::create_dir(&obstacle).unwrap();
    player.run(3.0);
    assert!(player.says(CommonKey::SaveTrouble) && player.game().seconds < 1.1);
    player.press(Control::Confirm);
    player.run(1.5);
    assert!(player.says(CommonKey::NotSaved) && !player.says(CommonKey::SaveTrouble));
    fs::remove_dir(obstacle).unwrap();
    player.run(1.0);
    assert!(!player.says(CommonKey::NotSaved));
    assert!(player.folder.path().join("stroll/diary.json").is_file());
}

#[test]
fn a_second_copy_is_warned_at_once_and_saves_once_the_first_has_quit_keeping_its_file() {
    let mut first = Player::open(*COMMON, Lang::En);
    let mut second = first.second_copy();
    assert!(second.says(CommonKey::SaveFolderInUse));
    second.press(Control::Confirm);
    second.run(2.5);
    assert!(second.says(CommonKey::NotSaved) && !second.says(CommonKey::SaveTrouble));

    first.run(1.5);
    let theirs = first.file("stroll/diary.json");
    let folder = first.quit();
    second.run(0.7);
    assert!(second.says(CommonKey::SaveSetAside) && second.shows("diary.kept-1.json"));
    second.press(Control::Confirm);
    assert!(!second.says(CommonKey::NotSaved));
    let file = |name| fs::read_to_string(folder.path().join("stroll").join(name)).unwrap();
    assert_eq!(file("diary.kept-1.json"), theirs);
    assert_eq!(file("diary.json"), r#"{"version":1,"data":3}"#);
}

#[test]
fn two_programs_change_the_options_without_undoing_each_other() {
    let mut first = Player::open(*COMMON, Lang::En);
    let mut second = first.second_copy();
    first.game_mut().act(Request::Prefer(Change::DamageNumbers).into());
    second.game_mut().act(Request::Prefer(Change::ReducedMotion).into());
    let Preferences { damage_numbers, reduced_motion, .. } =
        first.relaunched(None).game().env.preferences;
    assert!(!damage_numbers && reduced_motion);
}

#[test]
fn hints_name_the_device_in_hand() {
    let mut player = Player::open(*COMMON, Lang::Zh);
    assert!(player.shows_in_full("W") && !player.shows_in_full("B"));
    player.use_device(Device::Gamepad);
    assert!(!player.shows_in_full("W") && player.shows_in_full("B"));
}

#[test]
fn a_button_sinks_while_the_mouse_is_down_on_it() {
    let mut player = Player::open(*COMMON, Lang::En);
    let rect = player.spot(Request::Play(Stroll::NAME).into()).rect;
    player.send(Input::Click(Point::new(rect.x + 1, rect.y + 1)));
    let down = player.screenshot().pixels;
    player.send(Input::MouseUp);
    assert!(down != player.screenshot().pixels);
}

#[test]
fn the_options_of_every_version_open_whole() {
    let sample = include_str!("../samples/v1/options.json");
    assert_kept_whole::<Preferences>(&[sample]);
    let player = Player::with_files(*COMMON, Lang::En, &[("options.json", sample)]);
    assert_eq!(player.game().env.preferences.music_volume, 3);
}
