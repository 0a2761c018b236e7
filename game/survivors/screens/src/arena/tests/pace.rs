use survivors_rules::{Phase, STEP};

use super::*;
use crate::Screen;

const RIGHT: Steering = Steering { movement: [1.0, 0.0], dash: false };

#[test]
fn every_frame_rate_plays_the_same_wave() {
    let after_two_seconds = |rate: u32| {
        let mut player = first_wave();
        let wave = player.game_mut();
        wave.steer(RIGHT);
        wave.advance(STEP / 2.0);
        (0..2 * rate).for_each(|_| wave.advance(1.0 / rate as f32));
        (run(&player).seconds(), run(&player).player().clone(), run(&player).foes().to_vec())
    };
    assert_eq!(after_two_seconds(60).0, 120.0 * STEP);
    for rate in [10, 50, 144] {
        assert!(after_two_seconds(rate) == after_two_seconds(60), "at {rate} frames a second");
    }
}

#[test]
fn a_dash_in_a_frame_too_short_for_a_step_is_kept() {
    let mut player = first_wave();
    player.steer(Steering { dash: true, ..RIGHT });
    assert!(!player.wait(STEP / 4.0).cues.contains(&"survivors_dash"));
    assert!(player.wait(STEP).cues.contains(&"survivors_dash"));
}

#[test]
fn the_camera_moves_between_steps() {
    let mut player = first_wave();
    player.steer(Steering { dash: true, ..RIGHT });
    player.wait(2.1 * STEP);
    let view = |wave: &Session| (wave.run.seconds(), wave.arena.camera(&wave.run).origin.x);
    let before = view(session(&mut player));
    player.wait(0.7 * STEP);
    let after = view(session(&mut player));
    assert!(after.0 == before.0 && after.1 > before.1, "{before:?} to {after:?}");
}

#[test]
fn a_defeat_is_shown_before_the_ending() {
    let mut player = first_wave();
    (0..8).for_each(|n| put_beside_hero(&mut player, boss(), Vec2::from_angle(n as f32) * 30.0));
    assert_eq!(player.wait(STEP).music, Some("survivors_boss"));
    while run(&player).phase() == Phase::Wave {
        player.run(0.5);
    }
    assert!(player.shows("You have fallen") && player.game().screen == Screen::Wave);
    player.run(super::super::OUTRO_SECONDS + 0.1);
    assert_eq!(player.game().screen, Screen::Ending);
}

#[test]
fn a_crowd_of_hits_is_not_a_crowd_of_sounds() {
    let mut cues = super::super::Cues::default();
    let mut heard = 0;
    for _ in 0..60 {
        (0..50).for_each(|_| cues.play("survivors_hit"));
        heard += cues.take().len();
        cues.advance(STEP);
    }
    assert_eq!(heard, 10);
}
