//! A battle and a market, played with a gamepad's buttons alone.

use game_window::testing::{Axis, Button, PadEvent, WithGamepad};
use sanguopai_rules::Phase;

use super::*;

#[test]
fn a_gamepad_alone_wins_a_battle_and_hires_in_the_market() {
    let setup = Setup { deck: deck(&[13, 5, 10, 7, 12]), money: Some(5000), ..Setup::default() };
    let mut player = in_battle(fixture(100, 4), Lang::En, &setup);
    player.tap(Button::West);
    assert_eq!(view(&player).total(), 25);
    player.step_to(Button::LeftTrigger, Action::ToggleCard(1));
    player.tap(Button::North);
    assert_eq!(view(&player).total(), 20);

    player.tap(Button::Start);
    assert_eq!(player.game().dialogs, [Dialog::Pause]);
    player.use_pad([-1.0, 0.0].map(|tilt| PadEvent::Tilted(Axis::LeftStickY, tilt)));
    assert!(player.focused().is_some_and(|action| action != Action::Close));
    player.tap(Button::DPadUp);
    assert_eq!(player.focused(), Some(Action::Close));
    player.tap(Button::East);

    player.tap(Button::RightTrigger2);
    player.tap(Button::South);
    assert_eq!(view(&player).phase(), Phase::Market);
    player.step_to(Button::RightTrigger, Action::Rule(Command::Buy(0)));
    player.step_to(Button::RightTrigger, Action::Rule(Command::Continue));
    assert_eq!((view(&player).stage(), view(&player).generals().len()), (1, 1));
}
