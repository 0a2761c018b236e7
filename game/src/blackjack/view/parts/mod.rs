//! Pieces that several screens share.

pub mod art;
pub mod backdrop;
pub mod controls;
pub mod page;
pub mod picture;
pub mod playing_card;

pub const GAP: i32 = 3;
