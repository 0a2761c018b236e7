//! Languages that the workbooks add.

use game_common::{Lang, Languages};
use game_tables::fixtures::RPG;
use rpg_master::Master;
use rpg_rules::{Adventure, Rules};
use serde_json::{Value, json};

use crate::support::{hero_at, text};

fn master() -> Master {
    let mut content = json!(*RPG);
    let row = |table: &Value, id: &str| {
        table.as_array().unwrap().iter().position(|row| row["id"] == id).unwrap()
    };
    let (go, inn) = (row(&content["vocabulary"], "go"), row(&content["places"], "inn"));
    content["vocabulary"][go]["ja"] = json!(["へ行く"]);
    content["places"][inn]["name"]["ja"] = json!("やどや");
    let rules = Rules::new(&serde_json::from_value(content).unwrap()).unwrap();
    let adventure = Adventure::restore(&rules, &hero_at("square", "fighter", 1).save()).unwrap();
    let rows = json!([
        { "id": "zh-Hans", "name": "简体中文", "fallback": "zh" },
        { "id": "ja", "name": "日本語" },
    ]);
    let mut master = Master::resume(adventure, Lang::En);
    master.offer(Languages::new(serde_json::from_value(rows).unwrap()));
    master
}

#[test]
fn its_words_and_names_are_understood_and_the_rest_is_told_in_its_fallback() {
    let mut master = master();
    master.say("日本語");
    let told = text(&master.say("やどやへ行く"));
    assert_eq!(master.adventure().unwrap().place().id.key(), "inn");
    assert!(told.contains("やどや") && told.contains(" the "), "{told}");
}

#[test]
fn a_language_is_asked_for_by_its_name_its_tag_or_its_turn() {
    let mut master = master();
    let lines = [
        "language",
        "中文",
        "language",
        "speak 繁體中文",
        "ja",
        "language ja",
        "用简体中文",
        "english",
    ];
    let tags = lines.map(|line| {
        master.say(line);
        master.lang().tag()
    });
    assert_eq!(tags, ["zh-Hans", "zh-Hans", "ja", "zh", "zh", "ja", "zh-Hans", "en"]);
}
