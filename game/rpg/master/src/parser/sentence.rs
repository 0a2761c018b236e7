//! A typed line, cut into what its parts mean.

use std::{cell::Cell, mem::discriminant};

use rpg_schema::{Direction, Meaning};

use super::{
    names::{Candidates, Fit, Thing},
    spelling::stem,
    tokens::Token,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sense {
    Word(Meaning),
    /// It may count, or pick one of several.
    Number(u32),
    /// It can only count.
    Amount(u32),
    Name,
    Filler,
    /// A comma, a full stop or the like.
    Pause,
    Unknown,
}

impl Sense {
    /// Whether it is a word that leads an action whatever stands beside it.
    pub fn is_verb(self) -> bool {
        use Meaning::*;
        const VERBS: [Meaning; 31] = [
            Look, Go, Leave, Talk, Take, Drop, Equip, Unequip, Use, Cast, Heal, Attack, Flee, Hide,
            Search, Rest, ShortRest, LongRest, Lodge, Buy, Sell, Haggle, Give, Show, Put, Consume,
            Throw, Undo, Defend, Parley, Try,
        ];
        matches!(self, Self::Word(meaning) if VERBS.contains(&meaning))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub sense: Sense,
    /// With slips mended and Chinese in one script.
    pub tokens: Vec<Token>,
    pub typed: Vec<Token>,
    /// What it may name. A word may have some too, since a spell may well be called Sleep.
    pub things: Candidates,
    /// Whether the line leaves it out: "all but the shield".
    pub is_excepted: bool,
    /// Whether it has been given a part in what is to be done.
    pub is_used: Cell<bool>,
}

impl Piece {
    pub fn new(sense: Sense, tokens: &[Token], things: Candidates) -> Self {
        let (tokens, typed) = (tokens.to_vec(), Vec::new());
        Self { sense, tokens, typed, things, is_excepted: false, is_used: Cell::new(false) }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        if let Sense::Word(meaning) = self.sense { Some(meaning) } else { None }
    }

    pub fn is(&self, meaning: Meaning) -> bool {
        self.sense == Sense::Word(meaning)
    }

    pub fn is_any(&self, meanings: &[Meaning]) -> bool {
        self.meaning().is_some_and(|meaning| meanings.contains(&meaning))
    }

    pub fn is_name(&self) -> bool {
        self.sense == Sense::Name
    }

    /// Whether it adds nothing but manners.
    pub fn is_slight(&self) -> bool {
        self.sense == Sense::Filler || self.is_any(&[Meaning::Please, Meaning::Of, Meaning::Any])
    }

    pub fn is_plural(&self) -> bool {
        self.tokens.last().is_some_and(|last| stem(last) != last)
    }

    pub fn number(&self) -> Option<u32> {
        if let Sense::Number(it) | Sense::Amount(it) = self.sense { Some(it) } else { None }
    }

    pub fn direction(&self) -> Option<Direction> {
        Some(match self.meaning()? {
            Meaning::North => Direction::North,
            Meaning::South => Direction::South,
            Meaning::East => Direction::East,
            Meaning::West => Direction::West,
            Meaning::Up => Direction::Up,
            Meaning::Down => Direction::Down,
            _ => return None,
        })
    }

    /// The things that it names most surely.
    pub fn likeliest(&self) -> impl Iterator<Item = Thing> {
        let top = self.things.iter().map(|it| it.1).max();
        self.things.iter().filter(move |it| Some(it.1) == top).map(|it| it.0)
    }

    /// Whether both are names for the same sort of thing.
    pub fn is_like(&self, other: &Self) -> bool {
        let sort = |piece: &Self| piece.likeliest().next().as_ref().map(discriminant);
        self.is_name() && other.is_name() && sort(self) == sort(other)
    }

    /// The one name that two parts make, as "elder" and "Maud" do.
    fn joined(&self, next: &Self) -> Option<Self> {
        let can_join =
            |it: &Self| it.is_name() || it.meaning().is_some_and(|it| it != Meaning::Try);
        let shared = self.things.iter().filter_map(|&(thing, fit)| {
            let &(_, next_fit) = next.things.iter().find(|it| it.0 == thing)?;
            // A word joins only a name that it stands in, or a verb could be lost.
            let is_in = |piece: &Self, fit| piece.is_name() || fit != Fit::Nickname;
            (is_in(self, fit) && is_in(next, next_fit)).then_some((thing, fit.max(next_fit)))
        });
        let things = Vec::from_iter(shared);
        let is_one = can_join(self) && can_join(next) && (self.is_name() || next.is_name());
        (is_one && !things.is_empty()).then(|| Self {
            typed: [&self.typed[..], &next.typed].concat(),
            ..Self::new(Sense::Name, &[&self.tokens[..], &next.tokens].concat(), things)
        })
    }

    /// The one number that two words make: 二十 is 20, and "two dozen" 24.
    fn added(&self, next: &Self) -> Option<Sense> {
        let in_words = |it: &Self| {
            it.number().filter(|_| !it.tokens[0].starts_with(|c: char| c.is_ascii_digit()))
        };
        match (in_words(self)?, in_words(next)?) {
            (times @ 1..=9, unit @ (10 | 12 | 100)) => Some(Sense::Amount(times * unit)),
            (tens @ 10..=900, units @ 1..=9) if tens.is_multiple_of(10) => {
                Some(Sense::Amount(tens + units))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sentence(pub Vec<Piece>);

impl Sentence {
    /// Joins the pieces that make one name or one number.
    pub fn new(cut: Vec<Piece>) -> Self {
        let mut pieces: Vec<Piece> = Vec::new();
        for piece in cut {
            match &mut pieces[..] {
                [.., last] if last.added(&piece).is_some() => {
                    last.sense = last.added(&piece).unwrap_or(last.sense);
                }
                [.., last] if last.joined(&piece).is_some() => {
                    *last = last.joined(&piece).unwrap_or(piece);
                }
                [.., first, of] if of.is(Meaning::Of) && first.joined(&piece).is_some() => {
                    *first = first.joined(&piece).unwrap_or(piece);
                    pieces.pop();
                }
                _ => pieces.push(piece),
            }
        }
        Self(pieces)
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|piece| piece.sense == Sense::Pause)
    }

    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.0.iter().filter_map(Piece::meaning)
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.meanings().any(|found| found == meaning)
    }

    pub fn number(&self) -> Option<u32> {
        self.0.iter().find_map(Piece::number)
    }

    /// The number of a choice, if the line says nothing else. 第三個 is one, but 三個 is an amount.
    pub fn bare_number(&self) -> Option<u32> {
        let at = self.0.iter().position(|it| matches!(it.sense, Sense::Number(_)))?;
        let (before, after) = (&self.0[..at], &self.0[at + 1..]);
        let is_measure = |it: &Piece| it.sense == Sense::Filler && !it.tokens[0].is_ascii();
        let is_amount =
            after.first().is_some_and(is_measure) && !before.last().is_some_and(is_measure);
        let is_idle = |it: &Piece| it.is_slight() || it.sense == Sense::Pause;
        // "The second one".
        let is_one = |it: &Piece| it.number() == Some(1) && it.typed != ["1"];
        let is_bare =
            before.iter().all(is_idle) && after.iter().all(|it| is_idle(it) || is_one(it));
        self.0[at].number().filter(|_| is_bare && !is_amount)
    }

    /// Whether all of it is words of the vocabulary and numbers.
    pub fn names_nothing(&self) -> bool {
        self.0.iter().all(|piece| !matches!(piece.sense, Sense::Name | Sense::Unknown))
    }

    /// Whether a name or a nickname of the thing stands in it, or else a part of one.
    pub fn fit(&self, thing: Thing) -> Option<Fit> {
        let things = self.0.iter().filter(|it| it.sense != Sense::Filler).flat_map(|it| &it.things);
        things.filter(|it| it.0 == thing).map(|it| it.1).max()
    }
}
