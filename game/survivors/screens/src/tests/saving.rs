//! The autosave, the slots, and files that cannot be used.

use std::{fs, path::PathBuf};

use game_host::{screens::CommonKey, storage::testing::assert_kept_whole};

use super::*;
use crate::saves::{Profile, SavedRun};

const SAMPLE_RUN: &str = include_str!("../saves/samples/v1/run.json");
const SAMPLE_PROFILE: &str = include_str!("../saves/samples/v1/profile.json");

fn file(folder: &TempDir, name: &str) -> PathBuf {
    let own = folder.path().join("survivors");
    fs::create_dir_all(&own).unwrap();
    own.join(name)
}

#[test]
fn a_slot_brings_back_the_same_shop_and_the_same_next_reroll() {
    let folder = TempDir::new().unwrap();
    let mut player = in_first_shop(gentle(RICH), Lang::En, &folder);
    let entered = run(&player).save();
    for key in ['R', '1', 'Z', 'V'] {
        player.key(key);
    }
    player.click(Action::Save(19));
    player.press(Control::Back);
    let saved = run(&player).save();
    assert_ne!(saved, entered);
    player.key('R');
    let rerolled = run(&player).shop();
    drop(player);

    let mut player = open(gentle(RICH), Lang::En, &folder);
    player.click(Action::Continue);
    assert_eq!(run(&player).save(), saved);
    player.key('R');
    assert_eq!(run(&player).shop(), rerolled);
    player.click(PAUSE);
    player.click(Action::Open(Dialog::Load));
    player.click(Action::Load(SlotId::Auto));
    assert_eq!(run(&player).save(), entered);
}

#[test]
fn overwriting_asks_first() {
    let folder = TempDir::new().unwrap();
    let mut player = in_first_shop(gentle(RICH), Lang::En, &folder);
    let written = || fs::read(file(&folder, "run-01.json")).unwrap();
    player.key('V');
    player.key('1');
    let first = written();
    player.press(Control::Back);
    for key in ['R', 'V', '1'] {
        player.key(key);
    }
    player.press(Control::Confirm);
    assert_eq!(written(), first);
    player.key('1');
    player.key('Y');
    assert_ne!(written(), first);
    assert_eq!(player.game().dialogs, [Dialog::Save]);
}

#[test]
fn files_that_cannot_be_used_say_why_and_are_never_touched() {
    let folder = TempDir::new().unwrap();
    let lacking = SAMPLE_RUN.replacen(r#""weapon":""#, r#""weapon":"gone_"#, 1);
    let files = [
        ("run.json", "{"),
        ("run-01.json", &SAMPLE_RUN[..SAMPLE_RUN.len() / 2]),
        ("run-02.json", r#"{"version": 99}"#),
        ("run-03.json", &lacking),
    ];
    for (name, text) in files {
        fs::write(file(&folder, name), text).unwrap();
    }
    let mut player = open(gentle(0), Lang::En, &folder);
    let words = player.game().words;
    assert!(player.shows(&words.get(CommonKey::SaveDamaged)));
    player.press(Control::Confirm);
    player.click(Action::Open(Dialog::Load));
    let causes =
        [words.get(CommonKey::SaveDamaged), words.get(CommonKey::SaveNewer), "gone_".into()];
    for (index, cause) in causes.iter().enumerate() {
        let refusal = player.spot(Action::Load(SlotId::Manual(index))).refusal.unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
    player.hover_everything();
    player.press(Control::Back);

    set_out(&mut player);
    sit_out_wave(&mut player);
    for key in ['V', '1', '2', '3'] {
        player.key(key);
    }
    assert_eq!(player.game().saves.get(SlotId::Manual(2)).map(|it| it.run.wave), Some(1));
    for (name, text) in files {
        assert_eq!(fs::read_to_string(file(&folder, name)).unwrap(), text);
    }
}

#[test]
fn the_files_of_version_1_still_load() {
    assert_kept_whole::<SavedRun>(&[SAMPLE_RUN]);
    assert_kept_whole::<Profile>(&[SAMPLE_PROFILE]);
    let folder = TempDir::new().unwrap();
    fs::write(file(&folder, "run-03.json"), SAMPLE_RUN).unwrap();
    fs::write(file(&folder, "profile.json"), SAMPLE_PROFILE).unwrap();
    let mut player = open(*SURVIVORS, Lang::En, &folder);
    let profile = player.game().saves.profile().clone();
    assert_eq!((profile.runs, profile.wins), (2, 1));
    assert!(profile.progress.has_cleared(profile.picks.place.unwrap()));
    assert!(SURVIVORS.achievements.iter().any(|row| profile.progress.has_achieved(row.id)));

    player.click(Action::Continue);
    let sample: serde_json::Value = serde_json::from_str(SAMPLE_RUN).unwrap();
    let loaded = serde_json::to_value(run(&player).save()).unwrap();
    for field in ["wave", "crystals", "items", "card_offers", "quest_offers", "generator"] {
        assert!(!loaded[field].is_null(), "{field}");
        assert_eq!(loaded[field], sample["data"]["run"][field], "{field}");
    }
}

#[test]
fn a_new_run_asks_before_it_replaces_an_autosave_of_an_earlier_sitting() {
    let folder = TempDir::new().unwrap();
    drop(in_first_shop(gentle(RICH), Lang::En, &folder));
    for lang in Lang::ALL {
        let mut player = open(gentle(RICH), lang, &folder);
        player.click(Action::Show(Screen::Places));
        (0..3).for_each(|_| _ = player.press(Control::Confirm));
        assert_eq!(player.game().dialogs, [Dialog::StartOver]);
        player.key('Y');
        assert_eq!(player.game().screen, Screen::Wave);
    }
}
