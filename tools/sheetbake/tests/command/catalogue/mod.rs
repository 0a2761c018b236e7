//! `build --emit html`.

mod in_browser;

use serde_json::{Value, json};

use crate::project::Project;

const PAGE: &str = "generated/index.html";
const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>"#;

/// Heroes in three languages, with notes, pictures and a reference to items.
fn heroes() -> Project {
    let (project, text) = (Project::new(), json!({ "type": "string" }));
    let items = json!({ "x-key": "id", "properties": {
        "id": text, "name_en": text, "name_cn": text,
        "icon": { "type": "string", "x-file": "art/{}.svg" },
    }});
    let heroes = json!({ "x-key": "id", "title": "英雄", "x-row-groups": "for", "properties": {
        "id": text,
        "name": { "properties": { "en": text, "zh": text, "ja": text } },
        "side": { "oneOf": [{ "const": "shu", "title": "蜀" }, { "const": "wei", "title": "魏" }] },
        "might": { "type": "integer" },
        "luck": { "type": "number" },
        "item": { "type": "string", "x-ref": "items" },
        "secret": { "type": "string", "x-groups": "server" },
        "for": text,
    }});
    project.write("art/spear.svg", SVG);
    project.table(
        "items",
        &items,
        "id,name_en,name_cn,icon\nspear,Spear,长矛,spear\nhorse,Horse,马,\n",
    );
    let rows = "id,#idea,name.en,name.zh,name.ja,side,might,luck,item,secret,for
ghost,unseen,Ghost,鬼,,wei,1,,,,server
zhang_fei,too loud,Zhang Fei,張飛,ちょうひ,蜀,98,5%,spear,drinks,
## dropped,,,,,,,,,,
cao_cao,,Cao Cao,曹操,,wei,72,30%,horse,,
zhao_yun,,Zhao Yun,趙雲,,shu,100,25%,spear,,
";
    project.table("heroes", &heroes, rows);
    project
}

fn data(project: &Project) -> Value {
    let page = project.read(PAGE);
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_group_has_only_its_rows_and_columns_and_they_keep_their_cells_and_notes() {
    let project = heroes();
    project.build("--emit html").succeeded();
    let secrets = ["drinks", "Ghost", "unseen", "\"secret\""];
    assert_eq!(secrets.map(|it| project.read(PAGE).contains(it)), [true; 4]);
    project.build("--emit html --group client").succeeded();
    assert_eq!(secrets.map(|it| project.read(PAGE).contains(it)), [false; 4]);

    let table = &data(&project)["sections"][0]["tables"][0];
    let rows = table["rows"].as_array().unwrap();
    assert_eq!(Value::from_iter(rows.iter().map(|it| it["at"][1].clone())), json!([3, 5, 6]));
    assert_eq!(rows[0]["cells"].as_array().unwrap().last().unwrap(), "too loud");
    assert_eq!(table["sheets"][0]["spots"][6], json!({ "": "K" }));
}

#[test]
fn the_project_file_asks_for_it_and_it_is_the_same_from_any_folder() {
    let project = heroes();
    project.build("").succeeded();
    assert!(!project.path(PAGE).exists());
    project.write("sheetbake.toml", "out = 'generated'\nemit = ['html']");
    project.run("build").succeeded();
    crate::project_file::run_in(&project, "art", "build --check").succeeded();
    project.write("art/spear.svg", SVG.replace('7', "8"));
    assert_eq!(project.run("build --check").status, Some(1));
}

#[test]
fn the_marks_of_slips_are_one_column_under_either_header() {
    let project = Project::new();
    let schema = json!({ "x-key": "id", "properties": { "id": { "type": "string" } } });
    project.table("foes", &schema, "id,#meant,＃刻意\nimp,outlier,\nelf,,同名\n");
    project.build("--emit html").succeeded();
    let table = &data(&project)["sections"][0]["tables"][0];
    assert_eq!(table["columns"][1]["label"], json!({ "en": "# meant", "zh-Hant": "# 刻意" }));
    let cells = [0, 1].map(|at| table["rows"][at]["cells"].clone());
    assert_eq!(cells, [json!(["imp", "outlier"]), json!(["elf", "同名"])]);
}

#[test]
fn a_table_that_happens_to_have_one_row_is_no_list_of_settings() {
    let project = Project::new();
    let mut schema = json!({ "properties": { "gold": { "type": "integer" } } });
    project.table("loot", &schema, "gold\n5\n");
    schema["x-vertical"] = json!({ "names": "name", "values": "value" });
    project.table("rules", &schema, "name,value\ngold,5\n");
    project.build("--emit html").succeeded();
    let tables = &data(&project)["sections"][0]["tables"];
    assert_eq!([0, 1].map(|at| &tables[at]["isSettings"]), [false, true]);
}

#[test]
fn a_page_of_the_users_own_is_kept() {
    let project = heroes();
    project.write(PAGE, "<h1>Mine</h1>");
    project.build("--emit html").succeeded();
    assert_eq!(project.read(PAGE), "<h1>Mine</h1>");
    assert!(project.read("generated/catalogue.html").contains("Zhang Fei"));
}
