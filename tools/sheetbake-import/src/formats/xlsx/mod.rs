//! xlsx and xlsm, streamed from their XML.
//!
//! calamine is not used for this format: it gives a cell's style or its formula but never both,
//! and neither the fonts within a text nor the sign of a picture in a cell.

mod cells;
mod element;
mod formulas;
mod layout;
mod links;
mod marks;
mod strings;
mod styles;

use std::sync::OnceLock;

use element::Conventions;
use strings::SharedStrings;

use super::{
    Book, CellSink, Layout, Sheet,
    faults::unknown_format,
    package::{Package, attribute},
    sheet_parts,
    styles::Styles,
};
use crate::{
    diagnostic::Fault,
    links::{Formula, Links},
};

pub(super) struct Xlsx {
    package: Package,
    sheets: Vec<Sheet>,
    sheet_parts: Vec<String>,
    workbook_part: String,
    styles_part: String,
    strings_part: String,
    strings_may_hold_mark: OnceLock<bool>,
    conventions: Conventions,
    /// Read with the first cells, as a workbook is often opened only for the names of its sheets.
    shared: OnceLock<Result<Shared, Fault>>,
}

/// What the cells of every sheet refer to.
struct Shared {
    strings: SharedStrings,
    styles: Styles,
}

impl Xlsx {
    pub fn open(package: Package, workbook_part: &str) -> Result<Self, Fault> {
        let relationships = package.relationships(workbook_part)?;
        let (mut sheets, mut sheet_parts) = (Vec::new(), Vec::new());
        let (mut is_workbook, mut asks_for_calculation) = (false, false);
        let (mut is_1904, mut has_wps_version) = (false, false);
        package.elements(workbook_part, |element| {
            let is_set = |name| matches!(attribute(element, name).as_deref(), Some("1" | "true"));
            match element.local_name().as_ref() {
                "workbook" => is_workbook = true,
                "sheet" => {
                    let id = attribute(element, "id");
                    let target = relationships.iter().find(|to| Some(&to.id) == id.as_ref());
                    if let Some(target) = target.filter(|to| to.kind == "worksheet") {
                        let is_visible =
                            attribute(element, "state").is_none_or(|it| it == "visible");
                        let name = attribute(element, "name").unwrap_or_default();
                        sheets.push(Sheet { name, is_visible });
                        sheet_parts.push(target.part.clone());
                    }
                }
                "calcPr" => asks_for_calculation = is_set("fullCalcOnLoad"),
                "workbookPr" => is_1904 |= is_set("date1904"),
                "fileVersion" => {
                    let says = |name, value| attribute(element, name).is_some_and(|it| it == value);
                    has_wps_version = says("lastEdited", "3") && says("rupBuild", "9302");
                }
                _ => {}
            }
        })?;
        if !is_workbook {
            return Err(unknown_format());
        }
        let part_of = |kind: &str| {
            let declared = relationships.iter().find(|to| to.kind == kind && package.has(&to.part));
            declared.map_or_else(|| format!("xl/{kind}.xml"), |to| to.part.clone())
        };
        // A workbook that WPS has saved has true results, even if it still asks for a calculation.
        let was_never_calculated =
            asks_for_calculation && !has_wps_version && !has_wps_property(&package)?;
        Ok(Self {
            workbook_part: workbook_part.to_owned(),
            styles_part: part_of("styles"),
            strings_part: part_of("sharedStrings"),
            strings_may_hold_mark: OnceLock::new(),
            conventions: Conventions { is_1904, was_never_calculated },
            shared: OnceLock::new(),
            package,
            sheets,
            sheet_parts,
        })
    }

    fn read_shared(&self) -> Result<Shared, Fault> {
        let Self { package, strings_part, .. } = self;
        let strings =
            package.has(strings_part).then(|| package.read(strings_part, SharedStrings::read));
        let strings = strings.transpose()?.unwrap_or_default();
        Ok(Shared { strings, styles: styles::read(package, &self.styles_part)? })
    }
}

/// WPS often leaves Excel's name as the application's, but always notes its own build.
fn has_wps_property(package: &Package) -> Result<bool, Fault> {
    let mut has_it = false;
    package.elements("docProps/custom.xml", |element| {
        has_it |= attribute(element, "name").is_some_and(|name| name == "KSOProductBuildVer");
    })?;
    Ok(has_it)
}

impl Book for Xlsx {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn may_hold_conflict_mark(&self, sheet: usize) -> bool {
        let has_sign = |part| self.package.read(part, marks::has_sign).unwrap_or(false);
        *self.strings_may_hold_mark.get_or_init(|| has_sign(&self.strings_part))
            || has_sign(&self.sheet_parts[sheet])
    }

    fn layout(&self, sheet: usize) -> Result<Layout, Fault> {
        let mut layout = self.package.read(&self.sheet_parts[sheet], layout::scan)?;
        sheet_parts::add_to(&mut layout, &self.package, &self.sheet_parts[sheet])?;
        Ok(layout)
    }

    fn links(&self) -> Result<Links, Fault> {
        links::read(self)
    }

    fn formulas(&self, sheet: usize, sink: &mut dyn FnMut(Formula)) -> Result<(), Fault> {
        self.package.read(&self.sheet_parts[sheet], |xml| links::formulas(xml, sink))
    }

    fn cells(&self, sheet: usize, sink: &mut CellSink) -> Result<(), Fault> {
        let shared =
            self.shared.get_or_init(|| self.read_shared()).as_ref().map_err(Fault::clone)?;
        let part = &self.sheet_parts[sheet];
        self.package.read(part, |xml| cells::read(xml, shared, self.conventions, sink))
    }
}
