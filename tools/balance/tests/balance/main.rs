//! The balance tools, on the real workbooks. No test here hangs on one number that designers tune.

mod against;
mod commands;
mod expert;
mod keys;
mod random_play;
mod repository;
mod rpg;
mod skills;
mod studies;
mod survivors;
mod workbooks;
