//! The game, played without a window. Every frame on the way is proofread.

mod gamepad;
mod layout;
#[cfg(feature = "live-reload")]
mod live;
mod old_ids;
mod playing;
mod saving;

use game_common::Lang;
use game_engine::Control;
use game_host::{storage::SlotId, testing::SEED};
use game_tables::fixtures::RPG;
use rpg_master::Stage;
use rpg_rules::Adventure;
use rpg_schema::UiKey;
use serde_json::{Value, json};

use super::{Action, Dialog, Rpg, Screen, Subject};

type Player = game_host::testing::Player<Rpg>;

const HERO_DIALOGS: [Dialog; 4] = [Dialog::Sheet, Dialog::Pack, Dialog::Journal, Dialog::Map];

/// Puts a new hero on screen, after `edit` has changed their save as JSON.
fn stage(player: &mut Player, edit: impl FnOnce(&mut Value)) {
    player.game_mut().show_hero("Ann", SEED, edit).unwrap();
    player.move_pointer_away();
}

fn at_the_start(lang: Lang) -> Player {
    let mut player = Player::open(*RPG, lang);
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

/// Walks through the first exit that is open.
fn walk(player: &mut Player) {
    let exit = adventure(player).exits().into_iter().find(|exit| exit.lock.is_none()).unwrap();
    enter(player, &format!("go {}", json!(exit.direction).as_str().unwrap()));
    assert_eq!(adventure(player).place().id, exit.to.id);
}
