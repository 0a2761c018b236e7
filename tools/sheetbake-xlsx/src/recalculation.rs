//! Takes away the results that an edit may have made wrong, and asks for new ones.

use std::collections::BTreeSet;

use sheetbake_model::workbook::{CellAddress, relationships_part};

use crate::{
    EditError,
    package::{Changes, Package},
    precedents::{Names, Precedent},
    sheet::Sheet,
    xml,
};

/// Returns the sheet and cell of each formula that has lost its result.
pub(crate) fn forget_stale(sheets: &mut [Sheet], names: &Names) -> BTreeSet<(usize, CellAddress)> {
    let mut changed: Vec<_> = sheets.iter().map(|sheet| sheet.edited.clone()).collect();
    let mut formulas = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        formulas.extend(sheet.slots.iter().filter_map(|(at, slot)| {
            Some((index, *at, names.precedents(slot.cell.formula.as_ref()?, index)))
        }));
    }
    let mut stale = BTreeSet::new();
    loop {
        let count = formulas.len();
        formulas.retain(|(sheet, at, precedents)| {
            let has_changed = |(sheet, area): &Precedent| {
                changed[*sheet].range(area.first..=area.last).any(|cell| area.contains(*cell))
            };
            let is_stale = precedents.iter().any(has_changed);
            if is_stale {
                changed[*sheet].extend(sheets[*sheet].forget_result(*at));
                stale.insert((*sheet, *at));
            }
            !is_stale
        });
        if formulas.len() == count {
            return stale;
        }
        // A chain of formulas may run up the sheet as well as down.
        formulas.reverse();
    }
}

/// The workbook part, changed so that a spreadsheet program calculates on opening it.
///
/// Results from an older `calcId` are always calculated afresh. `fullCalcOnLoad` says so outright,
/// but it is also the mark of a script that stores zeros for results, which the importer refuses.
pub(crate) fn ask_for_calculation(text: &str, has_true_zeros: bool) -> Result<String, EditError> {
    const EARLIER: &[&str] = &["sheets", "functionGroups", "externalReferences", "definedNames"];
    let document = xml::parse(text)?;
    let root = document.root_element();
    let (flag, replaced) = match has_true_zeros {
        true => ("", &["calcId"][..]),
        false => (" fullCalcOnLoad=\"1\"", &["calcId", "fullCalcOnLoad"][..]),
    };
    let (range, kept) = match xml::child(root, "calcPr") {
        Some(old) => (old.range(), xml::attributes_except(old, replaced)),
        None => {
            let earlier = root.children().rfind(|it| EARLIER.contains(&it.tag_name().name()));
            let end = earlier.map_or(0, |it| it.range().end);
            (end..end, String::new())
        }
    };
    let element = format!("<{}calcPr calcId=\"0\"{flag}{kept}/>", xml::prefix(root));
    Ok(xml::splice(text, vec![(range, element)]))
}

/// Excel calls a workbook corrupt if this list names a cell with no formula, and can do without it.
pub(crate) fn drop_calculation_chain(
    package: &mut Package,
    workbook_part: &str,
    changes: &mut Changes,
) -> Result<(), EditError> {
    let relationships = package.relationships(workbook_part)?;
    let Some(chain) = relationships.into_iter().find(|to| to.kind == "calcChain") else {
        return Ok(());
    };
    for (part, attribute, value) in [
        (relationships_part(workbook_part), "Id", chain.id),
        ("[Content_Types].xml".to_owned(), "PartName", format!("/{}", chain.part)),
    ] {
        let text = package.read(&part)?;
        let document = xml::parse(&text)?;
        let entries = document.descendants().filter(|it| it.attribute(attribute) == Some(&value));
        let patches = entries.map(|entry| (entry.range(), String::new())).collect();
        changes.insert(part, Some(xml::splice(&text, patches)));
    }
    changes.insert(chain.part, None);
    Ok(())
}
