//! Asking the model to tell a turn in its own words, and judging what it tells.

use game_common::Lang;
use rpg_master::Passage;
use rpg_schema::UiKey;

use super::{Failure, Question, figures};
use crate::{Words, unicode::is_unprintable};

const MOST_CHARACTERS: usize = 900;
const MOST_TOKENS: u32 = 300;

/// What the rules say happened.
pub struct Facts {
    text: String,
    lang: Lang,
}

impl Facts {
    pub fn of(passages: &[Passage], lang: Lang) -> Self {
        Self { text: Vec::from_iter(passages.iter().map(|it| it.text.as_str())).join("\n"), lang }
    }

    pub fn question(&self, words: Words) -> Question {
        Question {
            instructions: words.get(UiKey::ModelRetellInstructions),
            matter: words.fill(UiKey::ModelRetellMatter, &[&self.text]),
            schema: None,
            max_tokens: MOST_TOKENS,
            temperature: 0.4,
        }
    }

    /// The answer as one paragraph that is safe to show.
    pub fn accept(&self, answer: &str) -> Result<String, Failure> {
        let paragraph = Vec::from_iter(answer.split_whitespace()).join(" ");
        let is_data = paragraph.starts_with(['{', '[', '`', '<']);
        if paragraph.chars().count() > MOST_CHARACTERS {
            Err(Failure::TooLong)
        } else if is_data || paragraph.contains(is_unprintable) {
            Err(Failure::Unfit)
        } else if !figures::stated_in(&paragraph).is_subset(&figures::stated_in(&self.text)) {
            Err(Failure::InventedFigure)
        } else if !self.is_in_own_language(&paragraph) {
            Err(Failure::Unfit)
        } else {
            Ok(paragraph)
        }
    }

    /// Of an added language nothing is known but how the facts are written.
    fn is_in_own_language(&self, answer: &str) -> bool {
        match self.lang {
            Lang::Added(_) => {
                answer.contains(char::is_alphabetic)
                    && language_of(answer) == language_of(&self.text)
            }
            lang => language_of(answer) == Some(lang),
        }
    }
}

/// By the greater part, since a hero's name may be in the other language.
fn language_of(text: &str) -> Option<Lang> {
    const LETTERS_PER_IDEOGRAPH: usize = 3;
    let ideographs = text.chars().filter(|it| ('\u{3400}'..='\u{9fff}').contains(it)).count();
    match text.chars().filter(char::is_ascii_alphabetic).count() {
        letters if ideographs * LETTERS_PER_IDEOGRAPH > letters => Some(Lang::Zh),
        0 => None,
        _ => Some(Lang::En),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn facts(lang: Lang) -> Facts {
        Facts { text: "You roll 15 and hit the goblin for 4.".into(), lang }
    }

    #[test]
    fn a_retelling_may_repeat_figures_but_not_add_any() {
        let accept = |answer| facts(Lang::En).accept(answer);
        assert_eq!(accept(" Four wounds!\r\n\nA fine 15. "), Ok("Four wounds! A fine 15.".into()));
        for answer in ["You deal 40.", "You deal five.", "You deal 1 and 5."] {
            assert_eq!(accept(answer), Err(Failure::InventedFigure), "{answer}");
        }
    }

    #[test]
    fn a_retelling_is_prose_in_the_language_of_the_game() {
        assert!(facts(Lang::Zh).accept("Arthas 一劍砍中了哥布林。").is_ok());
        assert!(facts(Lang::En).accept("阿爾 strikes the goblin down.").is_ok());
        assert_eq!(facts(Lang::Zh).accept("You strike."), Err(Failure::Unfit));
        for answer in ["你砍中了。", "", "…", r#"{"command": "look"}"#] {
            assert_eq!(facts(Lang::En).accept(answer), Err(Failure::Unfit), "{answer}");
        }
    }

    proptest! {
        #[test]
        fn nothing_that_drives_a_terminal_is_accepted(
            before in "[a-z ]{0,8}",
            hostile in "[\u{0}-\u{1f}\u{7f}-\u{9f}\u{202a}-\u{202e}\u{2066}-\u{2069}]",
        ) {
            let shown = facts(Lang::En).accept(&format!("A {before}{hostile}blow."));
            prop_assert!(shown.unwrap_or_default().chars().all(|it| (' '..='~').contains(&it)));
        }
    }
}
