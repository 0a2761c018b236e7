//! The columns that tell a table's rows apart.

use std::collections::{HashMap, HashSet};

use sheetbake_import::{Diagnostic, Reading};
use sheetbake_model::workbook::loosely;
use sheetbake_types::message;

use super::{Target, at_cells, references::key_text, scalar};
use crate::{
    draft::Shape,
    sheets::{Column, Form, Style, Table, Value},
    words::{is_among, is_short},
};

const KEY_NAMES: &str = "id key 編號 编号 代號 代号 主鍵 主键";

#[derive(Default)]
pub(crate) struct Key {
    /// Where they stand in the table, and their types.
    pub columns: Vec<(usize, Shape)>,
    /// The columns that go on in rows which have no key.
    pub continued: Vec<usize>,
    pub records: usize,
    /// Why the column that is called a key is none.
    pub warning: Option<Diagnostic>,
}

impl Key {
    pub fn of(table: &Table) -> Self {
        let none = Self { records: table.rows, ..Self::default() };
        let position = |test: &dyn Fn(&Column) -> bool| table.columns.iter().position(test);
        if table.header.vertical.is_some() {
            return none;
        }
        let is_plain = table.header.style == Style::Plain;
        let named = match &table.header.key {
            Some(names) => names
                .iter()
                .map(|name| position(&|it| loosely(it.name()) == loosely(name)))
                .collect(),
            None => position(&|it| is_among(it.name(), if is_plain { KEY_NAMES } else { "id" }))
                .or_else(|| position(&|it| it.header.starts_with('$') && it.header != "$type"))
                .map(|it| vec![it]),
        };
        // Any three columns are apt to differ in every row, so only a row of types speaks for as many.
        let widest = if is_plain { 2 } else { 3 };
        let first = |width| Self::try_columns(table, &Vec::from_iter(0..width)).ok();
        let mut wider = (2..=widest.min(table.columns.len().saturating_sub(1))).filter_map(first);
        let mut wider = || wider.next().filter(|key| key.is_a_grid(table));
        match named.as_deref().map(|it| Self::try_columns(table, it)) {
            Some(Ok(key)) => key,
            Some(Err(warning)) => {
                wider().unwrap_or(Self { warning: warning.map(|it| *it), ..none })
            }
            None => match first(1) {
                Some(key) if key.is_likely(table) => key,
                Some(_) => none,
                None => wider().unwrap_or(none),
            },
        }
    }

    /// The table as something to refer to.
    pub fn target(&self, table: &Table) -> Option<Target> {
        let [(at, shape)] = &self.columns[..] else { return None };
        let is_numeric = matches!(shape, Shape::Integer(_));
        let keys = table.columns[*at].values().map(|it| key_text(it, is_numeric)).collect();
        Some(Target { name: table.name.clone(), is_numeric, keys })
    }

    fn try_columns(table: &Table, all: &[usize]) -> Result<Self, Option<Box<Diagnostic>>> {
        let (&first, _) = all.split_first().ok_or(None)?;
        let columns = all.iter().map(|&at| Some((at, shape(table.columns.get(at)?)?)));
        let columns: Vec<_> = columns.collect::<Option<_>>().ok_or(None)?;
        let mut keys = HashMap::<_, Vec<String>>::new();
        for (at, shape) in &columns {
            for value in table.columns[*at].values().filter(|it| all.len() > 1 || !it.is_inherited)
            {
                keys.entry(value.row())
                    .or_default()
                    .push(key_text(value, matches!(shape, Shape::Integer(_))));
            }
        }
        let (name, mut seen) = (table.columns[first].name(), HashSet::new());
        let fault = |values: &[Value], message: &dyn Fn(&str) -> _| {
            let help = message!(
                "so the schema has no key; if the cell is wrong, mend it and add \"x-key\": \"{name}\"",
                "因此結構描述沒有主鍵；如果是儲存格填錯了，請修正它，並加上 \"x-key\": \"{name}\""
            );
            at_cells(values, name, message).map(|it| Box::new(it.with_help(help)))
        };
        let is_again = |it: &&Value| keys.get(&it.row()).is_some_and(|key| !seen.insert(key));
        let again = Vec::from_iter(table.columns[first].values().filter(is_again).copied());
        if !again.is_empty() || keys.values().any(|it| it.len() < all.len()) {
            return Err(fault(&again, &|key| {
                message!("the key \"{key}\" is used twice", "主鍵「{key}」重複了")
            }));
        }
        let is_keyless = |it: &&Value| !it.is_inherited && !keys.contains_key(&it.row());
        let has_keyless = |&at: &usize| table.columns[at].values().any(|it| is_keyless(&it));
        let continued: Vec<_> = (0..table.columns.len()).filter(has_keyless).collect();
        // One row with no key is likelier a slip than the rest of a record.
        let is_habit = 4 * keys.len() <= 3 * table.rows && keys.len() + 1 < table.rows;
        let is_meant = is_habit || table.columns[first].values().any(|it| it.is_inherited);
        let can_go_on = |it: &Column| {
            it.is_in_rows() || (is_meant && (it.name().contains('.') || !it.children.is_empty()))
        };
        let slips = continued.iter().map(|&at| &table.columns[at]).filter(|it| !can_go_on(it));
        let line = table.columns[first].strips[0].line();
        let mut slips = Vec::from_iter(slips.flat_map(Column::values).filter(is_keyless).copied());
        slips.iter_mut().for_each(|it| it.at.column = line.unwrap_or(it.at.column));
        slips.sort_by_key(|it| it.at);
        match slips.is_empty() {
            true => Ok(Self { columns, continued, records: keys.len(), warning: None }),
            false => Err(fault(&slips, &|_| message!("this row has no key", "這一列沒有主鍵"))),
        }
    }

    /// Whether a first column that never repeats does so by more than chance.
    fn is_likely(&self, table: &Table) -> bool {
        let values = Vec::from_iter(table.columns[0].values());
        let rises = values.windows(2).all(|pair| match (pair[0].reading, pair[1].reading) {
            (Reading::Number(above), Reading::Number(below)) => above <= below,
            _ => true,
        });
        // The other tools take the first column, unless a table is one row of settings.
        let is_short = values.iter().all(|it| is_short(it.text));
        self.records > 1 && (table.header.style != Style::Plain || (rises && is_short))
    }

    /// Whether each column of a wide key repeats, as heroes and their levels do.
    fn is_a_grid(&self, table: &Table) -> bool {
        self.columns.iter().all(|(at, _)| {
            let distinct = HashSet::<_>::from_iter(table.columns[*at].values().map(|it| it.text));
            3 * distinct.len() <= 2 * self.records
        })
    }
}

/// `None` for a column that cannot be a key.
fn shape(column: &Column) -> Option<Shape> {
    let values =
        Vec::from_iter(column.values().filter(|it| it.reading != Reading::Faulty).copied());
    let guessed = scalar::of(&values);
    if column.strips.len() > 1 || column.is_list() || column.name().contains(['.', ':']) {
        return None;
    }
    match (column.declared.as_ref().map(|it| &it.form), guessed) {
        (Some(Form::Plain(shape @ (Shape::Text | Shape::Choice(_) | Shape::Integer(_)))), _) => {
            Some(shape.clone())
        }
        (Some(Form::Named(_)) | None, Some(shape @ (Shape::Integer(_) | Shape::Date))) => {
            Some(shape)
        }
        (Some(Form::Named(_)) | None, None) => Some(Shape::Text),
        _ => None,
    }
}
