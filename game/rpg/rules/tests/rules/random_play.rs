//! Random commands, on a world that has some of everything.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;
use crate::quests::story;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

thread_local! {
    static RULES: Rules = busy_world().rules();
}

fn busy_world() -> World {
    let mut world = story().with(json!({
        "settings": [{ "starting_health": 30 }],
        "jobs": [{ "id": "fighter", "traits": ["sneak"], "items": ["axe", "tonic", "tonic", "anvil"] }],
        "backgrounds": [{ "id": "farmer", "gold": 20 }],
        "traits": [{ "id": "sneak", "effect": "stealth" }, { "id": "hale", "effect": "health", "amount": 9 }],
        "items": [
            { "id": "axe", "kind": "weapon", "damage": "1d8+bleed", "two_handed": true, "price": 3 },
            { "id": "targe", "kind": "shield", "armour": 1, "traits": ["hale"], "price": 2, "weight": 9 },
            { "id": "tonic", "kind": "potion", "heals": "1d8", "price": 1 },
            { "id": "anvil", "weight": 200, "price": 1 },
        ],
        "spells": [
            { "id": "home", "target": "caster", "wonder": "recall", "mana": 2 },
            { "id": "smoke", "target": "all_foes", "damage": "1d4", "wonder": "escape", "mana": 2 },
        ],
        "shops": [{ "id": "stall", "stock": ["axe", "targe", "tonic"] }],
        "npcs": [{ "id": "elder", "shop": "stall" }],
        "places": [{ "id": "camp", "inn": 1 }, { "id": "tower", "dark": true, "hidden": ["gem"] }],
        "encounters": [{ "id": "imps", "places": ["field", "tower"], "monsters": ["imp", "imp"], "chance": 0.3 }],
    }));
    let mut curses = Vec::new();
    for status in Status::ALL {
        let (key, hex) = (status.key(), format!("0d1+{}", status.key()));
        world = world.with(if status.is_helpful() {
            json!({ "spells": [{ "id": key, "target": "caster", "grants": key, "mana": 1 }] })
        } else {
            curses.push(key);
            json!({
                "statuses": [{ "id": key, "per_turn": "1d2", "chance": 0.5, "save": "spells" }],
                "spells": [{ "id": key, "damage": hex, "mana": 1 }],
                "attacks": [{ "id": key, "damage": hex }],
            })
        });
    }
    world.with(json!({ "monsters": [{ "id": "imp", "hp": "1d6", "xp": 40, "attacks": curses }] }))
}

fn wander(adventure: &mut Adventure, picks: &[Index]) -> Vec<Event> {
    let step = |pick: &Index| {
        let legal = adventure.legal_commands();
        assert_eq!(legal.is_empty(), adventure.phase() == Phase::Dead);
        let events = adventure.apply(*legal.get(pick.index(legal.len().max(1)))?).unwrap();
        let sheet = adventure.sheet();
        assert!(
            !events.is_empty() && sheet.health <= sheet.max_health && sheet.mana <= sheet.max_mana
        );
        assert!(adventure.phase() != Phase::Fighting || !adventure.foes().is_empty());
        assert_eq!(events.last() == Some(&Event::Died), adventure.phase() == Phase::Dead);
        Some(events)
    };
    picks.iter().map_while(step).flatten().collect()
}

fn after(seed: u64, picks: &[Index]) -> (Adventure, Vec<Event>) {
    let creation = RULES.with(|rules| Creation::new(rules, seed));
    let (mut adventure, _) = creation.begin(&creation.quick("Ann")).unwrap();
    let events = wander(&mut adventure, picks);
    (adventure, events)
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..150)
}

/// Walks to the far end and back, talking and fighting, until the story or the hero is finished.
fn press_on(adventure: &mut Adventure) {
    let round = [WEST, WEST, Command::Rest(Rest::Long), Command::Talk(id("elder")), EAST, EAST];
    for &command in round.iter().cycle().take(6 * round.len()) {
        fight_out(adventure);
        adventure.apply(command).ok();
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_came_before_a_hero_who_survives_can_finish(seed: u64, picks in picks()) {
        let (adventure, _) = after(seed, &picks);
        let mut hardy = edited(&adventure, json!({ "rolled_health": 9999, "health": 9999 }));
        press_on(&mut hardy);
        prop_assert!(hardy.is_won());
    }

    #[test]
    fn a_seed_and_commands_give_one_adventure_and_its_save_is_exact(seed: u64, picks in picks()) {
        let ((adventure, events), (twin, twin_events)) = (after(seed, &picks), after(seed, &picks));
        prop_assert_eq!(events, twin_events);
        let text = serde_json::to_string(&twin.save()).unwrap();
        let restored = Adventure::restore(twin.rules(), &serde_json::from_str(&text).unwrap());
        prop_assert_eq!(restored.unwrap().save(), adventure.save());
    }

    #[test]
    fn a_refused_command_changes_nothing(seed: u64, picks in picks(), target in prop::option::of(0..4_usize)) {
        let (adventure, _) = after(seed, &picks);
        let mut commands = vec![EAST, WEST, Command::Flee, Command::Attack(target), Command::Ask(id("nothing"))];
        for name in ["axe", "ring", "tonic", "sleep", "home", "nothing"] {
            let item = id(name);
            commands.extend([Command::Take, Command::Drop, Command::Equip, Command::Sell].map(|make| make(item)));
            commands.extend([Command::Use { item, target }, Command::Cast { spell: id(name), target }]);
            commands.extend([Command::Buy { shop: id("stall"), item }, Command::Haggle(id(name))]);
        }
        for command in commands {
            let mut copy = adventure.clone();
            let is_refused = copy.apply(command).is_err();
            prop_assert_eq!(copy.save() == adventure.save(), is_refused, "{:?}", command);
        }
    }

    #[test]
    fn a_save_with_any_number_changed_plays_on(seed: u64, picks in picks(), which: Index) {
        let (adventure, _) = after(seed, &picks);
        for number in [json!(0), json!(i32::MIN), json!(i32::MAX), json!(u32::MAX), json!(u64::MAX)] {
            let mut save = json!(adventure.save());
            let mut cells = numbers(&mut save);
            **which.get_mut(&mut cells) = number;
            if let Ok(save) = serde_json::from_str(&save.to_string()) {
                wander(&mut Adventure::restore(adventure.rules(), &save).unwrap(), &picks[..picks.len() / 3]);
            }
        }
    }
}
