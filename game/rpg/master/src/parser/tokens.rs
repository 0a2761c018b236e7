//! Cuts text into the units that every language is matched by.

use sheetbake_spelling::to_half_width;

/// A lower-case word of an alphabet, a run of digits, or one character of any other script.
pub(crate) type Token = String;

/// Whether it is a letter of an alphabet that has capitals, and so spaces between its words.
pub(crate) fn is_spelt(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

/// What stands for any mark that ends a part of a sentence.
pub(crate) const PAUSE: &str = ",";
pub(crate) const QUESTION_MARK: &str = "?";

/// Punctuation is dropped, and an apostrophe joins: `Don't` is `dont`.
pub(crate) fn split(text: &str) -> Vec<Token> {
    let mut tokens = split_with_marks(text);
    tokens.retain(|token| token != PAUSE && token != QUESTION_MARK);
    tokens
}

pub(crate) fn split_with_marks(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut previous = ' ';
    for letter in text.chars().map(to_half_width).filter(|letter| !matches!(letter, '\'' | '’')) {
        let joins = is_spelt(letter) && is_spelt(previous)
            || letter.is_ascii_digit() && previous.is_ascii_digit();
        match (tokens.last_mut(), letter) {
            (Some(token), _) if joins => token.extend(letter.to_lowercase()),
            _ if letter.is_alphanumeric() => tokens.push(letter.to_lowercase().collect()),
            (_, '?' | '¿' | '﹖' | '❓' | '🤔') => tokens.push(QUESTION_MARK.into()),
            (_, ',' | '.' | ';' | '!' | '。' | '、' | '…' | '—') => tokens.push(PAUSE.into()),
            _ => {}
        }
        previous = letter;
    }
    // In "5x", the letter is a sign.
    tokens.dedup_by(|sign, number| sign == "x" && number.parse::<u32>().is_ok());
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_mix_and_full_width_forms_are_read() {
        assert_eq!(split("Don’t 買１２瓶Ale!\u{1b}"), ["dont", "買", "12", "瓶", "ale"]);
        assert_eq!(split("Épée, МЕЧ と"), ["épée", "меч", "と"]);
    }
}
