//! Every word and name that the master knows, in every language.

use std::collections::{BTreeSet, HashMap, HashSet};

use rpg_schema::{Content, Meaning, Scenery, amount, listed_words};

use super::{
    names::{Candidates, Fit, Named, Names, stems},
    sentence::{Piece, Sense, Sentence},
    spelling::{roots, slips, stem},
    tokens::{PAUSE, QUESTION_MARK, Token, is_spelt, split, split_with_marks},
};

// What a piece costs. A line is cut in the way that costs least.
const WORD: u32 = 10;
const PART_OF_NAME: u32 = 12;
const NAME_WITH_SLIP: u32 = 45;
const UNKNOWN: u32 = 100;

#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    /// Characters that count as others, so that Simplified and Traditional forms meet.
    spellings: HashMap<Token, Token>,
    words: HashMap<Vec<Token>, Sense>,
    fillers: HashSet<Vec<Token>>,
    /// The parts that words play in a sentence, beside what they mean.
    roles: HashMap<Vec<Token>, Vec<Meaning>>,
    names: Names,
    /// Known tokens, which are never taken as misspellings of others.
    known: BTreeSet<Token>,
    longest: usize,
}

/// The words of the scenery at hand.
#[derive(Default)]
struct Local {
    names: Names,
    verbs: Names,
}

