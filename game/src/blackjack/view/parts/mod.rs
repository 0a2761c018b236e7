//! Pieces that several screens share.

pub mod backdrop;
pub mod controls;
pub mod page;
pub mod picture;
pub mod playing_card;
pub mod weather;

pub const GAP: i32 = 3;
