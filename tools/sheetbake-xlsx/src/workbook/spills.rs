//! Formulas that spill. Each is marked with the number of an entry in a part of its own workbook.

use super::Workbook;
use crate::{
    EditError, Relationship,
    package::{RELATIONSHIPS, spreadsheet_type},
    xml::Document,
};

/// Excel gives all such formulas this one entry.
const METADATA: &str = r#"<metadata xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">
<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1"
 pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1"
 clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes>
<futureMetadata name="XLDAPR" count="1"><bk><extLst>
<ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}">
<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>"#;

impl Workbook {
    /// Makes sure that the marks of formulas from another workbook lead to an entry in this one.
    pub(super) fn declare_spills(&mut self) -> Result<(), EditError> {
        let mut copied = Vec::new();
        for (index, sheet) in self.sheets.iter().enumerate() {
            let marks = sheet.formulas().filter(|(_, _, it)| it.is_copied);
            copied.extend(marks.filter_map(|(at, _, it)| Some((index, at, it.spills.clone()?))));
        }
        if copied.is_empty() {
            return Ok(());
        }
        let root = match self.package.linked(&self.part, "sheetMetadata")?.pop() {
            Some(part) => self.package.xml(&part)?.root,
            None => {
                let root = Document::parse(METADATA)?.root;
                let kind = format!("{RELATIONSHIPS}/sheetMetadata");
                let link = Relationship::new(&kind, "xl/metadata.xml");
                let content_type = spreadsheet_type("sheetMetadata");
                self.package.add_linked(&self.part, link, &content_type, root.clone())?;
                root
            }
        };
        let entries = 1..=root.items("cellMetadata").count();
        for (index, at, mark) in copied {
            if !mark.parse().is_ok_and(|number| entries.contains(&number)) {
                self.sheets[index].stop_spilling(at);
            }
        }
        Ok(())
    }
}
