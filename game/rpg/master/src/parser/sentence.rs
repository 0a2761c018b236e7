//! A typed line, cut into what its parts mean.

use rpg_schema::{Direction, Meaning};

use super::tokens::Token;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sense {
    Word(Meaning),
    Number(u32),
    Filler,
    /// A name, a part of one, or something unknown.
    Name,
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub sense: Sense,
    pub tokens: Vec<Token>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sentence(pub Vec<Piece>);

impl Sentence {
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.0.iter().filter_map(|piece| match piece.sense {
            Sense::Word(meaning) => Some(meaning),
            _ => None,
        })
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings().any(|found| found == meaning)
    }

    /// Every direction that is named, each once.
    pub fn directions(&self) -> Vec<Direction> {
        let all = [
            (Meaning::North, Direction::North),
            (Meaning::South, Direction::South),
            (Meaning::East, Direction::East),
            (Meaning::West, Direction::West),
            (Meaning::Up, Direction::Up),
            (Meaning::Down, Direction::Down),
        ];
        all.into_iter().filter(|&(meaning, _)| self.has(meaning)).map(|(_, way)| way).collect()
    }

    /// The first number, which may take several pieces: 二十五 is 25.
    pub fn number(&self) -> Option<u32> {
        let value = |piece: &Piece| match piece.sense {
            Sense::Number(number) => Some(number),
            _ => None,
        };
        let run = self.0.iter().skip_while(|piece| value(piece).is_none()).map_while(value);
        match run.collect::<Vec<_>>()[..] {
            [] => None,
            [tens @ 2..=9, 10] => Some(tens * 10),
            [tens @ 2..=9, 10, units @ 1..=9] => Some(tens * 10 + units),
            [10, units @ 1..=9] => Some(10 + units),
            [first, ..] => Some(first),
        }
    }

    /// The number, if the line says nothing else.
    pub fn bare_number(&self) -> Option<u32> {
        let mut senses = self.0.iter().map(|piece| piece.sense);
        senses
            .all(|sense| matches!(sense, Sense::Number(_) | Sense::Filler))
            .then(|| self.number())?
    }

    /// What could be part of a name, once `verb` has been taken as the verb. Other verbs stay,
    /// since a spell may well be called Sleep.
    pub fn words_but(&self, verb: Option<Meaning>) -> Vec<Token> {
        let kept = self.0.iter().filter(|piece| match piece.sense {
            Sense::Name => true,
            Sense::Word(meaning) => Some(meaning) != verb && meaning != Meaning::All,
            Sense::Number(_) | Sense::Filler => false,
        });
        kept.flat_map(|piece| piece.tokens.clone()).collect()
    }

    /// What is no word of the vocabulary.
    pub fn names(&self) -> Vec<Token> {
        let kept = self.0.iter().filter(|piece| piece.sense == Sense::Name);
        kept.flat_map(|piece| piece.tokens.clone()).collect()
    }
}
