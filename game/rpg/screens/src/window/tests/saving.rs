//! Slots, and coming back another day.

use std::fs;

use super::*;

fn choose_from_menu(player: &mut Player, dialog: Dialog, action: Action) {
    for action in [Action::Open(Dialog::Menu), Action::Open(dialog), action] {
        player.click(action);
    }
}

#[test]
fn closing_the_window_saves_and_continue_resumes() {
    let folder = TempDir::new().unwrap();
    let mut player = at_the_start(Lang::En, &folder);
    walk(&mut player);
    let left = adventure(&player).save();
    drop(player);
    let mut player = open(Lang::Zh, &folder);
    player.press(Control::Confirm);
    assert_eq!(adventure(&player).save(), left);
}

#[test]
fn a_slot_is_replaced_only_on_a_second_word_and_loads_what_it_held() {
    let folder = TempDir::new().unwrap();
    let mut player = at_the_start(Lang::En, &folder);
    choose_from_menu(&mut player, Dialog::Save, Action::Save(9));
    let first = adventure(&player).save();
    walk(&mut player);
    choose_from_menu(&mut player, Dialog::Save, Action::Open(Dialog::Overwrite(9)));
    player.press(Control::Confirm);
    let held = |player: &Player| player.game().session.preview(SlotId::Manual(9)).unwrap().save();
    assert_eq!(held(&player), first);
    player.key('0');
    player.key('Y');
    let second = adventure(&player).save();
    assert_eq!(held(&player), second);
    enter(&mut player, "search");
    choose_from_menu(&mut player, Dialog::Load, Action::Load(SlotId::Manual(9)));
    assert_eq!((adventure(&player).save(), &player.game().dialogs[..]), (second, &[][..]));
}

#[test]
fn a_damaged_slot_is_marked_and_cannot_be_loaded() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("rpg")).unwrap();
    fs::write(folder.path().join("rpg/adventure-02.json"), "{").unwrap();
    let mut player = open(Lang::En, &folder);
    player.click(Action::Open(Dialog::Load));
    player.click(Action::Load(SlotId::Manual(1)));
    assert!(says(&player, UiKey::SlotUnusable) && player.game().screen == Screen::Title);
}
