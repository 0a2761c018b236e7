//! How a command answers, and how it fails.

use std::fmt::Display;

use sanguopai_schema::Lang;
use sheetbake::Report;
use sheetbake_types::{Language, Message, message};

/// How results are to be written.
#[derive(Clone, Copy)]
pub struct Voice {
    pub language: Language,
    pub is_json: bool,
}

impl Voice {
    pub fn say(self, message: Message) -> String {
        message.text(self.language).to_owned()
    }

    pub fn lang(self) -> Lang {
        if self.language == Language::TraditionalChinese { Lang::Zh } else { Lang::En }
    }
}

pub enum Failure {
    /// The command line names something that is not there.
    Usage(Message),
    Other(Message),
    /// The checkout's workbooks have these faults.
    Workbooks(Box<Report>),
    /// Other workbooks than those of the checkout have these faults.
    Content(Message, Box<Report>),
}

impl Failure {
    pub fn nothing_in(table: &str) -> Self {
        Self::Other(message!(
            "the sheet {table} has no row to play",
            "工作表 {table} 沒有可以試玩的資料列"
        ))
    }

    pub fn cannot_start(error: impl Display) -> Self {
        Self::Other(message!("a run cannot be started: {error}", "無法開局：{error}"))
    }
}
