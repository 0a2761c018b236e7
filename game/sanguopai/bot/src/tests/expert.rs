use playtest::workers::run_seed;
use sanguopai_rules::{Command, Rules, Run, Setup};
use sanguopai_schema::Content;
use serde_json::{Value, json};

use super::{multiplier, plain_game, small_game, workers};
use crate::{
    bots::{Bot, BotKind, Expert, Ratings},
    simulation::{Batch, Ending, play_out, win_rate},
};

fn endings(content: &Content, bot: BotKind, runs: usize, threads: usize) -> Vec<Ending> {
    let ratings = &Ratings::new(content);
    let setup = &|run| Setup { seed: run_seed(1, run), ..Setup::default() };
    Batch { content, runs, setup, bot: &|| bot.build(ratings, &[]) }
        .endings(&workers(threads))
        .unwrap()
}

#[test]
fn with_no_generals_the_bots_clear_what_independent_simulations_do() {
    let figures = [
        (BotKind::Expert, 300, 0.915),
        (BotKind::Expert, 200, 0.994),
        (BotKind::Naive, 300, 0.365),
    ];
    for (bot, morale, expected) in figures {
        let content = plain_game(&[morale], &[]);
        let rate = win_rate(&endings(&content, bot, 5000, 2)).estimate();
        let tolerance = rate.high - rate.low;
        assert!((rate.value - expected).abs() < tolerance, "{bot:?} against {morale}: {rate:?}");
    }
}

#[test]
fn the_number_of_threads_changes_no_run() {
    let alone = endings(&small_game(), BotKind::Expert, 24, 1);
    assert_eq!(alone, endings(&small_game(), BotKind::Expert, 24, 5));
    assert!(alone.iter().any(|ending| *ending != alone[0]));
}

#[test]
fn the_expert_plans_the_same_whatever_is_hidden() {
    let content = small_game();
    let (rules, ratings) = (Rules::new(&content).unwrap(), Ratings::new(&content));
    let mut doubles = [Expert::new(&ratings, &[]), Expert::new(&ratings, &[])];
    for seed in 0..3 {
        let (mut run, _) = Run::set_up(&rules, &Setup { seed, ..Setup::default() }).unwrap();
        play_out(&mut run, &mut Expert::new(&ratings, &[]), |run, command| {
            let other = run.view().imagine(99);
            let mut plans = [Vec::new(), Vec::new()];
            for ((double, plan), view) in
                doubles.iter_mut().zip(&mut plans).zip([run.view(), other.view()])
            {
                double.reset();
                double.plan(view, plan);
            }
            assert_eq!(plans[0], plans[1]);
            run.apply_silently(command)
        });
    }
}

/// The ids of the generals that the expert leaves its first market with.
fn after_shopping(held: &[Value], offered: &[Value]) -> Vec<&'static str> {
    let content = plain_game(&[1, 1_000_000, 1_000_000], &[held, offered].concat());
    let generals = content.generals.iter().take(held.len()).map(|general| general.id).collect();
    let setup = Setup { generals, money: Some(1_000_000), ..Setup::default() };
    let (mut run, _) = Run::set_up(&Rules::new(&content).unwrap(), &setup).unwrap();
    let mut roster = Vec::new();
    play_out(&mut run, &mut Expert::new(&Ratings::new(&content), &[]), |run, command| {
        if command == Command::Continue && run.view().stage() == 0 {
            roster = run.view().generals().map(|general| general.id.key().as_str()).collect();
        }
        run.apply_silently(command)
    });
    roster
}

#[test]
fn a_new_row_is_judged_by_its_skill() {
    let offered = [multiplier("strong", 3.0), multiplier("idle", 1.0), multiplier("bad", 0.5)];
    assert_eq!(after_shopping(&[multiplier("traitor", 0.5)], &offered), ["strong"]);
}

#[test]
fn a_general_who_copies_is_put_beside_the_strongest() {
    let copier = json!({ "id": "copier", "trigger": "passive", "effect": "copy", "target": "right", "value": null });
    let roster = after_shopping(&[multiplier("strong", 3.0), multiplier("weak", 1.2), copier], &[]);
    assert!(roster.windows(2).any(|pair| pair == ["copier", "strong"]), "{roster:?}");
}
