//! The situations of `situations.json`, staged on the fixtures with no wandering monsters.

use game_tables::fixtures::RPG;
use rpg_rules::{Adventure, Creation, Hero, Rules};
use rpg_schema::Content;
use serde_json::{Value, json};

use crate::support::id;

const VILLAGE: &str =
    "square inn cellar market smithy armoury apothecary magic_shop gate ferry temple farm";

pub fn staged(name: &str) -> Adventure {
    let all: Value = serde_json::from_str(include_str!("situations.json")).unwrap();
    let it = &all[name];
    let words = |key: &str| {
        let words = it[key].as_str().unwrap().replace("village", VILLAGE);
        Vec::from_iter(words.leak().split(' '))
    };
    let number = |key: &str| it[key].as_u64().unwrap_or(0) as u32;
    let encounters = RPG.encounters.iter().filter(|row| row.is_fixed()).copied().collect();
    let rules = Rules::new(&Content { encounters, ..*RPG }).unwrap();
    let creation = Creation::new(&rules, 7);
    let job = id(words("job")[0]);
    let hero = Hero { job, assignment: creation.suggested(job), ..creation.quick("Ann") };
    let mut save = json!(creation.begin(&hero).unwrap().0.save());

    let step = RPG.steps.find(words("step")[0]).unwrap();
    let quest = &RPG.quests[step.quest];
    let earlier = RPG.steps.iter().filter(|other| {
        Some(other.quest) == quest.after || (other.quest == quest.id && other.order < step.order)
    });
    let done = Vec::from_iter(earlier.map(|step| step.id));
    let world = &mut save["world"];
    world["visited"] = json!(words("seen"));
    world["quests_begun"] = json!(Vec::from_iter(quest.after.into_iter().chain([quest.id])));
    world["quests_done"] = json!(Vec::from_iter(quest.after));
    if done.contains(&id("take_wool")) {
        world["moved"] = json!({ "square": { "wool": -1 } });
    }
    if done.contains(&id("clear_field")) {
        world["fallen"] = json!({ "turnip_thief": ["goblin"] });
    }
    world["steps_done"] = json!(done);

    save["pack"] = json!({});
    for item in [words("worn"), words("pack")].concat() {
        save["pack"][item] = json!(save["pack"][item].as_u64().unwrap_or(0) + 1);
    }
    (save["place"], save["came_from"]) = (it["place"].clone(), it["from"].clone());
    (save["worn"], save["money"]) = (json!(words("worn")), json!(number("gold") * 100));
    for (pool, loss, least) in [("health", "wounds", 2), ("mana", "spent", 0)] {
        let full = save[pool].as_u64().unwrap() as u32;
        save[pool] = json!(full.saturating_sub(number(loss)).max(least));
    }
    if let Some(foes) = it["foes"].as_array() {
        let foes = Vec::from_iter(foes.iter().map(|foe| {
            json!({
                "monster": foe[0], "health": foe[1], "max_health": foe[2], "initiative": 0,
                "condition": { "statuses": {}, "lost_turns": 0 },
            })
        }));
        save["fight"] = json!({ "foes": foes, "initiative": 9, "hidden": false });
    }
    Adventure::restore(&rules, &serde_json::from_value(save).unwrap()).unwrap()
}
