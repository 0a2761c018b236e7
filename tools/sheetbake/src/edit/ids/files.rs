//! The new bytes of each file that has a cell to change, or a link to such a cell.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    sync::Arc,
};

use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Package, SharedBytes};

use super::{
    cells::Edit,
    commit::Replacement,
    request::Request,
    tables::Present,
    workbook::{Job, Rewritten},
};
use crate::{
    Diagnostic, Place,
    edit::{Refusal, draft::refused},
    report::{inert, place},
};

pub(super) fn rewrite(
    present: &Present,
    request: &Request,
    edits: &[Edit],
    done: &mut Vec<Message>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Replacement>, Refusal> {
    let sheets = present.survey.sheets.iter().map(|it| &it.place);
    let files = BTreeSet::from_iter(
        sheets.filter_map(|it| Some((it.file.as_deref()?, it.sheet.is_some()))),
    );
    let (mut replacements, mut jobs) = (Vec::new(), Vec::new());
    for (path, is_workbook) in files {
        let edits =
            Vec::from_iter(edits.iter().filter(|it| it.place.file.as_deref() == Some(path)));
        let original = fs::read(path).map_err(|it| refused(&it.into(), Place::file(path)))?;
        done.extend(
            edits
                .iter()
                .map(|it| told(&it.place, present.text(&it.place).unwrap_or_default(), &it.text)),
        );
        let is_linked =
            is_workbook && request.renaming().is_some() && has_links(&original).unwrap_or(false);
        if is_workbook && (is_linked || !edits.is_empty()) {
            jobs.push(Job {
                present,
                renaming: request.renaming(),
                path,
                original,
                edits,
                is_linked,
            });
        } else if let Some(first) = edits.first() {
            let cells = edits.iter().filter_map(|it| Some((it.place.cell?, it.text.clone())));
            let (importer, schema) = (present.content.importer(), present.schema(first.table));
            let bytes = importer.with_cells(path, &original, schema, &cells.collect());
            replacements.push(Replacement::changing(
                path,
                original,
                bytes.map_err(|it| Refusal(vec![*it]))?,
            ));
        }
    }
    let mut outcomes = settle(&jobs)?;
    for job in jobs {
        let Some(rewritten) = outcomes.remove(job.path).filter(|it| it.is_changed) else {
            continue;
        };
        rewritten.refusal.map_or(Ok(()), Err)?;
        done.extend(rewritten.done);
        warnings.extend(rewritten.warnings);
        replacements.push(Replacement::changing(job.path, job.original, rewritten.bytes));
    }
    Ok(replacements)
}

/// A workbook may read one that reads another, so those with links are done again until nothing
/// more changes.
fn settle<'a>(jobs: &[Job<'a>]) -> Result<BTreeMap<&'a Path, Rewritten>, Refusal> {
    let mut outcomes = BTreeMap::<_, Rewritten>::new();
    for round in 0..=jobs.len() {
        let mut is_settled = true;
        for job in jobs.iter().filter(|it| round == 0 || it.is_linked) {
            let new = job.run(&outcomes)?;
            is_settled &= outcomes.get(job.path).is_some_and(|old| old.changes == new.changes);
            outcomes.insert(job.path, new);
        }
        if is_settled {
            break;
        }
    }
    Ok(outcomes)
}

fn has_links(bytes: &[u8]) -> Result<bool, EditError> {
    let package = Package::open(SharedBytes(Arc::new(bytes.to_vec())))?;
    let Some(main) = package.main_part()?.filter(|it| it.ends_with(".xml")) else {
        return Ok(false);
    };
    Ok(package.relationships(&main)?.iter().any(|it| it.kind == "externalLink"))
}

pub(super) fn told(at: &Place, old: &str, new: &str) -> Message {
    let (at, [old, new]) =
        (inert(&place(at)), [old, new].map(|it| inert(&it.replace(char::is_control, " "))));
    match (&*old, &*new) {
        ("", _) => message!("{at}: (blank) → {new}", "{at}：（空白）→ {new}"),
        (_, "") => message!("{at}: {old} → (blank)", "{at}：{old} →（空白）"),
        _ => message!("{at}: {old} → {new}", "{at}：{old} → {new}"),
    }
}
