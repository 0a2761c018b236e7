//! The commands that find, rename and retire a row, and that list the ids of a release.
//!
//! | Module | Its job |
//! |---|---|
//! | `tables` | the content as it stands |
//! | `request` | whether a command makes sense, and which rows it befalls |
//! | `cells`, `borrowed`, `text` | the cells to change, and their new texts |
//! | `files`, `workbook` | the new bytes of each file |
//! | `check` | whether the content is still sound, and still says the same |
//! | `commit` | replaces every file, or none |

mod borrowed;
mod cells;
mod check;
mod commit;
mod files;
mod refs;
mod request;
mod tables;
mod text;
mod workbook;

use std::process::ExitCode;

use sheetbake_import::{ID_CHANGES_FILE, RELEASED_IDS_FILE};
use sheetbake_types::message;

pub(crate) use self::text::{Fate, key_like, mapped};
use self::{
    commit::{Replacement, commit},
    request::Request,
    tables::Present,
};
use super::{Content, Progress, Refusal, sync};
use crate::{Diagnostic, ReportStyle};

/// What is to be done with one row's id. [`Pipeline::ids`](crate::Pipeline::ids) has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum IdCommand {
    /// Lists every cell that refers to the row.
    Refs(Refs),
    /// Gives it another id, in every cell or in none.
    Rename(Rename),
    /// Takes it out of the content.
    Retire(Retire),
}

/// The arguments of `refs`, after the table. Flatten it into a clap command.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Refs {
    /// The row's id
    key: String,
}

/// The arguments of `rename`, after the table. Flatten it into a clap command.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Rename {
    /// The id that the row has, or had until it was retyped by hand
    pub old: String,

    /// The id that it is to have
    pub new: String,
}

/// The arguments of `retire`, after the table. Flatten it into a clap command.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
#[group(skip)]
pub struct Retire {
    /// The id that the row has, or had until it was deleted by hand
    key: String,

    /// Take it out of the cells that name it, and retire the rows that cannot do without it
    #[arg(long)]
    clear: bool,

    /// The row that takes its place in those cells, and in a save that cannot do without it
    #[arg(long, value_name = "KEY")]
    stand_in: Option<String>,
}

impl From<Refs> for IdCommand {
    fn from(refs: Refs) -> Self {
        Self::Refs(refs)
    }
}

impl From<Rename> for IdCommand {
    fn from(rename: Rename) -> Self {
        Self::Rename(rename)
    }
}

impl From<Retire> for IdCommand {
    fn from(retire: Retire) -> Self {
        Self::Retire(retire)
    }
}

impl IdCommand {
    pub(crate) fn run(&self, content: &Content, table: &str, style: &ReportStyle) -> ExitCode {
        let edit = |request: &dyn Fn(&Present, usize) -> Result<Request, Refusal>| {
            content.edit(None, style, |progress| {
                let present = Present::read(content)?;
                present.refuse_if_unread()?;
                carry_out(&present, &request(&present, present.table(table)?)?, progress)
            })
        };
        match self {
            Self::Refs(Refs { key }) => refs::print(content, table, key, style),
            Self::Rename(rename) => edit(&|present, table| Request::rename(present, table, rename)),
            Self::Retire(retire) => edit(&|present, table| Request::retire(present, table, retire)),
        }
    }
}

fn carry_out(present: &Present, request: &Request, progress: &mut Progress) -> Result<(), Refusal> {
    let Present { content, .. } = present;
    let (mut edits, loans) = (cells::edits(present, request)?, borrowed::broken(present, request));
    edits.extend(borrowed::edits(present, &loans)?);
    let (mut done, mut warnings) = (Vec::new(), Vec::new());
    // The row's own file goes first and the history last, so that the command can finish the job of
    // a run that was killed.
    let mut files = files::rewrite(present, request, &edits, &mut done, &mut warnings)?;
    files.sort_by_key(|it| {
        Some(&it.path) != present.survey.tables[request.table].source().file.as_ref()
    });
    let changes = Vec::from_iter(request.rows.iter().filter(|it| it.is_recorded));
    let mut history = present.history.clone();
    for row in &changes {
        let value = row.start.and_then(|it| present.row(row.table, it));
        history.record(row.change.clone(), value, &content.schemas);
    }
    if !changes.is_empty() {
        files.push(Replacement::of(&content.folder.join(ID_CHANGES_FILE), history.changes_file()));
    }
    warnings.extend(check::outcome(present, request, &loans, &mut files)?);
    commit(&files, &mut progress.report)?;
    progress.report.extend(warnings);
    done.extend(request.rows.iter().map(|row| {
        let (table, key) = (&row.change.table, &row.change.id);
        match &row.change.new_id {
            Some(new) => {
                message!("{table}: {key} is now {new}.", "{table}：{key} 已改名為 {new}。")
            }
            None => message!("{table}: {key} is retired.", "{table}：{key} 已退役。"),
        }
    }));
    progress.done = done;
    sync::renew_dropdowns(
        content,
        &Vec::from_iter(request.rows.iter().map(|it| &it.change)),
        progress,
    );
    Ok(())
}

/// Runs `release-ids`.
pub(crate) fn release(content: &Content, style: &ReportStyle) -> ExitCode {
    content.edit(None, style, |progress| {
        let (tables, mut faults) = check::read(content, &[])?;
        faults.retain(Diagnostic::is_error);
        if !faults.is_empty() {
            return Err(Refusal(faults));
        }
        let history =
            content.importer().history(content.folder).map_err(|it| Refusal(vec![*it]))?;
        let list = history.released_file(&content.schemas, tables.all());
        let file = Replacement::of(&content.folder.join(RELEASED_IDS_FILE), list);
        commit(&[file], &mut progress.report)
    })
}
