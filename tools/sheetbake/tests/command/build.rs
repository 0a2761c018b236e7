use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use serde_json::json;

use crate::project::Project;

#[test]
fn writes_three_kinds_of_file_and_says_so_on_standard_output() {
    let project = Project::heroes();
    let run = project.build("").succeeded();
    assert_eq!(run.stderr, "");
    assert!(run.stdout.starts_with("heroes  2 rows\nitems   2 rows\n\nChanged 6 files:\n"));
    let names: Vec<_> = project.outputs().into_keys().collect();
    let all = ["heroes.json", "heroes.md", "index.md", "items.json", "items.md", "tables.rs"];
    assert_eq!(names, all);
    assert_eq!(
        project.read("generated/items.json"),
        "[\n{\"id\":\"spear\",\"price\":30},\n{\"id\":\"horse\",\"price\":500}\n]\n"
    );
}

#[test]
fn emit_chooses_the_files() {
    let project = Project::heroes();
    project.build("--emit rust").succeeded();
    assert_eq!(project.outputs().into_keys().collect::<Vec<_>>(), ["tables.rs"]);
}

#[test]
fn outputs_are_the_same_bytes_whatever_the_folder_format_or_language() {
    let (first, second) = (Project::heroes(), Project::heroes());
    fs::remove_file(second.path("content/items.csv")).unwrap();
    second.workbook("content/deep/shop.xlsx", &[("Items", "Price,ID\n30,spear\n500,horse")]);
    first.build("").succeeded();
    second.build("--lang zh-Hant").succeeded();
    assert_eq!(first.outputs(), second.outputs());
}

#[test]
fn unchanged_files_are_not_touched() {
    let project = Project::heroes();
    project.build("").succeeded();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let open = |name: &str| File::options().write(true).open(project.path("generated").join(name));
    for name in project.outputs().keys() {
        open(name).unwrap().set_modified(long_ago).unwrap();
    }
    project.write("content/items.csv", "id,price\nspear,31\nhorse,500\n");
    project.build("").succeeded();
    let is_touched =
        |name: &String| open(name).unwrap().metadata().unwrap().modified().unwrap() != long_ago;
    let touched: Vec<_> = project.outputs().into_keys().filter(is_touched).collect();
    assert_eq!(touched, ["items.json", "items.md", "tables.rs"]);
    assert!(project.build("").stdout.ends_with("Nothing changed.\n"));
}

#[test]
fn a_failed_run_changes_nothing() {
    let project = Project::heroes();
    project.build("").succeeded();
    let before = project.outputs();
    project.write("content/items.csv", "id,price\nspear,31\n");
    project.write("content/heroes.csv", "id,side\nzhang_fei,wu\n");
    let run = project.build("");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert_eq!(project.outputs(), before);
}

#[test]
fn one_unwritable_file_stops_them_all() {
    let project = Project::heroes();
    fs::create_dir_all(project.path("generated/tables.rs")).unwrap();
    assert_eq!(project.faults(), ["unwritable-file generated/tables.rs"]);
    assert!(project.outputs().is_empty());
}

#[test]
fn names_that_collide_in_rust_stop_only_a_build_of_rust() {
    let project = Project::new();
    let number = json!({ "type": "integer" });
    let schema = json!({ "properties": { "max_hp": number, "maxHp": number } });
    project.table("units", &schema, "max_hp,maxHp\n1,2\n");
    assert_eq!(project.faults(), ["bad-schema schemas/units.schema.json"]);
    assert!(project.outputs().is_empty());
    project.build("--emit json").succeeded();
}

#[test]
fn check_writes_nothing_and_fails_on_stale_files_and_warnings() {
    let project = Project::heroes();
    assert!(project.build("--check").stderr.contains("error[stale-output]"));
    assert!(project.outputs().is_empty());
    project.build("").succeeded();
    project.build("--check").succeeded();
    project.write("content/items.csv", "id,price,colour\nspear,30,red\nhorse,500,bay\n");
    assert!(project.build("").succeeded().stderr.contains("warning[unknown-column]"));
    assert_eq!(project.build("--check").status, Some(1));
}

#[test]
fn lock_files_are_passed_over() {
    let project = Project::heroes();
    project.write("content/~$items.xlsx", b"\x05owner\0\0\0");
    project.write("content/.~lock.items.csv#", "owner");
    assert_eq!(project.build("").succeeded().stderr, "");
}

#[test]
fn two_sources_for_a_table_are_both_named() {
    let project = Project::heroes();
    project.workbook("content/shop.xlsx", &[("items", "id,price\nspear,1")]);
    assert_eq!(project.faults(), ["ambiguous-source content"]);
    let stderr = project.build("").stderr;
    assert!(stderr.contains("items.csv") && stderr.contains("shop.xlsx"), "{stderr}");
}

#[test]
fn a_dangling_reference_names_its_cell_and_the_nearest_key() {
    let project = Project::heroes();
    project.write("content/heroes.csv", "id,side,item\nzhang_fei,shu,speer\n");
    assert_eq!(project.faults(), ["dangling-reference content/heroes.csv C2"]);
    assert!(project.build("").stderr.contains("did you mean \"spear\"?"));
}

#[test]
fn a_broken_row_does_not_make_references_to_it_dangle() {
    let project = Project::heroes();
    project.write("content/items.csv", "id,price\nspear,cheap\n");
    assert_eq!(project.faults(), ["not-a-number content/items.csv B2"]);
}

#[test]
fn a_wrong_call_has_status_two() {
    let project = Project::heroes();
    for call in [
        "",
        "bake",
        "build --schemas schemas --content content",
        "build --schemas content --content content --out generated",
        "build --schemas schemas --content absent --out generated",
        "build --schemas schemas --content content --out generated --emit xml",
        "read absent.csv --schema schemas/items.schema.json",
        "read content/items.csv --schema schemas/items.schema.json --encoding morse",
        "read content/items.csv --schema schemas/items.schema.json --lang fr",
    ] {
        let run = project.run(call);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{call}");
        assert!(run.stderr.starts_with("error: "), "{call}: {}", run.stderr);
    }
}
