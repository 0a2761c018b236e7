//! What each language lacks.

use std::{path::Path, slice};

use game_common::{Authored, Lang, Languages, format_number};
use serde_json::{Map, Value};
use sheetbake::{Code, Report};
use sheetbake_types::{Message, message};

use crate::{
    SNAPSHOTS,
    cache::Generated,
    reader,
    texts::{self, TextAt},
    workbooks,
};

/// Counts the texts that are yet to be translated.
pub struct Coverage {
    languages: Languages,
    /// Each language that is translated by hand, with how many texts it lacks in each game.
    lacking: Vec<(Lang, Vec<(&'static str, usize)>)>,
    texts: usize,
}

impl Coverage {
    pub fn new(languages: Languages) -> Self {
        let by_hand = languages.all().into_iter().filter(|&lang| is_by_hand(lang, languages));
        Self { languages, lacking: by_hand.map(|lang| (lang, Vec::new())).collect(), texts: 0 }
    }

    /// Counts in the snapshot, which is at hand even for a game that was not read again.
    pub fn add(&mut self, game: &'static str, generated: &Generated) {
        if self.lacking.is_empty() {
            return;
        }
        let snapshots = generated.folders.iter().filter(|(path, _)| path.starts_with(SNAPSHOTS));
        let table = |(name, rows): &(String, Vec<u8>)| {
            (name.clone(), serde_json::from_slice(rows).unwrap_or_default())
        };
        let tables = Value::Object(Map::from_iter(snapshots.flat_map(|it| &it.1).map(table)));
        let all = texts::all_in(&tables);
        self.texts += all.len();
        for (lang, games) in &mut self.lacking {
            games.push((game, all.iter().filter(|text| lacks(text, *lang)).count()));
        }
    }

    /// A line for each language. `command` is what the designer types before a task's name.
    pub fn lines(&self, command: &str) -> Vec<Message> {
        let number = |count: usize| format_number(count as f64);
        let line = |(lang, games): &(Lang, Vec<(&str, usize)>)| {
            let (tag, name, all) = (lang.tag(), self.languages.name(*lang), number(self.texts));
            let short = games.iter().filter(|it| it.1 > 0);
            let each =
                Vec::from_iter(short.map(|(game, count)| format!("{game} {}", number(*count))));
            if each.is_empty() {
                return message!(
                    "{tag} ({name}) has all {all} texts.",
                    "{tag}（{name}）已有全部 {all} 段文字。"
                );
            }
            let (count, each) = (number(games.iter().map(|it| it.1).sum()), each.join(", "));
            let shown = Vec::from_iter(lang.chain().skip(1)).join(" → ");
            message!(
                "{tag} ({name}) lacks {count} of {all} texts ({each}), which show in {shown}. `{command} untranslated {tag}` lists them.",
                "{tag}（{name}）的 {all} 段文字還缺 {count} 段（{each}），暫時顯示 {shown}。`{command} untranslated {tag}` 可以列出它們。"
            )
        };
        self.lacking.iter().map(line).collect()
    }
}

/// The others lack nothing: two are required, and a converted one has what its source has.
fn is_by_hand(lang: Lang, languages: Languages) -> bool {
    matches!(lang, Lang::Added(_)) && languages.rows().any(|it| it.0 == lang && !it.1.simplified)
}

fn lacks(text: &TextAt, lang: Lang) -> bool {
    !text.cells.contains_key(lang.tag())
}

/// Adds a warning at each cell that `lang` lacks, in one table or in all, which quotes the text that
/// is shown instead. It reads the checkout in the current folder.
pub fn untranslated<C: Authored>(
    languages: Languages,
    lang: Lang,
    table: Option<&str>,
    report: &mut Report,
) {
    let (table, is_by_hand) = (table.map(str::to_owned), is_by_hand(lang, languages));
    let pipeline = reader::<C>(languages).check(move |content| {
        let content = serde_json::to_value(content).unwrap_or_default();
        let is_wanted = |text: &&TextAt| {
            is_by_hand && lacks(text, lang) && table.as_ref().is_none_or(|it| it == text.table)
        };
        let finding = |text: &TextAt| {
            let shown = lang.chain().find_map(|tag| text.cells.get(tag)).unwrap_or_default();
            // A list of words is given as its cell has it.
            let items = shown.as_array().map_or(slice::from_ref(shown), Vec::as_slice);
            let shown = Vec::from_iter(items.iter().filter_map(Value::as_str)).join("; ");
            text.finding(lang.tag(), Message::new(&shown, &shown)).into_warning()
        };
        texts::all_in(&content).iter().filter(is_wanted).map(finding).collect()
    });
    let mut own = Report::default();
    pipeline.load(Path::new(&workbooks::<C>()), &mut own);
    let all = own.diagnostics().iter();
    report.extend(all.filter(|it| it.is_error() || it.code == Code::FailedCheck).cloned());
    report.add_tables(own.tables().to_vec());
}
