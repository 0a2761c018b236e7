//! Lines that need no adventure: requests of the front end, and answers while a hero is made.

use game_common::{Choice, Lang, Languages};
use rpg_rules::Rules;
use rpg_schema::Meaning;

use super::{
    Lexicon, ParseError,
    likeness::{best, likeness},
    sentence::Sentence,
    tokens::{Token, is_spelt},
};
use crate::{
    Request,
    creation::{HeroCreation, Pick, hero_name},
    intent::{Intent, View},
    telling::Narrator,
};

/// Only a line that says nothing else: "save the princess" is no request.
pub(crate) fn read_request(
    sentence: &Sentence,
    shown: Lang,
    languages: Languages,
) -> Option<Request> {
    let is_harmless = |meaning| matches!(meaning, Meaning::Go | Meaning::Look | Meaning::Use);
    let meanings = Vec::from_iter(sentence.meanings().filter(|&meaning| !is_harmless(meaning)));
    let slot = sentence.number().map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    let speaking = |meaning| {
        let is_about_language = |&it: &Meaning| {
            it == meaning || matches!(it, Meaning::Language | Meaning::Talk | Meaning::Equip)
        };
        meanings.contains(&meaning) && meanings.iter().all(is_about_language)
    };
    Some(match meanings[..] {
        _ if !sentence.names().is_empty() => return None,
        [Meaning::Save] => Request::Save(slot),
        [Meaning::Load] => Request::Load(slot),
        [Meaning::Saves] => Request::ListSaves,
        [Meaning::NewGame] => Request::NewGame,
        [Meaning::Quit] | [Meaning::Save, Meaning::Quit] => Request::Quit,
        [Meaning::Language] => Request::Language(languages.after(shown)),
        _ if speaking(Meaning::Chinese) && shown.tag().starts_with("zh-") => {
            Request::Language(shown)
        }
        _ if speaking(Meaning::Chinese) => Request::Language(Lang::Zh),
        _ if speaking(Meaning::English) => Request::Language(Lang::En),
        _ => return None,
    })
}

/// A line that asks for a language by its own name, as 简体中文, or by its tag, as "language ja".
pub(crate) fn read_language(
    lexicon: &Lexicon,
    line: &[Token],
    languages: Languages,
) -> Option<Lang> {
    let beside = |name: &str| {
        let name = Some(lexicon.tokens(name)).filter(|it| !it.is_empty())?;
        let at = line.windows(name.len()).position(|run| run == name)?;
        let rest = lexicon.read(&[&line[..at], &line[at + name.len()..]].concat().join(" "));
        let is_about_language =
            |it| matches!(it, Meaning::Language | Meaning::Talk | Meaning::Equip | Meaning::Use);
        (rest.names().is_empty() && rest.meanings().all(is_about_language)).then_some(rest)
    };
    let mut rows = languages.rows();
    let asked = rows.find(|(_, row)| {
        beside(&row.name).is_some() || beside(row.tag()).is_some_and(|it| it.has(Meaning::Language))
    });
    asked.map(|(lang, _)| lang)
}

pub(crate) fn read_answer(
    lexicon: &Lexicon,
    rules: &Rules,
    creation: &HeroCreation,
    typed: &str,
) -> Result<Intent, ParseError> {
    let sentence = lexicon.read(typed);
    let only = |meaning| sentence.names().is_empty() && sentence.meanings().eq([meaning]);
    let is_word = lexicon.tokens(typed).concat().len() > 1;
    if is_word && (only(Meaning::Help) || only(Meaning::Hint)) {
        return Ok(Intent::Show(View::Help));
    }
    if creation.draft.name.is_none() {
        let name = hero_name(without_introduction(rules, typed)).ok_or(ParseError::Blank)?;
        return Ok(Intent::Pick(Pick::Name(name)));
    }
    if sentence.has(Meaning::Not) {
        return Err(ParseError::Unknown);
    }
    if only(Meaning::Back) {
        return Ok(Intent::Back);
    }
    let picks = creation.picks(&Narrator::new(rules, Lang::En, None));
    let words = sentence.words_but(None);
    let fit = |pick: &Pick| {
        let names = names_of(rules, pick).into_iter();
        names.map(|name| likeness(&words, &lexicon.tokens(name))).max().unwrap_or(0)
    };
    match (&best(picks.iter().cloned(), fit).1[..], picks.first()) {
        ([pick], _) => Ok(Intent::Pick(pick.clone())),
        ([], Some(first)) if sentence.has(Meaning::Any) => Ok(Intent::Pick(first.clone())),
        _ if sentence.is_blank() => Err(ParseError::Blank),
        _ => Err(ParseError::Unknown),
    }
}

/// "My name is Ann" names Ann.
fn without_introduction<'a>(rules: &Rules, typed: &'a str) -> &'a str {
    let row = rules.content().vocabulary.find(&Meaning::Introduction);
    let openings = row.into_iter().flat_map(|row| row.cells().flat_map(|(_, words)| words));
    let after = |opening: &str| {
        let (start, rest) = typed.trim().split_at_checked(opening.len())?;
        let ends_a_word = !opening.ends_with(is_spelt) || rest.starts_with(' ');
        (start.eq_ignore_ascii_case(opening) && ends_a_word && !rest.is_empty()).then_some(rest)
    };
    openings.filter_map(|opening| after(opening)).min_by_key(|rest| rest.len()).unwrap_or(typed)
}

fn names_of(rules: &Rules, pick: &Pick) -> Vec<&'static str> {
    let (names, id) = match *pick {
        Pick::Race(race) => (vec![race.name], race.id.key().as_str()),
        Pick::Job(job) => (vec![job.name], job.id.key().as_str()),
        Pick::Background(past) => (vec![past.name], past.id.key().as_str()),
        Pick::Ability(ability) => {
            let row = rules.content().abilities.find(&ability);
            (row.into_iter().flat_map(|row| [row.name, row.short]).collect(), ability.key())
        }
        Pick::Name(_) | Pick::Suggested => return Vec::new(),
    };
    names.iter().flat_map(|name| name.texts()).chain([id]).collect()
}
