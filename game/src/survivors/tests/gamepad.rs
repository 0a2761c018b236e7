//! A run, played with a gamepad's buttons alone.

use std::time::Instant;

use gilrs::Button;

use super::*;
use crate::engine::platform::{Pad, PadEvent};

fn tap(player: &mut Player, button: Button) {
    let (mut pad, events) =
        (Pad::default(), [PadEvent::Pressed(button), PadEvent::Released(button)]);
    for control in events.into_iter().filter_map(|event| pad.follow(event, Instant::now())) {
        player.press(control);
    }
}

fn choose(player: &mut Player, action: Action) {
    let arrived = (0..player.spots().len()).any(|_| {
        tap(player, Button::RightTrigger);
        player.focused() == Some(action)
    });
    assert!(arrived, "the shoulder button never reaches {action:?}");
    tap(player, Button::South);
}

#[test]
fn a_gamepad_alone_picks_pauses_buys_saves_and_loads() {
    let folder = TempDir::new().unwrap();
    let mut player = open(gentle(RICH), Lang::En, &folder);
    let place = SURVIVORS.places.rows().last().unwrap();
    tap(&mut player, Button::South);
    choose(&mut player, Action::Pick(Pick::Place(place.id)));
    for _ in 0..3 {
        tap(&mut player, Button::South);
    }
    assert_eq!(run(&player).place(), place);
    tap(&mut player, Button::Start);
    assert_eq!(player.game().dialogs, [Dialog::Pause]);
    tap(&mut player, Button::East);
    sit_out_wave(&mut player);

    choose(&mut player, Action::Shop(Command::BuyCard(2)));
    choose(&mut player, Action::Open(Dialog::Save));
    choose(&mut player, Action::Save(11));
    tap(&mut player, Button::East);
    choose(&mut player, NEXT_WAVE);
    tap(&mut player, Button::Start);
    choose(&mut player, Action::Open(Dialog::Load));
    choose(&mut player, Action::Load(SlotId::Manual(11)));
    assert!(run(&player).shop().unwrap().cards[2].is_sold);
}
