//! Cells that lead somewhere when they are clicked.

use std::collections::{BTreeMap, HashMap, HashSet};

use sheetbake_model::workbook::CellAddress;

use super::Workbook;
use crate::{
    EditError, Relationship,
    sheet::{ORDER, area_of},
    xml::Element,
};

/// Where a cell leads.
#[derive(Clone, Debug)]
pub struct Hyperlink {
    /// An address outside the workbook, a place within it, or both.
    pub target: String,
    element: Element,
    link: Option<Relationship>,
}

impl Workbook {
    /// A sheet's hyperlinks by their first cells.
    pub fn hyperlinks(&self, sheet: &str) -> Result<BTreeMap<CellAddress, Hyperlink>, EditError> {
        let sheet = self.sheet(sheet)?;
        let links = self.package.relationships(&sheet.part)?;
        let links: HashMap<_, _> = links.iter().map(|link| (link.id.as_str(), link)).collect();
        let hyperlink = |it: &Element| {
            let link = it.get("id").and_then(|id| links.get(id).copied()).cloned();
            let place = it.get("location").map(|it| format!("#{}", it.replace('\'', "")));
            let target = link.iter().map(|it| &it.part).chain(&place).map(String::as_str).collect();
            Some((
                area_of(it)?.first,
                Hyperlink { target, element: it.detached(&sheet.xml.root), link },
            ))
        };
        Ok(sheet.xml.root.items("hyperlinks").filter_map(hyperlink).collect())
    }

    /// Gives cells the hyperlinks that they have in another workbook, or takes theirs away.
    pub fn set_hyperlinks(
        &mut self,
        sheet: &str,
        changes: &BTreeMap<CellAddress, Option<&Hyperlink>>,
    ) -> Result<(), EditError> {
        if changes.is_empty() {
            return Ok(());
        }
        let index = self.index(sheet)?;
        let (part, root) = (self.sheets[index].part.clone(), &mut self.sheets[index].xml.root);
        let stays =
            |it: &&Element| area_of(it).is_none_or(|area| !changes.contains_key(&area.first));
        let mut all: Vec<_> = root.items("hyperlinks").filter(stays).cloned().collect();
        let targets: Vec<_> = changes.values().flatten().flat_map(|it| &it.link).collect();
        let mut ids = self.package.link_all(&part, &targets)?.into_iter();
        for hyperlink in changes.values().flatten() {
            let mut element = hyperlink.element.clone().attached(root);
            let id = hyperlink.link.as_ref().and_then(|_| ids.next());
            element.change_links(|_| id.clone());
            all.push(element);
        }
        let used: HashSet<_> = all.iter().filter_map(|it| it.get("id")).collect();
        self.package.unlink(&part, |link| link.kind == "hyperlink" && !used.contains(&*link.id))?;
        root.set_items("hyperlinks", ORDER, all);
        Ok(())
    }
}
