//! The links of a workbook to others, and the formulas that may use them.

use std::{collections::HashMap, io::BufRead};

use quick_xml::events::Event;
use sheetbake_model::workbook::{CellAddress, parse_row, relationships_part};

use super::{Xlsx, strings::push_unescaped};
use crate::{
    cell::Cell,
    diagnostic::Fault,
    formats::{
        package::{Package, attribute},
        xml::Xml,
    },
    links::{CopiedSheet, Formula, Link, Links, Name},
};

pub(super) fn read(book: &Xlsx) -> Result<Links, Fault> {
    let Xlsx { package, workbook_part, .. } = book;
    let (relationships, mut links) = (package.relationships(workbook_part)?, Links::default());
    if relationships.iter().all(|to| to.kind != "externalLink") {
        return Ok(links);
    }
    let (mut ids, mut keeps_values) = (Vec::new(), true);
    package.read(workbook_part, |part| {
        walk(part, |name, attribute, xml| {
            match name {
                "fileVersion" => {
                    links.is_from_calc = attribute("appName").is_some_and(|it| it == "Calc")
                }
                "workbookPr" => {
                    keeps_values &= !matches!(
                        attribute("saveExternalLinkValues").as_deref(),
                        Some("0" | "false")
                    )
                }
                "externalReference" => ids.push(attribute("id")),
                "definedName" => links.names.push(Name {
                    name: attribute("name").unwrap_or_default(),
                    formula: xml.text()?.to_owned(),
                }),
                _ => {}
            }
            Ok(())
        })
    })?;
    for id in ids {
        let found = relationships.iter().find(|to| Some(&to.id) == id.as_ref());
        let part = found.map(|to| &to.part).filter(|part| package.has(part));
        let link = part.map(|part| link(package, part, keeps_values)).transpose()?;
        links.links.push(link.unwrap_or_default());
    }
    Ok(links)
}

fn link(package: &Package, part: &str, keeps_values: bool) -> Result<Link, Fault> {
    let mut link = Link::default();
    package.elements(&relationships_part(part), |it| link.paths.extend(attribute(it, "Target")))?;
    let (mut sheet, mut at, mut kind) = (None, None, String::new());
    package.read(part, |part| {
        walk(part, |name, attribute, xml| {
            let text = |name| attribute(name).unwrap_or_default();
            match name {
                "sheetName" => link.sheets.push(CopiedSheet {
                    name: text("val"),
                    cells: Vec::new(),
                    is_kept: keeps_values,
                }),
                "definedName" => {
                    link.names.push(Name { name: text("name"), formula: text("refersTo") })
                }
                "sheetData" => {
                    sheet =
                        text("sheetId").parse().ok().filter(|it: &usize| *it < link.sheets.len());
                    if let Some(sheet) = sheet {
                        link.sheets[sheet].is_kept &=
                            !matches!(&*text("refreshError"), "1" | "true");
                    }
                }
                "cell" => (at, kind) = (CellAddress::parse(&text("r")), text("t")),
                "v" if let Some((sheet, at)) = sheet.zip(at) => {
                    link.sheets[sheet].cells.push((at, value(&kind, xml.text()?)));
                }
                _ => {}
            }
            Ok(())
        })
    })?;
    Ok(link)
}

fn value(kind: &str, stored: &str) -> Cell<'static> {
    match (kind, stored.parse()) {
        ("e", _) => Cell::Error(stored.into()),
        ("b", _) => Cell::Boolean(matches!(stored, "1" | "true")),
        ("" | "n", Ok(number)) => Cell::Number(number),
        _ => {
            let mut text = String::new();
            push_unescaped(&mut text, stored);
            Cell::Text(text.into())
        }
    }
}

pub(super) fn formulas(part: &mut dyn BufRead, sink: &mut dyn FnMut(Formula)) -> Result<(), Fault> {
    let (mut shared, mut next) = (HashMap::new(), CellAddress::new(0, 0));
    let (mut at, mut rows) = (next, 0);
    walk(part, |name, attribute, xml| {
        match name {
            "row" => {
                let row = attribute("r").and_then(|it| parse_row(&it)).unwrap_or(rows);
                (next, rows) = (CellAddress::new(row, 0), row + 1);
            }
            "c" => {
                at = attribute("r").and_then(|it| CellAddress::parse(&it)).unwrap_or(next);
                next = CellAddress::new(at.row, at.column + 1);
            }
            "f" => match (attribute("si"), xml.text()?) {
                (Some(index), text) => {
                    let (text, written_at) =
                        shared.entry(index).or_insert_with(|| (text.to_owned(), at));
                    sink(Formula { at, text, written_at: *written_at });
                }
                (None, text) => sink(Formula { at, text, written_at: at }),
            },
            _ => {}
        }
        Ok(())
    })
}

/// Visits each element with its name, its attributes, and the reader that can give its text.
///
/// It stops at the extensions, in which the rules of dropdowns have elements called `f` too.
fn walk(
    part: &mut dyn BufRead,
    mut visit: impl FnMut(&str, &dyn Fn(&str) -> Option<String>, &mut Xml) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let (mut xml, mut buffer) = (Xml::new(part), Vec::new());
    loop {
        match xml.next(&mut buffer)? {
            Event::Start(start) if start.local_name().as_ref() == "extLst" => return Ok(()),
            Event::Start(start) => {
                visit(start.local_name().as_ref(), &|name| attribute(&start, name), &mut xml)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
