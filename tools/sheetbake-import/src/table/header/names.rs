//! Which column, or which part of one, a header names.

use std::collections::HashMap;

use sheetbake_model::{Column, Field, Kind, Record, Step, Type, workbook::loosely};
use sheetbake_spelling::{is_same_in_either_script, nearest};

use crate::value::trim;

/// Groups multiply their fields' aliases, so that only so many spellings are kept of a column.
const MAX_SPELLINGS: usize = 256;
/// A longer text is a remark, and is not taken apart.
const MAX_DOTTED_BYTES: usize = 512;
const DOTS: [char; 2] = ['.', '．'];
/// The item of a header that gives no number, such as `rewards.count`.
pub(super) const UNNUMBERED: Step = Step::Item(u32::MAX);

/// A spelling that two things share names neither.
type Spellings<T> = HashMap<String, Option<T>>;

/// Every path here starts at the row.
pub(crate) struct HeaderNames<'a> {
    row: &'a Record,
    paths: Vec<Vec<Step>>,
    positions: HashMap<Vec<Step>, usize>,
    /// From the surest to the loosest: the name, the name loosely, then any title or alias.
    levels: [Spellings<usize>; 3],
    groups: Spellings<Vec<Step>>,
    /// The `x-aliases` of nested fields, each of which is a whole header.
    aliases: Spellings<Vec<Step>>,
}

