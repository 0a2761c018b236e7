//! Brings workbooks up to their schemas. It only adds: no column or value is removed.

mod dropdown;
mod grow;
mod missing;
mod new_sheets;
mod parts;
mod template;

use std::{collections::BTreeSet, path::Path, process::ExitCode};

pub(crate) use dropdown::LISTS;
use missing::Search;
pub(super) use new_sheets::homes;
use serde_json::Value as Json;
use sheetbake_import::{ID_CHANGES, IdChange, Import, ImportedTable};
use sheetbake_model::{Schema, Type};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Guidance, Workbook};

use super::{
    Content, Progress, Refusal,
    draft::{Draft, refused},
    layout::Layout,
    set::add_missing,
};
use crate::{Code, Diagnostic, Place, Report, ReportStyle};

struct Table<'a> {
    schema: &'a Schema,
    imported: &'a ImportedTable,
    layouts: Vec<Layout<'a>>,
}

impl Table<'_> {
    /// Where its sheets in a file stand among the layouts.
    fn sheets_in(&self, path: &Path) -> Vec<usize> {
        let is_here = |at: &usize| self.layouts[*at].read.source.file.as_deref() == Some(path);
        (0..self.layouts.len()).filter(is_here).collect()
    }
}

/// `needed` has rows, by table, that are added wherever their keys are missing.
pub(crate) fn sync(
    content: &Content,
    needed: &[(&str, Vec<Json>)],
    style: &ReportStyle,
) -> ExitCode {
    content.edit(None, style, |progress| {
        let mut import = content.import()?;
        if new_sheets::create(content, &import, progress)? {
            import = content.import()?;
        }
        let (mut files, done) =
            (editable_files(&import, &mut progress.report), progress.done.len());
        let tables = tables_of(content, &import)?;
        files.retain(|path| {
            update(path, progress, |draft, report| {
                add_columns(draft, path, &tables, content, report)
            })
        });
        for (table, rows) in needed {
            if let Err(Refusal(diagnostics)) = add_missing(content, table, rows, progress) {
                progress.report.extend(diagnostics);
            }
        }
        // Dropdowns go where the importer now finds their columns, and the keys that they list.
        let grown = (progress.done.len() > done).then(|| content.import()).transpose()?;
        let tables = tables_of(content, grown.as_ref().unwrap_or(&import))?;
        for path in files {
            update(path, progress, |draft, report| guide(draft, path, &tables, report));
        }
        Ok(())
    })
}

/// Mends the dropdowns that still offer a row's former id. They are no part of the content, so a
/// workbook that cannot be changed gets only a warning.
pub(super) fn renew_dropdowns(content: &Content, changes: &[&IdChange], progress: &mut Progress) {
    let Ok(import) = content.import() else { return };
    let Ok(tables) = tables_of(content, &import) else { return };
    let is_changed =
        |it: &Type| changes.iter().any(|change| it.reference.as_ref() == Some(&change.table));
    let refers = |it: &&Table| it.schema.row.fields.iter().any(|it| it.holds.any(&is_changed));
    let is_stale = |it: &Guidance| matches!(it, Guidance::Dropdown(items) if changes.iter().any(|it| items.contains(&it.id)));
    for path in editable_files(&import, &mut Report::default()) {
        let own = tables.iter().filter(refers);
        let sheets = Vec::from_iter(
            own.flat_map(|it| it.sheets_in(path).into_iter().map(move |at| (it, at))),
        );
        let mut renew = || {
            let (mut draft, mut is_changed) = (Draft::open(path)?, false);
            for &(table, at) in &sheets {
                let done = dropdown::update(
                    &mut draft.workbook,
                    table,
                    &table.layouts[at],
                    &tables,
                    is_stale,
                );
                is_changed |= !done.map_err(|error| refused(&error, Place::file(path)))?.is_empty();
            }
            if is_changed { draft.finish()?.save(&mut progress.report) } else { Ok(()) }
        };
        if !sheets.is_empty() && renew().is_err() {
            let message = message!(
                "this workbook cannot be changed now, so a dropdown in it still offers the old id",
                "這本活頁簿現在無法修改，所以裡面的下拉選單還列著舊代號"
            );
            let help = message!("close it, and run `sync`", "請關閉它，再執行 `sync`");
            let warning = Diagnostic::warning(Code::RefusedEdit, message, Place::file(path));
            progress.report.extend([warning.with_help(help)]);
        }
    }
}

fn tables_of<'a>(content: &'a Content, import: &'a Import) -> Result<Vec<Table<'a>>, Refusal> {
    let table = |(schema, imported): (&'a Schema, &'a ImportedTable)| {
        let layouts = Layout::all(schema, imported)?;
        (!layouts.is_empty() || imported.is_absent()).then_some(Table { schema, imported, layouts })
    };
    let tables: Option<_> = content.schemas.iter().zip(&import.tables).map(table).collect();
    tables.ok_or_else(|| Refusal(import.diagnostics.clone()))
}

