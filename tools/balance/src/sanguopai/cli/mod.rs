//! The flagship's commands.

mod against;
mod cards;
mod report;
mod runs;
mod score;

use sanguopai_blackjack::SetupError;
use sheetbake_types::{Message, message};

pub use self::{runs::Options, score::Score};
use super::bots::BotKind;
use crate::cli::{Failure, Voice, names};

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::cannot_start(error)
    }
}

fn bot_name(bot: BotKind) -> Message {
    match bot {
        BotKind::Naive => message!("naive", "新手"),
        BotKind::Expert => message!("expert", "高手"),
    }
}
