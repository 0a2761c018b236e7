//! The released save, after rows were renamed or retired.

use game_host::storage::testing::{retiring, under_old_ids};
use rpg_schema::Content;

use super::*;

const SAMPLE: &str = include_str!("../../saves/samples/v1/adventure.json");
const TOLD: &str = "no longer in the game";

fn continued(content: Content, save: &str) -> Player {
    let mut player = Player::with_files(content, Lang::En, &[("rpg/adventure.json", save)]);
    player.click(Action::Continue);
    player
}

fn log(game: &Rpg) -> String {
    Vec::from_iter(game.log.rows().iter().map(|row| row.text.trim())).join(" ")
}

#[test]
fn every_id_of_an_adventure_follows_a_rename() {
    let tables = [
        "races",
        "jobs",
        "backgrounds",
        "places",
        "items",
        "spells",
        "locks",
        "monsters",
        "encounters",
        "dialogue",
        "shops",
        "quests",
        "steps",
    ];
    // The sample has nothing in these.
    let mut save: Value = serde_json::from_str(SAMPLE).unwrap();
    let (spell, shop) = (RPG.spells.rows()[0].id, RPG.shops.rows()[0].id.to_string());
    let own = &mut save["data"]["adventure"];
    (own["studied"], own["castings"]) = (json!([spell]), json!({ spell.to_string(): 1 }));
    let more = json!({
        "searched": ["inn"], "kills": { "giant_rat": 1 }, "fallen": { "cellar_rat": ["giant_rat"] },
        "failed": { "maud_at_meet_maud": 1 }, "haggled": { shop: { "day": 1, "success": true } },
        "quests_done": ["tutorial"],
    });
    own["world"].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let (content, [old]) = under_old_ids(&*RPG, &tables, [save.to_string()]);
    assert!(old.contains("old_cellar_door") && old.contains("old_fighter"));
    let player = continued(content, &old);
    assert_eq!(adventure(&player).save(), adventure(&continued(*RPG, &save.to_string())).save());
    assert!(!log(player.game()).contains(TOLD));
}

#[test]
fn an_adventure_opens_without_any_one_retired_row_says_so_and_can_be_played() {
    for (row @ (_, id), place, stage) in [
        (("items", "longsword"), "cellar", Stage::Fighting),
        (("items", "wool"), "cellar", Stage::Fighting),
        (("jobs", "fighter"), "cellar", Stage::Fighting),
        (("races", "human"), "cellar", Stage::Fighting),
        (("backgrounds", "adventurer"), "cellar", Stage::Fighting),
        (("quests", "tutorial"), "cellar", Stage::Fighting),
        (("steps", "buy_cheese"), "cellar", Stage::Fighting),
        (("encounters", "cellar_rat"), "cellar", Stage::Fighting),
        (("monsters", "giant_rat"), "cellar", Stage::Exploring),
        (("places", "cellar"), "inn", Stage::Exploring),
    ] {
        let mut player = continued(retiring(&*RPG, &[row]), SAMPLE);
        let save = adventure(&player).save();
        assert_eq!(
            (save.place.key().as_str(), player.game().stage()),
            (place, Some(stage)),
            "{id}"
        );
        assert!(
            !json!(save).to_string().contains(&format!("\"{id}\"")) && save.money == 2900,
            "{id}"
        );
        assert!(log(player.game()).contains(TOLD), "{id}");
        enter(&mut player, if stage == Stage::Fighting { "attack" } else { "search" });
        assert_eq!(adventure(&player).turns(), save.turns + 1, "{id}");
    }
}

#[cfg(feature = "live-reload")]
#[test]
fn a_running_game_follows_a_rename_and_then_a_retirement() {
    use game_host::{live, storage::testing::renaming};

    let jump = live::Jump { place: Some("market".into()), ..Default::default() };
    let mut designer = live::testing::Designer::<Rpg>::open(*RPG, Lang::En, &jump).unwrap();
    let renamed = renaming(&*RPG, &["market"]);
    designer.save(renamed);
    assert_eq!(designer.game().adventure().unwrap().place().id.key(), "market_new");
    designer.save(retiring(&renamed, &[("places", "market_new")]));
    assert_eq!(designer.game().adventure().unwrap().place().id, RPG.settings.rows()[0].start);
    assert!(log(designer.game()).contains(TOLD));
}
