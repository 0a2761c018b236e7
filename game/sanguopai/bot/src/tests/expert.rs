use playtest::workers::run_seed;
use sanguopai_rules::{Command, Phase, Rules, Run, Setup};
use sanguopai_schema::Content;
use serde_json::{Value, json};

use super::{Game, fixture, multiplier, plain_game, small_game, workers};
use crate::{
    bots::{Bot, BotKind, Expert, Ratings},
    simulation::{Batch, Ending, first_hand_share, median_overkill, play_out, win_rate},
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
fn one_hand_wins_a_battle_only_if_its_blow_reaches_the_morale() {
    let endings = endings(&plain_game(&[100, 400], &[]), BotKind::Expert, 400, 2);
    // A win deals from 231 to 256, and about five hands in six are won.
    let [first, second] = [0, 1].map(|stage| median_overkill(&endings, stage).unwrap());
    assert!((2.31..=2.56).contains(&first) && (0.57..=0.64).contains(&second), "{first} {second}");
    let share = first_hand_share(&endings).unwrap();
    assert!((0.38..0.48).contains(&share), "{share}");
}

/// Each command of some runs, with the run as it stood before.
fn watch(content: &Content, bot: BotKind, mut see: impl FnMut(&Run, Command)) {
    let (rules, ratings) = (Rules::new(content).unwrap(), Ratings::new(content));
    for seed in 0..10 {
        let (mut run, _) = Run::set_up(&rules, &Setup { seed, ..Setup::default() }).unwrap();
        play_out(&mut run, bot.build(&ratings, &[]).as_mut(), |run, command| {
            see(run, command);
            run.apply_silently(command)
        });
    }
}

#[test]
fn the_routine_bot_takes_every_hit_where_the_expert_stops_short() {
    let early_stops = |bot| {
        let mut stops = 0;
        watch(&small_game(), bot, |run, command| {
            let could_go_on = run.view().hits_left() > 0 && run.view().discards_left() > 0;
            stops +=
                usize::from(could_go_on && matches!(command, Command::Play | Command::Discard(_)));
        });
        stops
    };
    assert!(early_stops(BotKind::Expert) > 0);
    assert_eq!(early_stops(BotKind::Routine), 0);
}

#[test]
fn the_coasting_bot_buys_nothing_after_stage_22() {
    let generals = Vec::from_iter((0..99).map(|at| multiplier(&format!("g{at}"), 1.5)));
    let content =
        plain_game(&[[1; 26].as_slice(), &[u64::from(u32::MAX) << 16; 4]].concat(), &generals);
    let last_purchase = |bot| {
        let mut last = 0;
        watch(&content, bot, |run, command| {
            if run.view().phase() == Phase::Market && command != Command::Continue {
                last = last.max(run.view().stages_cleared());
            }
        });
        last
    };
    assert_eq!([last_purchase(BotKind::Coasting), last_purchase(BotKind::Expert)], [21, 26]);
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

#[test]
fn a_scheme_that_brings_a_hand_is_used_before_the_last_hand_is_risked() {
    let extra_hand = fixture::skill("scheme_used gain hands 1", json!({}));
    let game = Game::new().edit("settings", json!({ "hands": 1, "hits": 0, "discards": 0 }));
    let content = game.edit("enemies", json!({ "morale": 1 })).row("schemes", extra_hand).content();
    let deck = fixture::cards("K 6 9");
    let setup = Setup { deck, schemes: vec![content.schemes.rows()[0].id], ..Setup::default() };
    let (run, _) = Run::set_up(&Rules::new(&content).unwrap(), &setup).unwrap();
    let mut plan = Vec::new();
    Expert::new(&Ratings::new(&content), &[]).plan(run.view(), &mut plan);
    assert_eq!(plan, [Command::UseScheme(0)]);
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
