//! The search, on games whose true win rates are known.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::workers::run_seed;

const SEEDS: u64 = 100;

/// `chance` gives a value's win rate, or `None` for one that the checks refuse.
fn search(
    scale: Scale,
    aim: f64,
    runs: usize,
    seed: u64,
    chance: fn(f64) -> Option<f64>,
) -> (Conclusion, Vec<Point>) {
    let mut play = |value: f64, numbers: Range<usize>| {
        assert!((scale.low..=scale.high).contains(&value), "{value}");
        assert!(scale.step.is_none_or(|step| value % step == 0.0), "{value}");
        assert!(numbers.is_empty() || numbers.start >= runs, "the confirmation's seeds were used");
        let chance = chance(value)?;
        // An edit sends a run down another path, so two values share no luck.
        let luck =
            |run| Pcg64Mcg::seed_from_u64(run_seed(seed, run) ^ chance.to_bits().rotate_left(20));
        let ending = |run| Outcome {
            is_won: luck(run).random_bool(chance),
            stages_cleared: 0,
            lost_at: None,
        };
        Some(numbers.map(ending).collect())
    };
    Search::run(scale, aim, runs, &mut play)
}

fn factor(start: f64) -> Scale {
    Scale::new(0.01, 1e6, start, None).unwrap()
}

/// It levels off short of 1, as a real game's does.
fn falling(value: f64, middle: f64, steepness: f64) -> Option<f64> {
    Some(0.92 / (1.0 + (value / middle).powf(steepness)))
}

#[test]
fn the_value_found_is_about_as_near_as_its_confirmation_can_tell() {
    type Case = (&'static str, Scale, f64, fn(f64) -> Option<f64>);
    let signed = Scale::new(-100.0, 100.0, 0.0, None).unwrap();
    let cases: [Case; 8] = [
        ("gentle", factor(1.0), 0.5, |it| falling(it, 1.6, 1.0)),
        ("there already", factor(1.0), 0.46, |it| falling(it, 1.0, 2.0)),
        ("steep", factor(1.6), 0.5, |it| falling(it, 1.73, 40.0)),
        ("rising", factor(1.0), 0.7, |it| falling(it, 3.0, -2.0)),
        ("far above", factor(1.0), 0.3, |it| falling(it, 4000.0, 2.0)),
        ("far below", factor(5e4), 0.3, |it| falling(it, 20.0, 2.0)),
        ("rare wins", factor(1.0), 0.12, |it| falling(it, 1.0, 3.0)),
        ("through zero", signed, 0.7, |it| Some(1.0 / (1.0 + (it / 4.0 + 1.0).exp()))),
    ];
    for (name, scale, aim, chance) in cases {
        for runs in [150, 1500] {
            let reach = 2.0 * (aim * (1.0 - aim) / runs as f64).sqrt();
            let is_near = |&seed: &u64| {
                let (conclusion, points) = search(scale, aim, runs, seed, chance);
                assert!(points.iter().map(|it| it.rate.runs).sum::<usize>() < 5 * runs, "{name}");
                matches!(conclusion, Conclusion::Best(it) if (chance(it).unwrap() - aim).abs() < reach)
            };
            let near = (0..SEEDS).filter(is_near).count();
            assert!(near >= 85, "{name}, {runs} runs: {near}");
        }
    }
}

fn count(expected: Conclusion, scale: Scale, aim: f64, chance: fn(f64) -> Option<f64>) -> usize {
    (0..SEEDS).filter(|&seed| search(scale, aim, 800, seed, chance).0 == expected).count()
}

#[test]
fn a_whole_number_is_the_one_whose_win_rate_is_nearest() {
    let hands = Scale::new(1.0, 20.0, 3.0, Some(1.0)).unwrap();
    let chance =
        |it: f64| Some([0.0, 0.01, 0.1, 0.55, 0.8].get(it as usize).map_or(0.95, |it| *it));
    for (aim, expected) in [(0.8, 4.0), (0.2, 2.0), (0.45, 3.0)] {
        assert!(count(Conclusion::Best(expected), hands, aim, chance) >= 95, "{aim}");
    }
}

#[test]
fn what_no_value_gives_is_not_found() {
    assert!(count(Conclusion::OutOfReach, factor(1.0), 0.98, |it| falling(it, 1.0, 1.0)) >= 95);
    assert_eq!(count(Conclusion::NoEffect, factor(1.0), 0.5, |_| Some(0.5)), 100);
    // Chance alone takes these across the aim all the time.
    assert!(count(Conclusion::NoClearEffect, factor(1.0), 0.5, |it| Some(0.5 + it * 1e-9)) >= 95);
    assert_eq!(count(Conclusion::Refused, factor(1.0), 0.5, |it| (it == 1.0).then_some(0.2)), 100);
}

#[test]
fn it_goes_up_to_the_last_value_that_the_checks_allow() {
    let chance = |it| falling(it, 2.0, 3.0).filter(|_| it <= 3.0);
    let Conclusion::Best(value) = search(factor(1.0), 0.3, 2000, 1, chance).0 else { panic!() };
    assert!((2.4..2.7).contains(&value), "{value}");
    let (conclusion, points) = search(factor(1.0), 0.05, 2000, 1, chance);
    assert_eq!((conclusion, points.last().unwrap().value), (Conclusion::OutOfReach, 3.0));
}
