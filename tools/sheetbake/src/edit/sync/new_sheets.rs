//! Makes the sheets that a table should have and lacks.

use std::{
    error::Error,
    fs,
    path::{Component, Path, PathBuf},
};

use sheetbake_import::{Import, ImportedTable};
use sheetbake_model::{Schema, Source};
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError, Property, Workbook};

use super::template;
use crate::{
    Code, Diagnostic, Place,
    edit::{
        Content, Progress, Refusal,
        draft::{Draft, refused},
    },
};

const LONGEST_SHEET_NAME: usize = 31;

/// Where a new sheet of a table would go.
pub(in crate::edit) struct Home {
    pub file: PathBuf,
    sheet: String,
    /// The entry of `x-source` that it stands for.
    source: Option<Source>,
}

/// An optional table has none, and nor has an `x-source` that names no one workbook.
pub(in crate::edit) fn homes(folder: &Path, schema: &Schema) -> Vec<Home> {
    let own = sheet_name(&schema.name);
    let listed = schema.sources.iter().filter(|it| names_a_workbook(it)).map(|source| {
        let sheet = source.sheet.as_ref().map(|it| it.replace('*', "").trim().to_owned());
        let sheet = sheet.filter(|it| !it.is_empty()).unwrap_or_else(|| own.clone());
        Home { file: file_of(folder, source), sheet, source: Some(source.clone()) }
    });
    match schema.sources[..] {
        _ if schema.is_optional => Vec::new(),
        [] => vec![Home {
            file: folder.join(format!("{}.xlsx", schema.name)),
            sheet: own,
            source: None,
        }],
        _ => listed.collect(),
    }
}

fn names_a_workbook(source: &Source) -> bool {
    let is_inside =
        Path::new(&source.file).components().all(|it| matches!(it, Component::Normal(_)));
    is_inside && !source.file.contains('*') && source.file.to_lowercase().ends_with(".xlsx")
}

/// A file that is there already may have its name in another case.
fn file_of(folder: &Path, source: &Source) -> PathBuf {
    let depth = Path::new(&source.file).components().count();
    let all = walkdir::WalkDir::new(folder).follow_links(true).max_depth(depth).into_iter();
    let mut paths = all.flatten().map(walkdir::DirEntry::into_path);
    paths.find(|path| has_file(source, folder, path)).unwrap_or_else(|| folder.join(&source.file))
}

fn has_file(source: &Source, folder: &Path, path: &Path) -> bool {
    source.has_file(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy())
}

fn sheet_name(table: &str) -> String {
    // Excel keeps this name for itself. An underscore does not count when a sheet is looked for.
    if table.eq_ignore_ascii_case("history") {
        return format!("{table}_");
    }
    // With a longer name, the table is found by its file.
    table.chars().take(LONGEST_SHEET_NAME).collect()
}

/// Returns whether it has made any.
pub(super) fn create(
    content: &Content,
    import: &Import,
    progress: &mut Progress,
) -> Result<bool, Refusal> {
    let before = progress.done.len();
    for (schema, table) in content.schemas.iter().zip(&import.tables) {
        let is_lacking = |source: &Source| lacks(table, source, content.folder);
        for home in homes(content.folder, schema) {
            if !home.source.as_ref().map_or(table.is_absent(), is_lacking) {
                continue;
            }
            // The sheet may have been renamed. With an empty one, a build would lose its rows.
            let is_here = |it: &Diagnostic| it.place.file.as_ref() == Some(&home.file);
            let mut unread = import.diagnostics.iter().filter(|it| it.code == Code::UnreadSheet);
            if home.source.is_some() && unread.any(is_here) {
                return Err(Refusal(import.diagnostics.clone()));
            }
            create_one(&home, schema, progress)?;
        }
        let unmade =
            schema.sources.iter().filter(|it| !schema.is_optional && !names_a_workbook(it));
        for source in unmade.filter(|it| is_lacking(it)) {
            let name = &schema.name;
            let message = message!(
                "nothing is \"{source}\", and no sheet of {name} was made for it, as it names no one xlsx file",
                "找不到「{source}」；它沒有指明單一的 xlsx 檔案，所以沒有為 {name} 建立工作表"
            );
            let place = Place::file(content.folder);
            progress.report.extend([Diagnostic::warning(Code::MissingSource, message, place)]);
        }
    }
    Ok(progress.done.len() > before)
}

fn lacks(table: &ImportedTable, source: &Source, folder: &Path) -> bool {
    let is_it = |place: &Place| {
        place.file.as_ref().is_some_and(|path| has_file(source, folder, path))
            && place.sheet.as_ref().is_none_or(|sheet| source.has_sheet(sheet))
    };
    (table.is_absent() || !table.sheets().is_empty())
        && !table.sheets().iter().any(|it| is_it(&it.source))
}

/// Never replaces a file or a sheet.
fn create_one(home: &Home, schema: &Schema, progress: &mut Progress) -> Result<(), Refusal> {
    let (Home { file, sheet, .. }, name) = (home, &schema.name);
    let unmade = |cause: Box<dyn Error>| {
        let message = message!("the workbook cannot be made: {cause}", "無法建立活頁簿：{cause}");
        Refusal::new(message, Place::file(file))
    };
    let bytes = template::bytes(schema, sheet).map_err(|it| unmade(it.into()))?;
    if !file.exists() || home.source.is_none() {
        let folder = file.parent().filter(|_| home.source.is_some());
        let made = folder.map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| sheetbake_xlsx::create(file, &bytes)).map_err(|it| unmade(it.into()))?;
        progress.report.note_change(file);
        progress.done.push(message!("{name}: a new workbook", "{name}：新的活頁簿"));
        return Ok(());
    }
    let mut draft = Draft::open(file)?;
    if draft.workbook.sheet_names().iter().all(|it| it.to_lowercase() != sheet.to_lowercase()) {
        copy_sheet(bytes, sheet, &mut draft.workbook)
            .map_err(|it| refused(&it, Place::file(file)))?;
        draft.finish()?.save(&mut progress.report)?;
        progress.done.push(message!("{name}: the new sheet {sheet}", "{name}：新的工作表 {sheet}"));
    }
    Ok(())
}

fn copy_sheet(template: Vec<u8>, name: &str, workbook: &mut Workbook) -> Result<(), EditError> {
    let template = Workbook::from_bytes(template)?;
    workbook.add_sheet(name)?;
    let (from, (sheet, styles)) = (template.sheet(name)?, workbook.sheet_and_styles(name)?);
    let mut adopted = |style| styles.compose(0, template.styles(), style, &Property::ALL);
    for columns in from.formatted_columns() {
        let mut format = from.line_format(Axis::Columns, columns.0);
        format.style = format.style.map(&mut adopted);
        sheet.set_line_format(Axis::Columns, columns, format);
    }
    for (at, slot) in from.slots() {
        sheet.put(at, slot.cell().value.clone())?;
        sheet.set_style(at, adopted(from.style(at)));
    }
    sheet.copy_setting("sheetViews", from);
    Ok(())
}
