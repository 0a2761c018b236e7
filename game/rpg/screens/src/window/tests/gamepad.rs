//! An adventure, played with a gamepad's buttons alone.

use game_engine::{Device, Scroll};
use game_window::testing::{Button, WithGamepad};

use super::*;

#[test]
fn a_gamepad_alone_makes_a_hero_reads_looks_things_up_and_saves() {
    let mut player = Player::open(*RPG, Lang::Zh);
    player.use_device(Device::Gamepad);
    for _ in 0..20 {
        if player.game().screen != Screen::Play {
            player.tap(Button::South);
        }
    }
    let buttons = [Button::North, Button::West, Button::RightTrigger2, Button::Select];
    for (button, dialog) in buttons.into_iter().zip(HERO_DIALOGS) {
        player.tap(button);
        assert_eq!(player.game().dialogs, [dialog]);
        player.tap(Button::East);
    }
    player.shoulder_to(Action::Scroll(Scroll::Pages(1)));
    assert!(player.game().log.shown().start > 0);
    player.shoulder_to(Action::Choose(0));
    player.tap(Button::Start);
    player.shoulder_to(Action::Open(Dialog::Save));
    player.shoulder_to(Action::Save(4));
    let saved = player.game().session.preview(SlotId::Manual(4)).unwrap();
    assert_eq!(saved.save(), adventure(&player).save());
}
