//! How a command fails.

use std::fmt::Display;

use sheetbake::Report;
use sheetbake_types::{Message, message};

#[derive(Debug)]
pub enum Failure {
    /// The command line names something that is not there.
    Usage(Message),
    Other(Message),
    /// The rules refuse to set a run up, for this reason.
    CannotStart(String),
    /// The checkout's workbooks have these faults.
    Workbooks(Box<Report>),
    /// Other workbooks than those of the checkout have these faults.
    Content(Message, Box<Report>),
    /// The command could not do what was asked, and this result says why.
    Unmet(String),
}

impl Failure {
    pub fn nothing_in(table: &str) -> Self {
        Self::Other(message!(
            "the sheet {table} has no row to play",
            "工作表 {table} 沒有可以試玩的資料列"
        ))
    }

    /// What went wrong, without any diagnostics.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Usage(message) | Self::Other(message) | Self::Content(message, _) => {
                message.clone()
            }
            Self::CannotStart(why) => message!("a run cannot be started: {why}", "無法開局：{why}"),
            Self::Workbooks(_) => message!("the workbooks have faults", "活頁簿有錯誤"),
            Self::Unmet(result) => message!("{result}", "{result}"),
        }
    }

    pub fn cannot_start(error: impl Display) -> Self {
        Self::CannotStart(error.to_string())
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Usage(message!("{error}", "{error}"))
    }
}
