//! A constant for each key, whatever a designer has typed.

use serde_json::json;

use crate::{compile::main_with, project::Project};

fn add_table(project: &Project, name: &str, keys: &[&str]) {
    let schema = json!({ "x-key": "id", "properties": { "id": { "type": "string" } } });
    let lines = keys.iter().map(|key| format!("\"{}\"\n", key.replace('"', "\"\"")));
    project.table(name, &schema, &format!("id\n{}", String::from_iter(lines)));
}

/// Compiles with warnings denied, and compares each constant with its key.
fn assert_named(package: &str, named: &[(&str, &str)]) {
    let project = Project::new();
    add_table(&project, "items", &Vec::from_iter(named.iter().map(|(key, _)| *key)));
    project.build("").succeeded();
    let checks =
        named.iter().map(|(key, name)| format!("assert_eq!(items::{name}.key(), {key:?});"));
    project.run_game(package, &main_with(&String::from_iter(checks))).succeeded();
}

#[test]
fn any_key_has_a_name() {
    assert_named(
        "any-key",
        &[
            ("great_axe", "GREAT_AXE"),
            ("longBow", "LONG_BOW"),
            ("101", "_101"),
            ("hp+1", "HP_PLUS_1"),
            ("self", "SELF"),
            ("items", "ITEMS"),
            ("\"*/", "U22_U2A_U2F"),
            ("😀", "U1F600"),
            ("Größe", "GRÖSSE"),
            ("青龍刀", "青龍刀"),
            ("青龍刀·改", "青龍刀_UB7_改"),
            ("力", "力"),
            ("ｃａｐ", "CAP"),
            // These two would have one name.
            ("axe", "AXE__617865"),
            ("Axe", "AXE__417865"),
            // rustc warns of a name that looks like another, and of letters that are out of use.
            ("土", "土"),
            ("士", "U58EB"),
            ("ор", "U41E_U420"),
            ("ᚠ", "U16A0"),
        ],
    );
}

#[test]
fn a_character_that_could_be_of_another_script_is_spelt_out_while_it_stands_alone() {
    assert_named("lone-script", &[("力", "U529B"), ("axe", "AXE")]);
}

#[test]
fn a_removed_row_is_a_compile_error() {
    let project = Project::new();
    add_table(&project, "items", &["spear"]);
    project.build("").succeeded();
    let run = project.run_game("removed", &main_with("let _ = (items::SPEAR, items::AXE);"));
    assert!(run.stderr.contains("cannot find value `AXE`"), "{}", run.stderr);
    assert!(!run.stderr.contains("cannot find value `SPEAR`"), "{}", run.stderr);
}

#[test]
fn a_tables_module_gives_way_to_other_names() {
    let project = Project::new();
    for table in ["items", "std", "str", "type", "陣營"] {
        add_table(&project, table, &["axe"]);
    }
    let side = json!({ "properties": { "a": { "$ref": "#/$defs/陣營" } }, "$defs": { "陣營": { "enum": ["蜀"] } } });
    project.table("sides", &side, "a\n蜀\n");
    project.build("").succeeded();
    let body = r#"
        let keys = [sheetbake_keys::items::AXE.key(), std_::AXE.key(), str::AXE.key(), r#type::AXE.key()];
        std::print!("{} {keys:?} {} {:?}", items::OWN, 陣營_::AXE, SIDES.rows()[0].a);"#;
    let main = main_with(body) + "pub mod items { pub const OWN: u8 = 7; }";
    let printed = project.run_game("own-module", &main).succeeded().stdout;
    assert_eq!(printed, r#"7 ["axe", "axe", "axe", "axe"] axe Some(蜀)"#);
}

#[test]
fn they_can_be_left_out() {
    let project = Project::heroes();
    project.build("").succeeded();
    let with = project.read("generated/tables.rs");
    project.build("--no-key-constants").succeeded();
    let without = project.read("generated/tables.rs");
    assert!(with.strip_prefix(&without).unwrap().contains("pub const SPEAR"));
    assert!(!without.contains("SPEAR"));
}
