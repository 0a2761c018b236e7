//! Two versions of a table: its records by key and column, with the notes around them.

mod page;
mod pages;
mod side;
mod values;

use std::collections::HashMap;

use pages::{Pages, pair_pages};
use serde_json::Value;
use sheetbake_model::{Column, Schema, Step};
use sheetbake_types::Language;
use side::{Record, Side};

use super::{
    Version,
    change::{CellChange, CellKind, Changes, Contents, Entry, EntryKind, Status},
    pairing::{self, Lines, Pair},
    print::Printer,
};

/// `position` is that of the schema among those that the versions were read with.
pub(super) fn changes(
    schema: &Schema,
    position: usize,
    versions: [&Version; 2],
    printer: &Printer,
) -> Changes {
    let columns = &schema.columns();
    let sides = &versions.map(|version| Side::new(version, position, columns));
    let mut rows = pair_records(schema, columns.len(), sides);
    let pages_of = |row: &Pair| [0, 1].map(|side| Some(sides[side].page_of(row[side]?)));
    let shared = Vec::from_iter(rows.iter().map(pages_of).filter(|it| !it.contains(&None)));
    let (paired, mut pages) = (pair_pages(sides, &shared), HashMap::new());
    for &pair in paired.iter().chain(&shared) {
        let both = [0, 1].map(|side| sides[side].page(pair[side]));
        pages.entry(pair).or_insert_with(|| Pages::new(both, columns.len()));
    }
    let table = Table { schema, columns, sides, paired, pages, printer };
    rows.extend(table.other_rows());
    pairing::sort_as_new(&mut rows);
    let entries = rows.iter().flat_map(|row| table.entries(*row, pages_of(row))).collect();
    Changes { name: schema.name.clone(), entries }
}

fn pair_records(schema: &Schema, columns: usize, sides: &[Side; 2]) -> Vec<Pair> {
    fn lines<T>(sides: &[Side; 2], line: impl Fn(&Side, &Record) -> T) -> [Lines<T>; 2] {
        sides
            .each_ref()
            .map(|side| side.records.iter().map(|it| (*it.0, line(side, it.1))).collect())
    }
    if schema.key.is_empty() {
        return pairing::anywhere(lines(sides, |side, record| {
            let cell = |column| Some((column, side.value(record, column)?.to_string()));
            (0..columns).filter_map(cell).collect()
        }));
    }
    let (pairs, others) = pairing::equal(lines(sides, |side, record| side.key(record, schema)));
    pairs.into_iter().chain(pairing::apart(&others)).collect()
}

/// Its rows are counted over all the sheets of a version.
struct Table<'a> {
    schema: &'a Schema,
    columns: &'a [Column<'a>],
    /// The old and the new.
    sides: &'a [Side<'a>; 2],
    /// Which old sheet has become which new one.
    paired: Vec<Pair>,
    /// For those pairs, and for the two sheets of each record that has moved.
    pages: HashMap<Pair, Pages<'a>>,
    printer: &'a Printer<'a>,
}

/// The old and the new version of a record.
type Records<'a> = [Option<&'a Record<'a>>; 2];

