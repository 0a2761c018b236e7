//! Reads what the rows of a header say of each column.

use std::collections::{BTreeMap, HashMap};

use sheetbake_import::GridCell;
use sheetbake_model::workbook::loosely;

use super::{
    Column, Declared, Definitions, Form, Header, Sheet, Strip, Value, declared::option,
    known_groups,
};
use crate::words::as_name;

pub(super) struct Reader<'a, 'h> {
    pub sheet: &'a Sheet,
    pub header: &'h Header,
    pub definitions: &'h Definitions,
    /// By sheet column.
    pub cells: BTreeMap<u32, Vec<Value<'a>>>,
}

impl<'a> Reader<'a, '_> {
    fn text(&self, row: Option<u32>, column: u32) -> &'a str {
        row.map_or("", |row| self.sheet.text(row, column))
    }

    pub fn strip(&self, column: u32) -> Strip<'a> {
        let values = self.cells.get(&column).cloned().unwrap_or_default();
        Strip {
            lines: vec![(self.sheet, column)],
            label: self.text(self.header.labels, column),
            values,
        }
    }

    pub fn column(&self, name: &'a GridCell) -> Column<'a> {
        let Header { types, groups, options, .. } = *self.header;
        let [types, groups, options] =
            [types, groups, options].map(|it| self.text(it, name.column));
        let tags = name.text.split_once('#').map_or("", |(_, tags)| tags);
        // NoahGameFrame heads its row of types with this word, in the column of the keys.
        let declared = Declared::parse(types).filter(|_| types != "Type");
        let declared =
            declared.map(|it| self.definitions.resolve(it.tagged(tags).with_options(options)));
        let declared = declared
            .or_else(|| part_of(self.header.row_type.as_ref(), name.text.trim_start_matches('*')));
        let own_groups = || groups.split(',').map(|it| it.trim().to_owned()).collect();
        Column {
            groups: known_groups(groups).unwrap_or_else(own_groups),
            default: option(options, "Default").or(option(tags, "default")),
            ..self.nested(name, self.header.names, &self.header.inner_names, declared)
        }
    }

    fn nested(
        &self,
        name: &'a GridCell,
        row: u32,
        inner_rows: &[u32],
        declared: Option<Declared>,
    ) -> Column<'a> {
        let span = self.sheet.span(row, name.column);
        let children = inner_rows.split_first().map_or_else(Vec::new, |(&row, inner_rows)| {
            let is_inside = |it: &&GridCell| span.contains(&it.column) && !it.text.starts_with('#');
            let child = |it: &'a GridCell| {
                self.nested(it, row, inner_rows, part_of(declared.as_ref(), &it.text))
            };
            gather_repeated(self.sheet.cells(row).iter().filter(is_inside).map(child))
        });
        // A label that is merged as widely as the header is the header's own.
        let own = |row: Option<u32>| {
            let is_own = row.is_some_and(|row| {
                span.clone().skip(1).all(|it| self.sheet.text(row, it).is_empty())
            });
            if is_own { self.text(row, name.column) } else { "" }
        };
        Column {
            header: &name.text,
            label: own(self.header.labels),
            remark: own(self.header.remarks),
            strips: span.clone().map(|it| self.strip(it)).collect(),
            declared,
            children,
            ..Column::default()
        }
    }
}

/// The stated type of what a name under a merged header stands for.
fn part_of(whole: Option<&Declared>, name: &str) -> Option<Declared> {
    match &whole?.form {
        Form::Struct(fields) => fields.iter().find(|it| it.0 == name).map(|it| it.1.clone()),
        Form::Map(value) if matches!(value.form, Form::Plain(_)) && name != "$key" => {
            Some((**value).clone())
        }
        Form::List(inner) | Form::Map(inner) => part_of(Some(inner), name),
        _ => None,
    }
}

/// A header that stands several times is a list, unless its stated type is none.
pub(super) fn gather_repeated<'a>(all: impl Iterator<Item = Column<'a>>) -> Vec<Column<'a>> {
    let (mut columns, mut places) = (Vec::<Column>::new(), HashMap::new());
    for mut column in all {
        let at = *places.entry(loosely(&as_name(column.name()))).or_insert(columns.len());
        if let Some(first) = columns.get_mut(at) {
            let is_list = first.declared.is_none() || first.is_list();
            let is_same = loosely(first.header) == loosely(column.header)
                && (column.declared.is_none() || column.declared == first.declared);
            if is_list
                && is_same
                && first.children.is_empty()
                && column.children.is_empty()
                && !first.has_twin
            {
                first.strips.append(&mut column.strips);
                first.is_repeated = true;
                continue;
            }
            (first.has_twin, column.has_twin) = (true, true);
        }
        columns.push(column);
    }
    columns
}
