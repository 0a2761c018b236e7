//! Gives each Excel table, and each of its columns, the same name in all three versions.
//!
//! Formulas follow, so one side's new formula still works after the other has renamed what it reads.

use std::collections::HashSet;

use sheetbake_xlsx::{EditError, ExcelTable, Workbook};

use crate::three_way::{BASE, GUEST, HOST, each, merged};

/// One table in each version that has it.
type Versions = [Option<ExcelTable>; 3];

pub(crate) fn merge(workbooks: &mut [Workbook; 3]) -> Result<(), EditError> {
    let sheets = workbooks[HOST].sheet_names();
    let mut all = Vec::new();
    for sheet in &sheets {
        all.extend(
            paired(each(workbooks.each_ref(), |it| it.tables(sheet))?).map(|it| (sheet, it)),
        );
    }
    // Each side's new table may have got the same name, and the host's keeps it.
    all.sort_by_key(|(_, versions)| versions[HOST].is_none());
    let (mut taken, mut renamed) = (HashSet::new(), [const { Vec::new() }; 3]);
    for (sheet, versions) in &all {
        let mut name = merged_name(versions, |it| Some(it.name.clone())).unwrap_or_default();
        while !taken.insert(name.to_uppercase()) {
            name.push('_');
        }
        for (version, table) in versions.iter().enumerate() {
            let Some(table) = table else { continue };
            merge_column_names(&mut workbooks[version], sheet, &table.name, versions)?;
            renamed[version]
                .extend((table.name != name).then(|| (table.name.clone(), name.clone())));
        }
    }
    workbooks
        .iter_mut()
        .zip(renamed)
        .try_for_each(|(workbook, names)| workbook.rename_tables(&names))
}

/// The tables of a sheet that share cells are one table.
fn paired(tables: [Vec<ExcelTable>; 3]) -> impl Iterator<Item = Versions> {
    let mut all = Vec::<Versions>::new();
    for (version, tables) in tables.into_iter().enumerate() {
        for table in tables {
            let is_same = |known: &Versions| {
                known[version].is_none()
                    && known.iter().flatten().any(|it| it.area.overlaps(table.area))
            };
            let at = all.iter().position(is_same).unwrap_or_else(|| {
                all.push(Versions::default());
                all.len() - 1
            });
            all[at][version] = Some(table);
        }
    }
    all.into_iter()
}

/// A side that lacks the thing has not renamed it.
fn merged_name(
    versions: &Versions,
    name: impl Fn(&ExcelTable) -> Option<String>,
) -> Option<String> {
    let names = versions.each_ref().map(|it| it.as_ref().and_then(&name));
    merged([BASE, HOST, GUEST].map(|version| names[version].clone().or(names[BASE].clone())))
}

fn merge_column_names(
    workbook: &mut Workbook,
    sheet: &str,
    name: &str,
    versions: &Versions,
) -> Result<(), EditError> {
    let Some(table) = workbook.tables(sheet)?.into_iter().find(|it| it.name == name) else {
        return Ok(());
    };
    let columns = table.area.first.column..=table.area.last.column;
    let names: Vec<_> = columns
        .map(|column| merged_name(versions, |it| it.column_name(column)).unwrap_or_default())
        .collect();
    // Where each side gave one name to another column, the merged headers settle it later.
    let mut seen = HashSet::new();
    if names.iter().all(|name| name.is_empty() || seen.insert(name.to_uppercase())) {
        workbook.rename_table_columns(table, names)?;
    }
    Ok(())
}
