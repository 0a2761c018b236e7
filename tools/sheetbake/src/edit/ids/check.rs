//! Reads the content with the new files in their places, before any of them is written.

use std::{collections::BTreeSet, fs, path::PathBuf};

use serde_json::Value as Json;
use sheetbake_import::{ID_CHANGES, ImportedTable};
use sheetbake_types::message;

use super::{
    borrowed::Loan,
    commit::Replacement,
    request::Request,
    tables::Present,
    text::{Fate, key_like, key_text, mapped},
};
use crate::{
    Code, Diagnostic, Place, Report, Severity, Tables,
    edit::{Content, Refusal, draft::refused},
};

/// With every fault that the schemas and the game's own checks find.
pub(super) fn read(
    content: &Content,
    substitutes: &[(PathBuf, PathBuf)],
) -> Result<(Tables, Vec<Diagnostic>), Refusal> {
    let import =
        content.importer().substitutes(substitutes).folder(content.folder, &content.schemas)?;
    let (mut report, schemas) = (Report::default(), content.schemas.clone());
    let tables = Tables::new(schemas, import, content.notations.clone(), &mut report);
    (content.check)(&tables, &mut report);
    Ok((tables, report.diagnostics().to_vec()))
}

/// Gives the warnings, and adds the moves of the files that are named after a renamed row.
pub(super) fn outcome(
    present: &Present,
    request: &Request,
    loans: &[Loan],
    files: &mut Vec<Replacement>,
) -> Result<Vec<Diagnostic>, Refusal> {
    let content = present.content;
    let failed = |error: std::io::Error| refused(&error.into(), Place::file(content.folder));
    let (drafts, mut substitutes) = (tempfile::tempdir().map_err(failed)?, Vec::new());
    for (number, file) in files.iter().enumerate() {
        let draft = drafts.path().join(number.to_string());
        fs::write(&draft, file.new.as_deref().unwrap_or_default()).map_err(failed)?;
        substitutes.push((file.path.clone(), draft));
    }
    let (mut tables, mut faults) = read(content, &substitutes)?;
    let moves = moves(present, request, tables.all());
    if !moves.is_empty() {
        for (from, to, is_spare) in moves {
            let bytes = fs::read(&from).map_err(|it| refused(&it.into(), Place::file(&from)))?;
            files.insert(0, Replacement::of(&to, bytes.clone()));
            files.extend(is_spare.then(|| Replacement::removing(&from, bytes)));
            substitutes.push((to, from));
        }
        (tables, faults) = read(content, &substitutes)?;
    }
    if faults.iter().any(Diagnostic::is_error) {
        // Two ids that were retyped by hand are mended one at a time.
        let (_, earlier) = read(content, &[])?;
        for fault in faults.iter_mut().filter(|it| was_there(it, &earlier)) {
            fault.severity = Severity::Warning;
        }
    }
    if faults.iter().any(Diagnostic::is_error) {
        faults.retain(Diagnostic::is_error);
        let message = message!(
            "the content would then have the faults above, so nothing was changed",
            "這麼做會造成上面的問題，所以什麼都沒有修改"
        );
        let help = message!(
            "deal with those first; or, if several rows must change together, change them by hand and run the command again",
            "請先處理那些問題；如果有好幾列必須同時修改，請手動修改後再執行一次這個指令"
        );
        faults.extend(Refusal::new(message, Place::file(content.folder)).with_help(help).0);
        return Err(Refusal(faults));
    }
    for (table, after) in tables.all().iter().enumerate().filter(|it| it.1.name() != ID_CHANGES) {
        compare(present, request, loans, table, after)?;
    }
    Ok(faults)
}

fn was_there(fault: &Diagnostic, earlier: &[Diagnostic]) -> bool {
    let cells = |it: &Diagnostic| Vec::from_iter(it.place.cell.iter().chain(&it.also).copied());
    let mut alike = earlier.iter().filter(|it| it.is_error() && it.code == fault.code);
    if fault.code == Code::VanishedId || fault.place.cell.is_none() {
        return alike.any(|it| it.message == fault.message);
    }
    let beside =
        alike.filter(|it| it.place.file == fault.place.file && it.place.sheet == fault.place.sheet);
    let known = BTreeSet::from_iter(beside.flat_map(cells));
    cells(fault).iter().all(|it| known.contains(it))
}

