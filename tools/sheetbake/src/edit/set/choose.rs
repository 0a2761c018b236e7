//! Chooses the sheets to write in, and plans the change there.

use std::{collections::BTreeMap, path::Path};

use sheetbake_import::RowAt;
use sheetbake_types::message;

use super::{
    asked::Asked,
    plan::{NEW_RECORD, Plan, Planner},
    record::{Target, rows_of},
};
use crate::edit::{
    Refusal,
    draft::{Draft, refused},
};

pub(super) struct Chosen {
    pub draft: Draft,
    /// By their place among the table's. Only settings have more than one.
    pub sheets: Vec<usize>,
    pub plan: Plan,
}

/// The record's own, or with no `start` the last that can hold a new one.
pub(super) fn sheets(
    target: &Target,
    key: Option<&str>,
    start: Option<RowAt>,
    asked: &Asked,
) -> Result<Chosen, Refusal> {
    let plan_in = |sheets| planned(target, key, start, asked, sheets);
    let chosen = match start {
        Some(_) if target.is_vertical() => plan_in(of_settings(target, asked)?),
        Some(start) => plan_in(vec![start.sheet]),
        None => {
            let last = target.layouts.len() - 1;
            plan_in(vec![last]).or_else(|refusal| {
                (0..last).rev().find_map(|sheet| plan_in(vec![sheet]).ok()).ok_or(refusal)
            })
        }
    }?;
    let sheet = chosen.sheets[0];
    sheetbake_xlsx::refuse_if_open(file(target, sheet))
        .map_err(|error| refused(&error, target.layouts[sheet].read.source.clone()))?;
    Ok(chosen)
}

fn file<'a>(target: &'a Target, sheet: usize) -> &'a Path {
    target.layouts[sheet].read.source.file.as_deref().unwrap_or(Path::new(""))
}

/// All those in the workbook that has the settings which are asked for.
fn of_settings(target: &Target, asked: &Asked) -> Result<Vec<usize>, Refusal> {
    let all = 0..target.layouts.len();
    let mut asked_of = all
        .clone()
        .filter(|&sheet| target.layouts[sheet].paths.iter().any(|(_, path)| asked.touches(path)));
    let own = file(target, asked_of.next().unwrap_or(0));
    if asked_of.any(|sheet| file(target, sheet) != own) {
        let message =
            message!("these settings stand in several workbooks", "這些設定分散在好幾本活頁簿");
        let help = message!("change one workbook at a time", "請一次只修改一本活頁簿");
        return Err(target.refuse(message).with_help(help));
    }
    Ok(all.filter(|&sheet| file(target, sheet) == own).collect())
}

fn planned(
    target: &Target,
    key: Option<&str>,
    start: Option<RowAt>,
    asked: &Asked,
    sheets: Vec<usize>,
) -> Result<Chosen, Refusal> {
    let (draft, mut open) = (Draft::open(file(target, sheets[0]))?, BTreeMap::new());
    for &at in &sheets {
        let layout = &target.layouts[at];
        let sheet = draft.workbook.sheet(layout.name());
        open.insert(at, sheet.map_err(|error| refused(&error, layout.read.source.clone()))?);
    }
    let (layout, sheet) = (&target.layouts[sheets[0]], open[&sheets[0]]);
    let rows = start.map_or(vec![NEW_RECORD], |it| rows_of(target.schema, layout, sheet, it.row));
    let old = start.and_then(|start| {
        target.layouts[start.sheet].read.readings.iter().find(|it| it.row == start.row)
    });
    let plan =
        Planner { target, sheets: open, key, plan: Plan::default() }.run(rows, old, asked)?;
    Ok(Chosen { draft, sheets, plan })
}
