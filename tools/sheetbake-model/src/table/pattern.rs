//! How an object is written in one cell, such as `{item}[,{count}]`.

use sheetbake_spelling::{to_half_width, to_one_script};

use crate::workbook::is_space;

/// An `x-pattern`.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Schema;
///
/// let number = json!({ "type": "integer" });
/// let column =
///     json!({ "x-pattern": "{item}[,{count}]", "properties": { "item": number, "count": number } });
/// let schema = Schema::new("chests", json!({ "properties": { "a": column } })).unwrap();
/// let pattern = schema.row.fields[0].holds.pattern.as_ref().unwrap();
/// assert_eq!(pattern.split("7 ， 2"), Some(vec![("item", "7"), ("count", "2")]));
/// assert_eq!(pattern.fill(&[("item", "7")]).unwrap(), "7");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// As the schema has it.
    pub text: String,
    /// One for each way to leave optional parts out, those with the most fixed text first.
    pub(crate) forms: Vec<Form>,
}

/// A pattern with no optional part.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Form {
    pub start: Fixed,
    /// Each part's name, and the text after it.
    pub parts: Vec<(String, Fixed)>,
}

/// Text that stands around the parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fixed {
    pub written: String,
    /// In half width and lower case, without spaces.
    pub folded: String,
}

fn fold(character: char) -> char {
    to_half_width(character).to_ascii_lowercase()
}

/// A count is often typed after `×`, whichever key the pattern has for it.
fn stands_for(typed: char, wanted: char) -> bool {
    to_one_script(fold(typed)) == to_one_script(wanted)
        || (typed == '×' && matches!(wanted, 'x' | '*'))
}

impl Fixed {
    pub fn push(&mut self, text: &str) {
        self.written.push_str(text);
        self.folded.extend(text.chars().filter(|&it| !is_space(it)).map(fold));
    }

    fn strip_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        self.folded.chars().try_fold(text, |rest, wanted| {
            rest.trim_start_matches(is_space).strip_prefix(|it| stands_for(it, wanted))
        })
    }

    fn strip_suffix<'t>(&self, text: &'t str) -> Option<&'t str> {
        self.folded.chars().rev().try_fold(text, |rest, wanted| {
            rest.trim_end_matches(is_space).strip_suffix(|it| stands_for(it, wanted))
        })
    }

    /// The text before and after its first occurrence.
    fn split_once<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let text = text.trim_start_matches(is_space);
        let Some(first) = self.folded.chars().next() else { return text.split_once(is_space) };
        let is_letter = |it: char| it.is_ascii_alphabetic();
        text.char_indices().filter(|&(_, it)| stands_for(it, first)).find_map(|(at, typed)| {
            let (before, after) = (&text[..at], self.strip_prefix(&text[at..])?);
            let is_sign = at == 0 && matches!(self.folded.as_str(), "-" | "+");
            // The x of `axe` or of `box x2` is not that of `{item}x{count}`.
            let is_in_word = self.folded.chars().all(is_letter)
                && typed != '×'
                && before.ends_with(is_letter)
                && after.starts_with(|it| is_letter(it) || is_space(it) || stands_for(it, '*'));
            (!is_sign && !is_in_word).then_some((before, after))
        })
    }
}

impl Form {
    pub fn fixed(&self) -> impl Iterator<Item = &Fixed> {
        [&self.start].into_iter().chain(self.parts.iter().map(|(_, after)| after))
    }

    fn split<'t>(&self, text: &'t str) -> Option<Vec<(&str, &'t str)>> {
        let rest = self.start.strip_prefix(text)?;
        let Some(((last, end), others)) = self.parts.split_last() else {
            return rest.chars().all(is_space).then(Vec::new);
        };
        let (mut rest, mut parts) = (end.strip_suffix(rest)?, Vec::with_capacity(self.parts.len()));
        for (name, after) in others {
            let part;
            (part, rest) = after.split_once(rest)?;
            parts.push((name.as_str(), part.trim_matches(is_space)));
        }
        parts.push((last, rest.trim_matches(is_space)));
        Some(parts)
    }
}

impl Pattern {
    /// The name and trimmed text of each part that the text has, if it has the pattern's marks.
    pub fn split<'t>(&self, text: &'t str) -> Option<Vec<(&str, &'t str)>> {
        let text = text.trim_matches(is_space);
        self.forms.iter().find_map(|form| form.split(text))
    }

    /// The shortest text with these parts, in which any others are blank. `None` if the pattern
    /// lacks one of them.
    pub fn fill(&self, parts: &[(&str, impl AsRef<str>)]) -> Option<String> {
        let has_all = |form: &&Form| {
            parts.iter().all(|(name, _)| form.parts.iter().any(|(own, _)| own == name))
        };
        let form = self.forms.iter().rev().filter(has_all).min_by_key(|form| form.parts.len())?;
        let mut text = form.start.written.clone();
        for (name, after) in &form.parts {
            text.extend(parts.iter().find(|(it, _)| it == name).map(|(_, part)| part.as_ref()));
            text.push_str(&after.written);
        }
        Some(text)
    }

    /// The names of all its parts, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let fullest = self.forms.iter().max_by_key(|form| form.parts.len());
        fullest.into_iter().flat_map(|form| &form.parts).map(|(name, _)| name.as_str())
    }

    /// Whether a cell in this pattern may hold the half-width mark.
    pub(crate) fn needs(&self, mark: &str) -> bool {
        let is_needed = |it: &Fixed| match it.folded.as_str() {
            "" => !it.written.is_empty() && it.written.contains(mark),
            folded => folded.contains(mark),
        };
        self.forms.iter().flat_map(Form::fixed).any(is_needed)
    }

    /// The runs of punctuation in its fixed text, in half width.
    pub fn marks(&self) -> Vec<&str> {
        let fixed = self.forms.iter().flat_map(Form::fixed);
        let mut marks: Vec<_> =
            fixed.flat_map(|it| it.folded.split(char::is_alphanumeric)).collect();
        marks.retain(|mark| !mark.is_empty());
        marks.sort_unstable();
        marks.dedup();
        marks
    }
}
