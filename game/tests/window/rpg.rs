//! The text RPG in a real window. A master, run alongside, says what must be saved.

use game_common::{Lang, TextKey};
use game_tables::fixtures::RPG;
use rpg_master::Master;
use rpg_rules::{Command, Rules};
use rpg_schema::UiKey;
use serde_json::json;

use crate::{STILL, desktop::Desktop};

const ARGUMENTS: [&str; 6] = ["--game", "rpg", "--lang", "en", "--seed", "1"];
/// In the 1280×720 window.
const FIRST_CARD: (usize, usize) = (560, 130);

fn text(key: UiKey) -> String {
    key.text(&RPG.texts, Lang::En, &[])
}

fn title(screen: &str) -> String {
    crate::window_title(Lang::En, &text(UiKey::GameTitle), screen)
}

fn enter(desktop: &Desktop, master: &mut Master, line: &str) {
    desktop.write(line);
    desktop.key("Return");
    master.say(line);
}

fn place(master: &Master) -> String {
    title(&master.adventure().unwrap().place().name.en)
}

#[test]
#[ignore = "needs Xvfb and xdotool; cargo xtask ci runs it"]
fn a_hero_is_named_by_key_made_by_click_sent_walking_and_resumed() {
    let mut master = Master::new(&Rules::new(&RPG).unwrap(), 1, Lang::En);
    master.opening();
    let desktop = Desktop::launch_in(&STILL, &ARGUMENTS);
    desktop.expect_title(&text(UiKey::GameTitle));
    desktop.key("Return");
    desktop.expect_title(&title(&text(UiKey::NewHero)));
    desktop.write("Q");
    desktop.key("BackSpace");
    enter(&desktop, &mut master, "Old Tom 2");
    while master.adventure().is_none() {
        desktop.click(FIRST_CARD);
        master.choose(0);
    }
    desktop.expect_title(&place(&master));
    let walk =
        master.legal_lines().into_iter().find(|line| matches!(line.deed, Some(Command::Go(_))));
    enter(&desktop, &mut master, &walk.unwrap().command);
    desktop.expect_title(&place(&master));
    desktop.key("Escape");
    desktop.key("q");

    let desktop = desktop.relaunch(&ARGUMENTS);
    let saved = desktop.saved("rpg/adventure.json");
    assert_eq!(saved["adventure"], json!(master.adventure().unwrap().save()));
    desktop.key("Return");
    desktop.expect_title(&place(&master));
    desktop.expect_clean_stderr();
}
