//! What the host draws, into the frame of whichever game it holds.

pub mod options;
pub mod posters;
pub mod trouble;
