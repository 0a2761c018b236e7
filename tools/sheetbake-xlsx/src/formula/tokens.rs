//! Splits a formula into its references, its names and the rest.

use super::reference::{Home, Reference};

/// A piece of a formula. The pieces' texts add up to the formula.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    /// Operators, brackets, numbers, spaces and error values.
    Other,
    /// Text in double quotes.
    Quoted,
    Reference(Reference<'a>),
    Function,
    /// A defined name, a table's name, or a word such as `TRUE`.
    Name(Home<'a>, &'a str),
    /// A table's name, which may be empty, and what follows it in brackets.
    Table(&'a str, &'a str),
}

pub(crate) fn tokens(formula: &str) -> impl Iterator<Item = (Token<'_>, &str)> {
    let mut rest = formula;
    std::iter::from_fn(move || {
        let (token, length) = leading(rest)?;
        let (text, after) = rest.split_at(length);
        rest = after;
        Some((token, text))
    })
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.\\$?".contains(character) || !character.is_ascii()
}

fn word_length(text: &str) -> usize {
    text.find(|it| !is_in_word(it)).unwrap_or(text.len())
}

fn leading(text: &str) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    if first == '"' {
        return Some((Token::Quoted, quoted_length(text, '"')));
    }
    if first == '#' {
        let is_in_error = |it: char| it.is_ascii_alphanumeric() || "#/!?_".contains(it);
        return Some((Token::Other, text.find(|it| !is_in_error(it)).unwrap_or(text.len())));
    }
    let (prefix, target) = text.split_at(prefix_length(text));
    let (home, word) = (Home(prefix), word_length(target));
    if let Some((reference, length)) = Reference::leading(home, target) {
        return Some((Token::Reference(reference), prefix.len() + length));
    }
    let end = prefix.len() + word;
    Some(match text[end..].chars().next() {
        Some('[') => {
            let length = bracketed_length(&text[end..]);
            (Token::Table(&text[..end], &text[end..end + length]), end + length)
        }
        _ if word == 0 => (Token::Other, prefix.len().max(first.len_utf8())),
        Some('(') => (Token::Function, end),
        _ if first.is_ascii_digit() && prefix.is_empty() || first == '.' => (Token::Other, end),
        _ => (Token::Name(home, &target[..word]), end),
    })
}

/// Of `Sheet!`, `'My sheet'!`, `[1]Sheet!` or `First:Last!`. Nothing if there is none.
fn prefix_length(text: &str) -> usize {
    let mut end = 0;
    if text.starts_with('\'') {
        end = quoted_length(text, '\'');
    } else {
        if text.starts_with('[') {
            end = bracketed_length(text);
        }
        let first = &text[end..end + word_length(&text[end..])];
        end += first.len();
        // In `A1:Other!B2`, the first word is a cell and no sheet.
        if text[end..].starts_with(':') && Reference::leading(Home(""), first).is_none() {
            end += 1 + word_length(&text[end + 1..]);
        }
    }
    if end > 0 && !text.starts_with(':') && text[end..].starts_with('!') { end + 1 } else { 0 }
}

/// A quote within is written twice.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut end = 0;
    while text[end..].starts_with(quote) {
        end = text[end + 1..].find(quote).map_or(text.len(), |at| end + at + 2);
    }
    end
}

/// A bracket that is part of a column's name has an apostrophe before it.
pub(super) fn bracketed_length(text: &str) -> usize {
    let (mut depth, mut characters) = (0_usize, text.char_indices());
    while let Some((at, character)) = characters.next() {
        match character {
            '\'' => drop(characters.next()),
            '[' => depth += 1,
            ']' if depth <= 1 => return at + 1,
            ']' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}
