//! Cuts text into the units that both languages are matched by.

/// A lower-case Latin word, a run of digits, or one character of any other script.
pub(crate) type Token = String;

/// How far the full-width forms, such as `１` and `Ａ`, lie from ASCII.
const FULL_WIDTH_SHIFT: u32 = 0xFEE0;

/// Punctuation is dropped, and an apostrophe joins: `Don't` is `dont`.
pub(crate) fn split(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut previous = ' ';
    for letter in text.chars().map(narrow).filter(|letter| !matches!(letter, '\'' | '’')) {
        let joins = letter.is_ascii_alphabetic() && previous.is_ascii_alphabetic()
            || letter.is_ascii_digit() && previous.is_ascii_digit();
        match tokens.last_mut() {
            Some(token) if joins => token.push(letter.to_ascii_lowercase()),
            _ if letter.is_alphanumeric() => tokens.push(letter.to_ascii_lowercase().into()),
            _ => {}
        }
        previous = letter;
    }
    tokens
}

pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_SHIFT).unwrap_or(letter),
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_mix_and_full_width_forms_narrow() {
        assert_eq!(split("Don’t 買１２瓶Ale!\u{1b}"), ["dont", "買", "12", "瓶", "ale"]);
    }
}
