//! Lines that need no adventure: requests of the front end, and answers while a hero is made.

use game_common::{Choice, Lang, Languages};
use rpg_rules::Rules;
use rpg_schema::Meaning;

use super::{
    Lexicon, ParseError, highest,
    names::{Fit, Named},
    sentence::{Piece, Sense, Sentence},
    tokens::{Token, is_spelt},
};
use crate::{
    Request,
    creation::{HeroCreation, Pick, hero_name},
    intent::{Intent, View},
    telling::Narrator,
};

/// Words that a request may have beside its own.
const HARMLESS: [Meaning; 13] = {
    use Meaning::*;
    [Go, Use, Want, Please, Any, And, Then, Of, On, It, Lead, May, Tag]
};

/// Only a line that says nothing else: "save the princess" is no request.
pub(crate) fn read_request(
    sentence: &Sentence,
    shown: Lang,
    languages: Languages,
) -> Option<Request> {
    let is_harmless = |meaning| HARMLESS.contains(&meaning) || meaning == Meaning::Look;
    let meanings = Vec::from_iter(sentence.meanings().filter(|&meaning| !is_harmless(meaning)));
    let slot = sentence.number().map(|number| u8::try_from(number).unwrap_or(u8::MAX));
    let speaking = |meaning| {
        let is_about_language = |&it: &Meaning| {
            it == meaning || matches!(it, Meaning::Language | Meaning::Talk | Meaning::Equip)
        };
        meanings.contains(&meaning) && meanings.iter().all(is_about_language)
    };
    Some(match meanings[..] {
        _ if !sentence.names_nothing() || sentence.is_question() => return None,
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
        let is_about_language = |it| {
            matches!(it, Meaning::Language | Meaning::Talk | Meaning::Equip)
                || HARMLESS.contains(&it)
        };
        (rest.names_nothing() && rest.meanings().all(is_about_language)).then_some(rest)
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
    let only = |meaning| sentence.names_nothing() && sentence.meanings().eq([meaning]);
    let is_word = lexicon.tokens(typed).concat().len() > 1;
    let help = Ok(Intent::Show(View::Help));
    if is_word && (only(Meaning::Help) || only(Meaning::Hint)) {
        return help;
    }
    if creation.draft.name.is_none() {
        // A name may be any word, so only a mark or a whole sentence makes a question.
        let is_sentence = sentence.0.len() > 2 && sentence.names_nothing();
        if sentence.is_question() && (is_sentence || typed.contains(['?', '？'])) {
            return help;
        }
        let name = hero_name(without_introduction(rules, typed)).ok_or(ParseError::Blank)?;
        return Ok(Intent::Pick(Pick::Name(name)));
    }
    if only(Meaning::Back) || only(Meaning::Undo) || only(Meaning::No) {
        return Ok(Intent::Back);
    }
    let picks = creation.picks(&Narrator::new(rules, Lang::En, None));
    let named = |sentence: &Sentence| {
        let fits =
            picks.iter().filter_map(|pick| Some((pick, fit(lexicon, rules, sentence, pick)?)));
        Vec::from_iter(fits.map(|(pick, fit)| (pick.clone(), fit)))
    };
    // "WIS" by itself is an ability, and no slip for "wise".
    if let ([_], [(pick, _)]) = (&sentence.0[..], &named(&sentence)[..]) {
        return Ok(Intent::Pick(pick.clone()));
    }
    if sentence.is_question() {
        let about = Vec::from_iter(named(&sentence).into_iter().map(|it| it.0));
        return Ok(if about.is_empty() {
            Intent::Show(View::Help)
        } else {
            Intent::Describe(about)
        });
    }
    // Only what is said after the last denial counts: "not a wizard, a thief".
    let is_denial = |it: &Piece| {
        it.is_any(&[Meaning::Not, Meaning::But, Meaning::Except, Meaning::Keep, Meaning::No])
    };
    let parts = sentence.0.split(|it| it.sense == Sense::Pause);
    let wanted =
        Sentence(parts.filter(|part| !part.iter().any(is_denial)).flatten().cloned().collect());
    let chosen = Vec::from_iter(highest(named(&wanted), |it| it.1).into_iter().map(|it| it.0));
    let is_clear = wanted.0.iter().all(|it| it.sense != Sense::Unknown);
    match (&chosen[..], picks.first()) {
        ([pick], _) if is_clear || matches!(pick, Pick::Ability(_)) => {
            Ok(Intent::Pick(pick.clone()))
        }
        ([_, ..], _) => Ok(Intent::Describe(chosen)),
        _ if sentence.0.iter().any(is_denial) => Ok(Intent::Show(View::Negated)),
        ([], Some(first)) if is_clear && sentence.has(Meaning::Any) => {
            Ok(Intent::Pick(first.clone()))
        }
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

fn fit(lexicon: &Lexicon, rules: &Rules, sentence: &Sentence, pick: &Pick) -> Option<Fit> {
    match *pick {
        Pick::Race(race) => sentence.fit(race.thing()),
        Pick::Job(job) => sentence.fit(job.thing()),
        Pick::Background(past) => sentence.fit(past.thing()),
        Pick::Ability(ability) => {
            let row = rules.content().abilities.find(&ability)?;
            let typed = sentence.0.iter().flat_map(|piece| &piece.typed).cloned();
            let typed = lexicon.tokens(&Vec::from_iter(typed).join(" "));
            let names = row.name.texts().chain(row.short.texts()).chain([ability.key()]);
            let mut names = names.map(|name| lexicon.tokens(name)).filter(|it| !it.is_empty());
            names.any(|name| typed.windows(name.len()).any(|run| run == name)).then_some(Fit::Whole)
        }
        Pick::Name(_) | Pick::Suggested => None,
    }
}
