//! The rules, on small made-up tables.

mod conjuring;
mod effects;
mod endless;
mod enemies;
mod evolving;
mod fixture;
mod health;
mod map;
mod progress;
mod random_play;
mod saves;
mod shop;
mod waves;
mod weapons;

use game_common::Choice;
use serde_json::{Value, json};
use survivors_rules::*;
use survivors_schema::*;

use self::fixture::*;
