//! Defined names.

use sheetbake_model::workbook::column_letters;

use super::{ORDER, Workbook};
use crate::{EditError, formula::Home, xml::Element};

/// The name under which a workbook repeats the area of each sheet's filter.
const FILTER: &str = "_xlnm._FilterDatabase";

/// A name for some cells or for a formula.
#[derive(Clone, Debug, PartialEq)]
pub struct DefinedName {
    /// As a formula writes it.
    pub name: String,
    /// The only sheet that knows it, if there is one.
    pub sheet: Option<String>,
    /// What it stands for.
    pub formula: String,
    element: Element,
}

impl DefinedName {
    #[cfg(test)]
    pub(crate) fn new(name: &str, formula: &str) -> Self {
        Self {
            name: name.into(),
            sheet: None,
            formula: formula.into(),
            element: Element::default(),
        }
    }

    /// Whether a program keeps it for itself, to go with a filter.
    pub fn is_automatic(&self) -> bool {
        self.name.starts_with(FILTER)
    }
}

fn tab_names(root: &Element) -> Vec<String> {
    root.items("sheets").map(|tab| tab.get("name").unwrap_or_default().to_owned()).collect()
}

impl Workbook {
    /// Every defined name.
    pub fn names(&self) -> Result<Vec<DefinedName>, EditError> {
        let root = self.package.xml(&self.part)?.root;
        let tabs = tab_names(&root);
        let names = root.items("definedNames").map(|it| DefinedName {
            name: it.get("name").unwrap_or_default().to_owned(),
            sheet: it.number("localSheetId").and_then(|index: usize| tabs.get(index).cloned()),
            formula: it.text(),
            element: it.detached(&root),
        });
        Ok(names.collect())
    }

    /// Replaces the defined names with these, which may come from any workbook.
    pub fn set_names(&mut self, names: &[DefinedName]) -> Result<(), EditError> {
        let old = self.names()?;
        let gone = old.iter().filter(|it| !names.contains(it));
        let changed = gone.chain(names.iter().filter(|it| !old.contains(it)));
        self.redefined.extend(changed.map(|it| it.name.clone()));
        self.write_names(names)
    }

    /// Names of a sheet that is gone are left out.
    pub(super) fn write_names(&mut self, names: &[DefinedName]) -> Result<(), EditError> {
        if self.names()? == names {
            return Ok(());
        }
        self.package.change(&self.part, |root| {
            let tabs = tab_names(root);
            let elements = names.iter().filter_map(|it| {
                let mut element = it.element.clone().attached(root).with_text(&it.formula);
                if let Some(sheet) = &it.sheet {
                    element.set("localSheetId", tabs.iter().position(|tab| tab == sheet)?);
                }
                Some(element)
            });
            root.set_items("definedNames", ORDER, elements.collect());
        })
    }

    /// LibreOffice takes a filter's area from its name, so the two must agree.
    pub(super) fn name_filters(&mut self) -> Result<(), EditError> {
        let mut names = self.names()?;
        for sheet in self.sheets.iter().filter(|sheet| sheet.has_changed_filter()) {
            names.retain(|it| it.name != FILTER || it.sheet.as_ref() != Some(&sheet.name));
            names.extend(sheet.filter_area().map(|area| {
                let [first, last] = [area.first, area.last]
                    .map(|it| format!("${}${}", column_letters(it.column), it.row + 1));
                DefinedName {
                    name: FILTER.to_owned(),
                    sheet: Some(sheet.name.clone()),
                    formula: format!("{}{first}:{last}", Home::spelt(&sheet.name)),
                    element: Element::new("definedName").with("name", FILTER).with("hidden", 1),
                }
            }));
        }
        self.write_names(&names)
    }
}
