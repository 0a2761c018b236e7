//! Offers, prices and refusals.

use super::*;

fn with(table: &str, rows: &[Value]) -> Tables {
    let quick = Tables::new()
        .set("waves", json!({ "seconds": 1 }))
        .set("waves", json!({ "id": "second", "seconds": 1 }));
    rows.iter().fold(quick, |tables, row| tables.add(table, row.clone()))
}

fn in_shop(tables: &Tables, change: impl FnOnce(&mut Setup)) -> Run {
    let mut run = tables.run_with(|setup| {
        setup.crystals = 100;
        change(setup);
    });
    run.finish_wave();
    run
}

fn cards(run: &Run) -> Vec<String> {
    let mut ids = Vec::from_iter(run.shop().unwrap().cards.iter().map(|it| it.card.id.to_string()));
    ids.sort();
    ids
}

/// Eight each of cards, relics and quests.
pub fn stocked() -> Tables {
    let add = |tables: Tables, index| {
        let row = json!({ "id": format!("row_{index}"), "first": plus("attack", index as f32) });
        tables.add("cards", row.clone()).add("relics", row.clone()).add("quests", row)
    };
    (1..=8).fold(with("cards", &[]), add)
}

#[test]
fn a_reroll_changes_only_the_cards_and_costs_more_each_time() {
    let mut run = in_shop(&stocked(), |_| {});
    let before = run.shop().unwrap();
    assert_eq!((before.cards.len(), before.relics.len(), before.quests.len()), (5, 3, 3));
    (0..3).for_each(|_| run.apply(Command::Reroll).unwrap());
    let after = run.shop().unwrap();
    assert_ne!(after.cards, before.cards);
    assert_eq!((after.relics, after.quests), (before.relics, before.quests));
    assert_eq!(run.player().crystals, 100 - 3 - 5 - 7);
    run.next_wave();
    run.finish_wave();
    assert_eq!((run.shop().unwrap().reroll_price, run.player().crystals), (3, 85));
}

#[test]
fn prices_rise_by_wave_and_level_and_fall_by_discount() {
    let tables = with("cards", &[json!({ "id": "card", "price": 100 })]);
    let price = |tables: &Tables, wave, level| {
        let run =
            in_shop(tables, |setup| (setup.wave, setup.cards) = (wave, vec![id("card"); level]));
        run.shop().unwrap().cards[0].price
    };
    assert_eq!([price(&tables, 1, 0), price(&tables, 2, 0), price(&tables, 2, 2)], [100, 150, 210]);
    assert_eq!(price(&tables.holding(json!({ "first": plus("discount", 0.1) })), 2, 2), 189);
}

#[test]
fn what_is_refused_changes_nothing() {
    assert_eq!(stocked().run().apply(Command::Reroll), Err(Refusal::NotInShop));
    let mut run = in_shop(&stocked(), |setup| setup.crystals = 12);
    run.apply(Command::BuyCard(0)).unwrap();
    let before = run.save();
    let refused = [
        (Command::BuyCard(0), Refusal::Sold),
        (Command::BuyCard(1), Refusal::TooDear),
        (Command::BuyCard(5), Refusal::NoOffer),
        (Command::BuyRelic(0), Refusal::TooDear),
        (Command::ToggleQuest(3), Refusal::NoOffer),
        (Command::Reroll, Refusal::TooDear),
    ];
    for (command, refusal) in refused {
        assert_eq!((run.check(command), run.apply(command)), (Err(refusal), Err(refusal)));
    }
    assert_eq!((run.save(), run.player().crystals), (before, 2));
}

#[test]
fn only_cards_that_fit_are_offered() {
    let rows = [
        json!({ "id": "any" }),
        json!({ "id": "capped", "levels": 1 }),
        json!({ "id": "dash", "pool": "dash" }),
        json!({ "id": "never", "weight": 0 }),
        json!({ "id": "other", "weapon": "sword" }),
        json!({ "id": "own", "weapon": "gun" }),
        json!({ "id": "shield", "pool": "shield" }),
    ];
    let offered = |character| {
        let tables = with("cards", &rows).set("characters", character);
        cards(&in_shop(&tables, |setup| setup.cards = vec![id("capped")]))
    };
    assert_eq!(offered(json!({ "dashes": 1 })), ["any", "dash", "own"]);
    assert_eq!(offered(json!({ "shield": 1 })), ["any", "own", "shield"]);
}

#[test]
fn relics_that_are_held_locked_or_anothers_are_not_offered() {
    let rows = [
        json!({ "id": "held_one" }),
        json!({ "id": "locked" }),
        json!({ "id": "mages", "character": "mage" }),
        json!({ "id": "own", "character": "hunter" }),
    ];
    let run = in_shop(&with("relics", &rows), |setup| setup.locked_relics = vec![id("locked")]);
    assert_eq!(
        Vec::from_iter(run.shop().unwrap().relics.iter().map(|it| it.relic.id)),
        [id("own")]
    );
}

#[test]
fn a_weapon_holds_three_enchantments_and_a_relic_makes_room_for_a_fourth() {
    let rows = ["a", "b", "c", "d"].map(|id| json!({ "id": id, "weapon": "gun" }));
    let relic = json!({ "id": "trapezohedron", "first": plus("enchantments", 1.0) });
    let mut run = in_shop(&with("cards", &rows).add("relics", relic), |_| {});
    (0..3).for_each(|position| run.apply(Command::BuyCard(position)).unwrap());
    assert_eq!(run.check(Command::BuyCard(3)), Err(Refusal::NoEnchantmentSlot));
    let mut rerolled = run.clone();
    rerolled.apply(Command::Reroll).unwrap();
    assert!(rerolled.shop().unwrap().cards.iter().map(|offer| offer.level).eq([1, 1, 1]));
    run.apply(Command::BuyRelic(0)).unwrap();
    run.apply(Command::BuyCard(3)).unwrap();
    assert_eq!(run.enchantments(), 4);
}