impl Local {
    /// What a phrase means here, given what it means anywhere.
    fn widen(
        &self,
        usual: Option<(u32, Piece)>,
        phrase: &[Token],
        stems: &[Token],
    ) -> Option<(u32, Piece)> {
        let piece =
            |sense, things: &Candidates| Some((WORD, Piece::new(sense, phrase, things.clone())));
        match (self.verbs.get(stems), self.names.get(stems), usual) {
            (Some(things), ..) => piece(Sense::Word(Meaning::Try), things),
            (_, Some(things), Some((_, usual))) if usual.is_name() => {
                piece(Sense::Name, &[&usual.things[..], things].concat())
            }
            (_, Some(things), _) => piece(Sense::Name, things),
            (.., usual) => usual,
        }
    }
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
        for row in content.vocabulary.iter().filter(|row| row.id != Meaning::Spellings) {
            for (word, number) in row.cells().flat_map(|(_, words)| words.into_iter().zip(1..)) {
                lexicon.learn(row.id, word, number);
            }
        }
        let is_slight = |token: &Token| {
            let token = std::slice::from_ref(token);
            lexicon.words.get(token) == Some(&Sense::Word(Meaning::Of))
                || (token[0].starts_with(is_spelt) && lexicon.fillers.contains(token))
        };
        lexicon.names = Names::new(content, |text| lexicon.tokens(text), is_slight);
        let words = lexicon.words.keys().chain(&lexicon.fillers).chain(lexicon.roles.keys());
        for phrase in words.chain(lexicon.names.phrases()) {
            lexicon.longest = lexicon.longest.max(phrase.len());
            lexicon.known.extend(phrase.iter().filter(|it| it.starts_with(is_spelt)).cloned());
        }
        lexicon
    }

    /// `position` counts from 1 within the cell.
    fn learn(&mut self, meaning: Meaning, entry: &str, position: u32) {
        let (word, sense) = match (meaning, amount(entry)) {
            (Meaning::Filler, _) => {
                self.fillers.insert(self.tokens(entry));
                return;
            }
            _ if meaning.is_role() => {
                self.roles.entry(self.tokens(entry)).or_default().push(meaning);
                return;
            }
            (Meaning::Amounts, Some((word, number))) => (word, Sense::Amount(number)),
            (Meaning::Numbers | Meaning::OtherNumbers, _) => (entry, Sense::Number(position)),
            _ => (entry, Sense::Word(meaning)),
        };
        self.words.insert(self.tokens(word), sense);
    }

    pub fn means(&self, token: &Token, meaning: Meaning) -> bool {
        self.words.get(std::slice::from_ref(token)) == Some(&Sense::Word(meaning))
    }

    pub fn has_role(&self, phrase: &[Token], role: Meaning) -> bool {
        self.roles.get(phrase).is_some_and(|roles| roles.contains(&role))
    }

    /// Whether any words of the pieces play the role, however the line was cut.
    pub fn holds_role(&self, pieces: &[Piece], role: Meaning) -> bool {
        let tokens = Vec::from_iter(pieces.iter().flat_map(|it| it.tokens.iter().cloned()));
        (1..=self.longest).flat_map(|size| tokens.windows(size)).any(|it| self.has_role(it, role))
    }

    pub fn tokens(&self, text: &str) -> Vec<Token> {
        split(text).iter().map(|token| self.respelt(token)).collect()
    }

    fn respelt(&self, token: &Token) -> Token {
        self.spellings.get(token).unwrap_or(token).clone()
    }

    /// The known word that an unknown one is a form of, or a slip for.
    fn corrected(&self, token: Token) -> Token {
        let meaning = |word: &str| self.words.get(&[word.to_owned()][..]).copied();
        let is_known = |word: &str| self.known.contains(word);
        if !token.starts_with(is_spelt) || is_known(&token) {
            return token;
        }
        if is_known(stem(&token)) {
            let is_noun = meaning(stem(&token)).is_some_and(|sense| !sense.is_verb())
                || self.fillers.contains(&[stem(&token).to_owned()][..]);
            let is_name = self.names.get(&stems(std::slice::from_ref(&token))).is_some();
            return if is_noun && !is_name { stem(&token).to_owned() } else { token };
        }
        let known_roots = roots(&token).into_iter().filter(|root| is_known(root));
        if let Some(root) = known_roots.min_by_key(|root| meaning(root).is_none()) {
            return root;
        }
        // A word that means something by itself is likelier than one from within a phrase.
        let is_idle = |word: &Token| {
            meaning(word).is_none() && self.names.get(std::slice::from_ref(word)).is_none()
        };
        let nearest = |typed: &str| {
            let near = self.known.iter().filter_map(|word| Some((slips(typed, word)?, word)));
            // A letter is left out more often than another is struck in its place.
            let is_shorter = |word: &Token| word.len() <= typed.len();
            let best = near.min_by_key(|&(slips, word)| (slips, is_idle(word), is_shorter(word)));
            best.map(|it| it.1.clone())
        };
        let plural = || Some(nearest(stem(&token))? + "s");
        nearest(&token).or_else(plural).unwrap_or(token)
    }

    /// Cuts a line into the fewest known phrases, so that a name hides the verbs inside it.
    pub fn read(&self, text: &str) -> Sentence {
        self.cut(text, &Local::default())
    }

    /// The same among scenery. The verbs of a piece of it count if the line names it, or has no better.
    pub fn read_among(&self, text: &str, scenery: &[&'static Scenery]) -> Sentence {
        let mut local = Local::default();
        for row in scenery {
            for word in row.name.texts().chain(row.words.into_iter().flat_map(listed_words)) {
                local.names.learn(&self.tokens(word), row.thing(), Fit::Nickname);
            }
        }
        let first = self.cut(text, &local);
        let is_named = |row: &Scenery| first.fit(row.thing()).is_some();
        let lacks_verb = !scenery.iter().any(|row| is_named(row))
            && first.0.iter().any(|it| it.sense == Sense::Unknown || it.is(Meaning::Try));
        for row in scenery.iter().filter(|row| lacks_verb || is_named(row)) {
            for verb in row.verbs.into_iter().flat_map(listed_words) {
                local.verbs.learn(&self.tokens(verb), row.thing(), Fit::Whole);
            }
        }
        self.cut(text, &local)
    }

    fn cut(&self, text: &str, local: &Local) -> Sentence {
        let typed = split_with_marks(text);
        let is_local = |token: &Token| {
            local.names.phrases().chain(local.verbs.phrases()).flatten().any(|it| it == stem(token))
        };
        let respelt = typed.iter().map(|it| self.respelt(it));
        let tokens =
            Vec::from_iter(respelt.map(|it| if is_local(&it) { it } else { self.corrected(it) }));
        let stems = stems(&tokens);
        let words = split(text).len();
        // For each point, what the rest of the line costs and the piece that begins it.
        let mut best: Vec<(u32, Option<Piece>)> = vec![(0, None); tokens.len() + 1];
        for from in (0..tokens.len()).rev() {
            let ends = (from + 1..=tokens.len().min(from + self.longest.max(1))).rev();
            let cuts = ends.filter_map(|to| {
                let is_whole_line = to - from == words;
                let (phrase, stems) = (&tokens[from..to], &stems[from..to]);
                let (cost, piece) =
                    local.widen(self.piece(phrase, stems, is_whole_line), phrase, stems)?;
                Some((cost + best[to].0, Some(Piece { typed: typed[from..to].to_vec(), ..piece })))
            });
            best[from] = cuts.min_by_key(|cut| cut.0).unwrap_or_default();
        }
        let (mut pieces, mut at) = (Vec::new(), 0);
        while let Some(piece) = best[at].1.take() {
            at += piece.tokens.len();
            pieces.push(piece);
        }
        Sentence::new(pieces)
    }

    fn piece(&self, phrase: &[Token], stems: &[Token], is_line: bool) -> Option<(u32, Piece)> {
        let meant = self.words.get(phrase).copied();
        let skipped = self.fillers.contains(phrase).then_some(Sense::Filler);
        let word = if is_line { meant.or(skipped) } else { skipped.or(meant) };
        let things = self.names.get(stems);
        let (cost, sense, things) = match (word, things, phrase) {
            (Some(sense), ..) => (WORD, sense, things),
            (_, Some(named), _) if named.iter().any(|it| it.1 > Fit::Part) => {
                (WORD, Sense::Name, things)
            }
            (_, Some(_), _) => (PART_OF_NAME, Sense::Name, things),
            (.., [mark]) if mark == PAUSE => (WORD, Sense::Pause, None),
            (.., [mark]) if mark == QUESTION_MARK => (WORD, Sense::Word(Meaning::Tag), None),
            (.., [digits]) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                (WORD, Sense::Number(digits.parse().unwrap_or(u32::MAX)), None)
            }
            // "Talking" is known from "stop talking", so it has not been traced to its verb yet.
            (.., [token]) => {
                let is_verb =
                    |it: &[Token; 1]| self.words.get(&it[..]).is_some_and(|it| it.is_verb());
                match roots(token).into_iter().map(|root| [root]).find(is_verb) {
                    Some(root) => return self.piece(&root, &root, false),
                    None => (UNKNOWN, Sense::Unknown, None),
                }
            }
            _ => {
                let wrong = (1..phrase.len()).filter(|&at| !self.is_word(&phrase[at]));
                let mut near = wrong.filter_map(|at| self.names.with_slip(phrase, at));
                (NAME_WITH_SLIP, Sense::Name, Some(near.next()?))
            }
        };
        Some((cost, Piece::new(sense, phrase, things.cloned().unwrap_or_default())))
    }

    fn is_word(&self, token: &Token) -> bool {
        let phrase = std::slice::from_ref(token);
        self.words.contains_key(phrase) || self.fillers.contains(phrase)
    }
}
