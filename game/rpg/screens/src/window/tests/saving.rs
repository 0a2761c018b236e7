//! Slots, and resuming after a relaunch.

use super::*;

fn choose_from_menu(player: &mut Player, dialog: Dialog, action: Action) {
    player.click_each(&[Action::Open(Dialog::Menu), Action::Open(dialog), action]);
}

#[test]
fn closing_the_window_saves_and_continue_resumes() {
    let mut player = at_the_start(Lang::En);
    walk(&mut player);
    let left = adventure(&player).save();
    let mut player = player.relaunched(Some(Lang::Zh));
    player.press(Control::Confirm);
    assert_eq!(adventure(&player).save(), left);
}

#[test]
fn a_slot_is_replaced_only_once_confirmed_and_loads_what_it_held() {
    let mut player = at_the_start(Lang::En);
    choose_from_menu(&mut player, Dialog::Save, Action::Save(9));
    let first = adventure(&player).save();
    walk(&mut player);
    choose_from_menu(&mut player, Dialog::Save, Action::Open(Dialog::Overwrite(9)));
    player.press(Control::Confirm);
    let held = |player: &Player| player.game().session.preview(SlotId::Manual(9)).unwrap().save();
    assert_eq!(held(&player), first);
    player.keys("0Y");
    let second = adventure(&player).save();
    assert_eq!(held(&player), second);
    enter(&mut player, "search");
    choose_from_menu(&mut player, Dialog::Load, Action::Load(SlotId::Manual(9)));
    assert_eq!((adventure(&player).save(), &player.game().dialogs[..]), (second, &[][..]));
}

#[test]
fn a_damaged_slot_is_marked_and_cannot_be_loaded() {
    let mut player = Player::with_files(*RPG, Lang::En, &[("rpg/adventure-02.json", "{")]);
    player.click(Action::Open(Dialog::Load));
    player.click(Action::Load(SlotId::Manual(1)));
    assert!(player.says(UiKey::SlotUnusable) && player.game().screen == Screen::Title);
}

#[test]
fn a_second_window_takes_in_the_saves_of_the_first_once_that_quits() {
    let mut first = at_the_start(Lang::En);
    let mut second = first.second_copy();
    walk(&mut first);
    choose_from_menu(&mut first, Dialog::Save, Action::Save(0));
    let left = adventure(&first).save();
    let _folder = first.quit();
    second.wait(2.0);
    let session = &second.game().session;
    assert_eq!(session.preview(SlotId::Manual(0)).unwrap().save(), left);
    assert_eq!(session.failed_write(), None);
    second.press(Control::Confirm);
    assert_eq!(adventure(&second).save(), left);
}

#[test]
fn a_hero_who_was_played_on_elsewhere_while_the_game_was_left_goes_on_from_there() {
    let mut window = at_the_start(Lang::En);
    window.click_each(&[Action::Open(Dialog::Menu), Action::ToTitle]);
    window.click(game_host::Request::PlayFirstGame.into());

    let mut other = window.second_copy();
    other.press(Control::Confirm);
    walk(&mut other);
    let reached = adventure(&other).save();
    assert_eq!(other.game().session.failed_write(), None);
    drop(other);

    window.wait(0.1);
    window.click(Action::Continue);
    assert_eq!(adventure(&window).save(), reached);
    enter(&mut window, "search");
    let left = adventure(&window).save();
    let window = window.relaunched(None);
    let slots = window.game().session.saves().slots.all().filter_map(|(_, slot)| slot.saved());
    assert_eq!(Vec::from_iter(slots.map(|it| &it.adventure)), [&left]);
}