impl<'a> HeaderNames<'a> {
    pub fn new<'c>(row: &'a Record, columns: impl Iterator<Item = &'c Column<'c>>) -> Self {
        let (paths, positions, levels, groups, aliases) = Default::default();
        let mut names = Self { row, paths, positions, levels, groups, aliases };
        for (position, column) in columns.enumerate() {
            let fields = Vec::from_iter(column.path());
            let path = Vec::from_iter(fields.iter().map(|it| Step::Field(it.name.clone())));
            add(&mut names.levels[0], column.name(), position);
            add(&mut names.levels[1], loosely(&column.name()), position);
            spellings(&fields).into_iter().for_each(|it| add(&mut names.levels[2], it, position));
            for depth in 1..fields.len() {
                let of_group = spellings(&fields[..depth]).into_iter();
                of_group.for_each(|it| add(&mut names.groups, it, path[..depth].to_vec()));
            }
            names.positions.insert(path.clone(), position);
            names.paths.push(path);
        }
        for field in &row.fields {
            names.add_aliases(&field.holds, &[Step::Field(field.name.clone())]);
        }
        names
    }

    fn add_aliases(&mut self, holds: &Type, path: &[Step]) {
        if holds.notation.is_some() {
            return;
        }
        if let Kind::List(item) = &holds.kind {
            let step = if holds.is_in_rows { Step::EachRow } else { UNNUMBERED };
            return self.add_aliases(item, &[path, &[step]].concat());
        }
        for field in holds.fields() {
            let path = [path, &[Step::Field(field.name.clone())]].concat();
            field.aliases.iter().for_each(|it| add(&mut self.aliases, loosely(it), path.clone()));
            self.add_aliases(&field.holds, &path);
        }
    }

    /// The column that a header names as a whole.
    pub fn column(&self, header: &str) -> Option<usize> {
        let [exact, looser @ .., loosest] = &self.levels;
        if let Some(column) = exact.get(trim(header)) {
            return *column;
        }
        let header = Some(loosely(header)).filter(|header| !header.is_empty())?;
        match looser.iter().find_map(|level| level.get(&header)) {
            Some(column) => *column,
            None => only(meanings(loosest, &header)),
        }
    }

    /// The columns that a header names only once its script is changed.
    pub fn in_other_script(&self, header: &str) -> Vec<usize> {
        if header.is_ascii() {
            return Vec::new();
        }
        let header = loosely(header);
        match self.levels[2].contains_key(&header) {
            true => Vec::new(),
            false => meanings(&self.levels[2], &header).into_iter().flatten().collect(),
        }
    }

    /// Whether a header would be a column of its own, if its end were a language of the project.
    pub fn may_name_a_language(&self, header: &str) -> bool {
        let (start, end) = halves(header).next_back().unwrap_or(("", header));
        let record = match self.typed_path(start).and_then(|path| self.row.at(&path)) {
            Some(holds) if let Kind::Record(record) = &holds.item().kind => record,
            None if start.is_empty() => self.row,
            _ => return false,
        };
        let is_tag = end.split(['-', '_']).next().is_some_and(|it| matches!(it.len(), 2 | 3));
        record.languages.is_some() && end.is_ascii() && is_tag
    }

    pub fn is_exact(&self, header: &str) -> bool {
        self.levels[0].contains_key(header)
    }

    pub fn path_of_column(&self, column: usize) -> &[Step] {
        &self.paths[column]
    }

    /// The path to the group, the column or the part of a column that a header names.
    pub fn path(&self, header: &str) -> Option<Vec<Step>> {
        self.path_by(header, Numbers::OfColumns)
    }

    /// The same for a command, in which an item without a number is [`Step::EachRow`].
    pub fn typed_path(&self, text: &str) -> Option<Vec<Step>> {
        let steps = self.path_by(text, Numbers::OfAllItems)?.into_iter();
        Some(steps.map(|step| if step == UNNUMBERED { Step::EachRow } else { step }).collect())
    }

    fn path_by(&self, header: &str, numbers: Numbers) -> Option<Vec<Step>> {
        if let Some(column) = self.column(header) {
            return Some(self.paths[column].clone());
        }
        let loose = Some(loosely(header)).filter(|it| !it.is_empty())?;
        let dotted = || {
            halves(header).find_map(|(head, rest)| {
                let path = &self.paths[self.column(head)?];
                Some([path.clone(), steps_in(self.row.at(path)?, rest, numbers)?].concat())
            })
        };
        let known = |spellings: &Spellings<Vec<Step>>| only(meanings(spellings, &loose));
        known(&self.groups).or_else(|| known(&self.aliases)).or_else(dotted)
    }

    /// The column that a path lies in, and the steps from there. `None` for the path to a group.
    pub fn split<'p>(&self, path: &'p [Step]) -> Option<(usize, &'p [Step])> {
        (1..=path.len()).find_map(|end| Some((*self.positions.get(&path[..end])?, &path[end..])))
    }

    /// The last column of the innermost group that a path lies in.
    pub fn last_of_group(&self, path: &[Step]) -> Option<usize> {
        let within = |end| self.paths.iter().rposition(|it| it.starts_with(&path[..end]));
        (1..=path.len()).rev().find_map(within)
    }

    /// The wanted column that a header was most likely meant to name.
    pub fn nearest(&self, header: &str, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let spellings =
            self.levels[2].iter().filter_map(|(name, it)| Some((name.as_str(), (*it)?)));
        nearest(header, spellings.filter(|&(_, column)| is_wanted(column)))
    }

    /// The fields that may follow the longest start of a header that names something.
    pub fn fields_after(&self, header: &str) -> Vec<&'a Field> {
        let start = halves(header).rev().find_map(|(head, _)| self.typed_path(head));
        start.and_then(|path| self.row.at(&path)).map_or_else(Vec::new, |it| it.item().fields())
    }
}

/// The steps to the part of a value that a text such as `2.count` names.
pub(super) fn within(holds: &Type, text: &str) -> Option<Vec<Step>> {
    steps_in(holds, text, Numbers::OfColumns)
}

/// Which items a text may give a number. No header can number those that have a row each.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    OfColumns,
    OfAllItems,
}

