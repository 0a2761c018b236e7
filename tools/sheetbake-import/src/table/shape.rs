//! How one sheet lays a table out.

use sheetbake_model::{Step, workbook::CellAddress};

use super::{
    TablePlan,
    filled::{Filled, Spot},
    header::{Binding, Header},
    merges::Merges,
};
use crate::{
    cell::Cell,
    stream::SheetRow,
    value::{DecimalMark, ValueReader, trim},
};

const COMMENT_MARKS: [&str; 4] = ["##", "//", "＃＃", "／／"];

pub(super) struct Shape<'a> {
    pub plan: &'a TablePlan<'a>,
    pub header: Header,
    pub mark: DecimalMark,
    /// For each of the table's columns, where its bindings stand in the header.
    pub bindings_of: Vec<Vec<usize>>,
    /// One for each binding.
    slots: Vec<Slot<'a>>,
    first_columns: [Option<u32>; 2],
}

/// How the cells of one sheet column are read.
struct Slot<'a> {
    /// `None` where that depends on a union's variant.
    reader: Option<&'a ValueReader<'a>>,
    blank_words: Vec<&'a str>,
}

impl<'a> Slot<'a> {
    fn new(plan: &'a TablePlan<'a>, Binding { column, path, .. }: &Binding) -> Self {
        let column = &plan.columns[*column];
        let inner = path.iter().enumerate().filter_map(|(at, step)| match step {
            Step::Field(name) => Some(column.reader.at(&path[..at])?.field(name)?.field),
            _ => None,
        });
        let own = column.column.path().chain(inner).flat_map(|field| &field.blank_words);
        let blank_words = own.chain(&plan.schema.layout.blank_words).map(String::as_str).collect();
        Self { reader: column.reader.at(path), blank_words }
    }

    fn is_blank(&self, cell: &Cell) -> bool {
        let is_word = |word: &&str| match cell {
            Cell::Error(error) => **error == **word,
            Cell::Boolean(flag) => word.eq_ignore_ascii_case(&flag.to_string()),
            _ => cell.text().is_some_and(|text| text == *word),
        };
        self.reader.map_or_else(|| cell.is_blank(), |reader| reader.is_blank(cell))
            || self.blank_words.iter().any(is_word)
    }
}

impl<'a> Shape<'a> {
    pub fn new(plan: &'a TablePlan<'a>, header: Header, mark: DecimalMark) -> Self {
        let (bindings_of, slots, first_columns) = Default::default();
        let mut shape = Self { plan, header, mark, bindings_of, slots, first_columns };
        shape.follow_header();
        shape
    }

    /// To be called when the header has changed.
    pub fn follow_header(&mut self) {
        let bindings = &self.header.bindings;
        self.bindings_of = vec![Vec::new(); self.plan.columns.len()];
        bindings.iter().enumerate().for_each(|(at, it)| self.bindings_of[it.column].push(at));
        self.slots = bindings.iter().map(|binding| Slot::new(self.plan, binding)).collect();
        self.first_columns = self.header.first_columns();
    }

    /// A column's first cell in a row. The table's first stands in for one that the sheet lacks.
    pub fn spot(&self, row: u32, column: usize) -> Spot {
        let binding = self.header.bindings.get(*self.bindings_of[column].first().unwrap_or(&0));
        Spot { column, cell: CellAddress::new(row, binding.map_or(0, |it| it.sheet_column)) }
    }

    pub fn reader(&self, filled: &Filled) -> Option<&'a ValueReader<'a>> {
        self.slots[filled.binding].reader
    }

    pub fn amount(&self, filled: &Filled) -> Option<f64> {
        self.reader(filled)?.amount(&filled.cell, self.mark)
    }

    pub fn is_unticked(&self, filled: &Filled) -> bool {
        self.reader(filled).is_some_and(|reader| reader.is_unticked(&filled.cell))
    }

    pub fn is_key(&self, filled: &Filled) -> bool {
        self.plan.key.contains(&filled.column)
    }

    /// The row's filled cells from left to right.
    pub fn cells<'r>(&self, row: &'r SheetRow, merges: &'r Merges) -> Vec<Filled<'r>> {
        let (bindings, mut filled) =
            (&self.header.bindings, Vec::<Filled>::with_capacity(row.cells.len()));
        for (position, (binding, slot)) in bindings.iter().zip(&self.slots).enumerate() {
            let (column, sheet_column) = (binding.column, binding.sheet_column);
            let merge = merges.over(sheet_column);
            let cell = merge.map_or_else(|| row.cell(sheet_column), |merge| merge.value.as_ref());
            // One merged cell under a wide or repeated header is still one value.
            let is_counted = merge.zip(filled.last()).is_some_and(|(merge, left)| {
                let is_same = left.column == column && bindings[left.binding].path == binding.path;
                (is_same || binding.is_overhang) && merge.columns().contains(&left.at.column)
            });
            if let Some(cell) = cell.filter(|cell| !is_counted && !slot.is_blank(cell)) {
                filled.push(Filled {
                    column,
                    binding: position,
                    at: CellAddress::new(row.number, sheet_column),
                    cell: cell.borrowed(),
                    look: merge.map_or_else(|| row.look(sheet_column), |merge| merge.look),
                    is_own: merge.is_none_or(|merge| merge.area.first.row == row.number),
                    is_wide: merge.is_some_and(|merge| merge.columns().count() > 1),
                });
            }
        }
        if filled.iter().all(|it| it.cell.is_blank()) {
            filled.clear();
        }
        filled
    }

    pub fn is_comment(&self, row: &SheetRow, cells: &[Filled]) -> bool {
        let first =
            cells.iter().take(2).filter(|it| self.first_columns.contains(&Some(it.at.column)));
        let marks = self.header.comment_columns.iter().filter_map(|&column| row.cell(column));
        first.map(|it| &it.cell).chain(marks).any(|cell| after_comment_mark(cell).is_some())
            || has_own_comment_mark(row, self.plan)
    }

    /// A row of titles right under the names, or the header again in a long sheet.
    pub fn repeats_header(&self, cells: &[Filled], has_data: bool) -> bool {
        let is_same = |filled: &Filled| match &filled.cell {
            Cell::Text(text) if has_data => {
                self.header.text_over(&self.header.bindings[filled.binding]) == text
            }
            _ => self.names_its_column(filled),
        };
        cells.len() >= 2 && cells.iter().all(is_same)
    }

    /// Whether the cell holds the name or a title of the column that it stands in.
    pub fn names_its_column(&self, filled: &Filled) -> bool {
        let (names, Cell::Text(text)) = (&self.plan.headers, &filled.cell) else { return false };
        names.path(text).and_then(|path| Some(names.split(&path)?.0)) == Some(filled.column)
    }
}

/// Whether the row starts with the schema's `x-comment-mark`.
pub(super) fn has_own_comment_mark(row: &SheetRow, plan: &TablePlan) -> bool {
    plan.schema.layout.comment_mark.as_ref().is_some_and(|mark| {
        let first = row.cells.iter().find(|(_, it)| !it.is_blank());
        matches!(first, Some((_, Cell::Text(text))) if trim(text).starts_with(mark))
    })
}

/// The rest of a cell's text, if it starts as a comment does.
pub(super) fn after_comment_mark<'c>(cell: &'c Cell) -> Option<&'c str> {
    let Cell::Text(text) = cell else { return None };
    let text = trim(text);
    COMMENT_MARKS.iter().find_map(|mark| text.strip_prefix(mark))
}
