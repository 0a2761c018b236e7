//! `sheetbake init`

use serde_json::{Value, json};

use crate::project::Project;

const HEROES: &str = "id,hp\nma,5\nlu,6\n";

#[test]
fn a_build_from_any_folder_follows_it() {
    let project = Project::new();
    project.workbook("my tables/cast.xlsx", &[("heroes", HEROES)]);
    let before = std::fs::read(project.path("my tables/cast.xlsx")).unwrap();
    let mut init = project.command("init --lang en --out src/baked --content");
    assert!(
        init.arg(project.path("my tables").canonicalize().unwrap())
            .output()
            .unwrap()
            .status
            .success()
    );
    let settings = "content = \"my tables\"\nschemas = \"schemas\"\nout = \"src/baked\"\n";
    assert_eq!(project.read("sheetbake.toml"), settings);
    let mut build = project.command("build");
    assert!(build.current_dir(project.path("my tables")).output().unwrap().status.success());
    assert!(project.read("src/baked/heroes.json").contains(r#"{"id":"lu","hp":6}"#));
    assert_eq!(std::fs::read(project.path("my tables/cast.xlsx")).unwrap(), before);
}

#[test]
fn with_no_spreadsheets_it_starts_an_example() {
    let project = Project::new();
    project.write("content/README.txt", "Our tables will go here, some day.\n");
    assert!(project.run("init").succeeded().stdout.contains("this is an example"));
    project.run("build").succeeded();
    project.run("build --check").succeeded();
    assert!(project.read("generated/monsters.json").contains(r#""drops":["sword","potion"]"#));
}

#[test]
fn spreadsheets_that_lie_in_the_current_folder_need_no_flag() {
    let project = Project::new();
    project.write("heroes.csv", HEROES);
    project.run("init").succeeded();
    assert!(project.run("build").succeeded().stdout.starts_with("heroes  2 rows"));
}

#[test]
fn a_second_run_adds_only_the_new_tables() {
    let project = Project::heroes();
    project.write("sheetbake.toml", "# Ours\n");
    let before = project.read("schemas/items.schema.json");
    assert!(project.run("init").succeeded().stdout.contains("has a schema already"));
    project.write("content/shops.csv", "id,item\nnorth,spear\n");
    let run = project.run("init --format json").succeeded();
    let summary: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(summary["changed"], json!(["schemas/shops.schema.json"]));
    assert!(project.read("schemas/shops.schema.json").contains(r#""x-ref": "items""#));
    assert_eq!(
        [project.read("schemas/items.schema.json"), project.read("sheetbake.toml")],
        [before, "# Ours\n".into()]
    );
    project.run("build").succeeded();
}

#[test]
fn a_table_does_not_take_the_name_of_a_file_of_definitions() {
    let (project, shared) = (Project::new(), r#"{ "$defs": { "Side": { "enum": ["shu"] } } }"#);
    project.write("schemas/common.schema.json", shared);
    project.write("content/common.csv", HEROES);
    project.run("init").succeeded();
    assert_eq!(project.read("schemas/common.schema.json"), shared);
    assert!(project.run("build").succeeded().stdout.starts_with("common_2  2 rows"));
}

#[test]
fn a_file_that_cannot_be_read_is_told_and_can_be_added_later() {
    let project = Project::new();
    project.write("content/heroes.csv", HEROES);
    project.write("content/names.csv", b"id,name\n1,\xb1\x69\n");
    let run = project.run("init");
    assert!(run.status == Some(1) && run.stderr.contains("unknown-encoding"), "{}", run.stderr);
    let again = project.run("init --encoding big5").succeeded();
    assert!(again.stdout.ends_with("Next: sheetbake build --encoding big5\n"), "{}", again.stdout);
    project.run("build --encoding big5").succeeded();
    assert!(project.read("generated/names.json").contains('張'));
}

#[test]
fn with_no_table_among_the_spreadsheets_it_writes_nothing() {
    let project = Project::new();
    project.write("content/map.csv", "0,1\n1,1\n");
    let run = project.run("init");
    assert!(run.status == Some(1) && run.stdout.contains("map.csv: no table was found"));
    assert!(
        !project.path("sheetbake.toml").exists() && !project.path("content/items.csv").exists()
    );
}

#[test]
fn it_speaks_chinese_and_tells_of_odd_cells() {
    let project = Project::new();
    project.write("content/武將.csv", "編號,武力\n1,90\n2,91\n3,待定\n4,93\n5,94\n");
    let run = project.run("init --lang zh-Hant").succeeded();
    assert!(run.stdout.starts_with("武將：5 列，來自 武將.csv\n"), "{}", run.stdout);
    assert!(
        run.stderr.contains("警告[looser-type]") && run.stderr.contains("B4"),
        "{}",
        run.stderr
    );
}
