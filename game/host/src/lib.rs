//! The host of the games: all that they have in common, and the way from one to another.
//!
//! A game is a [`Guest`]. Its [`Host`] adds the options, trouble with files and the sounds of the
//! controls, and the [`GameSwitcher`] shows one host at a time.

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
mod switcher;
mod view;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use self::{
    flags::CommonFlags,
    guest::{Env, ExtraOption, Guest, Opening},
    host::Host,
    launch::Launch,
    request::{GuestAction, Request},
    switcher::{GameSwitcher, Opened},
    view::posters::{self, Poster, Posters},
};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
