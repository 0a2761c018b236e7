//! The enums, structs and tables that Luban and tabtoy define in sheets of their own.

use std::collections::{BTreeMap, HashMap};

use super::{Column, Declared, Form, Header, Part, Sheet, declared::option};
use crate::draft::{Choices, Shape};

const LUBAN_FILES: [&str; 3] = ["__enums__", "__beans__", "__tables__"];
const TABTOY_SHEET: &str = "@Types";
/// A struct may hold itself.
const DEEPEST_STRUCT: usize = 4;

#[derive(Default)]
pub(crate) struct Definitions {
    /// By their names without a namespace.
    types: HashMap<String, Declared>,
    tables: Vec<Listed>,
}

/// A table, and one of the files, sheets or folders that hold it.
struct Listed {
    name: String,
    key: Option<Vec<String>>,
    /// The struct that states its columns, where its header does not.
    row_type: String,
    /// The end of the path, as the folder that it starts from is not known.
    path: String,
    sheet: Option<String>,
}

/// The text of a row's cells by their headers.
type Line<'a> = HashMap<&'a str, &'a str>;

impl Definitions {
    pub fn are_in(sheet: &Sheet) -> bool {
        LUBAN_FILES.contains(&sheet.stem.as_str()) || sheet.name() == TABTOY_SHEET
    }

    pub fn gather(sheets: &[Sheet]) -> Self {
        let mut all = Self::default();
        for sheet in sheets.iter().filter(|it| Self::are_in(it)) {
            let header = match sheet.name() {
                TABTOY_SHEET => Some(Header { names: 1, data: 3, ..Header::default() }),
                _ => Header::find(sheet),
            };
            let Some(header) = header else { continue };
            let lines = lines(&Part::new(sheet, header, &Self::default()).columns);
            let records = lines.chunk_by(|_, next| !next.contains_key("full_name"));
            match sheet.stem.as_str() {
                "__enums__" => records.for_each(|it| all.add_luban_enum(it)),
                "__beans__" => records.for_each(|it| all.add_luban_bean(it, &lines)),
                "__tables__" => lines.iter().for_each(|it| all.add_luban_table(it)),
                _ => all.add_tabtoy(&lines, sheet),
            }
        }
        all
    }

    /// A stated type, with what is defined put in the place of its name.
    pub fn resolve(&self, declared: Declared) -> Declared {
        self.resolve_within(declared, DEEPEST_STRUCT)
    }

    fn resolve_within(&self, mut declared: Declared, depth: usize) -> Declared {
        let inner = |it: &mut Declared, depth| *it = self.resolve_within(std::mem::take(it), depth);
        match &mut declared.form {
            Form::List(item) | Form::Map(item) => inner(item, depth),
            Form::Struct(fields) => fields.iter_mut().for_each(|(_, it)| inner(it, depth)),
            Form::Named(name)
                if depth > 0
                    && let Some(defined) = self.types.get(local(name)) =>
            {
                let defined = self.resolve_within(defined.clone(), depth - 1);
                declared.form = defined.form;
                if declared.separators.is_empty() {
                    declared.separators = defined.separators;
                }
            }
            _ => {}
        }
        declared
    }

    /// Gives a header the name, key and row type of the table that its sheet is listed under.
    pub fn add_to(&self, header: &mut Header, sheet: &Sheet) {
        let holds = |it: &&Listed| {
            format!("/{}/", sheet.path).contains(&format!("/{}/", it.path))
                && it.sheet.as_ref().is_none_or(|name| name == sheet.name())
        };
        if let Some(listed) = self.tables.iter().find(holds) {
            (header.table, header.key) = (Some(listed.name.clone()), listed.key.clone());
            header.row_type = Some(self.resolve(Form::Named(listed.row_type.clone()).into()));
        }
    }

