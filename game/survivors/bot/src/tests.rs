#[allow(dead_code, unused_imports, unused_macros, reason = "the rules' own tests use all of it")]
#[path = "../../rules/tests/rules/fixture.rs"]
mod fixture;

use playtest::{Failure, Playtest, Request, Revision};
use serde_json::{Value, json};
use survivors_rules::{Source, Vec2};
use survivors_schema::Content;

use self::fixture::{Play, Tables, percent};
use crate::{
    Options,
    bot::{Bot, BotKind, worth},
};

/// Three short waves, in the second of which slow imps come, whose touch is deadly.
fn siege(attack: f32) -> Content {
    let wand = json!({ "id": "wand", "character": "mage", "attack": attack, "cooldown": 0.1 });
    let tables = Tables::new()
        .set("characters", json!({ "health": 1 }))
        .set("weapons", json!({ "attack": attack, "cooldown": 0.1 }))
        .add("characters", json!({ "id": "mage", "health": 1 }))
        .add("weapons", wand)
        .add("enemies", json!({ "id": "imp", "speed": 40, "damage": 1 }))
        .add("spawns", json!({ "wave": "second", "enemy": "imp", "count": 2 }))
        .set("waves", json!({ "id": "first", "seconds": 1 }))
        .set("waves", json!({ "id": "second", "seconds": 15 }))
        .set("waves", json!({ "id": "third", "seconds": 1 }));
    *tables.rules().content()
}

fn request(content: Content, options: &str) -> Request<Options> {
    Request::parse(content, options).unwrap()
}

fn total(result: &Value, list: &str, key: &str) -> u64 {
    result[list].as_array().unwrap().iter().map(|row| row[key].as_u64().unwrap()).sum()
}

#[test]
fn it_goes_for_treasure_on_the_screen_and_knows_of_none_beyond() {
    let tables =
        Tables::new().add("pickups", json!({ "id": "gold", "kind": "treasure", "crystals": 20 }));
    let heading = |above: Option<f32>| {
        let mut run = tables.run();
        if let Some(above) = above {
            run.put_pickup("gold", 0.0, -above);
        }
        Bot::new(BotKind::Expert, 1).input(&run).direction
    };
    assert_ne!(heading(None), Vec2::NEG_Y);
    assert_eq!(heading(Some(170.0)), Vec2::NEG_Y);
    assert_eq!(heading(Some(190.0)), heading(None));
}

#[test]
fn it_leaves_a_ring_of_demons_by_the_gap() {
    let tables = Tables::new().add("enemies", json!({ "id": "imp", "speed": 40, "damage": 1 }));
    for gap in [Vec2::NEG_X, Vec2::Y] {
        let mut run = tables.run();
        for degrees in (70..=290).step_by(20) {
            let at = Vec2::from_angle((degrees as f32).to_radians()).rotate(gap) * 33.0;
            run.put("imp", at.x, at.y);
        }
        assert!(Bot::new(BotKind::Expert, 1).input(&run).direction.dot(gap) > 0.7);
    }
}

#[test]
fn a_new_card_is_judged_by_its_numbers() {
    let worth = |stat, value| {
        let run =
            Tables::new().add("cards", json!({ "id": "new", "first": percent(stat, value) })).run();
        worth::of(&run, Source::Card(&run.rules().content().cards.rows()[0]))
    };
    assert!((worth("attack", 0.5) - 1.5_f32.ln()).abs() < 1e-3);
    assert!(worth("cooldown", -0.2) > 0.0 && worth("cooldown", 0.2) < 0.0);
    assert!(worth("health", -0.5) < -0.3);
}

#[test]
fn standing_still_loses_where_the_expert_wins_and_each_run_is_accounted_for() {
    let result = request(siege(0.1), "--bot still --runs 4").summary().unwrap().json;
    for list in ["characters", "weapons", "places"] {
        assert_eq!([total(&result, list, "runs"), total(&result, list, "wins")], [4, 0], "{list}");
    }
    assert_eq!(result["stages"][1]["lost"], 4);
    assert_eq!(result["killers"], json!([{ "id": "imp", "lost": 4 }]));
    let expert = request(siege(0.1), "--runs 4").summary().unwrap().json;
    assert!(expert["wins"].as_u64() >= Some(3), "{expert}");
}

#[test]
fn a_weapon_of_another_character_is_refused() {
    let refusal = request(siege(1.0), "--character mage --weapon gun").summary();
    let Err(Failure::Usage(message)) = refusal else { panic!("{refusal:?}") };
    assert_eq!(message.en(), "gun is a weapon of hunter, not of mage");
}

#[test]
fn a_comparison_shows_where_runs_ended() {
    let (name, commit) = Default::default();
    let revision = Revision { name, commit, content: siege(0.1), edits: Vec::new() };
    let request = request(siege(1000.0), "--bot still --runs 2 --weapon wand");
    let result = request.compare(&revision).unwrap().json;
    let usual = &result["usual"];
    assert_eq!(usual["mean_stages_cleared"], json!({ "before": 1.0, "after": 3.0 }));
    assert_eq!(result["weapons"][0]["wins"], usual["wins"]);
    assert_eq!(
        json!([usual["stages"][1]["wave"], usual["stages"][1]["lost"]["change"]]),
        json!([2, -1.0])
    );
}

#[test]
fn the_report_has_both_bots_and_every_wave() {
    let page = Options::report(&request(siege(1000.0), "--runs 2")).unwrap().files.remove(0).1;
    for expected in ["| Difficulty | expert | still |", "## Wins by weapon", "\n| 2 | 15 |"] {
        assert!(page.contains(expected), "{page}");
    }
}

#[test]
fn it_locks_a_prize_that_it_cannot_afford_and_values_a_step_toward_evolving() {
    let tables = Tables::new()
        .set("waves", json!({ "seconds": 1, "pay": 0 }))
        .set("waves", json!({ "id": "second", "seconds": 1, "pay": 10 }))
        .add("cards", json!({ "id": "dull", "weapon": "gun", "first": percent("knock_back", 0.1) }))
        .add("evolutions", json!({ "id": "cannon", "weapon": "gun", "levels": 1, "first": percent("attack", 1.0) }));
    let mut run = tables.run();
    for _ in 0..2 {
        assert_eq!(run.evolution(), None);
        run.finish_wave();
        crate::bot::shop(&mut run, false);
    }
    assert!(run.evolution().is_some(), "only the first shop's price is within its means");
}

#[test]
fn endless_play_is_told_apart_from_the_win_before_it() {
    let content = siege(1000.0);
    let waves = content
        .waves
        .iter()
        .map(|&wave| survivors_schema::Wave { endless: wave.number == 3, ..wave });
    let content = Content { waves: waves.collect(), ..content };
    let result = |options| request(content, options).summary().unwrap().json;
    let [plain, endless] = ["--runs 1", "--runs 1 --endless"].map(result);
    assert_eq!(
        [&plain["mean_endless_wave"], &endless["mean_endless_wave"]],
        [&Value::Null, &json!(33.0)]
    );
    assert_eq!([&plain["wins"], &plain["stages"]], [&endless["wins"], &endless["stages"]]);
}
