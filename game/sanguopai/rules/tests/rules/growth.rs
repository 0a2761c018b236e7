//! Where money goes: promotions, formations and the last slots.

use super::*;

fn rich() -> Game {
    let mut game = Game::new().morale(100);
    game.setup.money = Some(100_000);
    let rank = |order, price, strength, multiplier| json!({ "order": order, "price": price, "strength": strength, "multiplier": multiplier });
    game.row("ranks", rank(2, 8000, 2.0, 1.25)).row("ranks", rank(1, 1000, 1.5, 1.1))
}

#[test]
fn a_rank_strengthens_bonuses_but_not_drawbacks_and_gives_any_other_skill_a_factor() {
    let also = [skill("_ multiply 0.5", json!({}))];
    for (row, damages) in [
        (json!({}), [290, 315, 340]),
        (skill("score multiply 1.2", json!({})), [288, 312, 336]),
        (json!({ "also": also }), [145, 157, 170]),
        (skill("passive change hits 1", json!({})), [240, 264, 300]),
    ] {
        let mut game = rich().ally(row);
        let damage = [0, 1, 2].map(|rank| {
            game.setup.ranks = vec![rank];
            game.deal(WIN).play().damage()
        });
        assert_eq!(damage, damages);
    }
}

#[test]
fn promotions_cost_more_each_time_and_a_sale_pays_back_a_part() {
    let game = rich().ally(json!({})).edit("settings", json!({ "promotion_refund": 0.25 }));
    let table = game.deal(WIN).reach_market().then(Command::Promote(0)).then(Command::Promote(0));
    assert_eq!(table.view().money(), 100_290 - 9000);
    assert_eq!(table.view().check(Command::Promote(0)), Err(Refusal::NoPromotion));
    assert_eq!(table.then(Command::Sell(0)).view().money(), 100_290 - 9000 + 50 + 2250);
}

#[test]
fn new_goods_wait_for_their_stage() {
    let settings = json!({ "promotions_from": 2, "formations_from": 2, "formation_offers": 1 });
    let game = rich().ally(json!({})).edit("settings", settings);
    let table = game.row("formations", skill("score add 9", json!({}))).deal(WIN).reach_market();
    assert_eq!(table.view().check(Command::Promote(0)), Err(Refusal::NoPromotion));
    assert_eq!(table.view().training_offers().count(), 0);
}

#[test]
fn a_formation_gives_nothing_until_it_is_trained_and_then_grows_by_level() {
    let row = json!({ "condition": "suits = 1", "level_growth": 0.5, "price_growth": 2 });
    let game = rich().edit("settings", json!({ "formation_offers": 1 }));
    let mut game = game.row("formations", skill("score multiply 1.4", row));
    let damage = [0, 1, 2, 3].map(|level| {
        game.setup.formations = vec![(id("formations0"), level)];
        game.deal("Ks Qs 10 7").play().damage()
    });
    assert_eq!(damage, [240, 336, 384, 432]);
    let table = game.deal("Ks Qh 10 7").reach_market().then(Command::Train(0));
    assert_eq!(
        (table.view().level_of(id("formations0")), table.view().money()),
        (4, 100_240 - 400)
    );
}

#[test]
fn slots_open_with_the_campaign_and_end_at_the_most() {
    let campaign = json!({ "id": "c", "min_morale": 1, "most_slots": 6 });
    let table = rich().row("campaigns", campaign).deal(WIN).reach_market().then(Command::BuySlot);
    assert_eq!(table.view().check(Command::BuySlot), Err(Refusal::NoSlotForSale));
    let game = rich().edit("settings", json!({ "most_slots": 6 })).skill("passive change slots 3");
    let table = game.deal(WIN).reach_market();
    assert_eq!((table.view().slots(), table.view().has_slot_for_sale()), (6, false));
}

#[test]
fn a_save_keeps_more_slots_than_the_most_and_no_more_morale_than_the_enemy_has() {
    let mut saved = json!(Game::new().deal(WIN).run.state());
    saved["slots_bought"] = json!(25);
    let game = Game::new().morale(700).edit("settings", json!({ "most_slots": 10 }));
    let run = Run::restore(&game.rules(), serde_json::from_value(saved).unwrap()).unwrap();
    assert_eq!((run.view().slots(), run.view().morale()), (30, 700));
}

#[test]
fn a_scheme_sells_for_half_of_its_price() {
    let table = rich().row("schemes", skill("_ multiply 2", json!({}))).deal(WIN).reach_market();
    let table = table.then(Command::BuyScheme(0)).go_on().then(Command::SellScheme(0));
    assert_eq!((table.view().money(), table.view().schemes().count()), (100_240 - 25, 0));
}

#[test]
fn the_factor_of_a_rank_does_not_use_up_the_skills_limit() {
    let once = json!({ "condition": "total = 21", "limit": 1 });
    let mut game = rich().morale(STURDY).skill_with("score gain discards 1", once);
    game.setup.ranks = vec![1];
    let table = game.deal("K Q 10 7  A K 10 7").play().go_on().play();
    assert_eq!(table.view().discards_left(), 4);
}
