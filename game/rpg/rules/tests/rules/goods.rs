use super::*;

fn market() -> World {
    World::arena().with(json!({
        "items": [
            { "id": "sword", "kind": "weapon", "damage": "1d8", "price": 15, "weight": 30 },
            { "id": "bow", "kind": "weapon", "damage": "1d6", "ranged": true, "two_handed": true },
            { "id": "dagger", "kind": "weapon", "damage": "1d4", "finesse": true },
            { "id": "staff", "kind": "weapon", "damage": "1d4", "jobs": ["wizard"] },
            { "id": "shield", "kind": "shield", "armour": 1 },
            { "id": "potion", "kind": "potion", "heals": "0d1+5", "mana": "0d1+2", "cures": ["poison"] },
            { "id": "flask", "kind": "potion", "damage": "0d1+6" },
            { "id": "bread", "kind": "food", "heals": "0d1+1", "price": 0.01 },
            { "id": "letter", "kind": "quest", "price": 99, "weight": 500 },
        ],
        "shops": [{ "id": "stall", "stock": ["sword", "bread"] }],
        "npcs": [{ "id": "keeper", "shop": "stall" }],
    }))
}

fn buy_sword() -> Command {
    Command::Buy { shop: id("stall"), item: id("sword") }
}

fn sword_price(adventure: &Adventure) -> u64 {
    adventure.wares(adventure.shops()[0])[0].price
}

#[test]
fn a_shop_asks_its_share_of_the_list_price_and_pays_three_tenths() {
    let mut adventure = market().staged(json!({ "money": 1000 }));
    play(&mut adventure, &[buy_sword(), Command::Equip(id("sword"))]);
    assert_eq!(adventure.check(buy_sword()), Err(Refusal::TooDear { missing: 800 }));
    play(&mut adventure, &[Command::Sell(id("sword"))]);
    assert_eq!((adventure.sheet().money, adventure.worn(Slot::Weapon)), (1000 - 900 + 450, None));
}

#[test]
fn charisma_and_a_days_haggling_lower_prices() {
    let mut adventure = market()
        .with(json!({ "settings": [{ "haggle_difficulty": 0 }] }))
        .staged(json!({ "scores": { "charisma": 14 } }));
    assert_eq!(sword_price(&adventure), 864);
    play(&mut adventure, &[Command::Haggle(id("stall"))]);
    assert_eq!(sword_price(&adventure), 774);
    assert_eq!(adventure.check(Command::Haggle(id("stall"))), Err(Refusal::TriedToday));
    play(&mut adventure, &[Command::Rest(Rest::Long); 2]);
    assert_eq!(sword_price(&adventure), 864);
}

#[test]
fn no_bargain_makes_a_resale_pay() {
    let adventure = market()
        .with(json!({
            "traits": [{ "id": "glib", "effect": "bargaining", "amount": 200 }],
            "races": [{ "id": "human", "traits": ["glib"] }],
        }))
        .begin();
    let prices = Vec::from_iter(adventure.wares(adventure.shops()[0]).iter().map(|it| it.price));
    assert_eq!(prices, [451, 1]);
}

#[test]
fn money_is_counted_out_in_coins() {
    let rules = market().rules();
    let counts = |coins: Vec<(_, u64)>| Vec::from_iter(coins.into_iter().map(|(_, count)| count));
    assert_eq!(counts(rules.purse(1234)), vec![2, 2, 3, 4]);
    assert_eq!(counts(rules.quote(1204)), vec![12, 4]);
}

#[test]
fn a_quest_item_weighs_nothing_and_cannot_be_parted_with() {
    let adventure = market().staged(json!({ "pack": { "letter": 1 } }));
    for command in [Command::Sell(id("letter")), Command::Drop(id("letter"))] {
        assert_eq!(adventure.check(command), Err(Refusal::QuestItem));
    }
    assert_eq!((adventure.sheet().weight, adventure.sellable()), (0.0, vec![]));
}

#[test]
fn what_is_too_heavy_stays_on_the_ground() {
    let mut adventure = market()
        .with(json!({ "places": [{ "id": "camp", "items": ["sword", "sword", "sword"] }] }))
        .begin();
    play(&mut adventure, &[Command::Take(id("sword"))]);
    assert_eq!((held(&adventure, "sword"), adventure.lying()[0].count), (2, 1));
    assert_eq!(adventure.check(Command::Take(id("sword"))), Err(Refusal::TooHeavy));
    play(&mut adventure, &[Command::Drop(id("sword"))]);
    assert_eq!((held(&adventure, "sword"), adventure.lying()[0].count), (1, 2));
}

#[test]
fn an_overloaded_hero_goes_on_slowly_and_clumsily() {
    let mut adventure = market().staged(json!({ "pack": { "sword": 9 } }));
    assert_eq!(adventure.sheet().hit, -2);
    assert_eq!(play(&mut adventure, &[EAST])[0], Event::Overloaded);
    assert_eq!(adventure.clock().minute, 20);
}

#[test]
fn weapons_use_their_abilities_and_a_bow_leaves_no_hand_for_a_shield() {
    let pack = json!({ "sword": 1, "bow": 1, "dagger": 1, "staff": 1, "shield": 1 });
    let mut adventure =
        market().staged(json!({ "pack": pack, "scores": { "strength": 12, "dexterity": 16 } }));
    play(&mut adventure, &[Command::Equip(id("shield"))]);
    let figures = ["sword", "dagger", "bow"].map(|weapon| {
        play(&mut adventure, &[Command::Equip(id(weapon))]);
        let sheet = adventure.sheet();
        (sheet.hit, sheet.damage.bonus, sheet.ac)
    });
    assert_eq!(figures, [(1, 1, 5), (3, 3, 5), (3, 0, 6)]);
    assert_eq!(adventure.check(Command::Equip(id("staff"))), Err(Refusal::WrongJob));
}

#[test]
fn potions_are_drunk_or_thrown_and_food_waits_for_peace() {
    let mut adventure = market().staged(json!({
        "health": 10, "mana": 0, "condition": { "statuses": { "poison": 9 } },
        "pack": { "potion": 1, "flask": 1, "bread": 1 },
    }));
    play(&mut adventure, &[use_up("potion")]);
    let sheet = adventure.sheet();
    assert_eq!((sheet.health, sheet.mana, sheet.effects), (15, 2, vec![]));
    assert_eq!(dealt(&play(&mut adventure, &[EAST, use_up("flask")])), [6]);
    assert_eq!(adventure.check(use_up("bread")), Err(Refusal::InFight));
}
