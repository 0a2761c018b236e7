use super::*;
use crate::naive_player::assert_rate;

const VISITS: u64 = 4000;

/// One hand of 20 beats the first enemy, and there are three generals of each rarity.
fn stocked() -> Game {
    let rarities = Rarity::ALL.iter().flat_map(|rarity| [rarity; 3]);
    rarities.fold(Game::new().morale(200), |game, rarity| game.general(json!({ "rarity": rarity })))
}

fn rich(mut game: Game) -> Game {
    game.setup.money = Some(100_000);
    game
}

fn visits(game: &Game) -> impl Iterator<Item = Table> + use<> {
    game.deal_each(WIN, 0..VISITS).map(Table::reach_market)
}

fn offered(table: &Table) -> Vec<&'static str> {
    table.view().offers().map(|offer| offer.general.id.key().as_str()).collect()
}

fn count_first_offers(game: &Game, rarity: Rarity) -> usize {
    visits(game)
        .filter(|table| table.view().offers().next().unwrap().general.rarity == rarity)
        .count()
}

#[test]
fn offers_are_weighted_by_rarity_and_skills_shift_the_weights() {
    for (&rarity, percent) in Rarity::ALL.iter().zip([60.0, 25.0, 10.0, 5.0]) {
        assert_rate(count_first_offers(&stocked(), rarity), VISITS as usize, percent);
    }
    let sealed = stocked().skill("passive change rarity 0.5");
    assert_rate(count_first_offers(&sealed, Rarity::Common), VISITS as usize, 50.0);
}

#[test]
fn nobody_is_offered_twice_or_while_held_or_outside_the_pool() {
    let game = stocked()
        .ally(json!({ "id": "held" }))
        .general(json!({ "id": "boss", "recruit_only": true }));
    for table in visits(&game) {
        let mut offers = offered(&table);
        offers.sort_unstable();
        offers.dedup();
        assert!(
            offers.len() == 3 && !offers.contains(&"held") && !offers.contains(&"boss"),
            "{offers:?}"
        );
    }
}

#[test]
fn sorting_the_sheet_changes_no_offer() {
    let mut sorted = stocked();
    sorted.tables["generals"].as_array_mut().unwrap().reverse();
    assert!(
        visits(&stocked()).zip(visits(&sorted)).take(50).all(|(a, b)| offered(&a) == offered(&b))
    );
}

#[test]
fn a_beaten_enemy_is_an_extra_offer_a_quarter_of_the_time() {
    let game = stocked().edit("enemies", json!({ "recruit": "g0" }));
    let recruits =
        visits(&game).filter(|table| table.view().offers().any(|offer| offer.is_recruit));
    let recruits: Vec<_> = recruits.map(|table| offered(&table.then(Command::Reroll))).collect();
    assert!(recruits.iter().all(|offers| offers.iter().position(|&id| id == "g0") == Some(3)));
    assert_rate(recruits.len(), VISITS as usize, 25.0);
    let held =
        stocked().ally(json!({ "id": "held" })).edit("enemies", json!({ "recruit": "held" }));
    assert!(visits(&held).all(|table| offered(&table).len() == 3));
}

#[test]
fn generals_cost_their_raritys_price_and_sell_for_half() {
    for (rarity, price) in Rarity::ALL.iter().zip([100, 250, 600, 1500]) {
        let table = rich(Game::new().morale(1).general(json!({ "rarity": rarity })))
            .deal(WIN)
            .reach_market();
        let before = table.view().money();
        let table = table.then(Command::Buy(0));
        assert_eq!((before - table.view().money(), table.view().generals().len()), (price, 1));
        assert_eq!(table.view().check(Command::Buy(0)), Err(Refusal::NoSuchPlace));
        assert_eq!(table.view().check(Command::Reroll), Err(Refusal::NothingToOffer));
        let in_battle = table.go_on().then(Command::Sell(0));
        assert_eq!(before - in_battle.view().money(), price / 2);
        assert_eq!(in_battle.view().generals().len(), 0);
    }
}

#[test]
fn buying_needs_money_and_a_slot() {
    let dear =
        Game::new().morale(1).general(json!({ "rarity": "uncommon" })).deal(WIN).reach_market();
    assert_eq!(dear.view().check(Command::Buy(0)), Err(Refusal::NotEnoughMoney));
    assert_eq!(dear.view().check(Command::BuySlot), Err(Refusal::NotEnoughMoney));
    let full =
        (0..5).fold(rich(stocked()), |game, _| game.ally(json!({}))).deal(WIN).reach_market();
    assert_eq!(full.view().check(Command::Buy(0)), Err(Refusal::NoFreeSlot));
    assert_eq!(full.then(Command::BuySlot).then(Command::Buy(0)).view().generals().len(), 6);
}

fn payments(mut table: Table, command: Command) -> [u64; 4] {
    [(); 4].map(|()| {
        let before = table.view().money();
        table.run.apply(command).unwrap();
        before - table.view().money()
    })
}

#[test]
fn slots_and_rerolls_grow_dearer() {
    let market = || rich(stocked()).deal(WIN).reach_market();
    assert_eq!(payments(market(), Command::BuySlot), [500, 750, 1125, 1687]);
    assert_eq!(payments(market(), Command::Reroll), [20, 40, 80, 160]);
    assert_ne!(offered(&market()), offered(&market().then(Command::Reroll)));
}

#[test]
fn skills_change_prices_and_the_number_of_offers() {
    let game =
        stocked().skill("market change price -0.2").skill("passive change reroll_price -0.5");
    let table = game.skill("market change offers 2").deal(WIN).reach_market();
    assert_eq!((offered(&table).len(), table.view().reroll_price()), (5, 10));
    for offer in table.view().offers() {
        assert_eq!(offer.price, [80, 200, 480, 1200][offer.general.rarity as usize]);
    }
}
