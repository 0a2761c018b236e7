//! The host of the games: all that they have in common, and the way from one to another.
//!
//! A game is a [`Guest`]. Its [`Host`] adds the options, trouble with files and the sounds of the
//! controls, and the [`Arcade`] shows one host at a time.

mod arcade;
mod games;
mod guest;
mod host;
mod launch;
#[cfg(feature = "live-reload")]
pub mod live;
#[cfg(feature = "baked")]
pub mod showcase;
mod view;

#[cfg(test)]
mod tests;

pub use self::{
    arcade::{Arcade, Opened},
    games::GameId,
    guest::{Choice, Env, Extra, Guest, Opening, Request},
    host::Host,
    launch::Launch,
    view::posters,
};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
