//! What each name, nickname and part of a name may mean.

use std::collections::HashMap;

use game_common::Localized;
use rpg_schema::{
    Background, Content, Item, Job, Monster, Npc, Place, Race, Scenery, Spell, listed_words,
};
use sheetbake_types::Id;

use super::{
    spelling::stem,
    tokens::{Token, is_spelt},
};

/// A row that can be spoken of.
pub(crate) trait Named: 'static {
    fn thing(&self) -> Thing;
}

macro_rules! things {
    ($($row:ident in $table:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Thing {
            $($row(Id<$row>),)*
            /// It has a name only where it stands.
            Scenery(Id<Scenery>),
        }

        $(impl Named for $row {
            fn thing(&self) -> Thing {
                Thing::$row(self.id)
            }
        })*

        /// Each with its name and its id.
        fn all_things(content: &Content) -> Vec<(Thing, Localized, &'static str)> {
            let mut all = Vec::new();
            $(all.extend(content.$table.iter().map(|it| (it.thing(), it.name, it.id.key().as_str())));)*
            all
        }
    };
}
things!(
    Item in items, Npc in npcs, Place in places, Monster in monsters, Spell in spells,
    Race in races, Job in jobs, Background in backgrounds
);

impl Named for Scenery {
    fn thing(&self) -> Thing {
        Thing::Scenery(self.id)
    }
}

/// How surely a phrase means a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Part,
    Nickname,
    Whole,
}

pub(crate) type Candidates = Vec<(Thing, Fit)>;

/// The shortest name in which one wrong character is forgiven.
const FORGIVING: usize = 3;

/// By the stems of their tokens.
#[derive(Debug, Default)]
pub(super) struct Names(HashMap<Vec<Token>, Candidates>);

impl Names {
    /// No part of a name begins or ends with a token that `is_slight`, such as "of".
    pub fn new(
        content: &Content,
        tokens: impl Fn(&str) -> Vec<Token>,
        is_slight: impl Fn(&Token) -> bool,
    ) -> Self {
        let mut names = Self::default();
        for (thing, name, id) in all_things(content) {
            names.learn(&tokens(id), thing, Fit::Nickname);
            for name in name.texts().map(&tokens) {
                names.learn(&name, thing, Fit::Whole);
                let is_solid = |it: &&[Token]| !is_slight(&it[0]) && !is_slight(&it[it.len() - 1]);
                parts(&name).filter(is_solid).for_each(|it| names.learn(it, thing, Fit::Part));
            }
        }
        for keeper in content.npcs {
            let shop = keeper.shop.and_then(|id| content.shops.get(id));
            for name in shop.into_iter().flat_map(|shop| shop.name.texts()) {
                names.learn(&tokens(name), Thing::Place(keeper.place), Fit::Nickname);
            }
        }
        for row in content.nicknames {
            let things = (row.npcs.iter().map(|&id| Thing::Npc(id)))
                .chain(row.places.iter().map(|&id| Thing::Place(id)))
                .chain(row.items.iter().map(|&id| Thing::Item(id)))
                .chain(row.monsters.iter().map(|&id| Thing::Monster(id)))
                .chain(row.spells.iter().map(|&id| Thing::Spell(id)));
            let of_kind = content.items.iter().filter(|item| row.kinds.contains(&item.kind));
            let things = Vec::from_iter(things.chain(of_kind.map(Named::thing)));
            for word in listed_words(row.words).map(&tokens) {
                things.iter().for_each(|&thing| names.learn(&word, thing, Fit::Nickname));
            }
        }
        names
    }

    pub fn learn(&mut self, phrase: &[Token], thing: Thing, fit: Fit) {
        let candidates = self.0.entry(stems(phrase)).or_default();
        match candidates.iter_mut().find(|it| it.0 == thing) {
            Some(known) => known.1 = known.1.max(fit),
            None => candidates.push((thing, fit)),
        }
    }

    pub fn phrases(&self) -> impl Iterator<Item = &Vec<Token>> {
        self.0.keys()
    }

    pub fn get(&self, stems: &[Token]) -> Option<&Candidates> {
        self.0.get(stems)
    }

    /// The one whole name that differs from the phrase only at `wrong`.
    pub fn with_slip(&self, phrase: &[Token], wrong: usize) -> Option<&Candidates> {
        if phrase.len() < FORGIVING || wrong == 0 || phrase.iter().any(|it| it.is_ascii()) {
            return None;
        }
        let mut near = self.0.iter().filter(|(name, things)| {
            name.len() == phrase.len()
                && (0..name.len()).all(|at| at == wrong || name[at] == phrase[at])
                && things.iter().any(|it| it.1 == Fit::Whole)
        });
        near.next().filter(|_| near.next().is_none()).map(|(_, things)| things)
    }
}

pub(super) fn stems(phrase: &[Token]) -> Vec<Token> {
    phrase.iter().map(|token| stem(token).to_owned()).collect()
}

/// Any run of words. Of characters, a beginning or an end, since the last says what the thing is.
fn parts(name: &[Token]) -> impl Iterator<Item = &[Token]> {
    /// Nobody types more of a name than this unless they type all of it, and a very long name
    /// would otherwise have parts by the hundred thousand.
    const LONGEST: usize = 10;
    let ends = move |from: usize| from + 1..=name.len().min(from + LONGEST);
    let runs = (0..name.len()).flat_map(move |from| ends(from).map(move |to| (from, to)));
    let runs = runs.chain((name.len() > LONGEST).then_some((0, name.len())));
    let tells = |&(from, to): &(usize, usize)| match name[from].starts_with(is_spelt) {
        true => name[from].len() > 1,
        false => to == name.len() || (from == 0 && to > 1),
    };
    runs.filter(tells).map(|(from, to)| &name[from..to])
}
