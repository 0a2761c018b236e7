//! A sheet's merged cells and its filter.

use sheetbake_model::workbook::{Area, CellAddress};

use super::{ORDER, Sheet};
use crate::{Axis, LineMap, xml::Element};

pub(crate) fn area_of(element: &Element) -> Option<Area> {
    Area::parse(element.get("ref")?)
}

/// `B2:C3`, or `B2` alone.
pub(crate) fn area_text(area: Area) -> String {
    if area.first == area.last { area.first.to_string() } else { area.to_string() }
}

impl Sheet {
    /// The areas whose cells are merged into one.
    pub fn merged_areas(&self) -> Vec<Area> {
        self.xml.root.items("mergeCells").filter_map(area_of).collect()
    }

    /// The merged area that a cell lies in.
    pub fn merged_area(&self, at: CellAddress) -> Option<Area> {
        self.merged_areas().into_iter().find(|area| area.contains(at))
    }

    /// Merges these areas and no others.
    pub fn set_merged_areas(&mut self, mut areas: Vec<Area>) {
        areas.retain(|area| area.first != area.last);
        if areas != self.merged_areas() {
            let root = &mut self.xml.root;
            let tags =
                areas.iter().map(|area| root.sibling("mergeCell").with("ref", area)).collect();
            root.set_items("mergeCells", ORDER, tags);
        }
    }

    /// What the sheet's own filter covers. An Excel table has one apart.
    pub fn filter_area(&self) -> Option<Area> {
        self.xml.root.child("autoFilter").and_then(area_of)
    }

    pub(crate) fn has_changed_filter(&self) -> bool {
        self.filter_area() != self.root_as_read.child("autoFilter").and_then(area_of)
    }

    /// Takes the filter away. The rows that it has hidden stay hidden.
    pub fn remove_filter(&mut self) {
        self.xml.root.remove("autoFilter");
    }

    /// Gives the filter, if there is one, another area.
    pub fn set_filter_area(&mut self, area: Area) {
        if let Some(filter) = self.xml.root.child_mut("autoFilter") {
            filter.set("ref", area_text(area));
        }
    }
}

/// Moves a filter with its criteria. Says whether anything is left of it.
pub(crate) fn follow_filter(filter: &mut Element, map: &LineMap) -> bool {
    let Some(old) = area_of(filter) else { return true };
    let Some(new) = map.area(old) else { return false };
    if new != old {
        filter.set("ref", area_text(new));
        // This only remembers how the rows were last sorted.
        filter.remove("sortState");
    }
    filter.retain(|criteria| {
        let offset = criteria.number::<u16>("colId").filter(|_| map.axis == Axis::Columns);
        let Some(offset) = offset else { return true };
        let column = map.line(old.first.column + u32::from(offset));
        let column = column.filter(|it| (new.first.column..=new.last.column).contains(it));
        column.map(|column| criteria.set("colId", column - new.first.column)).is_some()
    });
    true
}
