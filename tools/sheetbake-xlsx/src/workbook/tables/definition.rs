//! What the file says about one Excel table.

use sheetbake_model::workbook::Area;

use crate::{
    Axis,
    sheet::area_text,
    xml::{Element, decode},
};

const COLUMN_ORDER: &str = "calculatedColumnFormula totalsRowFormula xmlColumnPr extLst";
const ORDER: &str = "autoFilter sortState tableColumns tableStyleInfo extLst";
const TOTAL: [&str; 2] = ["totalsRowFunction", "totalsRowLabel"];

/// An area that Excel's *Format as Table* has made.
#[derive(Clone, Debug)]
pub struct ExcelTable {
    /// As a formula writes it.
    pub name: String,
    /// With its header and its row of totals.
    pub area: Area,
    pub(super) root: Element,
    pub(super) part: String,
}

impl ExcelTable {
    pub(crate) fn header_rows(&self) -> u32 {
        self.root.number("headerRowCount").unwrap_or(1).min(1)
    }

    pub(crate) fn totals_rows(&self) -> u32 {
        self.root.number("totalsRowCount").unwrap_or(0).min(1)
    }

    /// The columns' names. One that is new has none until its header is known.
    pub fn columns(&self) -> Vec<String> {
        self.root
            .items("tableColumns")
            .map(|it| decode(it.get("name").unwrap_or_default()))
            .collect()
    }

    fn column(&self, column: u32) -> Option<&Element> {
        self.root.items("tableColumns").nth(column.checked_sub(self.area.first.column)? as usize)
    }

    pub(super) fn column_mut(&mut self, column: u32) -> Option<&mut Element> {
        let offset = column.checked_sub(self.area.first.column)?;
        self.root.child_mut("tableColumns")?.children_mut().nth(offset as usize)
    }

    /// What formulas call a column of the sheet, if it is in the table and has a name yet.
    pub fn column_name(&self, column: u32) -> Option<String> {
        self.column(column)?.get("name").filter(|it| !it.is_empty()).map(decode)
    }

    /// The formula that the table gives to each new row in a column of the sheet.
    pub fn column_formula(&self, column: u32) -> Option<String> {
        self.column(column)?.child("calculatedColumnFormula").map(Element::text)
    }

    /// What the row of totals has in a column of the sheet, spelt out to be compared.
    pub fn column_total(&self, column: u32) -> String {
        let settings = TOTAL.iter().filter_map(|name| self.column(column)?.get(name));
        settings.filter(|it| *it != "none").collect()
    }

    /// Its style and which special rows it has, spelt out to be compared.
    pub fn look(&self) -> String {
        let style = self.root.child("tableStyleInfo").map(|it| it.canonical(&[]));
        format!("{} {} {style:?}", self.header_rows(), self.totals_rows())
    }

    /// What its filter lets through, spelt out to be compared.
    pub fn criteria(&self) -> Option<String> {
        self.root.child("autoFilter").map(|it| it.canonical(&["ref", "sortState", "extLst"]))
    }

    /// Takes a [`column_formula`](Self::column_formula) from another version of the table.
    pub fn take_column_formula(&mut self, other: &Self, column: u32) {
        other.give_child(column, "calculatedColumnFormula", self);
    }

    /// Takes a [`column_total`](Self::column_total) from another version of the table.
    pub fn take_column_total(&mut self, other: &Self, column: u32) {
        other.give_child(column, "totalsRowFormula", self);
        if let Some(own) = self.column_mut(column) {
            for name in TOTAL {
                own.set_or_unset(name, other.column(column).and_then(|it| it.get(name)));
            }
        }
    }

    fn give_child(&self, column: u32, name: &str, to: &mut Self) {
        let child = self.column(column).and_then(|it| it.child(name));
        let child = child.map(|it| it.detached(&self.root).attached(&to.root));
        if let Some(column) = to.column_mut(column) {
            column.replace_child(name, COLUMN_ORDER, child);
        }
    }

    /// Takes the [`look`](Self::look) of another version of the table.
    pub fn take_look(&mut self, other: &Self) {
        for name in ["headerRowCount", "totalsRowCount", "totalsRowShown"] {
            self.root.set_or_unset(name, other.root.get(name));
        }
        let style = other.root.child("tableStyleInfo");
        let style = style.map(|it| it.detached(&other.root).attached(&self.root));
        self.root.replace_child("tableStyleInfo", ORDER, style);
    }

    /// Takes the [`criteria`](Self::criteria) of another version of the table.
    pub fn take_criteria(&mut self, other: &Self) {
        let filter = other.root.child("autoFilter").map(|filter| {
            let mut filter = filter.detached(&other.root).attached(&self.root);
            // A filter by colour has the number of a format in the other workbook.
            filter.retain(|it| it.name() != "sortState" && it.child("colorFilter").is_none());
            filter
        });
        self.root.replace_child("autoFilter", ORDER, filter);
    }

    /// Gives it another area. Each column that stays keeps its settings.
    pub fn set_area(&mut self, area: Area) {
        self.resize(area, Some);
    }

    /// `source` gives the column that stood where a column stands now, if any did.
    pub(super) fn resize(&mut self, mut area: Area, source: impl Fn(u32) -> Option<u32>) {
        // A table has at least one row for data.
        area.last.row = area.last.row.max(area.first.row + self.header_rows() + self.totals_rows());
        let old: Vec<_> = self.root.items("tableColumns").collect();
        let mut id = old.iter().filter_map(|it| it.number::<u16>("id")).max().map_or(0, u32::from);
        let columns = (area.first.column..=area.last.column).map(|column| {
            let offset = source(column).and_then(|it| it.checked_sub(self.area.first.column));
            offset.and_then(|it| old.get(it as usize)).map(|it| (*it).clone()).unwrap_or_else(
                || {
                    id += 1;
                    self.root.sibling("tableColumn").with("id", id).with("name", "")
                },
            )
        });
        self.root.set_items("tableColumns", "", columns.collect());
        if area != self.area {
            self.root.remove("sortState");
        }
        let last_data_row = area.last.row - self.totals_rows();
        if let Some(filter) = self.root.child_mut("autoFilter") {
            filter
                .set("ref", area_text(Axis::Rows.with_span(area, (area.first.row, last_data_row))));
        }
        self.root.set("ref", area_text(area));
        self.area = area;
    }
}

/// These only say how rows typed later will look, by numbers that mean nothing in another workbook.
pub(super) fn drop_formats(element: &mut Element) {
    for kind in "data headerRow totalsRow headerRowBorder tableBorder totalsRowBorder".split(' ') {
        element.unset(&format!("{kind}DxfId"));
    }
}
