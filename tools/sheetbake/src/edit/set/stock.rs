//! Adds the rows that a program needs, and that its workbooks lack.

use serde_json::Value as Json;
use sheetbake_import::Interpreter;
use sheetbake_types::message;

use super::{asked::Asked, choose, record::Target, write::Writer};
use crate::edit::{Content, Progress, Refusal, layout::Layout};

/// Adds each of `rows` whose key the table does not have, all in one save.
pub(in crate::edit) fn add_missing(
    content: &Content,
    name: &str,
    rows: &[Json],
    progress: &mut Progress,
) -> Result<(), Refusal> {
    let index = content.schemas.iter().position(|schema| schema.name == name);
    let index = index.ok_or_else(|| super::no_table(content, name))?;
    let import = content.importer().survey_table(content.folder, &content.schemas, name)?;
    let (schema, table) = (&content.schemas[index], &import.tables[index]);
    // A row that cannot be read may be one of them, with its key misspelt.
    let layouts = Layout::all(schema, table).filter(|all| !all.is_empty() && table.is_complete());
    let Some(layouts) = layouts else { return Ok(()) };
    let interpreter = Interpreter::new(schema, content.notations).map_err(|it| vec![it])?;
    let target = &Target { schema, table, layouts, interpreter };
    let (keys, mut draft, mut added) = (table.keys(), None, 0);
    // Each goes just under the rows that were read, and so above the one that was added before it.
    for row in rows.iter().rev() {
        let is_new = |key: &String| keys.iter().all(|(known, _)| known != key);
        let Some(key) = schema.key_text(row).filter(is_new) else { continue };
        let chosen = choose::sheets(target, Some(&key), None, &Asked::Value(row.clone()))?;
        let (sheet, draft) = draft.get_or_insert((chosen.sheets[0], chosen.draft));
        if *sheet == chosen.sheets[0] {
            let (layout, workbook) = (&target.layouts[*sheet], &mut draft.workbook);
            let (key, done) = (Some(key.as_str()), Vec::new());
            Writer { target, layout, workbook, key, overwrites_formulas: false, done }
                .run(&chosen.plan)?;
            added += 1;
        }
    }
    let Some((_, draft)) = draft else { return Ok(()) };
    draft.finish()?.save(&mut progress.report)?;
    progress.done.push(message!(
        "{name}: added the rows that the program needs ({added})",
        "{name}：補上程式需要的 {added} 列"
    ));
    Ok(())
}
