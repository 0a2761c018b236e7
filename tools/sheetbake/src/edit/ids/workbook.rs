//! Makes the changes in one workbook. In a rename, every formula stays one and keeps its meaning.

use std::{collections::BTreeMap, path::Path};

use sheetbake_import::linked_file;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Cell, EditError, Sheet, Value, Workbook, formula};

use super::{cells::Edit, files::told, tables::Present, text::with_word};
use crate::{
    Code, Diagnostic, Place,
    edit::{Refusal, draft::refused},
};

/// Each try works out the formulas again, so more cells than this are tried by the column.
const MOST_TRIED_SINGLY: usize = 24;

/// A sheet's name, and a cell of it.
type At = (String, CellAddress);
type Cells = BTreeMap<At, Cell>;

pub(super) struct Job<'a> {
    pub present: &'a Present<'a>,
    /// The old id and the new.
    pub renaming: Option<(&'a str, &'a str)>,
    pub path: &'a Path,
    pub original: Vec<u8>,
    pub edits: Vec<&'a Edit>,
    /// Whether it reads other workbooks.
    pub is_linked: bool,
}

pub(super) struct Rewritten {
    pub bytes: Vec<u8>,
    pub is_changed: bool,
    /// Each cell whose value has changed, with the old text and the new.
    pub changes: BTreeMap<At, (String, String)>,
    /// What was changed besides the edits.
    pub done: Vec<Message>,
    pub warnings: Vec<Diagnostic>,
    /// It counts only once the workbooks that this one reads are done.
    pub refusal: Option<Refusal>,
}

/// One way of doing it, with the formulas worked out.
struct Attempt {
    bytes: Vec<u8>,
    cells: Cells,
    /// The formulas that could not be worked out.
    unknown: Vec<At>,
    /// The formulas that have lost their meaning.
    broken: Vec<At>,
    /// The cells besides the edits that were given the new id.
    helpers: Vec<At>,
}

/// The workbook with its edits, and what its formulas should then give.
struct Base {
    workbook: Workbook,
    before: Cells,
    /// The new text of each edit whose cell a formula fills.
    wanted: BTreeMap<At, String>,
}

