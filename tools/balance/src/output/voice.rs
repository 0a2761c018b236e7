//! How a command answers.

use game_common::Lang;
use sheetbake_types::{Language, Message};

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
