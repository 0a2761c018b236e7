//! A battle and a market, played with a gamepad's buttons alone.

use std::time::Instant;

use gilrs::{Axis, Button};
use sanguopai_blackjack::Phase;

use super::*;
use crate::engine::platform::{Pad, PadEvent};

fn send(player: &mut Player, events: [PadEvent; 2]) {
    let mut pad = Pad::default();
    for control in events.into_iter().filter_map(|event| pad.follow(event, Instant::now())) {
        player.press(control);
    }
}

fn tap(player: &mut Player, button: Button) {
    send(player, [PadEvent::Pressed(button), PadEvent::Released(button)]);
}

/// Steps to a choice with a shoulder button, and confirms it.
fn choose(player: &mut Player, shoulder: Button, action: Action) {
    let arrived = (0..player.spots().len()).any(|_| {
        tap(player, shoulder);
        player.focused() == Some(action)
    });
    assert!(arrived, "{shoulder:?} never reaches {action:?}");
    tap(player, Button::South);
}

#[test]
fn a_gamepad_alone_wins_a_battle_and_hires_in_the_market() {
    let setup = Setup { deck: deck(&[13, 5, 10, 7, 12]), money: Some(5000), ..Setup::default() };
    let mut player = seated(fixture(100, 4), Lang::En, &setup);
    tap(&mut player, Button::West);
    assert_eq!(view(&player).total(), 25);
    choose(&mut player, Button::LeftTrigger, Action::ToggleCard(1));
    tap(&mut player, Button::North);
    assert_eq!(view(&player).total(), 20);

    tap(&mut player, Button::Start);
    assert_eq!(player.game().dialogs, [Dialog::Pause]);
    send(&mut player, [-1.0, 0.0].map(|tilt| PadEvent::Tilted(Axis::LeftStickY, tilt)));
    assert!(player.focused().is_some_and(|action| action != Action::Close));
    tap(&mut player, Button::DPadUp);
    assert_eq!(player.focused(), Some(Action::Close));
    tap(&mut player, Button::East);

    tap(&mut player, Button::RightTrigger2);
    tap(&mut player, Button::South);
    assert_eq!(view(&player).phase(), Phase::Market);
    choose(&mut player, Button::RightTrigger, Action::Rule(Command::Buy(0)));
    choose(&mut player, Button::RightTrigger, Action::Rule(Command::Continue));
    assert_eq!((view(&player).stage(), view(&player).generals().len()), (1, 1));
}
