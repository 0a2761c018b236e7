//! Only `random_play` reads the game's workbooks, and it asks what holds for any valid content.

mod comparison;
mod expert;
#[allow(dead_code, unused_imports, unused_macros, reason = "the rules' own tests use all of it")]
#[path = "../../../rules/tests/rules/fixture.rs"]
mod fixture;
mod idle_skills;
mod random_play;
mod score;
mod shopping;
mod studies;

use std::num::NonZeroUsize;

use playtest::workers::Workers;
use sanguopai_schema::Content;
use serde_json::{Value, json};

use self::fixture::Game;

fn workers(threads: usize) -> Workers {
    Workers::with_progress(NonZeroUsize::new(threads).unwrap(), 0)
}

/// The basic rules against plain enemies of these morales, with only these generals to buy.
fn plain_game(morales: &[u64], generals: &[Value]) -> Content {
    let mut game = Game::new().edit("settings", json!({ "offers": 4 }));
    game.tables["enemies"] = json!([]);
    let game = morales.iter().fold(game, |game, morale| game.stage(json!({ "morale": morale })));
    generals.iter().cloned().fold(game, Game::general).content()
}

/// A general who multiplies a win's damage.
fn multiplier(id: &str, factor: f64) -> Value {
    json!({ "id": id, "effect": "multiply", "value": factor })
}

/// A general who adds to a win's damage.
fn zhang_jiao(value: u32) -> Value {
    json!({ "id": "zhang_jiao", "name": { "zh": "張角", "en": "Zhang Jiao" }, "value": value })
}

/// A short game with something to buy.
fn small_game() -> Content {
    let generals = [zhang_jiao(50), multiplier("strong", 3.0), multiplier("weak", 1.2)];
    plain_game(&[200, 400, 900, 2000], &generals)
}
