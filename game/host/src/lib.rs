//! The host of the games: all that they have in common, and the way from one to another.
//!
//! A game is a [`Guest`]. Its [`Host`] adds the options, trouble with files and the sounds of the
//! controls, and the [`Arcade`] shows one host at a time.

mod arcade;
mod flags;
mod guest;
mod host;
mod launch;
#[cfg(feature = "live-reload")]
pub mod live;
pub mod preferences;
mod request;
pub mod screens;
pub mod seed;
pub mod showcase;
pub mod storage;
mod view;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use self::{
    arcade::{Arcade, Opened},
    flags::CommonFlags,
    guest::{Env, Extra, Guest, Opening},
    host::Host,
    launch::Launch,
    request::{Choice, Request},
    view::posters::{self, Poster},
};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