impl Table<'_> {
    fn other_rows(&self) -> impl Iterator<Item = Pair> {
        let is_known = |pair: &&Pair| {
            let both = self.pages[*pair].both;
            let is_hidden = |it: usize| pair[it].is_none() && self.sides[it].may_hide(both[1 - it]);
            (0..2).all(|side| !both[side].has_unreadable_cells && !is_hidden(side))
        };
        self.paired.iter().filter(is_known).map(|pair| &self.pages[pair]).flat_map(|pages| {
            let counted = |row: Pair| [0, 1].map(|it| Some(pages.both[it].start + row[it]?));
            pages.other_rows().into_iter().map(counted)
        })
    }

    /// Gives a sheet its partner, where only one version has a row.
    fn partners(&self, pages: Pair) -> Pair {
        let has_them = |pair: &&Pair| (0..2).all(|it| pages[it].is_none() || pages[it] == pair[it]);
        self.paired.iter().find(has_them).copied().unwrap_or(pages)
    }

    fn entries(&self, row: Pair, pages: Pair) -> Vec<Entry> {
        let records = [0, 1].map(|side| self.sides[side].records.get(&row[side]?));
        if records.iter().any(Option::is_some) {
            return Vec::from_iter(self.record(records, self.partners(pages)));
        }
        let pages = &self.pages[&self.partners(pages)];
        let row = [0, 1].map(|side| Some(row[side]? - pages.both[side].start));
        // A title stays where it is when the columns under it move.
        let title = [0, 1].map(|side| {
            let (page, row) = (pages.both[side], row[side]?);
            (row < page.heading?.row).then(|| Vec::from_iter(page.sheet.texts_in(row)))
        });
        let is_same_title = title[0].is_some() && title[0] == title[1];
        let is_name = |column| row == pages.header_row() && pages.held.contains_key(&column);
        let mut entries =
            pages.grid.entries(row, &pages.columns, |column| !is_same_title && !is_name(column));
        for entry in &mut entries {
            let page = pages.both[usize::from(entry.status != Status::Removed)];
            entry.cells.iter_mut().for_each(|cell| cell.sheet = self.sheet_name(page));
            if page.sheet.is_turned {
                let setting = entry.cells[0].address.and_then(|at| page.header(at.row));
                entry.name = setting.filter(|_| row != pages.header_row()).map(str::to_owned);
            }
        }
        entries
    }

    /// An address needs it only where the table has several sheets.
    fn sheet_name(&self, page: &page::Page) -> Option<String> {
        self.sides.iter().any(|side| side.pages.len() > 1).then(|| page.sheet.place())
    }

    fn record(&self, records: Records, pages: Pair) -> Option<Entry> {
        let (side, both) = (usize::from(records[1].is_some()), self.pages[&pages].both);
        let (record, other) = (records[side]?, &self.sides[1 - side]);
        let may_be_there =
            || other.may_hide(both[side]) || other.pages.iter().any(|it| it.has_unreadable_rows());
        let status = match records {
            [Some(_), Some(_)] => Status::Changed,
            _ if may_be_there() => Status::Unknown,
            [None, _] => Status::Added,
            [_, None] => Status::Removed,
        };
        let cells = if status == Status::Unknown { Vec::new() } else { self.cells(records, pages) };
        if status == Status::Changed && cells.is_empty() {
            return None;
        }
        let key = self.sides[side].key(record, self.schema);
        let key = key.unwrap_or_else(|| format!("#{}", record.position + 1));
        let name = display_name(&record.reading.value, self.printer.language).map(str::to_owned);
        let is_alone = both[side].sheet.is_turned && self.sides[side].records.len() == 1;
        Some(Entry { kind: EntryKind::Row, status, key, name, is_alone, cells })
    }

    fn cells(&self, records: Records, pages: Pair) -> Vec<CellChange> {
        let is_spread = records.iter().flatten().any(|it| it.places.len() > 1);
        let (mut cells, mut is_compared) = (Vec::new(), vec![false; self.columns.len()]);
        if !is_spread && !self.paired.contains(&pages) {
            cells.push(moved(&self.pages[&pages]));
        }
        for pair in if is_spread { &self.paired[..] } else { std::slice::from_ref(&pages) } {
            let own = [0, 1].map(|it| records[it].zip(pair[it]));
            let pages = &self.pages[pair];
            let rows = pages.record_rows(own.map(|it| it.map_or(&[][..], |it| it.0.rows_in(it.1))));
            for &at in &pages.columns {
                // A value that is spread over columns is compared once, at the first of them.
                let column = pages.held.get(&at).copied();
                if let Some(column) = column.filter(|it| !is_compared[*it]) {
                    is_compared[column] = true;
                    cells.extend(self.values(records, column));
                }
                cells.extend(rows.iter().flat_map(|row| self.notes(pages, *row, at)));
            }
        }
        // A column that neither sheet has still gives an added row its default.
        let absent = (0..self.columns.len()).filter(|&column| !is_compared[column]);
        cells.extend(absent.flat_map(|column| self.values(records, column)));
        cells
    }

    /// How the comment on a record's cell has changed, and its text if it holds no value.
    fn notes(&self, pages: &Pages, row: Pair, at: Pair) -> impl Iterator<Item = CellChange> {
        let column = pages.held.get(&at).map(|column| &self.columns[*column]);
        let note = column.is_none().then(|| pages.grid.note(row, at)).flatten();
        note.into_iter().chain(pages.grid.comment(row, at)).map(move |change| {
            let side = usize::from(row[1].and(at[1]).is_some());
            let (page, header) = (pages.both[side], pages.header(at));
            let sheet = self.sheet_name(page);
            let Some(column) = column else {
                let column = header.map_or(change.column, str::to_owned);
                return CellChange { label: column.clone(), column, sheet, ..change };
            };
            let steps = at[side].map_or(&[][..], |at| page.steps(at));
            let [name, title] = [column.name(), column.label()].map(|it| Step::header(&it, steps));
            CellChange { label: self.label(&name, header, &title), column: name, sheet, ..change }
        })
    }

    /// A column or a part as its header spells it, with the schema's name where that differs.
    fn label(&self, name: &str, header: Option<&str>, title: &str) -> String {
        let unnumbered = name.split('.').filter(|it| it.parse::<u32>().is_err());
        let unnumbered = Vec::from_iter(unnumbered).join(".");
        let says_more = |spelling: &&str| {
            let rests = [name, &unnumbered].map(|it| it.strip_prefix(spelling));
            !rests.iter().flatten().any(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let title = (self.printer.language != Language::English).then_some(title);
        let spelling = header.into_iter().chain(title).find(says_more);
        spelling.map_or_else(|| name.to_owned(), |it| format!("{it} ({name})"))
    }
}

fn moved(pages: &Pages) -> CellChange {
    let [old, new] = pages.both.map(|page| Some(Contents::of_text(&page.sheet.place())));
    let (column, label, address, sheet) = Default::default();
    CellChange { kind: CellKind::Sheet, column, label, address, sheet, old, new }
}

/// The `name` column, or the part of a `name` group that is in the reader's language.
fn display_name(row: &Value, language: Language) -> Option<&str> {
    let name = row.get("name")?;
    let tag = if language == Language::English { "en" } else { "zh" };
    let first = || name.as_object()?.values().find_map(Value::as_str);
    name.as_str().or(name[tag].as_str()).or_else(first)
}