/// Each file of an `x-file` whose cell now has the new id: where it is, where it belongs, and whether
/// no cell names it any more.
fn moves(
    present: &Present,
    request: &Request,
    after: &[ImportedTable],
) -> Vec<(PathBuf, PathBuf, bool)> {
    let Some((old, new)) = request.renaming() else { return Vec::new() };
    let path =
        |pattern: &str, text: &str| present.content.project.join(pattern.replace("{}", text));
    let named = |tables: &[ImportedTable]| {
        BTreeSet::from_iter(
            tables.iter().flat_map(ImportedTable::named_files).map(|it| path(it.0, it.1)),
        )
    };
    let (before, after) = (&present.survey.tables, named(after));
    let moves = before.iter().flat_map(ImportedTable::named_files).flat_map(|(pattern, text)| {
        // The cell may have been retyped by hand already.
        let pairs =
            [(text.to_owned(), text.replace(old, new)), (text.replace(new, old), text.to_owned())];
        pairs.map(|(from, to)| (path(pattern, &from), path(pattern, &to)))
    });
    let moves = moves.filter(|(from, to)| after.contains(to) && from.is_file() && !to.exists());
    let moves = moves.map(|(from, to)| (!after.contains(&from), from, to));
    BTreeSet::from_iter(moves)
        .into_iter()
        .map(|(is_spare, from, to)| (from, to, is_spare))
        .collect()
}

/// No row may come or go unasked, and a rename changes nothing but the id.
fn compare(
    present: &Present,
    request: &Request,
    loans: &[Loan],
    table: usize,
    after: &ImportedTable,
) -> Result<(), Refusal> {
    let (schema, before) = (present.schema(table), &present.survey.tables[table]);
    let by_hand = || {
        message!(
            "make the change in a spreadsheet program, then run the command again",
            "請先用試算表程式修改，再執行一次這個指令"
        )
    };
    let kept = before.starts().iter().filter(|it| !request.removes(table, **it));
    if !kept.eq(after.starts()) {
        let message = message!(
            "this would change which rows of the sheet are read",
            "這麼做會改變這張工作表裡有哪些列被讀取"
        );
        return Err(present.refuse(table, message).with_help(by_hand()));
    }
    let Some((old, new)) = request.renaming() else { return Ok(()) };
    let (columns, fates) =
        (schema.columns(), |table: &str, key: &str| request.fate(table, key, true));
    for ((was, is), &start) in
        before.snapshot().rows().zip(after.snapshot().rows()).zip(before.starts())
    {
        let borrowed = |name: &str| {
            loans.iter().any(|it| (it.table, it.start) == (table, start) && it.field.name == name)
        };
        for column in columns.iter().filter(|it| !it.path().take(1).any(|it| borrowed(&it.name))) {
            let [was, is] = [&was, &is].map(|it| column.value(it).unwrap_or(&Json::Null));
            let (name, holds) = (column.name(), &column.field().holds);
            let is_key = schema.key == [&*name];
            let wanted = match is_key.then(|| fates(&schema.name, &key_text(was))) {
                Some(Fate::Replaced(new)) => key_like(was, new),
                _ => mapped(holds, was, &fates).unwrap_or_default(),
            };
            // A formula may build a picture's name, or a sentence, from the id.
            let is_built = !is_key && !holds.has_references() && is_made_from(is, was, (old, new));
            if *is != wanted && !is_built {
                let message = message!(
                    "after the rename, {name} would be {is} here, and not {wanted}",
                    "改名之後，這裡的 {name} 會變成 {is}，而不是 {wanted}"
                );
                let place =
                    before.place_in(start, &name).unwrap_or_else(|| before.source().clone());
                return Err(Refusal::new(message, place).with_help(by_hand()));
            }
        }
    }
    Ok(())
}

fn is_made_from(is: &Json, was: &Json, (old, new): (&str, &str)) -> bool {
    match (is, was) {
        (Json::String(is), Json::String(was)) => is == was || *is == was.replace(old, new),
        (Json::Array(is), Json::Array(was)) => {
            is.len() == was.len()
                && is.iter().zip(was).all(|it| is_made_from(it.0, it.1, (old, new)))
        }
        (Json::Object(fields), Json::Object(_)) => {
            fields.iter().all(|(name, it)| is_made_from(it, &was[name], (old, new)))
        }
        _ => is == was,
    }
}
