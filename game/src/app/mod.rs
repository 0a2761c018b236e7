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
mod request;
#[cfg(feature = "baked")]
pub mod showcase;
mod view;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use self::{
    arcade::{Arcade, Opened},
    games::GameId,
    guest::{Env, Extra, Guest, Opening},
    host::Host,
    launch::Launch,
    request::{Choice, Request},
    view::posters,
};
pub(crate) use self::{games::with_game, request::impl_choice};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
