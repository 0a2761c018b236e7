//! The model-driven dungeon master. It picks among legal commands and retells; the rules decide.

mod client;
mod endpoint;
mod figures;
mod picking;
mod retelling;
mod worker;

#[cfg(test)]
mod trial;

use self::client::Question;
pub use self::{
    client::Client,
    endpoint::{Endpoint, ModelFlags},
    picking::Menu,
    retelling::Facts,
    worker::Asked,
};

/// Why the built-in master took over. It holds nothing that the server wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    TimedOut,
    Unreachable,
    /// The key has characters that a header cannot hold.
    BadKey,
    Status(u16),
    /// The server wants a model's name, and none can be chosen for the player.
    NoModel,
    RateLimited {
        seconds: u64,
    },
    /// It is no chat completion.
    Malformed,
    TooLong,
    CutShort,
    IllegalCommand,
    InventedFigure,
    /// It is not plain prose in the player's language.
    Unfit,
    /// The player would not wait.
    Skipped,
}
