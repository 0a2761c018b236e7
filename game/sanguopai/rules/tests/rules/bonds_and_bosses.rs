use super::*;

fn boss(words: &str, columns: serde_json::Value) -> Game {
    let game = Game::new().row("boss_rules", skill(words, columns));
    game.edit("enemies", json!({ "boss_rule": "boss_rules0" }))
}

#[test]
fn a_bond_holds_while_enough_of_its_faction_do() {
    let bond = |members| skill("score multiply 2", json!({ "faction": "wei", "members": members }));
    let wei = || json!({ "faction": "wei", "value": 5 });
    let game = Game::new().row("bonds", bond(2)).row("bonds", bond(3)).ally(wei()).ally(wei());
    let game = game.ally(json!({ "faction": "shu", "value": 10 }));
    assert_eq!(game.deal(WIN).play().damage(), (240 + 20) * 2);
    assert_eq!(game.deal(WIN).then(Command::Sell(0)).play().damage(), 240 + 15);
    assert_eq!(game.ally(wei()).deal(WIN).play().damage(), (240 + 25) * 4);
}

#[test]
fn a_bond_keeps_to_its_limit() {
    let bond = skill("score add 100", json!({ "faction": "qun", "members": 1, "limit": 1 }));
    let game = Game::new().row("bonds", bond).ally(json!({ "value": 10 }));
    let table = game.deal("K Q 10 7 K Q 10 7").play();
    assert_eq!(table.damage(), 350);
    assert_eq!(table.go_on().play().damage(), 250);
}

#[test]
fn a_boss_rule_lasts_for_its_battle_alone() {
    let table = boss("passive change hands -1", json!({})).morale(1).deal(WIN);
    assert_eq!(table.view().hands_left(), 2);
    let table = table.reach_market();
    assert_eq!(table.view().boss_rules().next(), None);
    assert_eq!(table.go_on().view().hands_left(), 3);
}

#[test]
fn the_next_boss_is_known_in_the_market_and_rules_its_first_round() {
    let mut game = Game::new().row("boss_rules", skill("passive change hits -2", json!({})));
    game.tables["enemies"][1]["boss_rule"] = json!("boss_rules0");
    let market = game.morale(1).deal(WIN).reach_market();
    assert!(market.view().next_opponent().unwrap().boss_rules().next().is_some());
    assert_eq!(market.go_on().view().hits_left(), 1);
}

#[test]
fn a_boss_that_wins_ties_acts_before_the_players_skills() {
    let game = boss("push turn lose", json!({})).skill("push turn win").skill("loss gain money 7");
    let table = game.deal(PUSH).play();
    assert_eq!((table.outcome(), table.view().money()), (Outcome::Lose, 7));
}

#[test]
fn a_boss_can_silence_a_general() {
    let game = boss("passive disable leftmost", json!({}));
    assert_eq!(game.deal(WIN).play().damage(), 240);
    let table = game.skill("score add 50").skill("score add 7").deal(WIN);
    assert_eq!(table.then(Command::MoveGeneral { from: 0, to: 1 }).play().damage(), 290);
}

#[test]
fn a_boss_can_outlast_21() {
    let table = boss("passive change enemy_bust_line 2", json!({})).deal("K Q 10 6 7").play();
    assert_eq!((table.view().enemy_total(), table.outcome()), (23, Outcome::Lose));
}

#[test]
fn a_rally_never_passes_full_morale() {
    let table =
        boss("round_start gain morale 0.2", json!({})).morale(1000).deal(WIN).play().go_on();
    assert_eq!(table.view().morale(), 960);
    let table =
        boss("round_start gain morale 0.5", json!({})).morale(1000).deal(WIN).play().go_on();
    assert!(table.events.contains(&Event::Rallied { amount: 240, morale_left: 1000 }));
}
