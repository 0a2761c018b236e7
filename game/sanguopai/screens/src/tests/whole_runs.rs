use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;

/// More inputs than a run of two stages can take.
const LONGEST_RUN: usize = 40;

/// Presses Enter until a run ends, and says whether it was won.
fn enter_to_the_end(player: &mut Player) -> bool {
    let has_ended = (0..LONGEST_RUN).any(|_| {
        player.press(Control::Confirm);
        player.game().session.as_ref().is_some_and(Session::is_over)
    });
    assert!(has_ended, "Enter alone is stuck at {:?}", player.words());
    player.says(UiKey::Victory)
}

#[test]
fn enter_alone_loses_to_an_unbeatable_enemy_and_tries_again() {
    for lang in Lang::ALL {
        let mut player = Player::open(fixture(1_000_000, 0), lang);
        assert!(!enter_to_the_end(&mut player));
        assert!(player.says(UiKey::Defeat));
        player.press(Control::Confirm);
        assert_eq!((view(&player).hands_left(), view(&player).money()), (3, 0));
    }
}

#[test]
fn enter_alone_soon_beats_feeble_enemies() {
    for lang in Lang::ALL {
        let mut player = Player::open(fixture(1, 3), lang);
        assert!((0..20).any(|_| enter_to_the_end(&mut player)));
        assert_eq!(view(&player).stages_cleared(), 2);
        player.hover_everything();
        player.press(Control::Confirm);
        assert!(view(&player).is_endless() && player.says(UiKey::Market));
        player.visit(Action::Open(Dialog::Chronicle));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn mouse_and_keyboard_play_the_same_game(
        seed: u64,
        held in 0..12_usize,
        choices in prop::collection::vec(any::<Index>(), 40),
    ) {
        let setup = Setup { seed, generals: first_generals(&CONTENT, held), ..Setup::default() };
        let [mut mouse, mut keyboard] = [Lang::En, Lang::Zh].map(|lang| in_battle(*CONTENT, lang, &setup));
        for choice in choices {
            let mut spots = mouse.spots();
            spots.retain(|spot| spot.refusal.is_none() && spot.action.is_some_and(|it| it != Request::Quit.into()));
            let action = choice.get(&spots).action.unwrap();
            prop_assert_eq!(mouse.click(action), keyboard.tab_to(action));
            prop_assert_eq!(session(&mouse).run.state(), session(&keyboard).run.state());
        }
    }
}
