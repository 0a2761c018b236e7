//! Sorts a table's columns into fields, and into groups of them.

use std::collections::{HashMap, HashSet};

use sheetbake_model::{Blank, workbook::loosely};

use super::{
    Key, Target,
    paths::{Member, by_first_name, name_of, path},
    tags,
};
use crate::{
    draft::{Draft, Field, Holds, Repeat, Shape},
    sheets::{Column, Sheet, Strip, Style, Table, Value},
    words::Names,
};

pub(crate) struct Guesser<'a> {
    pub(super) table: &'a Table<'a>,
    pub(super) targets: &'a [Target],
    key: &'a Key,
    /// The key of each row.
    pub(super) own_keys: HashMap<(*const Sheet, u32), &'a str>,
}

impl<'a> Guesser<'a> {
    pub fn new(table: &'a Table<'a>, key: &'a Key, targets: &'a [Target]) -> Self {
        let keys = key.columns.iter().take(1).flat_map(|(at, _)| table.columns[*at].values());
        Self { table, targets, key, own_keys: keys.map(|it| (it.row(), it.text)).collect() }
    }

    pub fn draft(&self) -> Draft<'a> {
        let (table, mut names) = (self.table, Names::default());
        let mut draft = Draft {
            table,
            fields: Vec::new(),
            key: Vec::new(),
            row_groups: None,
            records: self.key.records,
            warnings: Vec::from_iter(self.key.warning.clone()),
        };
        let position = |column| table.columns.iter().position(|it| std::ptr::eq(it, column));
        for members in by_first_name(table.columns.iter().map(|it| (path(it), it))) {
            let (name, column) = (names.claim(&name_of(&members[0])), members[0].1);
            let key = self.key.columns.iter().find(|(at, _)| Some(*at) == position(column));
            let goes_on = members
                .iter()
                .any(|it| self.key.continued.iter().any(|&at| Some(at) == position(it.1)));
            let mut field = self.field(name, &members, self.key.records, goes_on);
            field.origins = members.iter().map(|it| it.1).collect();
            if let Some((_, shape)) = key {
                let looser = Vec::from_iter((*shape != Shape::Text).then_some(Shape::Text));
                let is_fit = match field.holds {
                    Holds::Cells { shape: Shape::Within(..), .. } => true,
                    // One column of a wide key may well refer to another table.
                    Holds::Cells { shape: Shape::Key(..), .. } => self.key.columns.len() > 1,
                    _ => false,
                };
                if !is_fit {
                    field.holds = Holds::Cells {
                        shape: shape.clone(),
                        looser,
                        is_stated: column.declared.is_some(),
                    };
                }
                (field.blank, field.doubt, field.groups) = (Blank::Refused, None, Vec::new());
                field.blank_words.clear();
                draft.key.push(field.name.clone());
            }
            field.sheet_column = column.strips[0].line().filter(|_| column.has_twin);
            draft.fields.push(field);
        }
        if let Some(strip) = &table.tags {
            let is_groups = table.header.style != Style::Luban;
            let field = tags::field(
                names.claim(if is_groups { "groups" } else { "tags" }),
                strip,
                is_groups,
            );
            draft.row_groups = matches!(field.holds, Holds::Cells { shape: Shape::Choice(_), .. })
                .then(|| field.name.clone());
            draft.fields.push(field);
        }
        draft
    }

    /// A field for each of its sheet columns, which reads whatever they hold. `None` if they are
    /// not the same in every sheet.
    pub fn apart(&self, field: &Field<'a>, names: &mut Names) -> Option<Vec<Field<'a>>> {
        let mut strips = Vec::new();
        for &whole in &field.origins {
            // A header may be merged far past its last value.
            let is_kept =
                |(at, it): &(usize, &Strip)| *at == 0 || whole.is_repeated || !it.values.is_empty();
            strips
                .extend(whole.strips.iter().enumerate().filter(is_kept).map(|(_, it)| (whole, it)));
        }
        let own = |(at, (whole, strip)): (usize, &(&Column<'a>, &Strip<'a>))| {
            let is_everywhere = strip.lines.len() == self.table.parts.len();
            let sheet_column = Some(strip.line().filter(|_| is_everywhere)?);
            let column = Column {
                strips: vec![(*strip).clone()],
                groups: whole.groups.clone(),
                ..Column::default()
            };
            let name = names.claim(&format!("{}_{}", field.name, at + 1));
            Some(Field { sheet_column, ..self.of_column(name, &column, 0) })
        };
        let is_vertical = self.table.header.vertical.is_some();
        strips.iter().enumerate().map(own).collect::<Option<_>>().filter(|_| !is_vertical)
    }

    fn field(
        &self,
        name: String,
        members: &[Member<'_, 'a>],
        rows: usize,
        goes_on: bool,
    ) -> Field<'a> {
        if let [(path, column)] = members
            && path.len() == 1
        {
            let mut field = self.of_column(name, column, rows);
            if let Holds::Group(_, repeat) = &mut field.holds
                && goes_on
            {
                (*repeat, field.blank) = (Repeat::InRows, Blank::LeftOut);
            }
            return field;
        }
        let inner: Vec<_> = members.iter().map(|(path, it)| (path[1..].to_vec(), *it)).collect();
        let is_numbered = inner.iter().all(|(path, it)| {
            path[0].parse::<u32>().is_ok_and(|it| it > 0) && it.header.contains('.')
        });
        let mut field = match is_numbered {
            true => self.numbered(name, &inner),
            false => {
                let filled = filled_rows(members.iter().map(|it| it.1));
                let repeat = if goes_on { Repeat::InRows } else { Repeat::Once };
                group(name, self.parts(inner, filled), repeat, filled >= rows)
            }
        };
        field.lines = members.iter().flat_map(|it| lines(it.1)).collect();
        field
    }

    fn parts(&self, members: Vec<Member<'_, 'a>>, rows: usize) -> Vec<Field<'a>> {
        let mut names = Names::default();
        let part =
            |members: Vec<_>| self.field(names.claim(&name_of(&members[0])), &members, rows, false);
        by_first_name(members.into_iter()).into_iter().map(part).collect()
    }

    /// `rewards.1.item` and `rewards.2.item`, or `drops.1` and `drops.2`.
    fn numbered(&self, name: String, members: &[Member<'_, 'a>]) -> Field<'a> {
        let mut merged = Vec::<(Vec<&str>, Column)>::new();
        for (path, column) in members {
            match merged.iter_mut().find(|(it, _)| it[..] == path[1..]) {
                Some((_, first)) => first.strips.extend(column.strips.clone()),
                None => {
                    merged.push((path[1..].to_vec(), Column { label: "", ..(*column).clone() }))
                }
            }
        }
        if merged.iter().any(|(path, _)| path.is_empty()) {
            let strips = members.iter().flat_map(|it| it.1.strips.clone()).collect();
            let all = Column {
                header: "[]",
                strips,
                declared: members[0].1.declared.clone(),
                ..Column::default()
            };
            return self.leaf(name, &all, 0);
        }
        let piled: Vec<_> = merged
            .iter()
            .map(|(path, it)| {
                (
                    path.clone(),
                    Column {
                        header: path[path.len() - 1],
                        strips: vec![Strip::pile(&it.strips)],
                        ..it.clone()
                    },
                )
            })
            .collect();
        let items = piled.iter().map(|it| it.1.values().count()).max().unwrap_or(0);
        let mut parts =
            self.parts(piled.iter().map(|(path, it)| (path.clone(), it)).collect(), items);
        parts.iter_mut().for_each(Field::forget_headers);
        group(name, parts, Repeat::Across, false)
    }

    pub(super) fn of_column(&self, name: String, column: &Column<'a>, rows: usize) -> Field<'a> {
        let filled = filled_rows([column].into_iter());
        let repeat = if column.is_in_rows() { Repeat::InRows } else { Repeat::Once };
        let field = if !column.children.is_empty() {
            let mut parts = self
                .parts(column.children.iter().map(|it| (vec![it.name()], it)).collect(), filled);
            for part in &mut parts {
                part.headers.retain(|it| loosely(it) != loosely(&part.name));
            }
            group(name, parts, repeat, filled >= rows)
        } else if let Some((parts, is_repeated)) = self.in_order(column, filled) {
            let repeat =
                if is_repeated && repeat == Repeat::Once { Repeat::Across } else { repeat };
            group(name, parts, repeat, filled >= rows)
        } else {
            self.leaf(name, column, rows)
        };
        Field {
            headers: [column.header]
                .into_iter()
                .chain(column.other_headers.clone())
                .filter(|it| !it.is_empty())
                .collect(),
            label: column.label,
            remark: column.remark,
            groups: column.groups.clone(),
            lines: lines(column).collect(),
            ..field
        }
    }
}

fn group<'a>(name: String, parts: Vec<Field<'a>>, repeat: Repeat, is_full: bool) -> Field<'a> {
    let is_required =
        is_full && repeat == Repeat::Once && parts.iter().any(|it| it.blank == Blank::Refused);
    let blank = if is_required { Blank::Refused } else { Blank::LeftOut };
    Field { blank, ..Field::new(name, Holds::Group(parts, repeat)) }
}

fn lines<'a>(column: &Column<'a>) -> impl Iterator<Item = (&'a Sheet, u32)> {
    column.strips.iter().flat_map(|it| it.lines.iter().copied())
}

fn filled_rows<'c, 'a: 'c>(columns: impl Iterator<Item = &'c Column<'a>>) -> usize {
    HashSet::<_>::from_iter(columns.flat_map(Column::values).map(Value::row)).len()
}
