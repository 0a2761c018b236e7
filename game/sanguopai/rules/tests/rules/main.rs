//! The rules, played through their public commands on small made-up content.

mod battle;
mod bonds_and_bosses;
mod clauses;
mod damage;
mod deck;
mod effects;
mod final_hands;
mod fixture;
mod foresight;
mod goods;
mod growth;
mod hidden;
mod ideas;
mod market;
mod naive_player;
mod progress;
mod random_play;
mod routes;
mod saves;
mod stats;
mod temperaments;
mod triggers;

use game_common::Choice;
use sanguopai_rules::*;
use sanguopai_schema::*;
use serde_json::{Value, json};

use self::fixture::*;