/// The share of 2,000 rerolls of one card that bring `card`.
fn frequency(tables: &Tables, card: &str, change: impl FnOnce(&mut Setup)) -> f32 {
    let settings = json!({ "card_offers": 1, "reroll_price": 0, "reroll_growth": 0 });
    let mut run = in_shop(&tables.clone().set("settings", settings), change);
    let draws = (0..2000).filter(|_| run.apply(Command::Reroll).is_ok() && cards(&run) == [card]);
    draws.count() as f32 / 2000.0
}

#[test]
fn picks_make_clashing_cards_rarer() {
    let rows = [
        json!({ "id": "heavy", "levels": 2, "weight": 0, "clashes": ["quick"] }),
        json!({ "id": "quick" }),
        json!({ "id": "plain" }),
    ];
    let tables = with("cards", &rows);
    assert_near(frequency(&tables, "quick", |_| {}), 0.5, 0.04);
    assert_near(frequency(&tables, "quick", |setup| setup.cards = vec![id("heavy"); 2]), 0.2, 0.04);
}

#[test]
fn later_shops_and_luck_bring_rarer_cards() {
    let tables =
        with("cards", &[json!({ "id": "plain" }), json!({ "id": "rare", "rarity": "rare" })])
            .add("rarities", json!({ "id": "common", "first_weight": 9, "last_weight": 6 }))
            .add("rarities", json!({ "id": "rare", "first_weight": 1, "last_weight": 4 }));
    assert_near(frequency(&tables, "rare", |_| {}), 0.1, 0.03);
    assert_near(frequency(&tables, "rare", |setup| setup.wave = 2), 0.4, 0.04);
    let lucky = tables.holding(json!({ "first": plus("luck", 2.0) }));
    assert_near(frequency(&lucky, "rare", |_| {}), 0.25, 0.04);
}

#[test]
fn the_last_shop_offers_nothing_that_only_pays_crystals() {
    let rows = [
        json!({ "id": "greed", "first": plus("crystal_gain", 0.2), "second": plus("health", -1.0) }),
        json!({ "id": "mixed", "first": plus("crystal_gain", 0.2), "second": percent("cooldown", -0.1) }),
        json!({ "id": "tips", "trigger": "kill", "action": "crystals", "amount": 1 }),
    ];
    let tables =
        with("cards", &rows).add("relics", rows[0].clone()).add("quests", json!({ "id": "toil" }));
    let offers = |wave| {
        let run = in_shop(&tables, |setup| setup.wave = wave);
        (cards(&run).join(" "), run.shop().unwrap().relics.len(), run.shop().unwrap().quests.len())
    };
    assert_eq!([offers(1), offers(2)], [("greed mixed tips".into(), 1, 1), ("mixed".into(), 0, 0)]);
}

#[test]
fn a_locked_offer_outlasts_rerolls_saves_and_waves_at_its_price_until_it_is_bought() {
    let mut run = in_shop(&stocked(), |_| {});
    let before = run.shop().unwrap();
    for ware in [Ware::Card(3), Ware::Card(1), Ware::Card(1), Ware::Relic(2)] {
        run.apply(Command::ToggleLock(ware)).unwrap();
    }
    let (card, relic) = (before.cards[3].card, before.relics[2].relic);
    for _ in 0..4 {
        run.apply(Command::Reroll).unwrap();
        let cards = run.shop().unwrap().cards;
        assert!(cards.iter().map(|it| it.card == card).eq([false, false, false, true, false]));
    }
    run = Run::restore(run.rules(), &run.save().unwrap()).unwrap();
    run.next_wave();
    run.finish_wave();
    run = Run::restore(run.rules(), &run.save().unwrap()).unwrap();
    let Shop { cards, relics, .. } = run.shop().unwrap();
    assert_eq!((cards[0].card, relics[0].relic), (card, relic));
    assert!(cards.iter().map(|it| it.price).eq([10, 15, 15, 15, 15]));
    assert!(relics.iter().map(|it| it.price).eq([30, 45, 45]));
    run.apply(Command::BuyCard(0)).unwrap();
    assert!(!run.shop().unwrap().cards[0].is_locked);
    assert_eq!(run.check(Command::ToggleLock(Ware::Card(0))), Err(Refusal::Sold));
}

#[test]
fn a_reroll_that_could_change_nothing_is_refused() {
    let mut run = in_shop(&stocked(), |_| {});
    (0..5).for_each(|at| run.apply(Command::ToggleLock(Ware::Card(at))).unwrap());
    assert_eq!(run.check(Command::Reroll), Err(Refusal::NoOffer));
}

#[test]
fn an_enchantment_is_always_on_offer_however_rare() {
    let tables = stocked().add("cards", json!({ "id": "own", "weapon": "gun", "weight": 0.001 }));
    assert!((0..20).all(|seed| {
        let mut run = in_shop(&tables, |setup| setup.seed = seed);
        let first = cards(&run);
        run.apply(Command::Reroll).unwrap();
        [first, cards(&run)].iter().all(|cards| cards.len() == 5 && cards[0] == "own")
    }));
}
