//! The design's figures for a player who hits below 17 and never discards.

use super::*;

const BATTLES: u64 = 30_000;

/// Plays the first battle and returns whether it was won, and its rounds' outcomes.
fn fight(mut run: Run) -> (bool, Vec<Outcome>) {
    let mut outcomes = Vec::new();
    loop {
        let view = run.view();
        let command = match view.phase() {
            Phase::Round if view.total() < 17 && view.check(Command::Hit).is_ok() => Command::Hit,
            Phase::Round => Command::Play,
            Phase::RoundOver => {
                outcomes.extend(view.result().map(|result| result.outcome));
                Command::Continue
            }
            phase => return (phase != Phase::Defeat, outcomes),
        };
        run.apply_silently(command).unwrap();
    }
}

fn battles(game: Game) -> impl Iterator<Item = (bool, Vec<Outcome>)> {
    let rules = game.rules();
    (0..BATTLES)
        .map(move |seed| fight(Run::set_up(&rules, &Setup { seed, ..Setup::default() }).unwrap().0))
}

/// Allows three standard errors, and the rounding of the design's figure.
#[track_caller]
pub fn assert_rate(count: usize, trials: usize, percent: f64) {
    let (measured, rate) = (100.0 * count as f64 / trials as f64, percent / 100.0);
    let tolerance = 300.0 * (rate * (1.0 - rate) / trials as f64).sqrt() + 0.05;
    println!("{measured:.2}% against {percent}%");
    assert!(
        (measured - percent).abs() <= tolerance,
        "{measured:.2}% is not {percent}% ± {tolerance:.2}"
    );
}

#[test]
fn wins_and_pushes_as_often_as_the_design_says() {
    let outcomes: Vec<_> = battles(Game::new()).flat_map(|(_, outcomes)| outcomes).collect();
    for (outcome, percent) in [(Outcome::Win, 40.9), (Outcome::Push, 10.2)] {
        assert_rate(
            outcomes.iter().filter(|&&each| each == outcome).count(),
            outcomes.len(),
            percent,
        );
    }
}

#[test]
fn clears_morale_as_often_as_the_design_says() {
    for (morale, percent) in [(200, 79.4), (300, 36.5), (500, 9.8)] {
        let cleared = battles(Game::new().morale(morale)).filter(|(is_won, _)| *is_won).count();
        assert_rate(cleared, BATTLES as usize, percent);
    }
}
