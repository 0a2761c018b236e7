//! One action of a line, which keeps count of the pieces that have been given a part in it.

use std::cell::Cell;

use rpg_schema::Meaning::{self, *};

use super::{
    names::{Fit, Named, Thing},
    sentence::{Piece, Sense},
    tokens::is_spelt,
};

/// Words that may be left over without changing what was meant.
const IDLE: [Meaning; 19] = [
    And, Then, Lead, Of, On, It, Please, Remark, Any, Want, Myself, Again, Up, Down, Times, May,
    Tag, Or, Inventory,
];

#[derive(Clone, Debug, Default)]
pub(crate) struct Clause {
    pub verb: Option<Meaning>,
    pub pieces: Vec<Piece>,
    /// The player said not to.
    pub is_negated: bool,
    /// It began with a word for going, so the hero may walk to where it can be done.
    pub walks: bool,
    /// Whether the things of the clause before stand in, if it names none.
    pub follows_on: bool,
    is_doubtful: Cell<bool>,
}

/// A name in a clause, and the rows that it may mean.
pub(super) struct Object<T: 'static> {
    pub rows: Vec<&'static T>,
    pub count: Option<u32>,
    pub is_plural: bool,
}

impl Clause {
    pub fn new(pieces: Vec<Piece>) -> Self {
        let verb = pieces.iter().find(|it| it.sense.is_verb()).and_then(Piece::meaning);
        Self { verb, pieces, ..Self::default() }
    }

    pub fn doubt(&self) {
        self.is_doubtful.set(true);
    }

    /// Takes in the pieces of the clause that follows, and keeps `verb` of the two.
    pub fn absorb(&mut self, next: Self, verb: Option<Meaning>) {
        if next.is_doubtful.get() {
            self.doubt();
        }
        self.pieces.extend(next.pieces);
        self.is_negated |= next.is_negated;
        self.walks |= next.walks;
        self.verb = verb;
    }

    /// Looks without using.
    pub fn says(&self, meaning: Meaning) -> bool {
        self.pieces.iter().any(|piece| piece.is(meaning))
    }

    /// Uses the word, if it is there.
    pub fn has(&self, meaning: Meaning) -> bool {
        self.using(|piece| piece.is(meaning) && !piece.is_excepted).count() > 0
    }

    /// Lets these words pass.
    pub fn allow(&self, meanings: &[Meaning]) {
        self.using(|piece| piece.is_any(meanings)).for_each(drop);
    }

    /// In "never mind Maud, talk to Pip", what is left out is not among the things `concerned`.
    pub fn allow_exceptions_beside(&self, concerned: &[Thing]) {
        let is_own = |it: &Piece| (it.is_name() || it.direction().is_some()) && !it.is_excepted;
        let has_own = self.pieces.iter().any(is_own);
        let is_apart = |it: &Piece| !it.likeliest().any(|thing| concerned.contains(&thing));
        self.using(|it| has_own && it.is_name() && it.is_excepted && is_apart(it)).for_each(drop);
    }

