//! The rules, on small made-up tables.

mod effects;
mod enemies;
mod fixture;
mod health;
mod map;
mod progress;
mod random_play;
mod saves;
mod shop;
mod waves;
mod weapons;
