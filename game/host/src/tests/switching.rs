use std::{cell::Cell, rc::Rc};

use game_common::TextKey;
use game_engine::{Device, Input, Program, Shell};
use tempfile::TempDir;

use super::*;

type Player = crate::testing::Player<Stroll>;

/// Presses these, each with a dash, and returns the window's title.
pub fn after(switcher: &mut GameSwitcher, controls: &[Control]) -> String {
    for &control in controls {
        switcher.handle(Input::Press(control));
        switcher.tick(0.0, Steering { dash: true, ..Steering::default() }, Device::Keyboard);
    }
    switcher.window_state().title
}

#[test]
fn a_game_is_opened_when_first_chosen_waits_as_it_was_left_and_follows_the_language() {
    let (folder, openings) = (TempDir::new().unwrap(), Rc::new(Cell::new(0)));
    let (launch, counted) = (launch(folder.path(), Some(Lang::En)), Rc::clone(&openings));
    let open = move |_, launch: &Launch| -> Outcome<Opened> {
        counted.set(counted.get() + 1);
        Ok((Box::new(Shell::new(Host::<Stroll>::open(&COMMON, &COMMON, launch)?)), &COMMON))
    };
    let switcher = &mut GameSwitcher::new(&launch, Stroll::NAME, open).unwrap();
    let title =
        |lang, dashes| format!("{} {dashes}", CommonKey::Paused.text(&COMMON.texts, lang, &[]));
    assert_eq!(after(switcher, &[Control::Shortcut('X'); 2]), title(Lang::En, 2));
    assert_eq!(openings.get(), 1);

    assert_eq!(after(switcher, &[Control::Back, Control::Shortcut('E')]), title(Lang::En, 1));
    launch.set_language(Lang::Zh);
    assert_eq!(after(switcher, &[Control::Back, Control::Shortcut('W')]), title(Lang::Zh, 2));
    assert_eq!(openings.get(), 2);
}

#[test]
fn a_game_that_is_left_lets_another_program_save_and_keeps_that_save_when_it_is_come_back_to() {
    let mut first = Player::open(*COMMON, Lang::En);
    first.run(1.5);
    first.click(Request::Play("elsewhere").into());
    let mut second = first.second_copy();
    second.run(4.5);
    assert!(!second.says(CommonKey::SaveFolderInUse) && !second.says(CommonKey::NotSaved));
    let theirs = first.file("stroll/diary.json");
    assert_eq!(theirs, r#"{"version":1,"data":4}"#);

    first.wait(0.01);
    assert!(first.says(CommonKey::SaveFolderInUse));
    drop(second);
    first.wait(0.01);
    assert!(!first.says(CommonKey::SaveFolderInUse));
    // Leaving once more before anything is written must not make it forget whose file that is.
    first.click(Request::Play("elsewhere").into());
    first.run(1.0);
    assert_eq!(first.file("stroll/diary.kept-1.json"), theirs);
    assert_eq!(first.file("stroll/diary.json"), r#"{"version":1,"data":2}"#);
}

#[test]
fn coming_back_to_saves_that_nobody_has_touched_sets_nothing_aside() {
    let mut player = Player::open(*COMMON, Lang::En);
    player.run(1.5);
    player.click(Request::Play("elsewhere").into());
    player.run(1.0);
    assert_eq!(player.file("stroll/diary.json"), r#"{"version":1,"data":2}"#);
    assert!(!player.says(CommonKey::SaveTrouble) && !player.says(CommonKey::SaveSetAside));
    assert!(player.second_copy().says(CommonKey::SaveFolderInUse));
}