    pub fn using(&self, fits: impl Fn(&Piece) -> bool) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| fits(piece)).inspect(|piece| piece.is_used.set(true))
    }

    pub fn has_unknown(&self) -> bool {
        self.pieces.iter().any(|piece| piece.sense == Sense::Unknown)
    }

    /// Whether a name or an unknown word has yet to be given a part.
    pub fn names_more(&self) -> bool {
        let is_left =
            |it: &Piece| matches!(it.sense, Sense::Name | Sense::Unknown) && !it.is_used.get();
        self.pieces.iter().any(is_left)
    }

    /// Whether it says what its verb is to be done to.
    pub fn has_object(&self) -> bool {
        const STAND_INS: [Meaning; 8] = [All, Back, Foe, Other, Weaker, Healthier, Lesser, Greater];
        let is_way =
            |it: &Piece| it.direction().is_some() && matches!(self.verb, None | Some(Go | Look));
        self.pieces.iter().any(|it| it.is_name() || it.is_any(&STAND_INS) || is_way(it))
    }

    pub fn things(&self) -> Vec<Thing> {
        self.pieces.iter().filter(|it| it.is_name()).flat_map(Piece::likeliest).collect()
    }

    /// Uses the names that mean any of the rows, each for the rows that it fits best.
    pub(super) fn objects<T: Named>(&self, among: &[&'static T]) -> Vec<Object<T>> {
        self.objects_where(among, |piece, _| !piece.is_excepted, true)
    }

    /// The same, but only for names that could hardly mean anything else.
    pub(super) fn sure_objects<T: Named>(&self, among: &[&'static T]) -> Vec<Object<T>> {
        let is_sure = |piece: &Piece, row: &T| {
            let is_rival = |it: Thing| matches!(it, Thing::Item(_) | Thing::Spell(_));
            let is_same_sort = is_rival(row.thing());
            !piece.is_excepted
                && piece.likeliest().any(|it| it == row.thing())
                && (is_same_sort || !piece.likeliest().any(is_rival))
        };
        self.objects_where(among, is_sure, true)
    }

    /// The same, for all the rows that a name fits at all.
    pub(super) fn loose_objects<T: Named>(&self, among: &[&'static T]) -> Vec<Object<T>> {
        self.objects_where(among, |piece, _| !piece.is_excepted, false)
    }

    pub(super) fn exceptions<T: Named>(&self, among: &[&'static T]) -> Vec<Object<T>> {
        self.objects_where(among, |piece, _| piece.is_excepted, false)
    }

    /// Every row that the names fit best.
    pub(super) fn rows<T: Named>(&self, among: &[&'static T]) -> Vec<&'static T> {
        self.objects(among).into_iter().flat_map(|object| object.rows).collect()
    }

    fn objects_where<T: Named>(
        &self,
        among: &[&'static T],
        admits: impl Fn(&Piece, &T) -> bool,
        best_only: bool,
    ) -> Vec<Object<T>> {
        let free =
            self.pieces.iter().enumerate().filter(|it| it.1.is_name() && !it.1.is_used.get());
        let object = |(at, piece): (usize, &Piece)| {
            let fit = |row: &T| -> Option<Fit> {
                let found = piece.things.iter().find(|it| it.0 == row.thing());
                found.filter(|_| admits(piece, row)).map(|it| it.1)
            };
            let top = among.iter().filter_map(|row| fit(row)).max()?;
            let fits = |row: &&T| fit(row).is_some_and(|fit| fit == top || !best_only);
            piece.is_used.set(true);
            let rows = among.iter().copied().filter(fits).collect();
            Some(Object { rows, count: self.count_of(at), is_plural: piece.is_plural() })
        };
        free.filter_map(object).collect()
    }

    /// The number beside a name of an item: before it, or after it if the clause counts that way.
    fn count_of(&self, at: usize) -> Option<u32> {
        let name = &self.pieces[at];
        if !name.things.iter().any(|it| matches!(it.0, Thing::Item(_))) {
            return None;
        }
        let is_beside =
            |it: &&Piece| (it.is_name() && it.is_like(name)) || it.number().is_some() || it.is(And);
        let mut marks = self.pieces.iter().filter(is_beside).filter(|it| !it.is(And));
        let counts_after = marks.next().is_some_and(Piece::is_name)
            && marks.next_back().is_some_and(|it| it.number().is_some());
        let beside = match counts_after {
            true => self.pieces[at + 1..].iter().find(is_beside),
            false => self.pieces[..at].iter().rfind(is_beside),
        };
        let number = beside.filter(|it| it.is_excepted == name.is_excepted)?;
        number.is_used.set(number.is_used.get() || number.number().is_some());
        number.number()
    }

    /// Uses the first number that is left.
    pub fn number(&self, is_excepted: bool) -> Option<u32> {
        let is_free = |it: &Piece| it.is_excepted == is_excepted && !it.is_used.get();
        self.using(|it| it.number().is_some() && is_free(it)).next()?.number()
    }

    /// Uses "twice" or "3 times".
    pub fn times(&self) -> Option<u32> {
        let counts = |&(at, piece): &(usize, &Piece)| {
            let next = self.pieces[at + 1..].iter().find(|it| !it.is_slight());
            let is_bare = matches!(piece.sense, Sense::Amount(_))
                && !next.is_some_and(|it| it.is_name() || it.is(Status));
            piece.number().is_some() && (is_bare || next.is_some_and(|it| it.is(Times)))
        };
        let (_, piece) = self.pieces.iter().enumerate().find(counts)?;
        piece.is_used.set(true);
        piece.number()
    }

    /// Whether every piece has a part, or needs none.
    pub fn is_accounted_for(&self) -> bool {
        let is_idle = |piece: &Piece| match piece.sense {
            Sense::Filler | Sense::Pause => true,
            Sense::Number(1) | Sense::Amount(1) => !piece.is_excepted,
            sense => sense.is_verb() || piece.is_any(&IDLE),
        };
        !self.is_doubtful.get() && self.pieces.iter().all(|it| it.is_used.get() || is_idle(it))
    }

    /// The words that mean nothing to the master, as they were typed.
    pub fn unknown_words(&self) -> String {
        let unknown =
            self.pieces.iter().filter(|it| it.sense == Sense::Unknown && !it.is_used.get());
        let spaced = |word: &String| match word.starts_with(is_spelt) {
            true => format!("{word} "),
            false => word.clone(),
        };
        unknown.flat_map(|piece| &piece.typed).map(spaced).collect()
    }
}
