//! A row taken as a header: which of the sheet's columns hold which of the table's.

mod bindings;
mod faults;
mod heading;
mod names;
mod search;
mod second_row;
mod titles;

pub(super) use bindings::Binding;
pub(super) use faults::duplicate_column;
pub use heading::Heading;
pub(super) use names::HeaderNames;
pub(crate) use search::HEADER_SEARCH_ROWS;
pub(super) use search::HeaderSearch;
use sheetbake_model::{Step, workbook::CellAddress};
use titles::Title;

use super::{TablePlan, marks::MarkCells, merges::Merges};
use crate::stream::SheetRow;

pub(super) struct Header {
    pub row: u32,
    pub last_row: u32,
    /// From left to right.
    pub bindings: Vec<Binding>,
    /// Sheet columns headed `##…`, which mark comment rows.
    pub comment_columns: Vec<u32>,
    pub marks: MarkCells,
    /// The last sheet column that the row has a cell for, even an empty one.
    pub last_column: u32,
    headed: Vec<Headed>,
    unknown: Vec<Title>,
    is_text: bool,
}

/// A title that names something.
#[derive(Clone)]
struct Headed {
    title: Title,
    /// From the row.
    path: Vec<Step>,
    /// Whether `x-column` puts it here, whatever the title says.
    is_fixed: bool,
}

impl Header {
    pub fn new(row: &SheetRow, merges: &Merges, plan: &TablePlan, is_text: bool) -> Self {
        let titles = Title::all_in(row, merges, is_text);
        let ends =
            row.cells.iter().map(|(column, _)| *column).chain(titles.iter().map(|it| it.last));
        let mut header = Self {
            row: row.number,
            last_row: row.number.saturating_add(plan.schema.layout.header_rows.saturating_sub(1)),
            bindings: Vec::new(),
            comment_columns: Vec::new(),
            marks: MarkCells::default(),
            last_column: ends.max().unwrap_or(0),
            headed: fixed_columns(row.number, &titles, plan),
            unknown: Vec::new(),
            is_text,
        };
        header.marks.take_titles(row);
        let fixed = header.headed.len();
        let is_respelt = |title: &Title| !plan.headers.in_other_script(&title.text).is_empty();
        let as_spelt = titles.iter().filter(|title| !is_respelt(title));
        let as_spelt = Vec::from_iter(as_spelt.filter_map(|it| plan.headers.column(&it.text)));
        for title in titles {
            let is_taken = header.headed[..fixed].iter().any(|it| title.covers(it.title.at.column));
            let path = plan.headers.path(&title.text).filter(|_| !is_taken);
            // Beside 名稱, the header 名称 is another column, such as a translator's.
            let is_twin = |column| as_spelt.contains(&column) && is_respelt(&title);
            let path = path.filter(|_| !plan.headers.column(&title.text).is_some_and(is_twin));
            match path.and_then(|path| Headed::new(&title, path, plan)) {
                _ if is_ignored(&title, plan) => {}
                Some(headed) => header.headed.push(headed),
                None if title.hashes() >= 2 => {
                    header.comment_columns.extend(title.at.column..=title.last)
                }
                None if title.hashes() == 0 && !is_taken => header.unknown.push(title),
                None => {}
            }
        }
        header.rebind(plan);
        header
    }

    fn rebind(&mut self, plan: &TablePlan) {
        self.headed.sort_by_key(|headed| headed.title.at.column);
        self.bindings = bindings::bind(&self.headed, plan);
        self.bindings.sort_by_key(|binding| binding.sheet_column);
    }

    pub fn has(&self, column: usize) -> bool {
        self.bindings.iter().any(|it| it.column == column)
    }

    pub fn text_over(&self, binding: &Binding) -> &str {
        &self.headed[binding.headed].title.text
    }

    /// The sheet columns in which `##` or `//` makes a row a comment: the first, with and without
    /// those of `x-column`.
    pub fn first_columns(&self) -> [Option<u32>; 2] {
        [self.headed.first(), self.named().next()].map(|it| Some(it?.title.at.column))
    }

    /// In a text file: the sheet columns with no header that follow a binding's title.
    pub fn unheaded_after(&self, binding: &Binding) -> std::ops::RangeInclusive<u32> {
        let title = &self.headed[binding.headed].title;
        title.last + 1..=title.reach
    }

