//! The copies that a workbook keeps of the cells which it reads from others.

use sheetbake_model::workbook::CellAddress;

use crate::{EditError, Workbook, xml::Element};

impl Workbook {
    /// The path of each workbook that it links to, as written. A formula calls the first `[1]`.
    pub fn linked_workbooks(&self) -> Result<Vec<Vec<String>>, EditError> {
        let paths = |part: &String| {
            Ok(self.package.relationships(part)?.into_iter().map(|it| it.part).collect())
        };
        self.link_parts()?.iter().map(paths).collect()
    }

    /// Changes the copy of the workbook at this position among the linked ones. `renewed` is given
    /// each cell's sheet, address and text. Says whether anything has changed.
    pub fn renew_copy(
        &mut self,
        link: usize,
        renewed: impl Fn(&str, CellAddress, &str) -> Option<String>,
    ) -> Result<bool, EditError> {
        let Some(part) = self.link_parts()?.into_iter().nth(link) else { return Ok(false) };
        self.package.change(&part, |root| {
            let names = root.descendants().filter(|it| it.name() == "sheetName");
            let names =
                Vec::from_iter(names.map(|it| it.get("val").unwrap_or_default().to_owned()));
            let (mut sheet, mut is_changed) = (None, false);
            root.visit(&mut |it: &mut Element| match it.name() {
                "sheetData" => sheet = it.number("sheetId").and_then(|id: usize| names.get(id)),
                "cell" => {
                    let place = sheet.zip(it.get("r").and_then(CellAddress::parse));
                    if let Some(((sheet, at), value)) = place.zip(it.child_mut("v"))
                        && let Some(text) = renewed(sheet, at, &value.text())
                    {
                        value.set_text(&text);
                        is_changed = true;
                    }
                }
                _ => {}
            });
            is_changed
        })
    }

    fn link_parts(&self) -> Result<Vec<String>, EditError> {
        let (links, own) = (self.package.relationships(&self.part)?, self.package.xml(&self.part)?);
        let parts = own.root.items("externalReferences").map(|reference| {
            let link = links.iter().find(|it| Some(&*it.id) == reference.get("id"));
            link.map(|it| it.part.clone()).unwrap_or_default()
        });
        Ok(parts.collect())
    }
}
