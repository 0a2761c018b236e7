//! Changes cells of one row, once the whole content is known to be valid with them.

use std::{collections::BTreeMap, process::ExitCode};

use sheetbake_import::{Heading, ImportedTable, Interpreter};
use sheetbake_model::Schema;
use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{Cell, EditError, Value, Workbook};

use super::{
    Content, Progress, Refusal,
    draft::{Draft, refused},
    target::Target,
};
use crate::{Place, ReportStyle};

/// The row and the cells that `set` changes. Flatten it into a clap command.
///
/// ```
/// # use sheetbake_types::{Id, Table, Text, row};
/// # #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
/// # struct Item { id: Id<Item>, price: u32 }
/// # row!(Item in "items", key id: Text);
/// # #[derive(serde::Deserialize, schemars::JsonSchema)]
/// # struct Content { items: Table<Item> }
/// # let folder = tempfile::tempdir()?;
/// # let content = folder.path();
/// use clap::Parser;
/// use sheetbake::{Pipeline, Report, ReportStyle};
///
/// #[derive(Parser)]
/// struct Set {
///     table: String,
///     #[command(flatten)]
///     set: sheetbake::Set,
///     #[command(flatten)]
///     style: ReportStyle,
/// }
///
/// let Set { table, set, style } = Set::parse_from(["set", "items", "axe", "price=40", "--add"]);
/// let pipeline = Pipeline::<Content>::new("my_game");
/// # pipeline.sync(content, &style);
/// pipeline.set(content, &table, &set, &style);
///
/// let (loaded, _) = pipeline.load(content, &mut Report::default()).unwrap();
/// assert_eq!(loaded.items.find("axe").unwrap().price, 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Set {
    /// The row's key; in a table that has no key, the row's number in the sheet
    key: String,

    /// A column's name or title, and what to put there; nothing after = clears the cell
    #[arg(value_name = "COLUMN=VALUE", value_parser = assignment, required_unless_present = "add")]
    cells: Vec<(String, String)>,

    /// Add the row, below the last one
    #[arg(long)]
    add: bool,

    /// Let a value take the place of a formula
    #[arg(long)]
    overwrite_formulas: bool,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (column, value) = text.split_once('=').ok_or("write it as COLUMN=VALUE")?;
    Ok((column.to_owned(), value.to_owned()))
}

impl Set {
    pub(crate) fn run(&self, content: &Content, table: &str, style: &ReportStyle) -> ExitCode {
        content.edit(Some(table), style, |progress| self.apply(content, table, progress))
    }

    fn apply(&self, content: &Content, name: &str, progress: &mut Progress) -> Result<(), Refusal> {
        let index = content.schemas.iter().position(|schema| schema.name == name);
        let index = index.ok_or_else(|| no_table(content, name))?;
        let import = content.import()?;
        let (schema, table) = (&content.schemas[index], &import.tables[index]);
        let source = table.source();
        let Some((path, heading)) = source.file.as_ref().zip(table.heading()) else {
            return Err(Refusal(import.diagnostics));
        };
        let failed = |error| refused(&error, source.clone());
        sheetbake_xlsx::refuse_if_open(path).map_err(failed)?;
        let mut draft = Draft::open(path)?;
        let sheet = source.sheet.as_deref().unwrap_or_default();
        let interpreter = Interpreter::new(schema, content.notations).map_err(|it| vec![it])?;
        let row = self.row(schema, table, heading, &mut draft.workbook)?;
        let cells = draft.workbook.cells(sheet).map_err(failed)?;
        let target = Target { schema, table, heading, sheet, interpreter, cells };

        let (assignments, mut changes) = (self.assignments(&target)?, Vec::new());
        if self.add {
            let typed =
                Vec::from_iter(assignments.keys().flat_map(|it| &heading.columns[*it]).copied());
            draft.workbook.fill_calculated_columns(sheet, row, &typed).map_err(failed)?;
        }
        for (column, typed) in assignments {
            for (at, value) in target.cells_for(row, column, typed)? {
                changes.extend(self.write(&target, &mut draft.workbook, column, at, value)?);
            }
        }
        let draft = draft.finish()?;
        let tables = draft.validate(content, &mut progress.report)?;
        let keys = tables.imported().nth(index).map(ImportedTable::keys).unwrap_or_default();
        if !schema.key.is_empty() && keys.iter().all(|(_, at)| at.row != row) {
            let message = message!(
                "the row would be read as a comment or a blank, not as data",
                "這一列會被當成備註或空白列，而不是資料"
            );
            return Err(Refusal::new(message, source.clone()));
        }
        if !changes.is_empty() {
            draft.save(&mut progress.report)?;
        }
        progress.done = changes;
        Ok(())
    }

