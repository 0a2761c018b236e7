//! Tiers, endless play, achievements and unlocks.

use super::*;

#[test]
fn a_tier_scales_morale_caps_pay_and_adds_its_rules() {
    let tier = json!({ "morale_factor": 1.5, "payout_cap": 2, "rules": ["tier_rules0"] });
    let game = Game::new().row("tier_rules", skill("passive change discards -1", json!({})));
    let table = game.edit("tiers", tier).morale(200).skill("score multiply 9").deal(WIN);
    assert_eq!((table.view().morale(), table.view().discards_left()), (300, 2));
    let table = table.play();
    assert_eq!((table.damage(), table.view().money()), (2160, 600));
}

#[test]
fn indexed_prices_follow_the_last_enemy_beaten() {
    let game =
        Game::new().edit("tiers", json!({ "price_base": 100 })).morale(200).general(json!({}));
    let market = game.deal(WIN).reach_market();
    let offer = market.view().offers().next().unwrap();
    assert_eq!((offer.price, market.view().slot_price()), (200, 1000));
    let battle = market.then(Command::Buy(0)).go_on();
    assert_eq!(battle.view().sale_price(offer.general), 100);
}

#[test]
fn endless_play_goes_on_after_victory_with_growing_morale() {
    let mut game = Game::new().skill("battle_start strike morale 1");
    game.setup.enemy = Some(id("e1"));
    let mut table = game.deal(WIN).go_on();
    assert_eq!(table.view().phase(), Phase::Victory);
    table = table.then(Command::GoEndless);
    let mut morales = Vec::new();
    for _ in 0..100 {
        table.run = Run::restore(&game.rules(), table.run.state().clone()).unwrap();
        morales.push(table.view().next_opponent().unwrap().morale);
        table = table.go_on().go_on();
    }
    assert_eq!(morales[..2], [2_000_000, 4_000_000]);
    assert!(morales.is_sorted() && morales[99] == u64::MAX);
    assert_eq!(table.view().stage(), 101);
}

fn has_achieved(table: &Table) -> bool {
    table.events.contains(&Event::Achieved(id("achievements0")))
}

#[test]
fn an_achievement_needs_its_trigger_condition_and_tier() {
    let goal = json!({ "trigger": "score", "condition": "total = 20", "tier": "tiers1" });
    let tier = |order| json!({ "order": order, "morale_factor": 1 });
    let mut game =
        Game::new().row("tiers", tier(1)).row("tiers", tier(2)).row("achievements", goal);
    assert!(!has_achieved(&game.deal(WIN).play()));
    for tier in ["tiers1", "tiers2"] {
        game.setup.tier = Some(id(tier));
        let achieved = [WIN, "K 9 10 7", LOSE].map(|deck| has_achieved(&game.deal(deck).play()));
        assert_eq!(achieved, [true, false, false]);
    }
}

#[test]
fn only_the_last_stage_leaves_no_stages() {
    let goal = json!({ "trigger": "battle_won", "condition": "stages_left = 0" });
    let table =
        Game::new().row("achievements", goal).skill("battle_start strike morale 1").deal(WIN);
    assert!(!has_achieved(&table));
    assert!(has_achieved(&table.go_on().go_on()));
}

#[test]
fn what_is_locked_is_offered_only_after_its_achievement() {
    let unlocks = json!({ "trigger": "bust", "generals": ["g0"], "schemes": ["schemes0"] });
    let game = Game::new().general(json!({ "locked": true })).row("achievements", unlocks);
    let game = game.row("schemes", skill("scheme_used halt", json!({ "locked": true })));
    let mut game = game.edit("enemies", json!({ "morale": 1, "recruit": "g0" }));
    for (earned, offers) in [(vec![], 0), (vec![id("gone")], 0), (vec![id("achievements0")], 2)] {
        game.setup.achievements = Some(earned);
        for market in game.deal_each(WIN, 0..20).map(Table::reach_market) {
            assert_eq!(
                market.view().offers().count() + market.view().scheme_offers().count(),
                offers
            );
        }
    }
}
