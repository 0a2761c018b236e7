//! Which of several things a line names.

use game_common::Localized;
use rpg_rules::Foe;
use rpg_schema::{Item, Meaning, Monster, Npc, Place, Spell};

use super::{
    Reader,
    likeness::{WHOLE, best, likeness, unmatched},
    tokens::Token,
};

/// A row that can be asked for by its name in any language, or by its id.
pub(super) trait Named: Copy {
    fn names(self) -> (Localized, &'static str);
}

macro_rules! named {
    ($($row:ty),*) => {$(
        impl Named for &'static $row {
            fn names(self) -> (Localized, &'static str) {
                (self.name, self.id.key().as_str())
            }
        }
    )*};
}
named!(Item, Monster, Npc, Place, Spell);

/// The things that fit a line best.
pub(super) struct Found<T> {
    pub things: Vec<T>,
    pub fit: u32,
    /// Whether the line holds a whole name, or nothing but parts of one.
    pub is_sure: bool,
}

impl Reader<'_> {
    /// Its id, and then its names.
    pub(super) fn names_of(&self, thing: impl Named) -> Vec<Vec<Token>> {
        let (name, id) = thing.names();
        [id].into_iter().chain(name.texts()).map(|name| self.lexicon.tokens(name)).collect()
    }

    pub(super) fn find<T: Named>(
        &self,
        verb: Option<Meaning>,
        among: impl IntoIterator<Item = T>,
    ) -> Found<T> {
        self.find_in(&self.sentence.words_but(verb), among)
    }

    pub(super) fn find_in<T: Named>(
        &self,
        words: &[Token],
        among: impl IntoIterator<Item = T>,
    ) -> Found<T> {
        let (fit, things) = best(among, |&thing| {
            let names = self.names_of(thing);
            // An id counts for less, so that "potion" is not one potion above the others.
            let by_id = likeness(words, &names[0]);
            let by_id = if by_id >= WHOLE { by_id - 1 } else { by_id / 2 };
            names[1..].iter().map(|name| likeness(words, name)).fold(by_id, u32::max)
        });
        let foes = self.play.adventure.foes();
        let names = (things.iter().flat_map(|&thing| self.names_of(thing)))
            .chain(foes.iter().flat_map(|foe| self.names_of(foe.tag.monster)));
        let is_sure =
            fit >= WHOLE || unmatched(&self.sentence.names(), &Vec::from_iter(names)) == 0;
        Found { is_sure: is_sure && fit > 0, things, fit }
    }

    /// Looks among what is at hand. But a line that spells out another thing's name means that one.
    pub(super) fn find_or_other<T: Named>(
        &self,
        verb: Meaning,
        at_hand: impl IntoIterator<Item = T>,
        others: impl IntoIterator<Item = T>,
    ) -> Found<T> {
        let (near, far) = (self.find(Some(verb), at_hand), self.find(Some(verb), others));
        let is_part_of_near = near.is_sure && near.fit < WHOLE;
        if far.fit >= WHOLE && far.fit > near.fit && !is_part_of_near { far } else { near }
    }

    /// One foe for each kind that the words name: the one numbered, or else the weakest.
    /// None if the words name a foe and the number none of that kind.
    pub(super) fn foes_named(&self, words: &[Token]) -> Option<Vec<usize>> {
        let foes = self.play.adventure.foes();
        let mut kinds = self.find_in(words, foes.iter().map(|foe| foe.tag.monster)).things;
        kinds.sort_by_key(|monster| monster.id);
        kinds.dedup_by_key(|monster| monster.id);
        let number = self.sentence.number();
        let is_numbered = |foe: &&Foe| number.is_none_or(|n| foe.tag.ordinal.unwrap_or(1) == n);
        if let ([], Some(number)) = (&kinds[..], number) {
            let by_ordinal =
                Vec::from_iter(foes.iter().filter(|foe| foe.tag.ordinal == Some(number)));
            return match by_ordinal[..] {
                [foe] => Some(vec![foe.tag.index]),
                _ => foes.get((number as usize).wrapping_sub(1)).map(|foe| vec![foe.tag.index]),
            };
        }
        let weakest = |kind: &&Monster| {
            let theirs =
                foes.iter().filter(|foe| foe.tag.monster.id == kind.id).filter(is_numbered);
            theirs.min_by_key(|foe| foe.health).map(|foe| foe.tag.index)
        };
        let named = Vec::from_iter(kinds.iter().filter_map(weakest));
        (kinds.is_empty() || !named.is_empty()).then_some(named)
    }

    /// The line's words, less those of a thing's names.
    pub(super) fn words_besides(&self, verb: Meaning, thing: impl Named) -> Vec<Token> {
        let names = self.names_of(thing);
        let mut words = self.sentence.words_but(Some(verb));
        words.retain(|word| unmatched(std::slice::from_ref(word), &names) > 0);
        words
    }

    pub(super) fn names_a_spell(&self) -> bool {
        self.is_fighting() && self.find(None, self.play.adventure.spells()).fit >= WHOLE
    }

    pub(super) fn names_someone(&self) -> bool {
        self.find(Some(Meaning::Search), self.play.adventure.people()).is_sure
    }
}