    fn add_enum<'a>(
        &mut self,
        name: &str,
        items: impl Iterator<Item = (&'a str, Option<&'a str>)>,
    ) {
        let all =
            items.map(|(value, title)| (value.to_owned(), title.map(str::to_owned))).collect();
        let choices = Choices { name: Some(local(name).to_owned()), all };
        self.types.insert(local(name).to_owned(), Form::Plain(Shape::Choice(choices)).into());
    }

    fn add_struct<'a>(
        &mut self,
        name: &str,
        separators: &str,
        fields: impl Iterator<Item = (&'a str, &'a str)>,
    ) {
        let field = |(name, holds): (&str, _)| {
            (name.to_owned(), Declared::parse(holds).unwrap_or_default())
        };
        let fields: Vec<_> = fields.map(field).collect();
        if !fields.is_empty() {
            let declared =
                Declared { separators: separators.to_owned(), ..Form::Struct(fields).into() };
            self.types.insert(local(name).to_owned(), declared);
        }
    }

    fn add_luban_enum(&mut self, lines: &[Line]) {
        // Several flags may stand in one cell.
        if !text(&lines[0], "flags").eq_ignore_ascii_case("true") {
            let items =
                lines.iter().filter_map(|it| Some((*it.get(".name")?, it.get(".alias").copied())));
            self.add_enum(text(&lines[0], "full_name"), items);
        }
    }

    fn add_luban_bean(&mut self, lines: &[Line], all: &[Line]) {
        let name = text(&lines[0], "full_name");
        let is_parent = all.iter().any(|it| local(text(it, "parent")) == local(name));
        if !is_parent && !lines[0].contains_key("parent") {
            let fields = lines.iter().filter_map(|it| Some((*it.get(".name")?, text(it, ".type"))));
            self.add_struct(name, text(&lines[0], "sep"), fields);
        }
    }

    fn add_luban_table(&mut self, line: &Line) {
        let name = local(text(line, "full_name"));
        let key = match (text(line, "mode"), text(line, "index")) {
            ("one" | "singleton", _) | ("list", "") => Some(Vec::new()),
            (_, "") => None,
            // `a,b` is two keys, and `a+b` one key of two columns.
            (_, index) => index.split(',').next().map(|it| it.split('+').map(Into::into).collect()),
        };
        for input in text(line, "input").split(',').map(str::trim).filter(|it| !it.is_empty()) {
            let (folder, file) = input.rsplit_once('/').unwrap_or(("", input));
            let (named, file) =
                file.split_once('@').map_or((None, file), |(it, file)| (Some(it), file));
            let path = [folder, file].into_iter().filter(|it| !it.is_empty());
            self.tables.push(Listed {
                name: name.strip_prefix("Tb").unwrap_or(name).to_owned(),
                key: key.clone(),
                row_type: text(line, "value_type").to_owned(),
                path: Vec::from_iter(path).join("/"),
                sheet: named.map(str::to_owned),
            });
        }
    }

    fn add_tabtoy(&mut self, lines: &[Line], sheet: &Sheet) {
        if let Some(name) = option(sheet.text(0, 0), "TableName") {
            let (name, path) = (name.to_owned(), sheet.path.clone());
            self.tables.push(Listed {
                name,
                key: None,
                row_type: String::new(),
                path,
                sheet: None,
            });
        }
        // Its structs are written as `name: value` in any order, which no pattern reads.
        let enums = lines.chunk_by(|left, right| left.get("ObjectType") == right.get("ObjectType"));
        for lines in enums.filter(|it| it[0].contains_key("Value")) {
            let items = lines.iter().map(|it| (text(it, "FieldName"), it.get("Alias").copied()));
            self.add_enum(text(&lines[0], "ObjectType"), items);
        }
    }
}

/// A name without its namespace.
fn local(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

fn text<'a>(line: &Line<'a>, header: &str) -> &'a str {
    line.get(header).copied().unwrap_or_default()
}

/// The header of a column within another starts with a dot.
fn lines<'a>(columns: &[Column<'a>]) -> Vec<Line<'a>> {
    let mut lines = BTreeMap::<u32, Line>::new();
    let mut add = |header: &'a str, column: &Column<'a>| {
        for value in column.values() {
            lines.entry(value.at.row).or_default().insert(header, value.text);
        }
    };
    for column in columns {
        add(column.header, column);
        for child in &column.children {
            let inner =
                [".name", ".alias", ".type"].into_iter().find(|it| it[1..] == *child.header);
            inner.into_iter().for_each(|header| add(header, child));
        }
    }
    lines.into_values().collect()
}
