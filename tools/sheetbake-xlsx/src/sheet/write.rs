//! A sheet's XML with its changes.

use quick_xml::events::Event;
use sheetbake_model::workbook::{Area, CellAddress};

use super::{ORDER, Sheet, Slot, area_text};
use crate::{
    Value,
    xml::{Element, Parser, encode},
};

impl Sheet {
    pub(crate) fn to_xml(&self) -> String {
        let mut rows = String::with_capacity(self.source.len());
        for (&number, row) in &self.rows {
            let (mut tag, mut cells) = (row.tag.clone().with("r", number + 1), String::new());
            for (column, slot) in &row.slots {
                self.write_slot(CellAddress::new(number, *column), slot, &mut cells);
            }
            if !cells.is_empty() {
                tag.set_written_contents(cells);
            }
            tag.write(&mut rows);
        }
        let mut document = self.xml.clone();
        document.root.change_child("sheetData", ORDER, |it| it.set_written_contents(rows));
        if let Some((dimension, extent)) = document.root.child_mut("dimension").zip(self.extent()) {
            dimension.set("ref", area_text(extent));
        }
        document.to_xml()
    }

    fn extent(&self) -> Option<Area> {
        let columns = || self.slots().map(|(at, _)| at.column);
        let first = CellAddress::new(self.slots().next()?.0.row, columns().min()?);
        let last = CellAddress::new(self.slots().next_back()?.0.row, columns().max()?);
        Some(Area { first, last })
    }

    fn write_slot(&self, at: CellAddress, slot: &Slot, xml: &mut String) {
        let group = slot.calculation.as_ref().and_then(|it| it.group);
        let is_whole = group.is_none_or(|group| !self.broken_groups.contains(&group));
        let written = slot.written.as_ref().filter(|_| is_whole);
        if let Some(it) = written.filter(|it| it.at == Some(at) && it.style == slot.style) {
            return xml.push_str(&self.source[it.range.clone()]);
        }
        let kept = written.and_then(|it| with_open_tag(&self.source[it.range.clone()]));
        let mut cell = kept.unwrap_or_else(|| self.changed(at, slot, is_whole)).with("r", at);
        if slot.style != 0 || cell.get("s").is_some() {
            cell.set("s", slot.style);
        }
        cell.write(xml);
    }

    fn changed(&self, at: CellAddress, slot: &Slot, keeps_group: bool) -> Element {
        let root = &self.xml.root;
        let (mut cell, mut contents) = (root.sibling("c").with("r", at), String::new());
        if slot.style != 0 {
            cell.set("s", slot.style);
        }
        if let Some((text, calculation)) = slot.cell.formula.as_ref().zip(slot.calculation.as_ref())
        {
            cell.set_or_unset("cm", calculation.spills.as_ref());
            let tag = calculation.array.clone().unwrap_or_else(|| Element::new("f"));
            match calculation.written.clone().filter(|_| keeps_group) {
                Some(range) => contents.push_str(&self.source[range]),
                None => tag.attached(root).with_text(text).write(&mut contents),
            }
        }
        let stored = |text: &str| Some(root.sibling("v").with_text(text));
        let is_result = slot.cell.formula.is_some() || slot.is_array_result;
        let (kind, value) = match &slot.cell.value {
            Value::Empty => (None, None),
            Value::Number(number) => (None, stored(&number.to_string())),
            Value::Bool(flag) => (Some("b"), stored(if *flag { "1" } else { "0" })),
            Value::Error(error) => (Some("e"), stored(error)),
            Value::Text(text) if is_result => (Some("str"), stored(&encode(text))),
            // An inline string is never a formula, and leaves the shared strings as they are.
            Value::Text(text) => {
                let mut string = Element::new("is");
                match &slot.runs {
                    Some(runs) => string.set_children(runs.named("r").cloned()),
                    None => string.push(
                        Element::new("t").with("xml:space", "preserve").with_text(&encode(text)),
                    ),
                }
                (Some("inlineStr"), Some(string.attached(root)))
            }
        };
        value.iter().for_each(|value| value.write(&mut contents));
        cell.set_or_unset("t", kind);
        if !contents.is_empty() {
            cell.set_written_contents(contents);
        }
        cell
    }
}

/// A cell whose attributes can be changed, and whose contents stay as they are written.
fn with_open_tag(written: &str) -> Option<Element> {
    let (Event::Start(start) | Event::Empty(start), tag) = Parser::new(written).next().ok()? else {
        return None;
    };
    let mut cell = Element::start(&start, tag).ok()?;
    if let Some((contents, _)) = written[tag.len()..].rsplit_once("</") {
        cell.set_written_contents(contents.to_owned());
    }
    Some(cell)
}
