//! The released saves, after rows were renamed or retired.

use game_host::{
    screens::CommonKey,
    storage::testing::{retiring, under_old_ids},
};
use serde_json::{Value, json};

use super::*;

const RUN: &str = include_str!("../saves/samples/v1/run.json");
const PROFILE: &str = include_str!("../saves/samples/v1/profile.json");

/// In the shop of the third slot.
fn continued(content: Content, run: &str, profile: &str) -> Player {
    let files = [("survivors/run-03.json", run), ("survivors/profile.json", profile)];
    let mut player = Player::with_files(content, Lang::En, &files);
    if player.says(CommonKey::RetiredNote) {
        player.click(Action::Close);
    }
    player.click(Action::Continue);
    player
}

fn saved(player: &Player) -> Value {
    json!(player.game().run().unwrap().save())
}

#[test]
fn every_id_of_a_slot_and_a_profile_follows_a_rename() {
    let tables = [
        "places",
        "difficulties",
        "characters",
        "weapons",
        "cards",
        "relics",
        "quests",
        "achievements",
    ];
    let (content, [run, profile]) =
        under_old_ids(&*SURVIVORS, &tables, [RUN, PROFILE].map(str::to_owned));
    assert!(run.contains("old_wanted") && profile.contains("old_temple"));
    let [old, plain] = [continued(content, &run, &profile), continued(*SURVIVORS, RUN, PROFILE)];
    assert!(!old.says(CommonKey::RetiredNote));
    assert_eq!(saved(&old), saved(&plain));
    assert_eq!(old.game().saves.profile.get(), plain.game().saves.profile.get());
}

#[test]
fn a_slot_opens_without_any_one_retired_row_says_so_and_can_be_played() {
    for row @ (table, id) in [
        ("cards", "hone"),
        ("relics", "shadow_cloak"),
        ("quests", "wanted"),
        ("weapons", "twin_pistols"),
        ("characters", "demon_hunter"),
        ("difficulties", "normal"),
        ("places", "laboratory"),
    ] {
        let mut player = continued(retiring(&*SURVIVORS, &[row]), RUN, PROFILE);
        let rows = json!(*SURVIVORS)[table].take();
        let name =
            &rows.as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["name"]["en"];
        assert!(
            player.says(CommonKey::RetiredNote) && player.shows(name.as_str().unwrap()),
            "{id}"
        );
        assert!(!saved(&player).to_string().contains(id), "{id}");
        assert_eq!(saved(&player)["crystals"], 57);
        assert!(
            player
                .game()
                .saves
                .profile
                .get()
                .progress
                .has_cleared(SURVIVORS.places.find("temple").unwrap().id)
        );
        player.click_each(&[Action::Close, NEXT_WAVE]);
        assert_eq!(player.game().run().unwrap().phase(), Phase::Wave);
    }
}

#[test]
fn a_slot_before_a_retired_last_wave_goes_back_one() {
    let waves = SURVIVORS.waves_of(SURVIVORS.places.find("laboratory").unwrap().id);
    let [.., earlier, fought, last] = waves[..] else { panic!() };
    let run = RUN.replace(r#""wave":5"#, &format!(r#""wave":{}"#, fought.number));
    let player = continued(retiring(&*SURVIVORS, &[("waves", &last.id.key())]), &run, PROFILE);
    assert!(player.says(CommonKey::RetiredNote));
    assert_eq!(saved(&player)["wave"], earlier.number);
}

#[cfg(feature = "live-reload")]
#[test]
fn a_wave_under_way_follows_a_rename_and_then_a_retirement() {
    use game_host::{live, storage::testing::renaming};

    let jump = live::Jump { weapon: Some("twin_pistols".into()), ..Default::default() };
    let mut designer =
        live::testing::Designer::<Survivors>::open(*SURVIVORS, Lang::En, &jump).unwrap();
    let renamed = renaming(&*SURVIVORS, &["twin_pistols", "demon_hunter", "shadow_cloak"]);
    let relics = designer.game().run().unwrap().relics().count();
    designer.save(renamed);
    let run = designer.game().run().unwrap();
    assert_eq!(
        (run.weapon().id.key().as_str(), run.relics().count()),
        ("twin_pistols_new", relics)
    );
    designer.save(retiring(&renamed, &[("weapons", "twin_pistols_new")]));
    let run = designer.game().run().unwrap();
    assert_eq!(
        (run.phase(), run.weapon().character.key().as_str()),
        (Phase::Wave, "demon_hunter_new")
    );
    assert!(
        run.weapon().id.key() != "twin_pistols_new" && designer.player.shows(&run.weapon().name.en)
    );
}