fn steps_in(holds: &Type, text: &str, numbers: Numbers) -> Option<Vec<Step>> {
    if holds.notation.is_some() || text.is_empty() {
        return None;
    }
    let under = |step, holds, rest: Option<&str>| {
        Some(
            [vec![step], rest.map_or(Some(Vec::new()), |rest| steps_in(holds, rest, numbers))?]
                .concat(),
        )
    };
    let (first, rest) = halves(text).next().map_or((text, None), |(it, rest)| (it, Some(rest)));
    match &holds.kind {
        Kind::List(item) if holds.is_in_rows && numbers == Numbers::OfColumns => {
            under(Step::EachRow, item, Some(text))
        }
        Kind::List(item) => match loosely(first).parse::<u16>() {
            Ok(number) => under(Step::Item(number.into()), item, rest),
            Err(_) => under(UNNUMBERED, item, Some(text)),
        },
        Kind::Map(map) if map.value.kind.is_compound() => {
            under(Step::Key(first.into()), &map.value, rest)
        }
        Kind::Map(_) => Some(vec![Step::Key(text.into())]),
        _ => {
            let fields = holds.fields();
            let mut splits =
                [(text, None)].into_iter().chain(halves(text).map(|(a, b)| (a, Some(b))));
            splits.find_map(|(name, rest)| {
                let named = fields_named(&fields, name);
                named
                    .into_iter()
                    .find_map(|it| under(Step::Field(it.name.clone()), &it.holds, rest))
            })
        }
    }
}

/// Variants of a union may share a name. A title that fields of two names share names neither.
fn fields_named<'f>(fields: &[&'f Field], text: &str) -> Vec<&'f Field> {
    let loose = loosely(text);
    let tests: [&dyn Fn(&Field) -> bool; 4] = [
        &|field| field.name == text,
        &|field| loosely(&field.name) == loose,
        &|field| field.headers().any(|it| loosely(it) == loose),
        &|field| field.headers().any(|it| is_same_in_either_script(&loosely(it), &loose)),
    ];
    let passing = |test: &dyn Fn(&Field) -> bool| {
        Vec::from_iter(fields.iter().copied().filter(|it| test(it)))
    };
    let named = tests.into_iter().map(passing).find(|named| !named.is_empty());
    named.filter(|all| all.iter().all(|it| it.name == all[0].name)).unwrap_or_default()
}

/// The text before and after each of its dots.
fn halves(text: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    let dots = text.match_indices(DOTS).filter(|_| text.len() <= MAX_DOTTED_BYTES);
    dots.map(|(at, dot)| (trim(&text[..at]), trim(&text[at + dot.len()..])))
}

/// What a loose spelling names, or else each thing that it names in the other Chinese script.
fn meanings<T: Clone + Ord>(spellings: &Spellings<T>, loose: &str) -> Vec<Option<T>> {
    let mut all = match spellings.get(loose) {
        Some(meant) => vec![meant.clone()],
        None if loose.is_ascii() => Vec::new(),
        None => {
            let alike = spellings.iter().filter(|it| is_same_in_either_script(it.0, loose));
            alike.map(|(_, meant)| meant.clone()).collect()
        }
    };
    all.sort();
    all.dedup();
    all
}

fn only<T>(mut meanings: Vec<Option<T>>) -> Option<T> {
    meanings.pop().filter(|_| meanings.is_empty())?
}

fn add<T: PartialEq + Clone>(spellings: &mut Spellings<T>, spelling: String, meant: T) {
    spellings.entry(spelling).or_insert_with(|| Some(meant.clone())).take_if(|it| *it != meant);
}

fn spellings(path: &[&Field]) -> Vec<String> {
    path.iter().fold(vec![String::new()], |parents, field| {
        let joined = |parent: &String, header| match parent.as_str() {
            "" => loosely(header),
            _ => format!("{parent}.{}", loosely(header)),
        };
        let all = parents.iter().flat_map(|parent| field.headers().map(|it| joined(parent, it)));
        all.take(MAX_SPELLINGS).collect()
    })
}
