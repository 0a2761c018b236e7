use super::*;
use crate::naive_player::assert_rate;

/// The triggers that `act` fires after the deal, in order.
fn fired_by(deck: &str, act: impl FnOnce(Table) -> Table) -> Vec<String> {
    let listener = |game: Game, trigger: &Trigger| {
        game.skill_with(&format!("{} gain money 1", trigger.key()), json!({ "id": trigger }))
    };
    // Only an inscription answers that one, and the deck's tests have it.
    let triggers = Trigger::ALL.iter().filter(|&&trigger| trigger != Trigger::EnemyHolds);
    act(triggers.fold(Game::new().morale(235), listener).deal(deck)).fired()
}

#[test]
fn each_trigger_fires_at_its_moment_and_at_no_other() {
    let after_deal = |deck, act: fn(Table) -> Table| fired_by(deck, act)[2..].join(" ");
    assert_eq!(fired_by(WIN, |table| table), ["battle_start", "round_start"]);
    assert_eq!(after_deal(WIN, |table| table.hit().hit()), "hit hit");
    assert_eq!(after_deal(WIN, |table| table.then(discard(&[0, 1]))), "discard");
    assert_eq!(after_deal(WIN, |table| table.then(Command::Sell(0))), "sale");
    assert_eq!(after_deal(WIN, Table::reach_market), "play score round_end battle_won market");
    assert_eq!(after_deal(PUSH, Table::play), "play push round_end");
    assert_eq!(after_deal(LOSE, |table| table.play().go_on()), "play loss round_end round_start");
    assert_eq!(
        after_deal("K Q 10 7 5", |table| table.hit().play()),
        "hit play bust loss round_end"
    );
    assert_eq!(after_deal("K Q 10 7 A", Table::hit), "hit");
    assert_eq!(after_deal("K A 10 7", Table::play), "play twenty_one score round_end");
    let lose_all = |table: Table| table.play().go_on().play().go_on().play();
    let fired = after_deal("K 6 10 7  K 6 10 7  K 6 10 7", lose_all);
    assert_eq!(
        fired.split_once(" defeat"),
        Some((&*["play loss round_end"; 3].join(" round_start "), ""))
    );
}

#[test]
fn generals_fire_from_left_to_right_wherever_they_are_moved() {
    let table = Game::new().skill("play add 1").skill("play add 2").skill("play add 3").deal(WIN);
    assert_eq!(
        table.then(Command::MoveGeneral { from: 0, to: 2 }).play().fired(),
        ["g1", "g2", "g0"]
    );
}

#[test]
fn effects_fire_no_triggers() {
    let game =
        Game::new().skill("hit draw hand 1").skill("hit remove last_card").skill("discard add 5");
    assert_eq!(game.deal(WIN).hit().fired(), ["g0", "g1"]);
}

#[test]
fn every_comparison_of_a_condition_must_hold() {
    let game = Game::new().ally(json!({ "condition": "total >= 20; suits = 1; total > up_card" }));
    assert_eq!(game.deal("Ks Qs 10 7").play().damage(), 290);
    assert_eq!(game.deal("Ks Qh 10 7").play().damage(), 240);
    assert_eq!(game.deal("Ks 9s 10 7").play().damage(), 247);
}

#[test]
fn per_repeats_an_add_compounds_a_factor_and_grows_one_in_a_line() {
    let damage =
        |skill, per| Game::new().skill_with(skill, json!({ "per": per })).deal(WIN).play().damage();
    assert_eq!(damage("score add 10", "faces"), 260);
    assert_eq!(damage("score multiply 1.5", "faces"), 540);
    assert_eq!(damage("score grow 0.5", "faces"), 480);
    assert_eq!(damage("score multiply 1.5", "aces"), 240);
}

#[test]
fn a_chance_comes_up_that_often_and_a_miss_is_told() {
    let tables = Game::new().ally(json!({ "chance": 0.25 })).deal_each(WIN, 0..4000);
    let hits = tables.map(Table::play).filter(|table| {
        let is_missed = table.events.iter().any(|event| matches!(event, Event::SkillMissed { .. }));
        assert_eq!(table.damage(), if is_missed { 240 } else { 290 });
        !is_missed
    });
    assert_rate(hits.count(), 4000, 25.0);
}

#[test]
fn a_limit_starts_again_with_its_span() {
    for (span, times) in [("round", 3), ("battle", 2), ("run", 1)] {
        let game = Game::new()
            .morale(1)
            .skill_with("hit gain money 1", json!({ "limit": 1, "limit_per": span }));
        let first_round = game.deal("K Q 10 7 5 5  5 5 10 7 K").hit().hit().play().go_on();
        let next_battle = first_round.hit().reach_market().go_on().hit();
        assert_eq!(next_battle.fired().len(), times, "{span}");
    }
}
