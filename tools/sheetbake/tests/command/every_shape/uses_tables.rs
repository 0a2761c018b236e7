//! A game that reads every shape from the `static` tables.

#[path = "../generated/tables.rs"]
mod tables;

use sheetbake_types::{Id, Lookup, Row};
use tables::*;

fn lists_of_objects() {
    let chest = CHESTS[chests::_101];
    let drops = chest.drops.iter().map(|it| (it.reward.item, it.reward.count, it.weight));
    assert!(drops.eq([(items::AXE, 3, 70), (items::青龍刀, 1, 30)]));
    let guards = chest.guards.iter().map(|it| (it.hero, it.level));
    assert!(guards.eq([(heroes::XU, Some(5)), (heroes::MA, None)]));
    assert_eq!(HEROES[heroes::MA].gifts[0], Reward { item: items::AXE, count: 2 });
    assert!(CHESTS[chests::MINUS_1].drops.is_empty());
}

fn maps() {
    let (spear, axe) = (ITEMS[items::SPEAR], ITEMS[items::AXE]);
    assert!(spear.stats.keys().eq(&["speed", "attack"]));
    assert_eq!((spear.stats["attack"], spear.stats.get("luck")), (5, None));
    assert_eq!(*spear.favour, [(Side::Shu, 0.1_f32), (Side::Wei, 2.0)]);
    assert!(axe.stats.is_empty() && !axe.favour.contains_key(&Side::Shu));
    let own = Unlock::Own { item: items::AXE, count: Some(2) };
    assert_eq!(*CHESTS[chests::_101].locks[&heroes::XU], [Unlock::Free, own]);
}

fn unions() {
    let own = Unlock::Own { item: items::AXE, count: None };
    assert!(HEROES.iter().map(|it| it.unlock).eq([Unlock::Level { level: 80 }, Unlock::Free, own]));
    let traps = [Some(ChestsTrap::_2 { turns: 3 }), Some(ChestsTrap::_1 { damage: 10 }), None];
    assert!(CHESTS.iter().map(|it| it.trap).eq(traps));
}

fn keys_of_several_columns() {
    assert!(LEVELS.iter().all(|level| LEVELS.find(&level.key()) == Some(level)));
    assert_eq!(LEVELS.find(&(heroes::MA, LevelsMode::Normal, 10)).unwrap().hp, 90);
    assert_eq!(LEVELS.find_parts((&heroes::MA, &LevelsMode::Hard, &1)).unwrap().hp, 8);
    assert_eq!(LEVELS.find(&(heroes::XU, LevelsMode::Hard, 1)), None);
    assert_eq!(LEVELS[levels::MA_NORMAL_2].hp, 14);
}

fn look_ups() {
    fn ids<V: Ord>(lookup: Lookup<V, HeroesRow>, value: V) -> Vec<Id<HeroesRow>> {
        lookup.get(&value).map(|hero| hero.id).collect()
    }
    assert_eq!(ids(HEROES_BY_SIDE, Side::Shu), [heroes::MA, heroes::GUAN]);
    assert_eq!(ids(HEROES_BY_SIDE, Side::Wei), [heroes::XU]);
    assert_eq!(ids(HEROES_BY_SIDE, Side::Wu), []);
    assert_eq!(ids(HEROES_BY_ITEM, items::青龍刀), [heroes::GUAN]);
    assert_eq!(ids(HEROES_BY_RIDES, false), [heroes::XU]);
    assert!(HEROES_BY_HOME_TOWN.values().eq(&["Maoling", "Xie"]));
    assert_eq!(ITEMS_BY_TAGS.positions("sharp"), [0, 1]);
    assert_eq!(ITEMS_BY_TAGS.positions("long"), [0]);
    assert!(CHESTS_BY_DROPS_REWARD_ITEM.values().eq(&[items::AXE, items::青龍刀]));
    assert_eq!(CHESTS_BY_DROPS_REWARD_ITEM.positions(&items::青龍刀), [0]);
    assert!(CHESTS_BY_GUARDS_LEVEL.values().eq(&[5]));
}

fn vertical_and_optional_tables() {
    const GOLD: i64 = SETTINGS.rows()[0].gold;
    let [settings] = SETTINGS.rows() else { panic!() };
    assert_eq!((GOLD, &*settings.sides), (500, &[Side::Shu, Side::Wei][..]));
    assert_eq!(settings.first, Reward { item: items::SPEAR, count: 1 });
    assert!(EVENTS.is_empty() && EVENTS_BY_SIDE.get(&Side::Wu).next().is_none());
}

fn shared_definitions() {
    assert_eq!(HEROES[heroes::MA].costs, ITEMS[items::AXE].costs);
    assert_eq!(ITEMS[items::SPEAR].costs[1], Costs { coin: CostsCoin::Jade, amount: 1 });
    let (weapon, armour): (WeaponsRow, ArmoursRow) = (WEAPONS[weapons::_2], ARMOURS[armours::_1]);
    assert_eq!([weapon.grade, armour.grade], [GearGrade::_1; 2]);
}

fn main() {
    lists_of_objects();
    maps();
    unions();
    keys_of_several_columns();
    look_ups();
    vertical_and_optional_tables();
    shared_definitions();
    println!("{} levels", LEVELS.len());
}
