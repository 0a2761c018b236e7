//! What holds for a workbook as a whole, and the parts that this crate keeps without reading them.

use std::collections::BTreeMap;

use super::{ORDER, Workbook};
use crate::{EditError, Rule, Value};

/// Parts that are read elsewhere in this crate, or that a program writes anew for itself.
const UNDERSTOOD: &str = "worksheet styles theme sharedStrings calcChain person comments \
    threadedComment vmlDrawing drawing table hyperlink printerSettings customXml sheetMetadata";

/// From the start of 1900 to that of 1904.
const DAYS_BETWEEN_SYSTEMS: f64 = 1462.0;

impl Workbook {
    /// What stands for the other parts of a sheet or of the whole, such as macros, pivot tables
    /// and links to other workbooks, by the format's name for their kind.
    pub fn other_parts(
        &self,
        sheet: Option<&str>,
    ) -> Result<BTreeMap<String, Vec<u64>>, EditError> {
        let part = sheet.map_or(Ok(&self.part), |name| self.sheet(name).map(|it| &it.part))?;
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for link in self.package.relationships(part)? {
            if !UNDERSTOOD.split(' ').any(|kind| kind == link.kind) {
                parts.entry(link.kind.clone()).or_default().push(self.package.digest(&link)?);
            }
        }
        parts.values_mut().for_each(|digests| digests.sort_unstable());
        Ok(parts)
    }

    /// The lock on adding and removing sheets, spelt out to be compared.
    pub fn protection(&self) -> Result<String, EditError> {
        let root = self.package.xml(&self.part)?.root;
        Ok(root.named("workbookProtection").map(|it| it.canonical(&[])).collect())
    }

    /// Takes that lock from another workbook.
    pub fn copy_protection(&mut self, other: &Self) -> Result<(), EditError> {
        let source = other.package.xml(&other.part)?.root;
        self.package.change(&self.part, |root| {
            root.remove("workbookProtection");
            for lock in source.named("workbookProtection") {
                root.insert(lock.detached(&source).attached(root), ORDER);
            }
        })
    }

    /// Whether its dates count from 1904, as those of some Macs do, and not from 1900.
    pub fn counts_from_1904(&self) -> Result<bool, EditError> {
        Ok(self.package.xml(&self.part)?.root.named("workbookPr").any(|it| it.is_on("date1904")))
    }

    /// Changes the year that dates count from, so that every typed date stays the same day.
    pub fn set_counts_from_1904(&mut self, from_1904: bool) -> Result<(), EditError> {
        if self.counts_from_1904()? == from_1904 {
            return Ok(());
        }
        let days = if from_1904 { -DAYS_BETWEEN_SYSTEMS } else { DAYS_BETWEEN_SYSTEMS };
        let mut is_day = BTreeMap::new();
        for sheet in &mut self.sheets {
            let dates = sheet.slots().filter_map(|(at, slot)| match slot.cell.value {
                Value::Number(serial) if slot.cell.formula.is_none() => is_day
                    .entry(slot.style)
                    .or_insert_with(|| self.styles.shows_day(slot.style))
                    .then_some((at, serial)),
                _ => None,
            });
            for (at, serial) in Vec::from_iter(dates) {
                sheet.put(at, Value::Number(serial + days))?;
            }
        }
        self.package.change(&self.part, |root| {
            root.change_child("workbookPr", ORDER, |it| it.set("date1904", u8::from(from_1904)));
        })
    }

    /// A rule of another workbook's sheet, made ready to stand in that sheet here.
    pub fn adopt_rule(
        &mut self,
        sheet: &str,
        other: &Self,
        rule: &Rule,
    ) -> Result<Rule, EditError> {
        let (own, styles) = self.sheet_and_styles(sheet)?;
        let mut adopted = rule.clone();
        adopted.element =
            rule.element.detached(&other.sheet(sheet)?.xml.root).attached(&own.xml.root);
        if let Some(condition) = adopted.element.child_mut("cfRule") {
            let format = condition
                .number("dxfId")
                .and_then(|it| styles.adopt_conditional(&other.styles, it));
            condition.set_or_unset("dxfId", format);
        }
        Ok(adopted)
    }
}
