use game_tables::fixtures::RPG;
use rpg_schema::{Dice, slips};
use serde_json::json;
use sheetbake_types::Notation;

use crate::assert_cases;

#[test]
fn figures_are_held_against_the_rules() {
    let hp = |cell| json!({ "monsters ogre": { "hp": Dice::parse(cell).unwrap() } });
    let cases = json!([
        [{ "shops": { "multiplier": 7 } }, "hundredfold shops.multiplier"],
        [{ "traits backstab": { "amount": 200 } }, "hundredfold traits.amount"],
        [{ "traits backstab": { "amount": 1 } }, "no-effect traits.amount"],
        [{ "traits backstab": { "amount": 3 } }],
        [{ "traits thrift": { "amount": 100 } }, "takes-all traits.amount"],
        [{ "items dagger": { "price": 0.005 } }, "stray-fraction items.price"],
        [{ "items dagger": { "price": 0.07 } }],
        [{ "traits nimble": { "level": 40 } }, "never-holds traits.level"],
        [{ "levels 5": { "hit": 0 } }, "out-of-order levels.hit"],
        [hp("5d8+100"), "out-of-order monsters.hp"],
        [hp("5d800"), "out-of-order monsters.hp", "outlier monsters.hp"],
        [hp("8d8+20")],
    ]);
    assert_cases(&*RPG, slips, &cases);
}

#[test]
fn a_shops_share_is_taken_to_be_in_tenths() {
    let before = slips(&RPG);
    let found = slips(&crate::changed(&*RPG, &json!({ "shops": { "multiplier": 7 } })));
    let help = found.into_iter().find(|it| !before.contains(it)).and_then(|it| it.help);
    assert_eq!(help.unwrap().en(), "for 70%, type 70%");
}

#[test]
fn rows_that_the_story_never_reaches_are_found() {
    let later = RPG.quests.iter().find(|quest| quest.after.is_some()).unwrap();
    let band = |count| json!({ "chance": null, "monsters": vec!["new"; count] });
    let hunt = json!({ "goal": "kill", "monster": "new", "count": 3 });
    let cases = json!([
        [{ "monsters new": {} }, "unused-row monsters.id"],
        [{ "items new": {} }, "unused-row items.id"],
        [{ "spells new": { "jobs": [] } }, "unused-row spells.id"],
        [{ "dialogue new": { "follows": "new" } }, "never-starts dialogue.follows"],
        [{ "npcs new": { "from": later.id, "until": later.after } }, "never-holds npcs.until"],
        [{ "monsters new": {}, "encounters new": band(3), "steps new": hunt }],
        [{ "monsters new": {}, "encounters new": band(4), "steps new": hunt }, "stale-count steps.count"],
    ]);
    assert_cases(&*RPG, slips, &cases);
}
