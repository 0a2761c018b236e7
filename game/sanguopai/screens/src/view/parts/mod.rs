//! Pieces that several screens share.

pub mod backdrop;
pub mod picture;
pub mod playing_card;
pub mod pointer;
pub mod weather;