impl Job<'_> {
    /// `others` are the workbooks that are done.
    pub fn run(&self, others: &BTreeMap<&Path, Rewritten>) -> Result<Rewritten, Refusal> {
        let failed = |error| refused(&error, Place::file(self.path));
        let workbook = Workbook::from_bytes(self.original.clone()).map_err(failed)?;
        let before = cells_of(&workbook).map_err(failed)?;
        let mut base = Base { workbook, before, wanted: BTreeMap::new() };
        for edit in &self.edits {
            self.write(&mut base, edit).map_err(|error| refused(&error, edit.place.clone()))?;
        }
        let has_new_copies = self.follow_links(&mut base, others).map_err(failed)?;
        let Attempt { bytes, cells, unknown, broken, helpers } =
            self.best(&base).map_err(failed)?;
        let text = |cells: &Cells, at: &At| {
            cells.get(at).map(|it| it.value.to_string()).unwrap_or_default()
        };
        let changes =
            base.before.keys().map(|at| (at.clone(), (text(&base.before, at), text(&cells, at))));
        let typed = |it: &Cell| {
            it.formula.as_ref().map_or_else(|| it.value.to_string(), |it| format!("={it}"))
        };
        let done = helpers
            .iter()
            .map(|at| told(&self.place(at), &typed(&base.before[at]), &typed(&cells[at])));
        let lagging = broken.iter().find(|at| base.wanted.contains_key(at));
        Ok(Rewritten {
            is_changed: has_new_copies || !self.edits.is_empty(),
            changes: changes.filter(|(_, (old, new))| old != new).collect(),
            done: done.collect(),
            warnings: unknown.chunk_by(|a, b| a.0 == b.0).map(|it| self.doubt(it)).collect(),
            refusal: lagging.map(|at| self.lagging(at, &base.wanted[at])),
            bytes,
        })
    }

    fn write(&self, base: &mut Base, edit: &Edit) -> Result<(), EditError> {
        let (sheet, at) = (edit.place.sheet.clone().unwrap_or_default(), edit.place.cell);
        let Some(at) = at else { return Ok(()) };
        let own = base.workbook.sheet(&sheet)?;
        // The merged cell over it has its own edit.
        if own.merged_area(at).is_some_and(|area| area.first != at) {
            return Ok(());
        }
        let slot = own.slot(at).cloned().unwrap_or_default();
        let is_result = slot.cell().formula.is_some() || slot.is_array_result();
        if is_result && self.renaming.is_some() && !slot.cell().value.to_string().is_empty() {
            base.wanted.insert((sheet, at), edit.text.clone());
            return Ok(());
        }
        base.workbook.overwrite(&sheet, at, like(&slot.cell().value, &edit.text)).map(drop)
    }

    /// Brings its copies of other workbooks up to date, and the formulas that read them, which no
    /// engine here can work out. Says whether any has changed.
    fn follow_links(
        &self,
        base: &mut Base,
        others: &BTreeMap<&Path, Rewritten>,
    ) -> Result<bool, EditError> {
        let Some((old, new)) = self.renaming.filter(|_| self.is_linked) else { return Ok(false) };
        let (files, root) = (Vec::from_iter(others.keys().copied()), self.present.content.folder);
        let mut is_changed = false;
        for (link, paths) in base.workbook.linked_workbooks()?.iter().enumerate() {
            let source = paths.iter().find_map(|it| linked_file(it, self.path, root, &files));
            let Some(Rewritten { changes, .. }) = source.map(|it| &others[files[it]]) else {
                continue;
            };
            let (file, is_sheet) = (source.map(|it| files[it]), |a: &str, b: &str| {
                a.to_lowercase() == b.to_lowercase()
            });
            let renewed = |sheet: &str, at: CellAddress, text: &str| {
                let alike =
                    changes.iter().filter(|(own, it)| is_sheet(&own.0, sheet) && it.0 == text);
                let (own, (_, new)) = alike.min_by_key(|(own, _)| own.1 != at)?;
                // LibreOffice puts some copies at other addresses than their cells have.
                let mut place = Place::file(file?);
                (place.sheet, place.cell) = (Some(own.0.clone()), Some(at));
                (own.1 == at || self.present.text(&place) != Some(text)).then(|| new.clone())
            };
            if !base.workbook.renew_copy(link, renewed)? {
                continue;
            }
            is_changed = true;
            let (mark, names) = (format!("[{}]", link + 1), base.workbook.names()?);
            let is_linked_name = |name: &str| {
                names
                    .iter()
                    .any(|it| it.name.eq_ignore_ascii_case(name) && it.formula.contains(&mark))
            };
            for (at, Cell { value, formula }) in &base.before {
                let reads =
                    |it: &&String| it.contains(&mark) || formula::names(it).any(is_linked_name);
                let Some(text) = formula.as_ref().filter(reads) else { continue };
                let (sheet, shown) = (base.workbook.sheet_mut(&at.0)?, value.to_string());
                let renamed = formula::with_texts(text, |it| with_word(it, old, new));
                if renamed != *text {
                    sheet.change_formula(at.1, renamed);
                }
                let copied = || changes.values().find(|it| it.0 == shown).map(|it| &it.1);
                if let Some(result) = base.wanted.get(at).or_else(copied) {
                    sheet.assume_result(at.1, like(value, result));
                }
            }
        }
        Ok(is_changed)
    }

    /// The old id may also stand in a formula's text, or in a cell of no table that formulas read.
    /// It may mean another table's row there, so it is changed only where that mends a formula.
    fn best(&self, base: &Base) -> Result<Attempt, EditError> {
        let plain = self.attempt(base, Vec::new())?;
        if plain.broken.is_empty() {
            return Ok(plain);
        }
        let all = base.before.iter().filter(|(at, cell)| self.may_help(at, cell));
        let all = Vec::from_iter(all.map(|(at, _)| at.clone()));
        let mut groups = BTreeMap::<_, Vec<&At>>::new();
        for at in &all {
            let row = (all.len() <= MOST_TRIED_SINGLY).then_some(at.1.row);
            groups.entry((&at.0, at.1.column, row)).or_default().push(at);
        }
        // A formula may need several at once, so it starts from all and leaves out what it can.
        let mut best = self.attempt(base, all.clone())?;
        for group in groups.into_values() {
            let fewer = best.helpers.iter().filter(|it| !group.contains(it));
            let next = self.attempt(base, fewer.cloned().collect())?;
            best = if next.broken.len() <= best.broken.len() { next } else { best };
        }
        Ok(if best.broken.len() < plain.broken.len() { best } else { plain })
    }

    fn may_help(&self, at: &At, cell: &Cell) -> bool {
        let Some((old, _)) = self.renaming else { return false };
        if cell.formula.is_some() {
            return self.quotes_old_id(cell);
        }
        let is_in_table = || {
            let mut layouts = self.present.schemas().flat_map(|it| self.present.layouts(it.0));
            layouts.any(|it| {
                let own = it.heading.address(at.1.row, at.1.column);
                let is_data =
                    own.row == it.top() || (own.row > it.top() && !it.heading.is_vertical);
                it.read.source.file.as_deref() == Some(self.path)
                    && it.name() == at.0
                    && is_data
                    && !it.path(own.column).is_empty()
            })
        };
        cell.value.to_string() == old && !is_in_table()
    }

    fn quotes_old_id(&self, cell: &Cell) -> bool {
        cell.formula.as_ref().zip(self.renaming).is_some_and(|(text, (old, new))| {
            formula::with_texts(text, |it| with_word(it, old, new)) != *text
        })
    }

    fn attempt(&self, base: &Base, helpers: Vec<At>) -> Result<Attempt, EditError> {
        let (mut workbook, (old, new)) = (base.workbook.clone(), self.renaming.unwrap_or_default());
        for at in &helpers {
            match &base.before[at] {
                Cell { formula: Some(text), .. } => {
                    let text = formula::with_texts(text, |it| with_word(it, old, new));
                    workbook.sheet_mut(&at.0)?.change_formula(at.1, text);
                }
                Cell { value, .. } => _ = workbook.overwrite(&at.0, at.1, like(value, new))?,
            }
        }
        // A rename that is made everywhere changes no result but the id itself.
        let edited = workbook.finish_assuming(|sheet: &Sheet, at| {
            let result = &sheet.slot(at).filter(|_| self.renaming.is_some())?.cell().value;
            let wanted = base.wanted.get(&(sheet.name().to_owned(), at));
            Some(wanted.map_or_else(|| result.clone(), |it| like(result, it)))
        })?;
        let (cells, unknown) =
            (cells_of(&Workbook::from_bytes(edited.bytes.clone())?)?, edited.stale);
        let is_broken = |(at, before): &(&At, &Cell)| {
            let after = cells.get(at).cloned().unwrap_or_default();
            let (was, is) = (before.value.to_string(), after.value.to_string());
            match base.wanted.get(at) {
                _ if unknown.contains(at) => self.quotes_old_id(&after),
                Some(wanted) => is != *wanted,
                None => before.formula.is_some() && is != was && is != was.replace(old, new),
            }
        };
        let broken = base.before.iter().filter(|_| self.renaming.is_some()).filter(is_broken);
        let broken = broken.map(|(at, _)| at.clone()).collect();
        Ok(Attempt { bytes: edited.bytes, cells, unknown, broken, helpers })
    }

    fn place(&self, (sheet, at): &At) -> Place {
        let mut place = Place::file(self.path);
        (place.sheet, place.cell) = (Some(sheet.clone()), Some(*at));
        place
    }

    fn doubt(&self, formulas: &[At]) -> Diagnostic {
        if self.renaming.is_none() {
            return crate::edit::draft::stale_formulas(self.path, formulas);
        }
        let message = message!(
            "this formula may read a renamed cell and cannot be worked out here, so it keeps its result",
            "這個公式可能用到改名的儲存格，又無法在這裡計算，所以保留了原本的結果"
        );
        let mut warning =
            Diagnostic::warning(Code::StaleFormula, message, self.place(&formulas[0]));
        warning.also = formulas[1..].iter().map(|it| it.1).collect();
        warning.with_help(message!(
            "to be sure, open the workbook in a spreadsheet program and save it",
            "為求保險，請用試算表程式開啟活頁簿後存檔"
        ))
    }

    fn lagging(&self, at: &At, wanted: &str) -> Refusal {
        let message = message!(
            "a formula fills this cell, and it would not give \"{wanted}\"",
            "這一格的內容來自公式，而它不會算出「{wanted}」"
        );
        Refusal::new(message, self.place(at)).with_help(message!(
            "change the formula or the cells that it reads by hand, then run the command again",
            "請手動修改公式或它引用的儲存格，再執行一次這個指令"
        ))
    }
}

fn cells_of(workbook: &Workbook) -> Result<Cells, EditError> {
    let mut all = Cells::new();
    for sheet in workbook.sheet_names() {
        all.extend(workbook.cells(&sheet)?.into_iter().map(|(at, it)| ((sheet.clone(), at), it)));
    }
    Ok(all)
}

/// A number stays a number, if a cell can hold it as one.
fn like(old: &Value, text: &str) -> Value {
    let number = text.parse::<f64>().ok().filter(|it| it.to_string() == text && it.abs() < 1e15);
    match (old, number) {
        _ if text.is_empty() => Value::Empty,
        (Value::Number(_), Some(number)) => Value::Number(number),
        _ => Value::Text(text.to_owned()),
    }
}
