//! Pieces that several screens share.

pub mod art;
pub mod controls;
pub mod page;
pub mod picture;
pub mod playing_card;
pub mod scenery;

pub const GAP: i32 = 3;
