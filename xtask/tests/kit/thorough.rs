//! `--thorough`, in a kit whose other programs are scripts that print what they are given.

use std::{fs, os::unix::fs::PermissionsExt};

use game_common::Image;
use serde_json::{Value, json};

use crate::Desk;

fn with_programs(game_prints: &str) -> Desk {
    let desk = Desk::new();
    for (name, printed) in [("sanguopai-live", game_prints), ("balance", "")] {
        let path = desk.path("工具/parts").join(name);
        fs::write(&path, format!("#!/bin/sh\nprintf '%s' '{printed}'\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    desk
}

#[test]
fn what_another_program_finds_is_reported_once_at_its_cell_in_either_language() {
    let found = json!({
        "game": "sanguopai", "table": "generals", "cell": [2, "history.en"],
        "message": ["too long", "太長", "太长"],
    });
    let desk = with_programs(&format!("{found}\n{found}\n"));
    desk.succeeds("content");
    desk.refuses("content --thorough --check --lang zh-Hant", "太長");
    let (succeeded, said) = desk.kit("content --thorough --lang en --format json");
    let lines = said.lines().map(|it| serde_json::from_str::<Value>(it).unwrap());
    // Two people of the RPG's sample share a name.
    let lines = Vec::from_iter(lines.filter(|it| it["code"] != "same-name"));
    let [summary, fault] = &lines[..] else { panic!("{said}") };
    assert!(!succeeded && summary["errors"] == 1, "{said}");
    assert_eq!(["message", "cell", "key"].map(|key| &fault[key]), ["too long", "T5", "c"]);
}

#[test]
fn art_off_the_palette_is_named_at_its_cell_or_else_at_its_file() {
    let desk = with_programs("");
    desk.succeeds("content --thorough");
    for picture in ["survivors/enemies/imp", "spare"] {
        let mut image = Image::transparent(32, 32);
        image.pixels[34] = [1, 2, 3, 255];
        fs::write(desk.path(&format!("三國/game/assets/{picture}.png")), image.encode()).unwrap();
    }
    desk.succeeds("content");
    let (succeeded, said) = desk.kit("content --thorough --lang en");
    assert!(!succeeded && said.matches("#010203 at x 2, y 1").count() == 2, "{said}");
    assert!(
        said.contains("(imp, picture)") && said.contains("--> game/assets/spare.png"),
        "{said}"
    );
}

#[test]
fn a_program_that_cannot_run_fails_the_check() {
    Desk::new().refuses("content --thorough --lang en", "could not run");
}

#[test]
fn what_a_slip_has_told_already_is_no_error() {
    let found = json!({
        "game": "sanguopai", "table": "generals", "cell": [2, "chance"],
        "message": ["never fires", "從不發動", "从不发动"], "yields_to": ["no-effect"],
    });
    let desk = with_programs(&found.to_string());
    desk.refuses("content --thorough --lang en", "never fires");
    desk.succeeds("set sanguopai/generals c chance=0");
    desk.succeeds("content --thorough");
}
