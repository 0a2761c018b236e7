//! Templates: text with `{name}` placeholders.

/// The value after which `{name|card|cards}` takes its first form.
const SINGULAR: &str = "1";

/// Fills a template's placeholders.
///
/// `{name}` becomes the value. `{name|card|cards}` becomes the first form if the value is 1, and
/// the second otherwise. Anything else stays as typed, and so do braces inside a value.
///
/// ```
/// use game_common::fill;
///
/// let template = "Draw {count} {count|card|cards}";
/// assert_eq!(fill(template, &[("count", "1")]), "Draw 1 card");
/// assert_eq!(fill(template, &[("count", "3")]), "Draw 3 cards");
/// ```
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, placeholder, after)) = split_at_placeholder(rest) {
        filled.push_str(before);
        match values.iter().find(|(name, _)| *name == placeholder.name) {
            Some((_, value)) => filled.push_str(placeholder.shown_for(value)),
            None => filled.push_str(&rest[before.len()..rest.len() - after.len()]),
        }
        rest = after;
    }
    filled + rest
}

/// The names of a template's placeholders, each once, in order of first use.
pub fn placeholders(template: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut rest = template;
    while let Some((_, placeholder, after)) = split_at_placeholder(rest) {
        if !names.contains(&placeholder.name) {
            names.push(placeholder.name);
        }
        rest = after;
    }
    names
}

struct Placeholder<'a> {
    name: &'a str,
    /// The singular and the plural.
    forms: Option<(&'a str, &'a str)>,
}

impl<'a> Placeholder<'a> {
    /// With one form only, the bar stays in the name, so that a check finds the name unknown.
    fn parse(inside: &'a str) -> Self {
        let with_forms = inside.split_once('|').and_then(|(name, forms)| {
            forms.split_once('|').map(|forms| Self { name, forms: Some(forms) })
        });
        with_forms.unwrap_or(Self { name: inside, forms: None })
    }

    fn shown_for(&self, value: &'a str) -> &'a str {
        match self.forms {
            Some((singular, _)) if value.trim_start_matches(['+', '-']) == SINGULAR => singular,
            Some((_, plural)) => plural,
            None => value,
        }
    }
}

fn split_at_placeholder(text: &str) -> Option<(&str, Placeholder<'_>, &str)> {
    let first = text.find('{')?;
    let close = first + text[first..].find('}')?;
    let open = text[..close].rfind('{')?;
    Some((&text[..open], Placeholder::parse(&text[open + 1..close]), &text[close + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_expanded_again() {
        assert_eq!(fill("{a}與{b}", &[("a", "{b}"), ("b", "乙")]), "{b}與乙");
    }

    #[test]
    fn what_is_not_a_known_placeholder_stays_as_typed() {
        assert_eq!(fill("} { {a} {other} {a|one} {", &[("a", "1")]), "} { 1 {other} {a|one} {");
    }

    #[test]
    fn a_sign_does_not_make_one_plural() {
        let hands = |value| fill("{n} {n|hand|hands}", &[("n", value)]);
        assert_eq!(
            ["+1", "-1", "0", "11"].map(hands),
            ["+1 hand", "-1 hand", "0 hands", "11 hands"]
        );
    }

    #[test]
    fn placeholders_are_listed_once() {
        assert_eq!(placeholders("{n} {n|card|cards} of {suit}"), ["n", "suit"]);
    }
}
