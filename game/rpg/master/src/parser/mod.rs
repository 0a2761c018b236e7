//! From a typed line to what the player wants, in any language.
//!
//! The lexicon cuts a line into pieces. A question or a statement is answered and changes nothing.
//! Anything else is cut into clauses, each read by its verb, and is carried out only if no piece is
//! left over.

mod answers;
mod canonical;
mod clause;
mod denial;
mod fighting;
mod goods;
mod grammar;
mod lexicon;
mod looking;
mod mood;
mod names;
mod plan;
mod questions;
mod scene;
mod sentence;
mod spelling;
mod statement;
mod talking;
mod tokens;
mod verbs;
mod walking;

pub(crate) use answers::{read_answer, read_language, read_request};
pub(crate) use canonical::canonical_lines;
pub(crate) use lexicon::Lexicon;
pub(crate) use names::Thing;
pub(crate) use plan::read_line;

use crate::{
    intent::{Intent, Menu},
    play::Play,
};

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

type Reading = Result<Intent, ParseError>;

/// Reads one clause against an adventure.
#[derive(Clone, Copy)]
struct Reader<'a> {
    lexicon: &'a Lexicon,
    play: &'a Play,
    clause: &'a clause::Clause,
    /// The clause that follows, for which this one may only prepare.
    next: Option<&'a clause::Clause>,
}

/// A single intent is carried out. Of several, the player is asked which was meant.
fn one_of(mut intents: Vec<Intent>, none: ParseError) -> Reading {
    intents.dedup();
    match intents.len() {
        0 => Err(none),
        1 => Ok(intents.remove(0)),
        _ => Ok(Intent::Open(Menu::Which(intents))),
    }
}

/// Those that rank highest.
fn highest<T, Rank: PartialOrd>(mut among: Vec<T>, rank: impl Fn(&T) -> Rank) -> Vec<T> {
    let top = among.iter().map(&rank).reduce(|top, next| if next > top { next } else { top });
    among.retain(|it| Some(rank(it)) == top);
    among
}
