//! Pools of enemies, drawn rules, and choices of route.

use std::collections::BTreeSet;

use super::*;

fn next_enemy(table: &Table) -> String {
    table.view().next_opponent().unwrap().enemy.id.to_string()
}

fn forked() -> Game {
    let pays = |money: u32| skill(&format!("battle_start gain money {money}"), json!({}));
    let mut game = Game::new().morale(1).row("rewards", pays(10)).row("rewards", pays(2000));
    game.tables["enemies"][1]["reward"] = json!("rewards0");
    game.stage(json!({ "order": 1, "reward": "rewards1" }))
}

#[test]
fn a_stage_draws_its_enemy_by_weight() {
    let game = Game::new().stage(json!({ "order": 1, "weight": 3 }));
    assert_eq!(game.deal("").view().stage_count(), 2);
    let heavy = game.deal_each("", 0..400).filter(|table| next_enemy(table) == "e2").count();
    assert!((270..=330).contains(&heavy), "{heavy}");
}

#[test]
fn a_boss_has_its_own_rule_and_one_of_its_pool() {
    let rule = |factor: u32| skill(&format!("score multiply {factor}"), json!({}));
    let game = [2, 3, 5].into_iter().fold(Game::new(), |game, it| game.row("boss_rules", rule(it)));
    let boss = json!({ "boss_rule": "boss_rules0", "rule_pool": ["boss_rules1", "boss_rules2"] });
    let factors =
        game.edit("enemies", boss).deal_each(WIN, 0..30).map(|it| it.play().damage() / 240);
    assert_eq!(BTreeSet::from_iter(factors), BTreeSet::from([6, 10]));
}

#[test]
fn the_chosen_route_brings_its_enemy_and_reward_also_after_a_save() {
    for place in [0, 1] {
        let table = forked().deal(WIN).reach_market();
        let chosen = table.view().routes().unwrap()[place];
        let mut table =
            table.then(Command::ChooseRoute(1 - place)).then(Command::ChooseRoute(place));
        let saved = serde_json::from_value(json!(table.run.state())).unwrap();
        table.run = Run::restore(table.view().rules(), saved).unwrap();
        let table = table.go_on();
        let reward = if chosen.enemy.id == id("e1") { 10 } else { 2000 };
        assert_eq!((table.view().opponent(), table.view().money()), (chosen, 240 + reward));
    }
}

#[test]
fn enemies_with_one_reward_are_no_choice() {
    let mut game = forked();
    game.tables["enemies"][2]["reward"] = json!("rewards0");
    let table = game.deal(WIN).reach_market();
    assert_eq!(table.view().check(Command::ChooseRoute(0)), Err(Refusal::NoSuchPlace));
}

#[test]
fn a_new_stage_changes_no_other_stages_enemy() {
    let game = Game::new().stage(json!({ "order": 1 }));
    let longer = game.clone().stage(json!({ "order": 9 })).stage(json!({ "order": 0 }));
    let met = |game: &Game| Vec::from_iter(game.deal_each("", 0..20).map(|it| next_enemy(&it)));
    assert_eq!(met(&game), met(&longer));
}
