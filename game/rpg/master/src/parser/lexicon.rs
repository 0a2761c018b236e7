//! Every word and name that the master knows, in every language.

use std::collections::{BTreeMap, BTreeSet};

use game_common::Localized;
use rpg_schema::{Content, Meaning};

use super::{
    likeness::is_typo,
    sentence::{Piece, Sense, Sentence},
    tokens::{Token, split},
};

#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    /// Characters that count as others, so that Simplified and Traditional forms meet.
    spellings: BTreeMap<Token, Token>,
    phrases: BTreeMap<Vec<Token>, Sense>,
    fillers: BTreeSet<Vec<Token>>,
    /// Known words, which are never taken as misspellings of other words.
    known: BTreeSet<Token>,
    longest: usize,
}

impl Lexicon {
    pub fn new(content: &Content) -> Self {
        let mut lexicon = Self::default();
        let spellings = content.vocabulary.iter().filter(|row| row.id == Meaning::Spellings);
        for pair in spellings.flat_map(|row| row.zh) {
            if let [from, to] = &split(pair)[..] {
                lexicon.spellings.insert(from.clone(), to.clone());
            }
        }
        for name in names(content).flat_map(Localized::texts) {
            lexicon.learn(name, Some(Sense::Name));
        }
        for row in content.vocabulary.iter().filter(|row| row.id != Meaning::Spellings) {
            for (word, number) in row.cells().flat_map(|(_, words)| words.into_iter().zip(1..)) {
                let sense = match row.id {
                    Meaning::Filler => None,
                    Meaning::Numbers | Meaning::OtherNumbers => Some(Sense::Number(number)),
                    meaning => Some(Sense::Word(meaning)),
                };
                lexicon.learn(word, sense);
            }
        }
        lexicon
    }

    fn learn(&mut self, phrase: &str, sense: Option<Sense>) {
        let tokens = self.tokens(phrase);
        self.longest = self.longest.max(tokens.len());
        self.known.extend(tokens.iter().cloned());
        match sense {
            Some(sense) => drop(self.phrases.insert(tokens, sense)),
            None => drop(self.fillers.insert(tokens)),
        }
    }

    pub fn tokens(&self, text: &str) -> Vec<Token> {
        let respell = |token: Token| self.spellings.get(&token).cloned().unwrap_or(token);
        split(text).into_iter().map(respell).collect()
    }

    /// The tokens of a phrase that carry its meaning.
    pub fn keywords(&self, text: &str) -> Vec<Token> {
        self.read(text).words_but(None)
    }

    /// Takes the longest known phrase at each point, so that a name hides the verbs inside it.
    pub fn read(&self, text: &str) -> Sentence {
        let tokens = self.tokens(text);
        let mut pieces = Vec::new();
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let known = (1..=self.longest.min(rest.len())).rev().find_map(|length| {
                Some((length, self.sense(&rest[..length], length == tokens.len())?))
            });
            let (length, sense) = known.unwrap_or_else(|| (1, self.guess(first)));
            pieces.push(Piece { sense, tokens: rest[..length].to_vec() });
            rest = &rest[length..];
        }
        Sentence(pieces)
    }

    fn sense(&self, phrase: &[Token], is_whole_line: bool) -> Option<Sense> {
        let meant = self.phrases.get(phrase).copied();
        let skipped = self.fillers.contains(phrase).then_some(Sense::Filler);
        if is_whole_line { meant.or(skipped) } else { skipped.or(meant) }
    }

    fn guess(&self, token: &Token) -> Sense {
        if token.bytes().all(|byte| byte.is_ascii_digit()) {
            return Sense::Number(token.parse().unwrap_or(u32::MAX));
        }
        if self.known.contains(token) {
            return Sense::Name;
        }
        let near = self.phrases.iter().find_map(|(phrase, &sense)| match (&phrase[..], sense) {
            ([word], Sense::Word(_)) if is_typo(token, word) => Some(sense),
            _ => None,
        });
        near.unwrap_or(Sense::Name)
    }
}

fn names(content: &Content) -> impl Iterator<Item = Localized> {
    (content.places.iter().map(|row| row.name))
        .chain(content.npcs.iter().map(|row| row.name))
        .chain(content.items.iter().map(|row| row.name))
        .chain(content.spells.iter().map(|row| row.name))
        .chain(content.monsters.iter().map(|row| row.name))
        .chain(content.races.iter().map(|row| row.name))
        .chain(content.jobs.iter().map(|row| row.name))
        .chain(content.backgrounds.iter().map(|row| row.name))
}