fn editable_files<'a>(import: &'a Import, report: &mut Report) -> BTreeSet<&'a Path> {
    // Only `rename` and `retire` write the table of changes.
    let tables = import.tables.iter().filter(|it| it.name() != ID_CHANGES);
    let sheets = tables.flat_map(ImportedTable::sheets);
    let mut files = BTreeSet::from_iter(sheets.filter_map(|sheet| sheet.source.file.as_deref()));
    files.retain(|path| {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_editable = matches!(extension.as_str(), "xlsx" | "xlsm");
        let message = EditError::Format(extension).message();
        let warning = Diagnostic::warning(Code::RefusedEdit, message, Place::file(path));
        report.extend((!is_editable).then_some(warning));
        is_editable
    });
    files
}

/// Returns whether the work was done. One workbook that is open does not hold up the others.
fn update(
    path: &Path,
    progress: &mut Progress,
    work: impl FnOnce(Draft, &mut Report) -> Result<Vec<Message>, Refusal>,
) -> bool {
    let done = Draft::open(path).and_then(|draft| work(draft, &mut progress.report));
    let done = done.map_err(|Refusal(diagnostics)| progress.report.extend(diagnostics));
    done.map(|done| progress.done.extend(done)).is_ok()
}

fn add_columns(
    mut draft: Draft,
    path: &Path,
    tables: &[Table],
    content: &Content,
    report: &mut Report,
) -> Result<Vec<Message>, Refusal> {
    let mut done = Vec::new();
    for table in tables {
        let (schema, here) = (table.schema, table.sheets_in(path));
        // Settings are shared out among their sheets. Each sheet of rows needs every column.
        let searches = match table.layouts.iter().all(|it| it.heading.is_vertical) {
            true if !here.is_empty() => vec![(&table.layouts[..], here)],
            _ => here.iter().map(|&at| (&table.layouts[at..=at], vec![0])).collect(),
        };
        for (layouts, open) in searches {
            let (workbook, additions, warnings) = (&draft.workbook, Vec::new(), Vec::new());
            let mut search = Search { schema, layouts, workbook, open: &open, additions, warnings };
            search.run();
            let Search { additions, warnings, .. } = search;
            report.extend(warnings);
            for &at in &open {
                let own = additions.iter().filter(|it| it.sheet == at).collect();
                let grown = grow::grow(&mut draft.workbook, schema, &layouts[at], own);
                done.extend(grown.map_err(|it| refused(&it, layouts[at].read.source.clone()))?);
            }
        }
    }
    if done.is_empty() {
        return Ok(done);
    }
    let draft = draft.finish()?;
    if !draft.keeps_rows(&content.schemas) {
        let message = message!(
            "with the new columns, the rows of this workbook would no longer read the same",
            "加上新欄位之後，這本活頁簿的資料會讀成不同的值"
        );
        let help = message!("add them in a spreadsheet program", "請改用試算表程式新增");
        return Err(Refusal::new(message, Place::file(path)).with_help(help));
    }
    draft.save(report).map(|()| done)
}

fn guide(
    mut draft: Draft,
    path: &Path,
    tables: &[Table],
    report: &mut Report,
) -> Result<Vec<Message>, Refusal> {
    let mut done = Vec::new();
    for table in tables {
        for layout in table.sheets_in(path).into_iter().map(|at| &table.layouts[at]) {
            let failed = |error| refused(&error, layout.read.source.clone());
            done.extend(
                dropdown::update(&mut draft.workbook, table, layout, tables, |_| true)
                    .map_err(failed)?,
            );
            done.extend(widen_filter(&mut draft.workbook, layout).map_err(failed)?);
        }
    }
    if !done.is_empty() {
        draft.finish()?.save(report)?;
    }
    Ok(done)
}

fn widen_filter(workbook: &mut Workbook, layout: &Layout) -> Result<Option<Message>, EditError> {
    let (sheet, heading) = (layout.name(), layout.heading);
    let Some((last, _)) = layout.paths.last().filter(|_| !heading.is_vertical) else {
        return Ok(None);
    };
    // A row that describes the columns may stand under the header, and have the filter's buttons.
    let above_data = layout.read.data_rows.first().map_or(0, |row| row.saturating_sub(1));
    let header = (heading.row, heading.last_row.max(above_data));
    let last = layout.read.mark_columns.iter().fold(*last, |last, marks| last.max(*marks));
    Ok(workbook.widen_filter(sheet, header, last)?.then(|| {
        message!(
            "{sheet}: the filter or Excel table now covers every column",
            "{sheet}：篩選或 Excel 表格現在涵蓋所有欄位"
        )
    }))
}
