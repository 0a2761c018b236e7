//! The language and format of a result.

use clap::{ArgMatches, FromArgMatches};
use game_common::Lang;
use sheetbake::ReportStyle;
use sheetbake_types::{Language, Message};

#[derive(Clone, Copy)]
pub struct Style {
    pub language: Language,
    pub is_json: bool,
}

impl Style {
    /// From `--lang` and `--format`.
    pub(crate) fn of(matches: &ArgMatches) -> Self {
        Self {
            language: ReportStyle::from_arg_matches(matches).unwrap_or_default().language(),
            is_json: matches.get_raw("format").into_iter().flatten().any(|format| format == "json"),
        }
    }

    pub fn translate(self, message: Message) -> String {
        message.text(self.language).to_owned()
    }

    pub fn lang(self) -> Lang {
        self.language.into()
    }
}
