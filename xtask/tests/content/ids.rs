//! `rename`, `retire` and `release-ids`, with a game's own checks.

use std::fs;

use crate::checkout::Checkout;

#[test]
fn a_released_general_who_is_retyped_is_an_error_until_the_rename_is_run() {
    let checkout = Checkout::generated();
    assert_eq!(checkout.run("release-ids", &[]).status, 0);
    fs::create_dir_all(checkout.path("docs/measured")).unwrap();
    checkout.write("docs/measured/sanguopai.json", r#"{"rows":{"generals":{"a":{}}}}"#);
    checkout.edit_generals(|sheet| sheet.set("a", "id", "retyped"));
    let told = checkout.content(&[]).stderr;
    assert!(told.contains("`rename sanguopai/generals a retyped`"), "{told}");

    let run = checkout.run("rename", &["sanguopai/generals", "a", "retyped"]);
    assert_eq!((run.status, checkout.content(&[]).status), (0, 0), "{}", run.stderr);
    let baked = checkout.read("game/tables/data/sanguopai/id_changes.json");
    assert!(baked.contains(r#""id":"a","new_id":"retyped""#), "{baked}");
    assert!(checkout.read("docs/measured/sanguopai.json").contains("retyped"));
    assert_eq!(checkout.run("rename", &["rpg/texts", "game_title", "title"]).status, 1);
}
