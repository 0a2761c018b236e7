//! The commands that read and change workbooks, on a copy of the real ones.

mod checkout;
mod diff;
mod rpg;
mod sanguopai;
mod survivors;

fn row_with<'a>(text: &'a str, word: &str) -> &'a str {
    text.lines().find(|line| line.contains(word)).unwrap()
}
