use super::*;

fn holding(effect: &str, columns: Value) -> Game {
    let mut game = Game::new().row("schemes", skill(&format!("scheme_used {effect}"), columns));
    game.setup.schemes = vec![id("schemes0")];
    game
}

#[test]
fn a_scheme_is_used_up_and_fires_its_trigger() {
    let game = holding("add 60", json!({})).skill("scheme_used multiply 2");
    let table = game.deal("K Q 10 7 K Q 10 7").then(Command::UseScheme(0));
    assert_eq!(table.view().check(Command::UseScheme(0)), Err(Refusal::NoSuchPlace));
    let table = table.play();
    assert_eq!(table.damage(), 600);
    assert_eq!(table.go_on().play().damage(), 240);
}

#[test]
fn a_scheme_that_would_do_nothing_is_refused() {
    let table =
        holding("remove highest_card", json!({ "condition": "over >= 1" })).deal("K Q 10 7 5");
    assert_eq!(table.view().check(Command::UseScheme(0)), Err(Refusal::SchemeHasNoEffect));
    assert_eq!(table.hit().then(Command::UseScheme(0)).hand(), "Q 5");
}

#[test]
fn a_halted_enemy_stands_on_anything() {
    let table = holding("halt", json!({})).deal("2 4 2 3 K").then(Command::UseScheme(0)).play();
    assert_eq!((table.enemy_hand().as_str(), table.damage()), ("2 3", 6 * 25 + 6));
}

#[test]
fn goods_are_priced_from_morale_and_outlast_a_reroll() {
    let game = holding("halt", json!({})).row("schemes", skill("scheme_used add 1", json!({})));
    let game = game.row("relics", skill("passive change hands 1", json!({ "price_share": 0.1 })));
    let market = game.general(json!({})).morale(100).deal(WIN).reach_market().then(Command::Reroll);
    assert_eq!(Vec::from_iter(market.view().scheme_offers().map(|it| it.price)), [50, 50]);
    let market = market.then(Command::BuyScheme(1)).then(Command::BuyRelic);
    assert_eq!(market.view().money(), 240 - 10 - 50 - 10);
    assert_eq!(market.view().check(Command::BuyScheme(0)), Err(Refusal::NoRoomForScheme));
    assert_eq!(market.view().check(Command::BuyRelic), Err(Refusal::NoSuchPlace));
    assert_eq!(market.go_on().view().hands_left(), 4);
}

#[test]
fn a_relic_that_is_held_is_not_offered() {
    let mut game = Game::new().row("relics", skill("passive change slots 2", json!({}))).morale(1);
    game.setup.relics = vec![id("relics0")];
    let market = game.deal(WIN).reach_market();
    assert_eq!((market.view().relic_offer(), market.view().slots()), (None, 7));
}

#[test]
fn gifts_of_schemes_stop_when_the_slots_are_full() {
    let game = holding("halt", json!({})).skill("battle_start gain schemes 5");
    assert_eq!(game.deal(WIN).view().schemes().count(), 2);
    assert_eq!(game.skill("passive change scheme_slots 1").deal(WIN).view().schemes().count(), 3);
}

#[test]
fn spoils_follow_the_enemys_morale() {
    let table = Game::new().skill("battle_start gain spoils 0.25").morale(1000).deal(WIN);
    assert_eq!(table.view().money(), 250);
}

#[test]
fn a_scheme_that_gives_schemes_can_be_used_from_full_slots() {
    let game = holding("gain schemes 2", json!({})).edit("settings", json!({ "scheme_slots": 1 }));
    let table = game.deal(WIN).then(Command::UseScheme(0));
    assert_eq!(table.view().schemes().count(), 1);
}
