//! The text RPG's workbooks.

use crate::{
    checkout::{Checkout, Sheet},
    row_with,
};

/// Types into a cell, and returns that cell as a report names it.
fn type_in(checkout: &Checkout, table: &str, [key, column, text]: [&str; 3]) -> String {
    let mut address = String::new();
    checkout.edit("rpg", table, |sheet| {
        sheet.set(key, column, text);
        address = sheet.address(key, column);
    });
    format!("sample.xlsx, {table}!{address} ({key}, {column})")
}

/// Copies a row under a new id and name, and changes some of its cells.
fn add(sheet: &mut Sheet, model: &str, cells: &[(&str, &str)]) {
    sheet.copy_row(model, "newcomer");
    for (column, text) in [("name.zh", "新來的"), ("name.en", "Newcomer")].iter().chain(cells) {
        sheet.set("newcomer", column, text);
    }
}

/// The run fails, and each cell has an error that says these words.
#[track_caller]
fn assert_reported(checkout: &Checkout, expected: &[(String, &str)]) {
    let run = checkout.content(&["--lang", "en"]);
    assert_eq!(run.status, 1, "{}", run.stderr);
    for (cell, words) in expected {
        let mut faults = run.stderr.split("\n\n").filter(|it| it.starts_with("error"));
        let is_there = faults.any(|it| it.contains(cell) && it.contains(words));
        assert!(is_there, "no \"{words}\" at {cell} in:\n{}", run.stderr);
    }
}

fn add_island(checkout: &Checkout) -> String {
    let mut address = String::new();
    checkout.edit("rpg", "places", |sheet| {
        add(sheet, "cellar", &[("x", "4"), ("y", "20"), ("north", "")]);
        address = sheet.address("newcomer", "id");
    });
    format!("places!{address}")
}

#[test]
fn a_new_monster_is_one_row_and_the_bestiary_shows_its_mean_hit_points() {
    let checkout = Checkout::generated();
    checkout.edit("rpg", "monsters", |it| add(it, "wolf", &[("hp", "３Ｄ６＋２")]));
    let run = checkout.content(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    let snapshot = checkout.read("game/tables/data/rpg/monsters.json");
    assert!(row_with(&snapshot, "newcomer").contains(r#""hp":{"count":3,"sides":6,"bonus":2}"#));
    let bestiary = checkout.read("docs/generated/rpg/bestiary.md");
    assert!(row_with(&bestiary, "`newcomer`").contains("| 3d6+2 (12.5) |"));
}

#[test]
fn malformed_dice_are_named_at_their_cells() {
    let checkout = Checkout::generated();
    let expected = [
        ("monsters", ["goblin", "hp", "2x6"], "not a roll of dice"),
        ("attacks", ["claw", "damage", "1d4+blead"], "\"blead\" is not a status"),
        ("items", ["dagger", "damage", "1d0"], "out of range"),
    ];
    let expected = expected.map(|(sheet, cell, words)| (type_in(&checkout, sheet, cell), words));
    assert_reported(&checkout, &expected);
}

#[test]
fn an_exit_to_nowhere_is_named_at_its_cell() {
    let checkout = Checkout::generated();
    let cell = type_in(&checkout, "places", ["square", "down", "celar"]);
    assert_reported(&checkout, &[(cell, "did you mean \"cellar\"")]);
}

#[test]
fn a_place_that_cannot_be_reached_is_named_until_an_exit_leads_there() {
    let checkout = Checkout::generated();
    assert_reported(&checkout, &[(add_island(&checkout), "reach")]);
    type_in(&checkout, "places", ["newcomer", "north", "cellar"]);
    type_in(&checkout, "places", ["cellar", "south", "newcomer"]);
    let run = checkout.content(&[]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert!(checkout.read("docs/generated/rpg/maps/zh.svg").contains(">新來的</text>"));
}

#[test]
fn a_quest_that_needs_an_item_that_exists_nowhere_is_named_at_its_cell() {
    let checkout = Checkout::generated();
    checkout.edit("rpg", "items", |sheet| add(sheet, "necklace", &[]));
    let cell = type_in(&checkout, "steps", ["find_necklace", "item", "newcomer"]);
    assert_reported(&checkout, &[(cell, "newcomer")]);
}

#[test]
fn a_missing_picture_or_tune_is_named_at_its_cell() {
    let checkout = Checkout::generated();
    let expected = [
        ("races", ["elf", "face", "elff"], "\"elf\"?"),
        ("npcs", ["maud", "face", "eldar"], "\"elder\"?"),
        ("monsters", ["wolf", "picture", "Wolf"], "\"wolf\"?"),
        ("places", ["square", "scene", "vilage"], "\"village\"?"),
        ("places", ["inn", "music", "rpg_vilage"], "\"rpg_village\"?"),
    ];
    let expected = expected.map(|(sheet, cell, words)| (type_in(&checkout, sheet, cell), words));
    assert_reported(&checkout, &expected);
}
