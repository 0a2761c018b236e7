use std::fs;

use game_engine::Game;
use serde_json::json;
use tempfile::TempDir;

use super::*;

fn with_japanese() -> &'static Content {
    let rows = json!([{ "id": "ja", "name": "日本語", "fallback": "zh" }]);
    Box::leak(Box::new(Content { languages: serde_json::from_value(rows).unwrap(), ..*COMMON }))
}

#[test]
fn an_added_language_is_reached_by_the_button_and_remembered() {
    let (folder, common) = (TempDir::new().unwrap(), with_japanese());
    let open = |lang| Host::<Stroll>::open(common, common, &launch(folder.path(), lang)).unwrap();
    let mut host = open(Some(Lang::En));
    host.act(Request::SwitchLanguage.into());
    assert_eq!(host.env.lang.tag(), "ja");
    assert_eq!(host.common_words().number(123_456), "12.34萬");
    drop(host);
    assert_eq!(open(None).env.lang.tag(), "ja");
}

#[test]
fn options_that_name_a_language_which_is_gone_open_whole() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../samples/v1/options.json");
    let open = |options: &str| {
        fs::write(folder.path().join("options.json"), options).unwrap();
        let host = Host::<Stroll>::open(&COMMON, &COMMON, &launch(folder.path(), None)).unwrap();
        assert!(host.notices.is_empty());
        (host.env.lang, host.env.preferences.music_volume)
    };
    let tag = "\"en\"";
    let volume = 3;
    assert_eq!(open(sample), (Lang::En, volume));
    assert_eq!(open(&sample.replace(tag, "\"zh-Hans\"")), (Lang::Zh, volume));
    assert_eq!(open(&sample.replace(tag, "\"tlh\"")), open(&sample.replace(tag, "null")));
}

#[test]
fn the_language_on_screen_follows_a_reload_of_the_table() {
    let (folder, common) = (TempDir::new().unwrap(), with_japanese());
    let launch = Launch::in_language(Some(folder.path().into()), Some("ja-JP".into()), 0);
    let mut host = Host::<Stroll>::open(common, common, &launch).unwrap();
    assert!(launch.check_language(common.langs()).is_ok() && host.env.lang.tag() == "ja");
    host.refresh_env(&COMMON);
    assert!(launch.check_language(COMMON.langs()).is_err() && Lang::ALL.contains(&host.env.lang));
    host.refresh_env(common);
    assert_eq!(host.env.lang.tag(), "ja");
}