    pub fn unknown_titles(&self) -> usize {
        self.unknown.len()
    }

    pub fn heading(&self, plan: &TablePlan) -> Heading {
        let mut columns = vec![Vec::new(); plan.columns.len()];
        self.bindings.iter().for_each(|it| columns[it.column].push(it.sheet_column));
        let misspelt = self.unknown.iter().filter_map(|title| {
            Some((plan.headers.nearest(&title.text, |it| columns[it].is_empty())?, title.at.column))
        });
        let parts = self.bindings.iter().filter(|it| !it.path.is_empty());
        let title = |it: &Binding| (self.headed[it.headed].title.at, it.steps_by_place);
        Heading {
            titles: self.bindings.iter().map(|it| (it.sheet_column, title(it))).collect(),
            row: self.row,
            last_row: self.last_row,
            misspelt: misspelt.collect(),
            paths: parts.map(|it| (it.sheet_column, it.path.clone())).collect(),
            columns,
            ..Heading::default()
        }
    }

    fn named(&self) -> impl Iterator<Item = &Headed> {
        self.headed.iter().filter(|it| !it.is_fixed)
    }

    fn groups<'a>(&'a self, plan: &'a TablePlan) -> impl Iterator<Item = &'a [Step]> {
        self.headed.iter().map(|it| &it.path[..]).filter(|it| plan.headers.split(it).is_none())
    }

    fn required(plan: &TablePlan) -> impl Iterator<Item = usize> {
        (0..plan.columns.len()).filter(|&it| plan.columns[it].column.is_required())
    }

    fn is_in_wide_group(&self, column: usize, plan: &TablePlan) -> bool {
        self.groups(plan).any(|group| plan.headers.path_of_column(column).starts_with(group))
    }

    /// A group's wide title counts for all its columns, as the next row may yet name them.
    pub fn fits(&self, plan: &TablePlan) -> bool {
        let is_stated = plan.schema.layout.stated.is_some() && !self.headed.is_empty();
        (is_stated || self.named().next().is_some())
            && Self::required(plan).all(|it| self.has(it) || self.is_in_wide_group(it, plan))
    }

    /// Whether it fits only through a group's wide title, which may be a label over the real header.
    pub fn may_be_labels(&self, plan: &TablePlan) -> bool {
        let is_needed = Self::required(plan).any(|it| self.is_in_wide_group(it, plan));
        let has_only_groups = self.groups(plan).count() == self.headed.len();
        plan.schema.layout.stated.is_none() && (is_needed || has_only_groups)
    }

    /// How much the row looks like the header, right or misspelt.
    pub fn likeness(&self, plan: &TablePlan) -> usize {
        let is_near = |it: &&Title| plan.headers.nearest(&it.text, |_| true).is_some();
        2 * self.named().count() + self.unknown.iter().filter(is_near).count()
    }
}

impl Headed {
    /// `None` for a group over one column, which could hold only one of its fields.
    fn new(title: &Title, path: Vec<Step>, plan: &TablePlan) -> Option<Self> {
        let title = title.clone().widened_for(plan.schema.row.at(&path)?);
        let has_room = title.is_wide() || plan.headers.split(&path).is_some();
        has_room.then_some(Self { title, path, is_fixed: false })
    }
}

fn is_ignored(title: &Title, plan: &TablePlan) -> bool {
    plan.schema.layout.ignores(&title.text) && !plan.headers.is_exact(&title.text)
}

fn fixed_columns(row: u32, titles: &[Title], plan: &TablePlan) -> Vec<Headed> {
    let fixed = plan.schema.row.fields.iter().filter_map(|field| {
        let (last, path) = (field.sheet_column?, vec![Step::Field(field.name.clone())]);
        let at = CellAddress::new(row, last);
        let blank = Title { at, last, reach: last, text: String::new(), is_struck: false };
        let mut title = titles.iter().find(|title| title.at == at).unwrap_or(&blank).clone();
        // A merged title gives way to the fields that are put under the rest of it.
        let others = plan.schema.row.fields.iter().filter_map(|it| it.sheet_column);
        if let Some(next) = others.filter(|&it| it > last).min() {
            (title.last, title.reach) = (title.last.min(next - 1), title.reach.min(next - 1));
        }
        Some(Headed { is_fixed: true, ..Headed::new(&title, path, plan)? })
    });
    fixed.collect()
}
