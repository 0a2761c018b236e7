//! The world out of a fight: places, people, trade, quests and rest.

mod encounters;
mod ground;
mod quests;
mod rest;
mod scenery;
mod talk;
mod trade;
mod travel;
