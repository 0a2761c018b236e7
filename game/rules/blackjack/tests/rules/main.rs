//! The rules, played through their public commands on small made-up content.

mod battle;
mod damage;
mod effects;
mod fixture;
mod hidden;
mod market;
mod naive_player;
mod random_play;
mod saves;
mod stats;
mod temperaments;
mod triggers;