    fn row(
        &self,
        schema: &Schema,
        imported: &ImportedTable,
        heading: &Heading,
        workbook: &mut Workbook,
    ) -> Result<u32, Refusal> {
        let (key, table, place) = (&self.key, &schema.name, imported.source());
        let refuse = |message| Refusal::new(message, place.clone());
        let rows = imported.data_rows();
        if schema.key.is_empty() {
            let row = key.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
            return row.filter(|row| rows.contains(row) && !self.add).ok_or_else(|| {
                refuse(message!(
                    "{table} has no key, so give the number of a row that it has; no row can be added",
                    "{table} 沒有主鍵，請指定現有資料列的列號；也無法新增資料列"
                ))
            });
        }
        let found = imported.keys().into_iter().find(|(it, _)| it == key);
        match (found, self.add) {
            (Some((_, at)), false) => Ok(at.row),
            (None, true) => {
                let (sheet, data) =
                    (place.sheet.as_deref().unwrap_or_default(), rows.first().zip(rows.last()));
                let row =
                    workbook.add_row(sheet, heading.last_row + 1, data.map(|(a, b)| (*a, *b)));
                row.map_err(|error| refused(&error, place.clone()))
            }
            (Some(_), true) => {
                Err(refuse(message!("{table} already has \"{key}\"", "{table} 已經有「{key}」"))
                    .with_help(message!("leave out --add to change it", "要修改它，請去掉 --add")))
            }
            (None, false) => {
                Err(refuse(message!("{table} has no row \"{key}\"", "{table} 沒有「{key}」這一列"))
                    .with_help(message!(
                        "check the key, or add the row with --add",
                        "請檢查主鍵，或用 --add 新增這一列"
                    )))
            }
        }
    }

    /// The text for each column, by its place in the schema.
    fn assignments(&self, target: &Target) -> Result<BTreeMap<usize, &str>, Refusal> {
        let key = target.schema.key.iter().filter(|_| self.add).map(|name| (name, &self.key));
        let mut assignments = BTreeMap::new();
        for (header, typed) in key.chain(self.cells.iter().map(|(header, typed)| (header, typed))) {
            let refuse = |message| Refusal::new(message, target.table.source().clone());
            let column = target.interpreter.column(header).map_err(|help| {
                refuse(message!("there is no column \"{header}\"", "沒有「{header}」這個欄位"))
                    .with_help(help)
            })?;
            if assignments.insert(column, typed.as_str()).is_some() {
                return Err(refuse(message!("{header} is given twice", "{header} 指定了兩次")));
            }
        }
        Ok(assignments)
    }

    /// Says what has changed, if anything has.
    fn write(
        &self,
        target: &Target,
        workbook: &mut Workbook,
        column: usize,
        at: CellAddress,
        value: Value,
    ) -> Result<Option<Message>, Refusal> {
        let (old, new) = (target.cells.get(&at).cloned().unwrap_or_default(), Cell::from(value));
        let (sheet, key, name) = (target.sheet, &self.key, target.schema.columns()[column].name());
        let mut place = target.table.source().clone();
        (place.cell, place.key, place.column) = (Some(at), Some(key.clone()), Some(name.clone()));
        let written = match workbook.sheet(sheet).ok().and_then(|it| it.merged_area(at)) {
            // Its other rows would change with it.
            Some(Area { first, last }) if first == at && last.row > at.row && old != new => {
                Err(EditError::Covered { cell: at, by: last })
            }
            _ if self.overwrite_formulas => workbook.overwrite(sheet, at, new.value.clone()),
            _ => workbook.set(sheet, at, new.value.clone()),
        };
        let is_changed = written.map_err(|error| match error {
            EditError::Formula(_) if !self.overwrite_formulas => {
                refused(&error, place).with_help(message!(
                    "change the cells that it reads, or pass --overwrite-formulas",
                    "請改它引用的儲存格，或加上 --overwrite-formulas"
                ))
            }
            _ => refused(&error, place),
        })?;
        let line = |blank| {
            let [old, new] = [&old, &new].map(|cell| described(cell, blank));
            format!("{sheet}!{at} ({key}, {name}): {old} → {new}")
        };
        Ok(is_changed.then(|| Message::new(line("(blank)"), line("（空白）"))))
    }
}

fn described(cell: &Cell, blank: &str) -> String {
    let text = match (&cell.formula, &cell.value) {
        (Some(formula), _) => format!("={formula}"),
        (None, Value::Empty) => blank.to_owned(),
        (None, value) => value.to_string(),
    };
    text.replace(char::is_control, " ")
}

fn no_table(content: &Content, name: &str) -> Refusal {
    let all: Vec<_> = content.schemas.iter().map(|schema| schema.name.as_str()).collect();
    let all = all.join(", ");
    let message = message!("there is no table \"{name}\"", "沒有「{name}」這張資料表");
    Refusal::new(message, Place::file(content.folder))
        .with_help(message!("the tables are {all}", "現有的資料表是 {all}"))
}
