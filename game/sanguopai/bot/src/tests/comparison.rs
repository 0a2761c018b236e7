use game_workbooks::measured::affects_play;
use playtest::{Request, Revision, output::Output};
use sanguopai_schema::Content;
use serde_json::{Value, json};
use sheetbake::RowChange;

use super::{multiplier, plain_game, zhang_jiao};
use crate::Options;

fn game(generals: &[Value]) -> Content {
    plain_game(&[200, 300, 900], generals)
}

fn request(content: Content, options: &str) -> Request<Options> {
    Request::parse(content, &format!("--bot naive {options}")).unwrap()
}

/// Between versions that differ in 張角's row.
fn compared(before: Content, after: Content, options: &str) -> Output {
    let edit = RowChange {
        table: "generals".into(),
        key: Some("zhang_jiao".into()),
        ..RowChange::default()
    };
    let (name, commit) = Default::default();
    let revision = Revision { name, commit, content: before, edits: vec![edit] };
    request(after, &format!("--against HEAD {options}")).compare(&revision).unwrap()
}

#[test]
fn each_side_is_what_plain_balance_finds_for_it() {
    let versions = [game(&[zhang_jiao(50)]), plain_game(&[900, 300, 200], &[zhang_jiao(60)])];
    let usual = &compared(versions[0], versions[1], "--runs 200 --threads 3").json["usual"];
    for (version, content) in ["before", "after"].into_iter().zip(versions) {
        let plain = request(content, "--runs 200").summary().unwrap().json;
        for stage in 0..3 {
            assert_eq!(usual["stages"][stage]["lost"][version], plain["stages"][stage]["lost"]);
        }
    }
    assert_eq!(usual["further"]["direction"], "down");
}

#[test]
fn a_general_given_from_the_start_shows_what_their_edit_did() {
    let [before, after] = [50, 5000].map(|value| game(&[zhang_jiao(value)]));
    let Output { lines, json } =
        compared(before, after, "--general 張角 --runs 100 --lang zh-Hant");
    let given = &json["given"];
    assert_eq!(
        json!([given["further"]["direction"], given["stronger"]["direction"]]),
        json!(["up", "up"])
    );
    let damage = |version: &str| given["mean_first_damage"][version].as_f64().unwrap();
    assert!((damage("after") - damage("before") - 4950.0).abs() < 1e-6, "{given}");
    // He is held in every battle, and fires on every win, of which a cleared stage takes one or more.
    for version in ["before", "after"] {
        let cleared = (given["mean_stages_cleared"][version].as_f64().unwrap() * 100.0).round();
        let lost = 100.0 - given["wins"][version].as_f64().unwrap();
        assert_eq!(given["generals"][0]["battles"][version].as_f64(), Some(cleared + lost));
        assert!(given["generals"][0]["firings"][version].as_f64().unwrap() >= cleared);
        assert_eq!(given["generals"][0]["bought"][version], 0);
    }
    assert!(lines.concat().contains("開局就擁有張角"), "{lines:?}");
}

#[test]
fn a_general_in_one_version_alone_is_bought_only_there() {
    let other = multiplier("other", 1.1);
    let (with, without) = (game(&[other.clone(), zhang_jiao(50)]), game(&[other]));
    let usage = &compared(without, with, "--runs 50").json["usual"]["generals"][0];
    assert_eq!(json!([usage["general"], usage["bought"]["before"]]), json!(["zhang_jiao", 0]));
    assert!(usage["bought"]["after"].as_u64() > Some(0), "{usage}");

    let removed = compared(with, without, "--general zhang_jiao --runs 20").json;
    let battles = &removed["given"]["generals"][0]["battles"];
    assert!(battles["before"].as_u64() >= Some(20) && battles["after"] == 0, "{battles}");
}

#[test]
fn texts_and_pictures_are_no_rules() {
    assert!(affects_play::<Content>("generals", "value"));
    assert!(!affects_play::<Content>("generals", "portrait.face"));
    assert!(!affects_play::<Content>("texts", "id"));
    assert!(!affects_play::<Content>("tiers", "min_win_rate"));
    assert!(!affects_play::<Content>("id_changes", "new_id"));
}
