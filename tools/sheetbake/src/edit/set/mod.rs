//! Changes one record, once the whole content is known to be valid with it.

mod asked;
mod check;
mod choose;
mod mark;
mod parameter;
mod plan;
mod record;
mod spelling;
mod stock;
mod write;

use std::process::ExitCode;

use asked::Asked;
use check::Expected;
use choose::Chosen;
pub use parameter::{Parameter, Trials};
use plan::NEW_RECORD;
use record::Target;
pub(super) use record::read_rows;
use sheetbake_import::{Interpreter, RowAt, is_mark_header};
use sheetbake_model::Step;
use sheetbake_types::message;
pub(super) use spelling::naming;
pub(super) use stock::add_missing;
use write::Writer;

use super::{Content, Progress, Refusal, draft::refused, layout::Layout};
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
    /// The row's key, as `axe` or `ma,2`; in a table that has no key, the row's number in the sheet.
    /// Leave it out for settings
    key: String,

    /// A column or a part of one, as `price` or `rewards.2.count`, and what to put there; nothing
    /// after = clears it. `#meant=KIND` marks a slip of the row as meant
    #[arg(value_name = "COLUMN=VALUE", value_parser = assignment)]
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
        let names =
            content.schemas.iter().map(|schema| (schema.name.as_str(), schema.name.as_str()));
        let alike = sheetbake_spelling::named_in_either_script(table, names);
        let table = if let [only] = alike[..] { only } else { table };
        content.edit(Some(table), style, |progress| self.apply(content, table, progress))
    }

    fn apply(&self, content: &Content, name: &str, progress: &mut Progress) -> Result<(), Refusal> {
        let index = content.schemas.iter().position(|schema| schema.name == name);
        let index = index.ok_or_else(|| no_table(content, name))?;
        let import = content.importer().survey_table(content.folder, &content.schemas, name)?;
        let (schema, table) = (&content.schemas[index], &import.tables[index]);
        let Some(layouts) = Layout::all(schema, table).filter(|all| !all.is_empty()) else {
            let message = message!("{name} has no sheet", "{name} 還沒有工作表");
            return Err(match table.is_absent() && schema.is_optional {
                true => Refusal::new(message, Place::file(content.folder)),
                false => Refusal(import.diagnostics),
            });
        };
        let interpreter = Interpreter::new(schema, content.notations).map_err(|it| vec![it])?;
        let target = &Target { schema, table, layouts, interpreter };
        let (key, asked) = self.request(target)?;
        let start = if self.add { None } else { Some(find(content, target, key)?) };
        let Chosen { mut draft, sheets, plan } = choose::sheets(target, key, start, &asked)?;

        let (workbook, layout) = (&mut draft.workbook, &target.layouts[sheets[0]]);
        let overwrites_formulas = self.overwrite_formulas;
        let writer =
            Writer { target, layout, workbook, key, overwrites_formulas, done: Vec::new() };
        let mut changes = writer.run(&plan)?;
        if let Some((_, kinds)) = self.cells.iter().rfind(|(header, _)| is_mark_header(header)) {
            let row = start.filter(|_| !layout.heading.is_vertical).ok_or_else(|| {
                target.refuse(message!(
                    "only a row that is there already can be marked; type a setting's mark in its sheet",
                    "只能標記已經存在的資料列；設定的標記請直接填在工作表中"
                ))
            })?;
            let marked = mark::write(&mut draft.workbook, layout, row.row, kinds);
            changes.extend(marked.map_err(|error| refused(&error, layout.read.source.clone()))?);
        }
        let workbook = &draft.workbook.clone();
        let draft = draft.finish()?;
        let tables = draft.validate(content, &mut progress.report)?;
        let start = start.unwrap_or(RowAt { sheet: sheets[0], row: NEW_RECORD });
        let position = target.starts().partition_point(|other| *other < start);
        let (is_added, asked, fields, sheets) = (self.add, &asked, &plan.fields, &sheets[..]);
        let expected = Expected { target, position, is_added, asked, fields, workbook, sheets };
        tables.imported().nth(index).map_or(Ok(()), |table| expected.check(table))?;
        if !changes.is_empty() {
            draft.save(&mut progress.report)?;
        }
        progress.done = changes;
        Ok(())
    }

    /// The key, if one is given, and what is asked of the record.
    fn request(&self, target: &Target) -> Result<(Option<&str>, Asked), Refusal> {
        let (schema, table) = (target.schema, &target.schema.name);
        let needs_no_key = schema.key.is_empty() || target.is_vertical();
        let first = assignment(&self.key).ok().filter(|_| needs_no_key);
        let (key, mut asked) = (first.is_none().then_some(self.key.as_str()), Asked::Kept);
        match (key, self.add) {
            (_, true) if schema.layout.vertical.is_some() => {
                let message = message!(
                    "{table} holds settings, so no row can be added",
                    "{table} 是設定表，無法新增資料列"
                );
                return Err(target
                    .refuse(message)
                    .with_help(message!("leave out --add", "請去掉 --add")));
            }
            (Some(key), true) if needs_no_key => {
                let message = message!(
                    "{table} has no key, so leave out \"{key}\"",
                    "{table} 沒有主鍵，請去掉「{key}」"
                );
                return Err(target.refuse(message));
            }
            (Some(key), true) if target.with_key(key)?.is_some() => {
                let message = message!("{table} already has \"{key}\"", "{table} 已經有「{key}」");
                let help = message!("leave out --add to change it", "要修改它，請去掉 --add");
                return Err(target.refuse(message).with_help(help));
            }
            (Some(key), true) => {
                for (name, typed) in schema.key.iter().zip(target.key_parts(key)?) {
                    asked.insert(&[Step::Field(name.clone())], &typed);
                }
            }
            (Some(_), false) if self.cells.is_empty() => {
                return Err(target.refuse(message!(
                    "give the row, and then at least one COLUMN=VALUE",
                    "請先指定資料列，再寫至少一個 欄位=值"
                )));
            }
            _ => {}
        }
        for (header, typed) in
            first.iter().chain(self.cells.iter().filter(|it| !is_mark_header(&it.0)))
        {
            let path = target.interpreter.path(header).map_err(|help| {
                let message =
                    message!("there is no column \"{header}\"", "沒有「{header}」這個欄位");
                target.refuse(message).with_help(help)
            })?;
            if !asked.insert(&path, typed) {
                return Err(
                    target.refuse(message!("{header} is given twice", "{header} 指定了兩次"))
                );
            }
        }
        Ok((key, asked))
    }
}

/// A script may still name a row by the id that it had.
fn find(content: &Content, target: &Target, key: Option<&str>) -> Result<RowAt, Refusal> {
    target.find(key).map_err(|refusal| {
        let history = content.importer().history(content.folder).unwrap_or_default();
        match key.and_then(|key| history.last_change(&target.schema.name, key)?.new_id.as_ref()) {
            Some(new) => refusal.with_help(message!(
                "did you mean \"{new}\"? The row was renamed",
                "是不是要填「{new}」？這一列已經改名"
            )),
            None => refusal,
        }
    })
}

pub(super) fn no_table(content: &Content, name: &str) -> Refusal {
    let all: Vec<_> = content.schemas.iter().map(|schema| schema.name.as_str()).collect();
    let all = all.join(", ");
    let message = message!("there is no table \"{name}\"", "沒有「{name}」這張資料表");
    Refusal::new(message, Place::file(content.folder))
        .with_help(message!("the tables are {all}", "現有的資料表是 {all}"))
}
