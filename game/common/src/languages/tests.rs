use serde_json::{Value, json};

use super::*;

fn table(rows: Value) -> Table<LanguageRow> {
    serde_json::from_value(rows).unwrap()
}

fn sample() -> Languages {
    Languages::new(table(json!([
        { "id": "zh-Hans", "name": "简体中文", "fallback": "zh", "locales": ["zh-CN"] },
        { "id": "ja", "name": "日本語", "fallback": "zh-Hans" },
        { "id": "pt-BR", "name": "Português", "unit_digits": 6 },
    ])))
}

fn text(cells: Value) -> Localized {
    serde_json::from_value(cells).unwrap()
}

#[test]
fn a_blank_cell_shows_the_first_fallback_that_has_the_text() {
    let shown = |text: Localized| Vec::from_iter(sample().all().into_iter().map(|it| text.get(it)));
    let sword = text(json!({ "zh": "劍", "en": "Sword", "zh-Hans": "剑" }));
    assert_eq!(shown(sword), ["剑", "剑", "Sword", "劍", "Sword"]);
    let knife = text(json!({ "zh": "刀", "en": "Knife", "pt-BR": "Faca" }));
    assert_eq!(shown(knife), ["刀", "刀", "Faca", "刀", "Knife"]);
}

#[test]
fn a_locale_finds_the_row_that_fits_it_best() {
    let found = |locale| sample().matching(locale).map_or("", Lang::tag);
    assert_eq!(["zh_CN.UTF-8", "zh-Hans-HK", "ZH-hans"].map(found), ["zh-Hans"; 3]);
    assert_eq!(["zh-TW", "zh-Hant-CN", "yue-HK", "zh"].map(found), ["zh"; 4]);
    assert_eq!(["ja_JP", "pt-PT", "en-GB", "fr", ""].map(found), ["ja", "pt-BR", "en", "", ""]);
    assert_eq!(Languages::default().matching("zh-CN"), Some(Lang::Zh));
}

#[test]
fn the_languages_follow_one_another_in_a_ring() {
    let tags = sample().all().into_iter().map(|lang| sample().after(lang).tag());
    assert!(tags.eq(["ja", "pt-BR", "zh", "en", "zh-Hans"]));
}

#[test]
fn units_are_spaced_as_in_the_language_that_they_are_written_in() {
    let digits =
        |tag, units| sample().digits_per_unit(sample().matching(tag).unwrap(), text(units));
    assert_eq!(digits("pt", json!({ "zh": "萬", "en": "K" })), 3);
    assert_eq!(digits("pt", json!({ "zh": "萬", "en": "K", "pt-BR": "mi" })), 6);
    assert_eq!(digits("ja", json!({ "zh": "萬", "en": "K", "ja": "万" })), 4);
}

#[test]
fn a_loop_is_told_at_each_of_its_rows_and_still_ends() {
    let rows = table(json!([
        { "id": "nb", "name": "Bokmål", "fallback": "da" },
        { "id": "da", "name": "Dansk", "fallback": "sv" },
        { "id": "sv", "name": "Svenska", "fallback": "da" },
    ]));
    let findings = check(rows);
    assert!(findings.iter().map(|it| it.cell.unwrap()).eq([(1, "fallback"), (2, "fallback")]));
    assert!(findings[0].message.en().contains(": da → sv → da;"));
    assert_eq!(Languages::new(rows).all()[0].chain().last(), Some("en"));
}

#[test]
fn rows_that_cannot_work_are_refused_at_their_cells() {
    let rows = table(json!([
        { "id": "zh", "name": "中文", "fallback": "ja", "locales": ["zh-TW"] },
        { "id": "zh-tw", "name": "正體" },
        { "id": "ja", "name": "日本語", "simplified": true },
        { "id": "ko", "name": "한국어", "words": { "a": "b" } },
        { "id": "id", "name": "Indonesia" },
    ]));
    let columns = Vec::from_iter(check(rows).iter().map(|it| it.cell.unwrap().1));
    assert_eq!(columns, ["fallback", "id", "simplified", "words", "id"]);
}
