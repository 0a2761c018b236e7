//! The game, played without a window. Every frame on the way is proofread.

mod builds;
mod gamepad;
mod layout;
#[cfg(feature = "live-reload")]
mod live;
mod old_ids;
mod runs;
mod saving;
mod shop;

use game_common::Lang;
use game_engine::Control;
use game_host::{storage::SlotId, testing::SEED};
use game_tables::fixtures::SURVIVORS;
use sheetbake_types::{List, Row, Table};
use survivors_rules::{Command, Phase, Run, Setup};
use survivors_schema::{Character, Content, Enemy, Settings, Spawn, UiKey, Wave};

use super::{Action, Dialog, Screen, Survivors, action::Pick};

pub type Player = game_host::testing::Player<Survivors>;

const RICH: u32 = 5000;
const NEXT_WAVE: Action = Action::Shop(Command::NextWave);
const PAUSE: Action = Action::Open(Dialog::Pause);

fn edited<T: Row + Copy>(table: Table<T>, edit: impl Fn(T) -> T) -> Table<T> {
    table.iter().copied().map(edit).collect()
}

/// The frozen rows, but with empty waves of a second, and a harmless boss that dies of one hit.
fn gentle(crystals: u32) -> Content {
    let harmless = |row| Enemy { health: 1.0, damage: 0, attacks: List::default(), ..row };
    Content {
        waves: edited(SURVIVORS.waves, |row| Wave {
            seconds: row.seconds.map(|_| 1.0),
            obstacles: 0,
            objects: 0,
            pay: 0,
            ..row
        }),
        spawns: Table::<Spawn>::default(),
        enemies: edited(SURVIVORS.enemies, |row| Enemy {
            speed: 200.0,
            behaviour: Default::default(),
            ..harmless(row)
        }),
        settings: edited(SURVIVORS.settings, |row| Settings { starting_crystals: crystals, ..row }),
        ..*SURVIVORS
    }
}

/// Like [`gentle`], until the boss.
fn deadly() -> Content {
    let content = gentle(RICH);
    Content {
        enemies: edited(content.enemies, |row| Enemy { health: 1e7, damage: 9, ..row }),
        characters: edited(content.characters, |row| Character { health: 1, ..row }),
        ..content
    }
}

pub fn run(player: &Player) -> &Run {
    player.game().run().unwrap()
}

/// From the title into the first wave, by default choices.
fn start_run(player: &mut Player) {
    player.click(Action::Show(Screen::Places));
    player.confirm(3);
    assert_eq!(player.game().screen, Screen::Wave);
}

fn wait_out_wave(player: &mut Player) {
    for _ in 0..600 {
        if player.game().screen != Screen::Wave {
            return;
        }
        game_engine::Game::advance(player.game_mut(), 0.1);
    }
    panic!("the wave never ends");
}

fn in_first_shop(content: Content, lang: Lang) -> Player {
    let mut player = Player::open(content, lang);
    start_run(&mut player);
    wait_out_wave(&mut player);
    assert_eq!(player.game().screen, Screen::Shop);
    player
}

/// From a wave or a shop to the end of the run, buying nothing.
fn play_to_the_end(player: &mut Player) {
    wait_out_wave(player);
    while player.game().screen == Screen::Shop {
        player.click(NEXT_WAVE);
        wait_out_wave(player);
    }
}
