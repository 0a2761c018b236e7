//! Gives all three versions the same sheets, under the same names and in the same order.

use sheetbake_model::workbook::loosely;
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Workbook};

use crate::{
    align::{Alignment, Line, Pairing},
    conflict::{Conflicts, Spot},
    content::{Content, hash_of},
    three_way::{BASE, HOST, SIDES, each, merged, other, winner},
    version::Version,
};

pub(crate) fn merge(
    versions: &mut [Version; 3],
    conflicts: &mut Conflicts,
) -> Result<(), EditError> {
    let names = versions.each_ref().map(|it| it.workbook.sheet_names());
    let mut sheets: Vec<_> = (0..names[HOST].len()).map(|at| [Some(at); 3]).collect();
    if names.iter().any(|it| *it != names[HOST]) {
        sheets = align(versions, &names, conflicts)?;
    }
    let (mut order, mut hidden, mut own_names) = (Vec::<String>::new(), Vec::new(), Vec::new());
    for sheet in sheets {
        let own = [0, 1, 2].map(|version| sheet[version].map(|at| names[version][at].clone()));
        let is_hidden = |version: usize| {
            own[version]
                .as_ref()
                .map(|it| versions[version].workbook.is_hidden(it).unwrap_or(false))
        };
        hidden.push(merged([0, 1, 2].map(is_hidden)).unwrap_or(false));
        let mut name = merged(own.clone()).unwrap_or_default();
        let what = message!("the name of a sheet", "工作表的名稱");
        if winner(&own.each_ref().map(|it| it.as_deref().map(loosely))).is_none() {
            conflicts.values(
                Spot { sheet: &name, cell: None },
                &what,
                &own.clone().map(Option::unwrap_or_default),
            );
        }
        if order.iter().any(|it| it.to_uppercase() == name.to_uppercase()) {
            let message = message!(
                "each side gave the name \"{name}\" to another sheet",
                "雙方各把不同的工作表命名為「{name}」"
            );
            name = format!("{} ({})", String::from_iter(name.chars().take(12)), order.len() + 1);
            conflicts.add(Spot { sheet: &name, cell: None }, message);
        }
        order.push(name);
        own_names.push(own);
    }
    for (index, version) in versions.iter_mut().enumerate() {
        conform(version, &Vec::from_iter(own_names.iter().map(|own| own[index].clone())), &order)?;
    }
    // A workbook must show at least one sheet.
    let shows_none = hidden.iter().all(|is_hidden| *is_hidden);
    let mut states = order.iter().zip(hidden);
    states.try_for_each(|(name, is_hidden)| {
        versions[HOST].workbook.set_hidden(name, is_hidden && !shows_none)
    })
}

/// Sheets are paired as columns are: by name, or else by what they hold.
fn align(
    versions: &[Version; 3],
    names: &[Vec<String>; 3],
    conflicts: &mut Conflicts,
) -> Result<Vec<[Option<usize>; 3]>, EditError> {
    let lines = each([0, 1, 2], |version| {
        let sheets = names[version].iter().map(|name| versions[version].workbook.sheet(name));
        sheets.map(|sheet| sheet.map(Line::of_sheet)).collect::<Result<Vec<_>, _>>()
    })?;
    let pairings = SIDES.map(|side| Pairing::new(&lines[BASE], &lines[side]));
    let mut kept = Vec::new();
    for (sheet, name) in (0..).zip(&names[BASE]) {
        let what = message!("the sheet {name}", "工作表 {name}");
        for side in SIDES.into_iter().filter(|side| pairings[side - 1].line(sheet).is_none()) {
            let keeper = other(side);
            let Some(own) = pairings[keeper - 1].line(sheet).map(|at| &names[keeper][at as usize])
            else {
                continue;
            };
            if digest(&versions[BASE].workbook, name)? != digest(&versions[keeper].workbook, own)? {
                conflicts.removed_and_changed(Spot { sheet: own, cell: None }, &what, side);
                kept.push(sheet);
            }
        }
    }
    let alignment = Alignment::new(&lines, pairings.each_ref(), &kept, conflicts.ours);
    Ok(alignment.lines.iter().map(|line| line.map(|at| at.map(|at| at as usize))).collect())
}

fn digest(workbook: &Workbook, sheet: &str) -> Result<u64, EditError> {
    let cells = workbook.sheet(sheet)?.slots().map(|(at, slot)| (at, Content::of(Some(slot))));
    let cells: Vec<_> = cells.filter(|(_, content)| *content != Content::Blank).collect();
    let comments: Vec<_> =
        workbook.comments(sheet)?.into_iter().map(|(at, it)| (at, it.text)).collect();
    Ok(hash_of((cells, comments, workbook.drawings(sheet)?.len())))
}

/// `own` has the version's name for each sheet of `order`, if it has that sheet.
fn conform(
    version: &mut Version,
    own: &[Option<String>],
    order: &[String],
) -> Result<(), EditError> {
    let Version { workbook, tables } = version;
    for name in workbook.sheet_names().into_iter().filter(|it| !own.contains(&Some(it.clone()))) {
        workbook.remove_sheet(&name)?;
    }
    let present = || own.iter().zip(order).filter_map(|(old, new)| Some((old.as_ref()?, new)));
    *tables = present().filter_map(|(old, new)| Some((new.clone(), tables.remove(old)?))).collect();
    // Two sheets may swap their names, so each goes by way of one that no sheet can have.
    let renamed: Vec<_> = present().filter(|(old, new)| old != new).collect();
    renamed.iter().try_for_each(|(old, new)| workbook.rename_sheet(old, &format!("*{new}")))?;
    renamed.iter().try_for_each(|(_, new)| workbook.rename_sheet(&format!("*{new}"), new))?;
    for (_, name) in own.iter().zip(order).filter(|(own, _)| own.is_none()) {
        workbook.add_sheet(name)?;
    }
    workbook.order_sheets(order)
}
