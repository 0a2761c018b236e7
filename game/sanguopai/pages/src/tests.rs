use std::path::Path;

use game_common::Lang;
use serde_json::{Value, json};

use super::*;

fn text(zh: &str, en: &str) -> Value {
    json!({ "zh": zh, "en": en })
}

fn general(id: &str, name: Value, rarity: &str) -> Value {
    json!({
        "id": id, "name": name, "faction": "qun", "rarity": rarity, "trigger": "score",
        "effect": "add", "value": 50, "skill_name": text("技", "Art"), "history": text("史", "Past"),
    })
}

fn enemy(id: &str, order: u32, morale: u64) -> Value {
    json!({
        "id": id, "name": text("敵", "Foe"), "campaign": "first", "order": order, "morale": morale,
        "threshold": 17, "temperament": "reckless", "recruit": "healer", "history": text("史", "Past"),
    })
}

fn fixture() -> Content {
    let mut content = json!(Content::default());
    let tables = json!({
        "generals": [
            general("rogue", text("賊", "a|b <i>"), "rare"),
            general("healer", text("醫", "Healer"), "common"),
        ],
        "rarities": [
            { "id": "common", "name": text("普通", "Common"), "price": 100, "weight": 3 },
            { "id": "rare", "name": text("高級", "Rare"), "price": 1500, "weight": 1 },
        ],
        "factions": [{ "id": "qun", "name": text("群", "Qun"), "description": text("險", "Risk") }],
        "enemies": [enemy("late", 20, 1500), enemy("early", 10, 1000)],
        "campaigns": [{ "id": "first", "name": text("一", "First"), "min_morale": 1, "history": text("史", "Past") }],
        "temperaments": [{ "id": "reckless", "name": text("莽", "Rash"), "value": 2, "description": text("多 {value}", "By {value}") }],
        "phrases": [
            { "id": "triggered_bonus", "text": text("{trigger}{gain}", "{trigger}, {gain}") },
            { "id": "add", "text": text("{value} 傷害", "{value} damage") },
        ],
        "trigger_phrases": [{ "id": "score", "text": text("獲勝時", "on a win") }],
    });
    content.as_object_mut().unwrap().extend(tables.as_object().unwrap().clone());
    serde_json::from_value(content).unwrap()
}

fn page(file: &str) -> String {
    PAGES
        .write(&fixture(), &Default::default())
        .into_iter()
        .find(|(path, _)| path.ends_with(file))
        .unwrap()
        .1
}

#[test]
fn generals_show_their_card_text_from_the_commonest_up() {
    let page = page("武將數值表.md");
    assert!(page.contains("| 技 | 獲勝時 +50 傷害 |"), "{page}");
    assert!(page.contains("| 合計 |  | 2 | 2 |"), "{page}");
    assert!(page.find("`healer`").unwrap() < page.find("`rogue`").unwrap());
}

#[test]
fn a_designers_text_stays_text() {
    let page = page("generals.md");
    assert!(
        page.contains(&sheetbake::markdown::escape("a|b <i>")) && !page.contains("a|b"),
        "{page}"
    );
}

#[test]
fn stages_follow_their_order_and_temperaments_are_explained() {
    let page = page("enemies.md");
    assert!(
        page.contains("| 2 | 100% | ![](portraits/enemies/late.png) | Foe `late` | 1,500 | ×1.50 | 17 | Rash | — | — | — | Healer, Common |"),
        "{page}"
    );
    assert!(page.contains("| Rash | By 2 | 2 |"), "{page}");
}

#[test]
fn a_pool_shows_its_odds_and_its_routes() {
    let mut content = json!(fixture());
    let member = |id, morale, weight, reward| {
        let mut row = enemy(id, 30, morale);
        (row["weight"], row["reward"]) = (json!(weight), json!(reward));
        row
    };
    let later = [member("a", 3000, 3, "loot"), member("b", 6000, 1, "drill"), enemy("c", 40, 7500)];
    content["enemies"].as_array_mut().unwrap().extend(later);
    let pages = PAGES.write(&serde_json::from_value(content).unwrap(), &Default::default());
    let (_, page) = pages.iter().find(|(path, _)| path.ends_with("enemies.md")).unwrap();
    for row in ["| 3 ⇄ | 75% |", "| 3 ⇄ | 25% |", "| 4 | 100% |", "`c` | 7,500 | ×2.00 |"] {
        assert!(page.contains(row), "{row} is not in {page}");
    }
}

#[test]
fn weights_become_odds() {
    assert!(page("settings.md").contains("| 3 | 75.0% | 75.0% | 1 |"));
}

#[test]
fn twins_link_to_each_other_even_with_empty_tables() {
    let pages = PAGES.write(&Content::default(), &Default::default());
    assert_eq!(pages.len(), PAGES.subjects.len() * Lang::ALL.len());
    let link = |path: &str| format!("{})", Path::new(path).file_name().unwrap().display());
    for [(zh_path, zh), (en_path, en)] in pages.as_chunks().0 {
        assert!(zh.contains(&link(en_path)) && en.contains(&link(zh_path)));
    }
}

#[test]
fn an_effect_has_a_row_for_each_set_of_targets_that_share_their_rules() {
    let (english, chinese) = (page("skills.md"), page("技能搭配表.md"));
    for row in [
        "| `turn` | `lose` | `push` | blank | blank |",
        "| `copy` | `left`†, `right`†, `leftmost`, `rightmost` | `passive` | blank | blank |",
        "| `enemy_bust`, `margin` | `score`, `push`, `loss`, `enemy_holds` |",
    ] {
        assert!(english.contains(row), "{row} is not in {english}");
    }
    assert!(chinese.contains("| 扭轉勝負 | 平局 | 爆牌時、落敗時 | 空白 | 空白 |"), "{chinese}");
}

#[test]
fn the_sheet_of_layers_follows_the_folder_of_pictures() {
    use game_common::Image;

    let root = tempfile::tempdir().unwrap();
    let beards = root.path().join("game/assets/portraits/beard");
    std::fs::create_dir_all(&beards).unwrap();
    let red = Image { width: 40, height: 40, pixels: vec![[200, 0, 0, 255]; 1600] }.encode();
    for (name, bytes) in [("紅 鬍", &red[..]), ("紅 鬍.back", &red[..]), ("torn", &red[..30])] {
        std::fs::write(beards.join(format!("{name}.png")), bytes).unwrap();
    }
    let gallery = game_workbooks::Gallery::open(root.path());
    let pages = PAGES.write(&fixture(), &gallery);
    let (_, sheet) = pages.iter().find(|(path, _)| path.ends_with("portrait-layers.md")).unwrap();
    assert!(sheet.contains("![](portraits/layers/beard.%E7%B4%85%20%E9%AC%8D.png)"), "{sheet}");
    assert!(sheet.contains("| torn | 紅 鬍 |") && !sheet.contains(".back"), "{sheet}");
    let (_, samples) = layers::samples(&gallery);
    let corners = samples.iter().map(|(_, png)| Image::decode(png).unwrap().pixels[0]);
    assert_eq!(Vec::from_iter(corners), [[0; 4], [200, 0, 0, 255]]);
}
