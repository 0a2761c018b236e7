//! The boxes that names and histories must fit. A test holds them to what the screens draw.

use game_common::{
    Lang,
    checks::rooms::{BoxedText, Room, Ruler, boxed_with},
};

use crate::{
    Content, Enemy, General, HasSkill, Relic, Scheme,
    describe::{scheme_text, skill_text},
};

/// The page about one row, in pixels. Its skills stand above its history, each under a heading.
const PAGE_WIDTH: i32 = 292;
const PAGE_HEIGHT: usize = 243;
const LINE: usize = 13;
const SKILL_GAP: usize = 6;

pub fn boxed_texts(content: &Content, ruler: Ruler) -> Vec<BoxedText> {
    let under = |skills: &[String]| {
        let height = |text: &String| (1 + ruler.wrap(text, PAGE_WIDTH).len()) * LINE + SKILL_GAP;
        let left = PAGE_HEIGHT.saturating_sub(skills.iter().map(height).sum());
        Room { width: PAGE_WIDTH, lines: left / LINE }
    };
    [
        boxed_with(content.generals, column_of!(General, name), |row, lang| {
            // The roster shortens a name of several words, so only the market needs it whole.
            Some((row.name, Room::line(if row.name.get(lang).contains(' ') { 90 } else { 74 })))
        }),
        boxed_with(content.generals, column_of!(General, history), |row, lang| {
            Some((row.history, under(&[skill_text(content, &row.skill(), lang)])))
        }),
        boxed!(content.enemies, name, Room::line(116)),
        boxed_with(content.enemies, column_of!(Enemy, history), |row, lang| {
            Some((row.history, under(&habits(content, row, lang))))
        }),
        boxed!(content.schemes, name, Room::line(174)),
        boxed_with(content.schemes, column_of!(Scheme, history), |row, lang| {
            Some((row.history, under(&[scheme_text(content, row, lang)])))
        }),
        boxed!(content.relics, name, Room::line(174)),
        boxed_with(content.relics, column_of!(Relic, history), |row, lang| {
            Some((row.history, under(&[skill_text(content, &row.skill(), lang)])))
        }),
        boxed!(content.campaigns, name, Room { width: 86, lines: 2 }),
        boxed!(content.campaigns, history, Room { width: 560, lines: 6 }),
    ]
    .concat()
}

fn habits(content: &Content, enemy: &Enemy, lang: Lang) -> Vec<String> {
    let temperament = content.temperaments.find(&enemy.temperament).map(|row| row.explain(lang));
    let rule = enemy.boss_rule.and_then(|id| content.boss_rules.get(id));
    temperament.into_iter().chain(rule.map(|it| skill_text(content, &it.skill(), lang))).collect()
}
