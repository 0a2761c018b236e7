//! The flagship's commands.

mod against;
mod report;
mod runs;
mod score;

use sanguopai_rules::SetupError;

pub use self::{runs::Options, score::Score};
use crate::cli::Failure;

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::cannot_start(error)
    }
}
