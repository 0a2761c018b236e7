//! Traces a text on screen back to the cell that most of it came from.

use game_common::{Authored, Lang, TextRow};
use serde_json::json;
use sheetbake_types::{Finding, Slip, message};

/// How much of a text a message quotes, in characters.
const QUOTED: usize = 60;

pub struct Sources {
    game: &'static str,
    all: Vec<Source>,
}

struct Source {
    game: &'static str,
    table: &'static str,
    cell: (usize, &'static str),
    /// The words between its placeholders, in lower case.
    pieces: Vec<String>,
    is_composed: bool,
}

impl Sources {
    /// Knows every cell that holds text in this language.
    pub fn new<C: Authored>(content: &C, common: &game_common::Content, lang: Lang) -> Self {
        let mut sources = Self { game: C::NAME, all: Vec::new() };
        sources.add_cells(content, lang);
        sources.add_cells(common, lang);
        sources
    }

    fn add_cells<C: Authored>(&mut self, content: &C, lang: Lang) {
        for (table, rows) in json!(content).as_object().into_iter().flatten() {
            let table = &*table.clone().leak();
            for (position, row) in rows.as_array().into_iter().flatten().enumerate() {
                for (column, cell) in row.as_object().into_iter().flatten() {
                    let shown = lang.chain().find_map(|tag| Some((tag, cell[tag].as_str()?)));
                    let Some((language, text)) = shown else { continue };
                    let pieces = text.split(['{', '}']).step_by(2).map(str::to_lowercase).collect();
                    let cell = (position, &*format!("{column}.{language}").leak());
                    self.all.push(Source {
                        game: C::NAME,
                        table,
                        cell,
                        pieces,
                        is_composed: false,
                    });
                }
            }
        }
    }

    pub fn add_composed(&mut self, table: &'static str, cell: (usize, &'static str), text: &str) {
        let pieces = vec![text.to_lowercase()];
        self.all.push(Source { game: self.game, table, cell, pieces, is_composed: true });
    }

    /// The finding for a text that overflows, and the name of its folder of workbooks.
    pub fn finding(&self, text: &str) -> (&'static str, Finding) {
        let mut quote = String::from_iter(text.chars().take(QUOTED)).replace('\n', " ");
        quote.extend(text.chars().nth(QUOTED).map(|_| '…'));
        let mut finding = Finding::in_table::<TextRow>(message!(
            "this text does not fit its box on screen: \"{quote}\"",
            "這段文字在畫面上放不下：「{quote}」"
        ));
        let text = text.to_lowercase();
        let found = self.all.iter().filter(|it| it.pieces.iter().all(|piece| text.contains(piece)));
        // A composed text counts for half, so that a phrase which makes up most of it is named instead.
        let share = |it: &&Source| it.pieces.concat().len() / if it.is_composed { 2 } else { 1 };
        let Some(source) = found.rev().max_by_key(share) else { return (self.game, finding) };
        (finding.table, finding.cell) = (source.table, Some(source.cell));
        let help = match source.is_composed {
            true => message!(
                "the text is made from this row: simplify the row, or shorten the phrases that it uses",
                "這段文字由這一列自動產生：請簡化這一列，或縮短它用到的詞句"
            ),
            false => message!("shorten it", "請縮短這一格的文字"),
        };
        (source.game, finding.with_help(help).yielding_to(&[Slip::CutOff]))
    }
}
