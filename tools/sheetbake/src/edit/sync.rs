//! Brings workbooks up to their schemas. It only adds: no column or value is removed.

use std::{collections::BTreeSet, path::Path, process::ExitCode};

use sheetbake_import::{Heading, ImportedTable};
use sheetbake_model::workbook::CellAddress;
use sheetbake_model::{Column, Schema};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Sheet, Value, Workbook};

use super::{
    Content, Progress, Refusal,
    draft::{Draft, refused},
    dropdown::GuidedColumn,
    new_workbook::{self, header_texts},
};
use crate::{Code, Diagnostic, Place, Report, ReportStyle};

type Table<'a> = (&'a Schema, &'a ImportedTable);

pub(crate) fn sync(content: &Content, style: &ReportStyle) -> ExitCode {
    content.edit(None, style, |progress| {
        create_absent(content, progress)?;
        let import = content.import()?;
        let tables: Vec<Table> = content.schemas.iter().zip(&import.tables).collect();
        if tables.iter().any(|(_, table)| table.heading().is_none()) {
            return Err(Refusal(import.diagnostics));
        }
        let files: BTreeSet<_> = tables.iter().flat_map(|(_, it)| &it.source().file).collect();
        for path in files {
            // One workbook that is open does not hold up the others.
            if let Err(Refusal(diagnostics)) = update_file(path, &tables, progress) {
                progress.report.extend(diagnostics);
            }
        }
        Ok(())
    })
}

fn create_absent(content: &Content, progress: &mut Progress) -> Result<(), Refusal> {
    let import = content.import()?;
    for (schema, _) in content.schemas.iter().zip(&import.tables).filter(|(_, it)| it.is_absent()) {
        let (name, path) = (&schema.name, new_workbook::path(content.folder, &schema.name));
        new_workbook::create(&path, schema)?;
        progress.report.note_change(&path);
        progress.done.push(message!("{name}: a new workbook", "{name}：新的活頁簿"));
    }
    Ok(())
}

fn update_file(path: &Path, tables: &[Table], progress: &mut Progress) -> Result<(), Refusal> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !matches!(extension.as_str(), "xlsx" | "xlsm") {
        let message = EditError::Format(extension).message();
        progress.report.extend([Diagnostic::warning(
            Code::RefusedEdit,
            message,
            Place::file(path),
        )]);
        return Ok(());
    }
    let (mut draft, mut done) = (Draft::open(path)?, Vec::new());
    for &table in tables.iter().filter(|(_, it)| it.source().file.as_deref() == Some(path)) {
        let updated = update_table(&mut draft.workbook, table, tables, &mut progress.report);
        done.extend(updated.map_err(|error| refused(&error, table.1.source().clone()))?);
    }
    if !done.is_empty() {
        draft.finish()?.save(&mut progress.report)?;
    }
    progress.done.extend(done);
    Ok(())
}

fn update_table(
    workbook: &mut Workbook,
    (schema, table): Table,
    tables: &[Table],
    report: &mut Report,
) -> Result<Vec<Message>, EditError> {
    let mut done = Vec::new();
    let Some((sheet, heading)) = table.source().sheet.as_deref().zip(table.heading()) else {
        return Ok(done);
    };
    let header = (heading.row, heading.last_row);
    let mut last = heading.columns.iter().flatten().copied().max().unwrap_or(0);
    for (index, column) in schema.columns().iter().enumerate() {
        let (name, mut sheet_columns) = (column.name(), heading.columns[index].clone());
        if let Some(&(_, near)) = heading.misspelt.iter().find(|(meant, _)| *meant == index) {
            report.extend([misspelt(table, CellAddress::new(heading.row, near), &name)]);
            continue;
        }
        let is_new = sheet_columns.is_empty();
        if is_new {
            last = workbook.add_column(sheet, header, last)?;
            let at = CellAddress::new(heading.row, last);
            write_header(workbook.sheet_mut(sheet)?, at, heading, schema, column)?;
            sheet_columns.push(at.column);
            done.push(message!(
                "{sheet}!{at}: the new column {name}",
                "{sheet}!{at}：新欄位 {name}"
            ));
        }
        // A key may be typed as a reference to its own table, but is never chosen from it.
        let is_own_key = |to: &&String| **to == schema.name && schema.key.first() == Some(&name);
        let reference = column.field().holds.reference.as_ref().filter(|to| !is_own_key(to));
        let target = tables.iter().copied().find(|(it, _)| Some(&it.name) == reference);
        for sheet_column in sheet_columns {
            let top = CellAddress::new(heading.last_row + 1, sheet_column);
            let guided = GuidedColumn { sheet, top, table, column, target };
            if guided.update(workbook)? && !is_new {
                done.push(message!(
                    "{sheet}!{top} and below: the help or dropdown of {name}",
                    "{sheet}!{top} 以下：{name} 的說明或下拉選單"
                ));
            }
        }
    }
    // A row that describes the columns may stand under the header, and have the filter's buttons.
    let above_data = table.data_rows().first().map_or(0, |row| row.saturating_sub(1));
    if workbook.widen_filter(sheet, (header.0, header.1.max(above_data)), last)? {
        done.push(message!(
            "{sheet}: the filter or Excel table now covers every column",
            "{sheet}：篩選或 Excel 表格現在涵蓋所有欄位"
        ));
    }
    Ok(done)
}

fn write_header(
    sheet: &mut Sheet,
    top: CellAddress,
    heading: &Heading,
    schema: &Schema,
    column: &Column,
) -> Result<(), EditError> {
    let columns = schema.columns();
    let present = || columns.iter().zip(&heading.columns).filter(|(_, at)| !at.is_empty());
    // Headers often show by their colour whether a column is required.
    let alike = present().rfind(|(it, _)| it.is_required() == column.is_required());
    let model = alike.or(present().next_back()).map_or(0, |(_, at)| at[0]);
    for (offset, text) in header_texts(schema, column) {
        let at = CellAddress::new(top.row + offset, top.column);
        sheet.put(at, Value::Text(text))?;
        sheet.set_style(at, sheet.style(CellAddress::new(at.row, model)));
    }
    Ok(())
}

fn misspelt(table: &ImportedTable, at: CellAddress, name: &str) -> Diagnostic {
    let mut place = table.source().clone();
    place.cell = Some(at);
    let message = message!(
        "{name} was not added, as this header may mean it; correct the header, or start it with #",
        "沒有新增 {name}，因為這個標題可能就是它；請更正標題，或在標題前加上 #"
    );
    Diagnostic::warning(Code::UnknownColumn, message, place)
}
