//! Input in the middle of an animation.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use sanguopai_rules::{Phase, Side};

use super::{
    animation::{animation, assert_matches_the_run, run_animation, watching, watching_deal},
    *,
};

const CONTINUE: Action = Action::Rule(Command::Continue);

#[test]
fn a_hasty_enter_or_second_click_lands_on_the_result() {
    for (seconds, by_mouse) in [0.0, 0.6, 1.4, 2.2].into_iter().zip([true, false, true, false]) {
        let mut player = watching(1000, 2, &[]);
        player.click(PLAY);
        player.wait(seconds);
        if by_mouse {
            player.click(Action::Skip);
        } else {
            player.press(Control::Confirm);
        }
        assert!(player.says(UiKey::OutcomeWin) && player.shows("660 / 1,000"));
        assert_matches_the_run(&player);
        player.click(CONTINUE);
        assert_eq!(view(&player).round(), 2);
    }
}

#[test]
fn during_an_entrance_enter_only_shows_the_cards_but_a_key_acts() {
    for (control, cards) in [(Control::Confirm, 2), (Control::Shortcut('H'), 3)] {
        let mut player = shopping(fixture(100, 0), Lang::En, Setup::default());
        player.watch();
        player.press(Control::Confirm);
        player.wait(0.4);
        assert_eq!(animation(&player).table.faces(Side::Player), []);
        player.press(control);
        assert_eq!((view(&player).phase(), view(&player).hand().len()), (Phase::Round, cards));
        assert_eq!(animation(&player).table.faces(Side::Player).len(), 2);
    }
}

#[test]
fn a_card_can_be_picked_and_discarded_before_it_has_landed() {
    let mut player = watching_deal(&[13, 6, 10, 7, 12], fixture(1000, 0), &[]);
    for key in ['H', '3', 'D'] {
        player.key(key);
        assert!(animation(&player).is_moving(session(&player).selection));
    }
    assert_eq!((view(&player).total(), view(&player).discards_left()), (16, 2));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// One player chooses in mid-animation; the other does the same with no animation at all.
    #[test]
    fn no_input_is_lost_and_the_screen_ends_up_matching_the_run(
        seed: u64,
        first in 0..CONTENT.generals.len(),
        moves in prop::collection::vec((any::<Index>(), 0.0..1.5_f32, 0..4), 25),
    ) {
        let generals = CONTENT.generals.iter().skip(first).take(8).map(|row| row.id).collect();
        let setup = Setup { seed, generals, money: Some(50_000), ..Setup::default() };
        let [mut hasty, mut patient] = [Lang::En, Lang::Zh].map(|lang| in_battle(*CONTENT, lang, &setup));
        hasty.watch();
        for (choice, seconds, dice) in moves {
            let offered = hasty.spots().into_iter().filter(|spot| spot.refusal.is_none());
            let offered = Vec::from_iter(offered.filter_map(|spot| spot.action).filter(|it| {
                matches!(it, Action::Rule(_) | Action::ToggleCard(_) | Action::Skip | Action::Close)
            }));
            if session(&hasty).is_over() {
                break;
            }
            let action = *choice.get(&offered);
            hasty.click(action);
            if action != Action::Skip {
                patient.click(action);
            }
            prop_assert_eq!(session(&hasty).run.state(), session(&patient).run.state());
            prop_assert_eq!(session(&hasty).selection, session(&patient).selection);
            assert_matches_the_run(&patient);
            hasty.wait(seconds);
            if dice == 0 {
                run_animation(&mut hasty, |_| {});
                assert_matches_the_run(&hasty);
            }
        }
    }
}
