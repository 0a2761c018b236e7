//! The rules and the content checks, on small tables that each test fills in.

mod checks;
mod creation;
mod dice;
mod fights;
mod fixture;
mod goods;
mod magic;
mod parleys;
mod quests;
mod random_play;
mod saves;
mod scenery;
mod statuses;
mod traits;
mod world;

use game_common::Choice;
use rpg_rules::*;
use rpg_schema::*;
use serde_json::{Value, json};

use self::fixture::*;
