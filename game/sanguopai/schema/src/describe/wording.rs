use game_common::{Choice, Lang, Localized};

use super::{Phrase, StatPhrase, fill};
use crate::{Content, Stat, Target, Trigger};

/// The phrase tables in one language. A row that is missing, which the checks report, reads as its key.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub content: &'a Content,
    pub lang: Lang,
}

impl Wording<'_> {
    pub fn phrase(self, phrase: Phrase, values: &[(&str, &str)]) -> String {
        fill(self.or_key(self.content.phrases.find(&phrase).map(|row| row.text), phrase), values)
    }

    /// The parts, two at a time, in a template of `{first}` and `{second}`. `None` if there are none.
    pub fn joined(self, phrase: Phrase, parts: impl IntoIterator<Item = String>) -> Option<String> {
        let join = |first: String, second: String| {
            self.phrase(phrase, &[("first", &first), ("second", &second)])
        };
        parts.into_iter().reduce(join)
    }

    pub fn trigger(self, trigger: Trigger) -> &'static str {
        self.or_key(self.content.trigger_phrases.find(&trigger).map(|row| row.text), trigger)
    }

    pub fn target(self, target: Target) -> &'static str {
        self.or_key(self.content.target_phrases.find(&target).map(|row| row.name), target)
    }

    pub fn stat(self, stat: Stat, form: fn(&StatPhrase) -> Localized) -> &'static str {
        self.or_key(self.content.stat_phrases.find(&stat).map(form), stat)
    }

    fn or_key(self, text: Option<Localized>, choice: impl Choice) -> &'static str {
        text.map_or(choice.key(), |text| text.get(self.lang))
    }
}
