//! From a typed line to what the player wants, in either language.

mod answers;
mod canonical;
mod lexicon;
mod likeness;
mod naming;
mod objects;
mod sentence;
mod things;
mod tokens;
mod verbs;

pub(crate) use answers::{read_answer, read_language, read_request};
pub(crate) use canonical::canonical_lines;
pub(crate) use lexicon::Lexicon;

use crate::play::Play;

/// Why a line meant nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ParseError {
    Blank,
    Unknown,
    /// The number is not among this many choices.
    NoChoice(usize),
    NoSuchThing,
    NoSuchPerson,
    NoSuchPlace,
    NoSuchFoe,
    NoSuchSpell,
}

/// Reads one line against an adventure.
pub(crate) struct Reader<'a> {
    pub lexicon: &'a Lexicon,
    pub play: &'a Play,
    pub sentence: sentence::Sentence,
    pub languages: game_common::Languages,
}
