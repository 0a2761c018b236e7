//! The column `#meant`, in which a designer names the slips that a row has on purpose.

use std::collections::BTreeMap;

use sheetbake_model::workbook::{CellAddress, loosely};
use sheetbake_spelling::{is_same_in_either_script, nearest, to_half_width};
use sheetbake_types::{Message, Slip, message};

use crate::{Code, ImportedTable, RowAt, diagnostic::Fault, names::shortened};

/// The header of the column of marks, in English and in Chinese.
pub const MARK_HEADERS: [&str; 2] = ["#meant", "#刻意"];

/// Whether a header is over the column of marks. [`SlipSearch`](super::SlipSearch) has an example.
pub fn is_mark_header(text: &str) -> bool {
    text.contains(['#', '＃']) && MARK_HEADERS.contains(&loosely(text).as_str())
}

/// The marks of one table.
pub(super) struct Marks<'a> {
    table: &'a ImportedTable,
    /// By the row in which their record starts: the cell, and whether it has silenced anything.
    known: BTreeMap<(RowAt, Slip), (CellAddress, bool)>,
    /// Each with its sheet.
    unknown: Vec<(usize, CellAddress, String)>,
}

impl<'a> Marks<'a> {
    pub fn read(table: &'a ImportedTable) -> Self {
        let (mut known, mut unknown) = (BTreeMap::new(), Vec::new());
        for (sheet, read) in table.sheets.iter().enumerate() {
            for (cell, text) in &read.marks {
                let is_further = read.further_rows.binary_search(&cell.row).is_ok();
                let above = &read.data_rows[..read.data_rows.partition_point(|&it| it < cell.row)];
                let row = *above.last().filter(|_| is_further).unwrap_or(&cell.row);
                for kind in kinds(text) {
                    match kind {
                        Ok(slip) => _ = known.insert((RowAt { sheet, row }, slip), (*cell, false)),
                        Err(word) => unknown.push((sheet, *cell, word)),
                    }
                }
            }
        }
        Self { table, known, unknown }
    }

    pub fn has(&self, position: usize, column: &str, slip: Slip) -> bool {
        self.row(position, column).is_some_and(|row| self.known.contains_key(&(row, slip)))
    }

    /// Like [`has`](Self::has), and notes that the mark is of use.
    pub fn silence(&mut self, position: usize, column: &str, slip: Slip) -> bool {
        let mark = self.row(position, column).and_then(|row| self.known.get_mut(&(row, slip)));
        mark.map(|(_, is_used)| *is_used = true).is_some()
    }

    /// Each of vertical settings has a row of its own.
    fn row(&self, position: usize, column: &str) -> Option<RowAt> {
        let (sheet, cell) = self.table.cell_for(position, column)?;
        let is_setting = self.table.sheets[sheet].is_vertical();
        Some(if is_setting { RowAt { sheet, row: cell.row } } else { self.table.starts[position] })
    }

    /// The marks that name no kind, and those of the `judged` kinds that have silenced nothing.
    pub fn faults(self, judged: &[Slip]) -> Vec<(usize, CellAddress, Fault)> {
        let idle = self.known.into_iter().filter(|(key, mark)| !mark.1 && judged.contains(&key.1));
        let needless = idle.map(|((row, slip), (cell, _))| (row.sheet, cell, needless(slip)));
        let misspelt =
            self.unknown.into_iter().map(|(sheet, at, word)| (sheet, at, unknown(&word)));
        misspelt.chain(needless).collect()
    }
}

fn spellings() -> impl Iterator<Item = (&'static str, Slip)> {
    Slip::ALL.iter().flat_map(|&slip| [(slip.name(), slip), (slip.label(), slip)])
}

fn named(word: &str) -> Option<Slip> {
    let word = loosely(word);
    spellings()
        .find(|(name, _)| is_same_in_either_script(&loosely(name), &word))
        .map(|(_, slip)| slip)
}

/// Each kind in a cell, or the word that names none. A colon or a bracket starts a reason, which
/// runs to the end of its line.
fn kinds(text: &str) -> Vec<Result<Slip, String>> {
    let text = String::from_iter(text.chars().map(to_half_width));
    let lists = text.lines().filter_map(|line| line.split([':', '(']).next());
    let words =
        lists.flat_map(|list| list.split([',', '、', ';', '/', '[', ']', '「', '」', '。']));
    let kinds = words.map(str::trim).filter(|word| !word.is_empty()).flat_map(|word| {
        let spaced = || word.split_whitespace().map(named).collect::<Option<Vec<_>>>();
        match named(word).map(|slip| vec![slip]).or_else(spaced) {
            Some(slips) => slips.into_iter().map(Ok).collect(),
            None => vec![Err(word.to_owned())],
        }
    });
    let kinds = Vec::from_iter(kinds);
    if kinds.is_empty() { vec![Err(text)] } else { kinds }
}

/// Its Chinese name, in the reader's script.
fn label(slip: Slip) -> Message {
    Message::fixed(slip.label(), slip.label())
}

/// A slip's own help, and then how to keep the value.
pub(super) fn how_to_mark(slip: Slip, help: Option<Message>) -> Message {
    let (name, label) = (slip.name(), label(slip));
    match help {
        Some(help) => message!(
            "{help}. If it is meant, type {name} in this row, in a column headed #meant",
            "{help}。若是刻意的，請在這一列的 #meant（#刻意）欄填「{label}」";
            help, label
        ),
        None => message!(
            "if it is meant, type {name} in this row, in a column headed #meant",
            "若是刻意的，請在這一列的 #meant（#刻意）欄填「{label}」"; label
        ),
    }
}

fn unknown(word: &str) -> Fault {
    let help = match nearest(word, spellings()) {
        Some(slip) => {
            let (name, label) = (slip.name(), label(slip));
            message!(
                "did you mean {name} ({label})? A reason goes after a colon",
                "是不是要填「{label}」（{name}）？理由請寫在冒號後面"; label
            )
        }
        None => {
            let names = Vec::from_iter(Slip::ALL.iter().map(|slip| slip.name())).join(", ");
            let labels = Message::series(Slip::ALL.iter().copied().map(label));
            message!(
                "name the kind, and put any reason after a colon. The kinds are {names}",
                "請填上種類，理由寫在冒號後面。種類有{labels}"; labels
            )
        }
    };
    let word = shortened(word);
    let message = message!(
        "\"{word}\" is not a kind of slip, so it silences nothing",
        "「{word}」不是筆誤的種類，所以不會關掉任何警告"
    );
    Fault::new(Code::UnknownMark, message).with_help(help)
}

fn needless(slip: Slip) -> Fault {
    let (name, label) = (slip.name(), label(slip));
    let message = message!(
        "this row is marked {name}, but has no such slip",
        "這一列標記了「{label}」，卻沒有這種筆誤"; label
    );
    Fault::new(Code::NeedlessMark, message).with_help(message!(
        "take the mark out, or it would hide a later slip. If a sort has left it behind, move it to its row",
        "請刪掉這個標記，以免蓋住日後的筆誤。如果是排序時沒有跟著移動，請把它搬回原本那一列"
    ))
}
