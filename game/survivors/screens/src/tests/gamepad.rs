//! A run, played with a gamepad's buttons alone.

use game_window::testing::{Button, WithGamepad};

use super::*;

#[test]
fn a_gamepad_alone_picks_pauses_buys_saves_and_loads() {
    let mut player = Player::open(gentle(RICH), Lang::En);
    let place = SURVIVORS.places.rows().last().unwrap();
    player.tap(Button::South);
    player.shoulder_to(Action::Pick(Pick::Place(place.id)));
    for _ in 0..3 {
        player.tap(Button::South);
    }
    assert_eq!(run(&player).place(), place);
    player.tap(Button::Start);
    assert_eq!(player.game().dialogs, [Dialog::Pause]);
    player.tap(Button::East);
    wait_out_wave(&mut player);

    player.shoulder_to(Action::Shop(Command::BuyCard(2)));
    player.shoulder_to(Action::Open(Dialog::Save));
    player.shoulder_to(Action::Save(11));
    player.tap(Button::East);
    player.shoulder_to(NEXT_WAVE);
    player.tap(Button::Start);
    player.shoulder_to(Action::Open(Dialog::Load));
    player.shoulder_to(Action::Load(SlotId::Manual(11)));
    assert!(run(&player).shop().unwrap().cards[2].is_sold);
}
