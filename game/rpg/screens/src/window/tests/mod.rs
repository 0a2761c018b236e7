//! The game, played without a window. Every frame on the way is proofread.

mod gamepad;
mod layout;
#[cfg(feature = "live-reload")]
mod live;
mod playing;
mod saving;

use game_common::Lang;
use game_engine::{Control, testing};
use game_host::{
    Host,
    storage::SlotId,
    testing::{SEED, hosted},
};
use game_tables::fixtures::RPG;
use rpg_master::Stage;
use rpg_rules::{Adventure, Rules, Save};
use rpg_schema::UiKey;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Action, Dialog, Rpg, Screen, Subject, staging::staged};

type Player = testing::Player<Host<Rpg>>;

const NAME: &str = "Ann";
const BOOKS: [Dialog; 4] = [Dialog::Sheet, Dialog::Pack, Dialog::Journal, Dialog::Map];

fn open(lang: Lang, folder: &TempDir) -> Player {
    Player::new(hosted(*RPG, Some(lang), folder.path()))
}

/// Puts a new hero on screen, after `edit` has changed their save as JSON.
fn stage(player: &mut Player, edit: impl FnOnce(&mut Value)) {
    let adventure = staged(&Rules::new(&RPG).unwrap(), NAME, SEED, |save: &mut Save| {
        let mut fields = json!(save);
        edit(&mut fields);
        *save = serde_json::from_value(fields).unwrap();
    });
    player.game_mut().show(adventure.unwrap());
    player.look_away();
}

fn at_the_start(lang: Lang, folder: &TempDir) -> Player {
    let mut player = open(lang, folder);
    stage(&mut player, |_| {});
    player
}

fn adventure(player: &Player) -> &Adventure {
    player.game().adventure().unwrap()
}

fn enter(player: &mut Player, line: &str) {
    player.write(line);
    player.press(Control::Confirm);
}

fn says(player: &Player, key: UiKey) -> bool {
    player.shows(&player.game().words.get(key))
}

/// Walks through the first exit that is open.
fn walk(player: &mut Player) {
    let exit = adventure(player).exits().into_iter().find(|exit| exit.lock.is_none()).unwrap();
    enter(player, &format!("go {}", json!(exit.direction).as_str().unwrap()));
    assert_eq!(adventure(player).place().id, exit.to.id);
}
