use std::{cell::Cell, rc::Rc};

use game_common::TextKey;
use game_engine::{Device, Input, Program, Shell};
use tempfile::TempDir;

use super::*;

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
