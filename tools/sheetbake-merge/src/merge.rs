//! The steps of a merge, and the choice of its host.

use std::path::Path;

use sheetbake_model::{Schema, workbook::CellAddress};
use sheetbake_types::{Language, Message, message};
use sheetbake_xlsx::{Axis, EditError, Workbook};

use crate::{
    Conflict,
    align::{Layouts, layout_of},
    conflict::{Conflicts, Spot},
    keys::Keys,
    lost_inputs, names,
    sheet::{SheetMerge, other_parts},
    table_names, tabs,
    three_way::{GUEST, HOST, each, winner},
    version::Version,
};

/// A merged workbook.
#[derive(Debug)]
#[non_exhaustive]
pub struct Merged {
    /// The whole file, with every conflict marked.
    pub bytes: Vec<u8>,
    /// What is left to settle.
    pub conflicts: Vec<Conflict>,
    /// The sheet and cell of each formula whose new result is not known, and which now has none.
    pub stale: Vec<(String, CellAddress)>,
}

/// Merges the files `[base, ours, theirs]`. The base is empty if both sides added the file.
///
/// `path` is where the workbook is kept, `language` that of the marks, and `sides` what
/// messages call ours and theirs.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// use sheetbake_merge::{listing, merge};
/// use sheetbake_types::{Language, Message};
///
/// let [base, ours, theirs] = [with_prices(1, 2), with_prices(10, 2), with_prices(30, 20)];
/// let sides = ["main", "tuning"].map(|it| Message::new(it, it));
/// let path = "shop.xlsx".as_ref();
/// let merged = merge([&base, &ours, &theirs], path, &schemas, Language::English, &sides)?;
/// assert!(listing(&merged.bytes, path, &schemas)?.contains("bow price: 20"));
/// assert_eq!(merged.conflicts[0].message.en(), r#"axe price is "10" in main and "30" in tuning"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge(
    [base, ours, theirs]: [&[u8]; 3],
    path: &Path,
    schemas: &[Schema],
    language: Language,
    sides: &[Message; 2],
) -> Result<Merged, EditError> {
    let attempt = |[host, guest]: [&[u8]; 2], ours: usize| {
        let read = |bytes| Version::read(bytes, path, schemas);
        let (host, guest) = (read(host)?, read(guest)?);
        let base = if base.is_empty() { emptied(host.clone())? } else { read(base)? };
        let mut conflicts = Conflicts::new(sides, ours);
        merge_versions([base, host, guest], &mut conflicts).map(|workbook| (workbook, conflicts))
    };
    let mut best = attempt([ours, theirs], HOST)?;
    if best.1.blames_host {
        let other = attempt([theirs, ours], GUEST)?;
        if other.1.all.len() < best.1.all.len() {
            best = other;
        }
    }
    let (mut workbook, conflicts) = best;
    conflicts.mark(&mut workbook, language)?;
    let edited = workbook.finish()?;
    Ok(Merged { bytes: edited.bytes, conflicts: conflicts.all, stale: edited.stale })
}

fn emptied(Version { mut workbook, .. }: Version) -> Result<Version, EditError> {
    workbook.set_names(&[])?;
    workbook.sheet_names().iter().try_for_each(|name| workbook.remove_sheet(name))?;
    Ok(Version { workbook, tables: Default::default() })
}

/// Returns the host, with the guest's changes.
fn merge_versions(
    mut versions: [Version; 3],
    conflicts: &mut Conflicts,
) -> Result<Workbook, EditError> {
    let from_1904 = versions[HOST].workbook.counts_from_1904()?;
    each(versions.each_mut(), |it| it.workbook.set_counts_from_1904(from_1904))?;
    tabs::merge(&mut versions, conflicts)?;

    let names = versions[HOST].workbook.sheet_names();
    let mut layouts = Layouts::default();
    for name in &names {
        layouts.insert(name, layout_of(name, &versions, conflicts)?);
    }
    let keys = each(versions.each_ref(), |it| Keys::of(&it.workbook, &it.tables))?;
    let mut workbooks = versions.map(|version| version.workbook);
    for (index, workbook) in workbooks.iter_mut().enumerate() {
        for (name, layout) in names.iter().filter_map(|name| Some((name, layouts.get(name)?))) {
            for axis in Axis::BOTH {
                workbook.rearrange(name, &layout.axis(axis).map(axis, index))?;
            }
            layout.carried.put_in(index, workbook, name)?;
        }
    }
    table_names::merge(&mut workbooks)?;
    lost_inputs::report(&workbooks, &layouts, conflicts)?;

    let [base, mut host, guest] = workbooks;
    for (name, layout) in names.iter().filter_map(|name| Some((name, layouts.get(name)?))) {
        let (base, host, guest, layouts) = (&base, &mut host, &guest, &layouts);
        SheetMerge { name, base, host, guest, layout, layouts, conflicts }.merge()?;
    }
    let tables =
        || names.iter().filter_map(|name| Some((name, layouts.get(name)?.table.as_ref()?)));
    Keys::of(&host, tables())?.report(&keys, conflicts);
    // With a key, a marked row cannot be taken for a further row of the last record.
    for (name, table) in tables().filter(|(_, table)| table.has_rows) {
        conflicts.mark_columns.extend(table.key_columns.first().map(|it| (name.clone(), *it)));
    }
    names::merge(&base, &mut host, &guest, &layouts, conflicts)?;
    other_parts([&base, &host, &guest], None, conflicts)?;
    match winner(&each([&base, &host, &guest], Workbook::protection)?) {
        Some(GUEST) => host.copy_protection(&guest)?,
        Some(_) => {}
        None => conflicts
            .both_changed(Spot::default(), &message!("the workbook's protection", "活頁簿的保護")),
    }
    Ok(host)
}
