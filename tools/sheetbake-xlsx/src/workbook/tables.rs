//! Excel's own tables: areas with a name, whose columns formulas know by their headers.

use sheetbake_model::workbook::{Area, CellAddress};

use super::Workbook;
use crate::{
    Axis, EditError, LineMap, Relationship, Value,
    formula::{Change, is_same_name},
    package::{RELATIONSHIPS, spreadsheet_type},
    sheet::{self, area_of, area_text, follow_anchored, follow_filter},
    xml::{Document, Element, decode, encode},
};

/// An area that Excel's *Format as Table* has made.
#[derive(Clone, Debug)]
pub struct ExcelTable {
    /// As a formula writes it.
    pub name: String,
    /// With its header and its row of totals.
    pub area: Area,
    root: Element,
    part: String,
}

impl ExcelTable {
    pub(crate) fn header_rows(&self) -> u32 {
        self.root.number("headerRowCount").unwrap_or(1).min(1)
    }

    pub(crate) fn totals_rows(&self) -> u32 {
        self.root.number("totalsRowCount").unwrap_or(0).min(1)
    }

    /// The columns' names. One that is new has none until its header is known.
    pub(crate) fn columns(&self) -> Vec<String> {
        self.root
            .items("tableColumns")
            .map(|it| decode(it.get("name").unwrap_or_default()))
            .collect()
    }

    /// The sheet columns that the table fills with one formula all the way down.
    pub(super) fn calculated_columns(&self) -> impl Iterator<Item = u32> {
        let columns = (self.area.first.column..).zip(self.root.items("tableColumns"));
        columns.filter(|(_, it)| it.child("calculatedColumnFormula").is_some()).map(|(at, _)| at)
    }

    /// All that is set for it but its area and its headers, spelt out to be compared.
    pub fn signature(&self) -> String {
        let style = self.root.named("tableStyleInfo").map(|it| it.canonical(&[]));
        let columns = (self.area.first.column..).zip(self.root.items("tableColumns"));
        let columns = columns.filter_map(|(at, it)| {
            let parts =
                [it.get("totalsRowFunction").filter(|it| *it != "none"), it.get("totalsRowLabel")];
            let is_calculated = it.child("calculatedColumnFormula").is_some();
            (is_calculated || parts != [None; 2]).then(|| format!("{at} {is_calculated} {parts:?}"))
        });
        format!("{} {} ", self.header_rows(), self.totals_rows())
            + &String::from_iter(style.chain(columns))
    }

    /// `source` gives the column that stood where a column stands now, if any did.
    fn resize(&mut self, mut area: Area, source: impl Fn(u32) -> Option<u32>) {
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

impl Workbook {
    /// The Excel tables of a sheet.
    pub fn tables(&self, sheet: &str) -> Result<Vec<ExcelTable>, EditError> {
        let mut tables = Vec::new();
        for part in self.package.linked(&self.sheet(sheet)?.part, "table")? {
            let root = self.package.xml(&part)?.root;
            let name = root.get("displayName").or(root.get("name")).unwrap_or_default().to_owned();
            tables.extend(area_of(&root).map(|area| ExcelTable { name, area, root, part }));
        }
        Ok(tables)
    }

    fn write_table(&mut self, table: ExcelTable) -> Result<(), EditError> {
        self.package.change(&table.part, |root| *root = table.root)
    }

    /// Gives one of its tables another area. No cell moves.
    pub fn resize_table(&mut self, mut table: ExcelTable, area: Area) -> Result<(), EditError> {
        if area == table.area {
            return Ok(());
        }
        table.resize(area, Some);
        self.redefined.push(table.name.clone());
        self.write_table(table)
    }

    /// Makes one of a sheet's tables plain cells.
    pub fn remove_table(&mut self, sheet: &str, table: &ExcelTable) -> Result<(), EditError> {
        let part = self.sheet(sheet)?.part.clone();
        self.package.unlink(&part, |link| link.part == table.part)?;
        self.redefined.push(table.name.clone());
        self.list_tables(sheet)
    }

    /// Adds a table of another workbook, unless its name or its cells are taken, or it is filled
    /// from elsewhere.
    pub fn add_table(
        &mut self,
        sheet: &str,
        table: &ExcelTable,
        area: Area,
    ) -> Result<bool, EditError> {
        let (index, all) = (self.index(sheet)?, self.scope()?.tables);
        let clashes = |(on, it): &(usize, ExcelTable)| {
            is_same_name(&it.name, &table.name) || (*on == index && it.area.overlaps(area))
        };
        if all.iter().any(clashes)
            || table.root.get("tableType").is_some_and(|it| it != "worksheet")
        {
            return Ok(false);
        }
        let mut copy = table.clone();
        copy.resize(area, Some);
        let id = all.iter().filter_map(|(_, it)| it.root.number::<u32>("id")).max().unwrap_or(0);
        copy.root.set("id", u64::from(id) + 1);
        // These only say how rows typed later will look, by numbers of the other workbook.
        copy.root.visit(&mut |it| {
            for kind in [
                "data",
                "headerRow",
                "totalsRow",
                "headerRowBorder",
                "tableBorder",
                "totalsRowBorder",
            ] {
                it.unset(&format!("{kind}DxfId"));
            }
        });
        let like = Relationship::new(&format!("{RELATIONSHIPS}/table"), "xl/tables/table.xml");
        let part = self.package.add(
            &like.part,
            &spreadsheet_type("table"),
            Document::new(copy.root).to_xml(),
        )?;
        self.package.link(&self.sheets[index].part, &Relationship { part, ..like })?;
        self.redefined.push(table.name.clone());
        self.list_tables(sheet).map(|()| true)
    }

    fn list_tables(&mut self, sheet: &str) -> Result<(), EditError> {
        let links = self.package.relationships(&self.sheet(sheet)?.part)?;
        let root = &mut self.sheet_mut(sheet)?.xml.root;
        let tags = links.iter().filter(|link| link.kind == "table").map(|link| {
            root.sibling("tablePart").with("xmlns:r", RELATIONSHIPS).with("r:id", &link.id)
        });
        root.set_items("tableParts", sheet::ORDER, tags.collect());
        Ok(())
    }

    pub(super) fn follow_table_formulas(
        &mut self,
        index: usize,
        change: Change,
    ) -> Result<(), EditError> {
        let sheet = self.sheets[index].name.clone();
        for mut table in self.tables(&sheet)? {
            let (top, header_rows) = (table.area.first, table.header_rows());
            let moved = change.map_of(&sheet).and_then(|map| map.cell(top)).unwrap_or(top);
            // A column's formula is written as it reads in the first row of data.
            let anchors = [top, moved].map(|it| CellAddress::new(it.row + header_rows, it.column));
            table.root.visit(&mut |it| match it.name() {
                "calculatedColumnFormula" => {
                    it.set_text(&follow_anchored(&it.text(), change, &sheet, anchors.into()));
                }
                "totalsRowFormula" => {
                    it.set_text(&change.follow(&it.text(), Some(&sheet), None).text)
                }
                _ => {}
            });
            self.write_table(table)?;
        }
        Ok(())
    }

    pub(super) fn move_tables(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
        for mut table in self.tables(sheet)? {
            let is_gone = |row: u32| map.axis == Axis::Rows && map.line(row).is_none();
            let has_header = table.header_rows() == 0 || !is_gone(table.area.first.row);
            let Some(area) = map.area(table.area).filter(|_| has_header) else {
                self.remove_table(sheet, &table)?;
                continue;
            };
            if is_gone(table.area.last.row) {
                table.root.unset("totalsRowCount");
            }
            table.root.child_mut("autoFilter").map(|filter| follow_filter(filter, map));
            let old = table.columns();
            table.resize(area, |column| {
                if map.axis == Axis::Columns { map.source(column) } else { Some(column) }
            });
            let (name, new) = (table.name.clone(), table.columns());
            self.write_table(table)?;
            let gone: Vec<_> =
                old.into_iter().filter(|it| !new.contains(it)).map(|it| (it, None)).collect();
            if !gone.is_empty() {
                self.follow(Change::TableColumns { table: &name, names: &gone })?;
            }
        }
        Ok(())
    }

    /// Excel calls a workbook corrupt unless each column's name is its header's text, and its own.
    pub(super) fn name_table_columns(&mut self) -> Result<(), EditError> {
        for (index, name) in self.scope()?.tables.into_iter().map(|(index, it)| (index, it.name)) {
            let tables = self.tables(&self.sheets[index].name)?;
            let Some(mut table) = tables.into_iter().find(|it| it.name == name) else { continue };
            let (sheet, old) = (&mut self.sheets[index], table.columns());
            let (mut names, has_header) = (old.clone(), table.header_rows() > 0);
            for (offset, column) in (table.area.first.column..).take(old.len()).enumerate() {
                let at = CellAddress::new(table.area.first.row, column);
                let is_retyped = has_header && sheet.edited.contains(&at);
                if !old[offset].is_empty() && !is_retyped {
                    continue;
                }
                let header = sheet.slot(at).filter(|_| has_header).map(|it| it.cell.value.clone());
                names[offset].clear();
                names[offset] = free_name(&header.clone().unwrap_or_default().to_string(), &names);
                let text = Value::Text(names[offset].clone());
                if has_header && header.as_ref() != Some(&text) {
                    sheet.put(at, text)?;
                }
            }
            let columns =
                table.root.child_mut("tableColumns").into_iter().flat_map(Element::children_mut);
            for (column, (old, new)) in columns.zip(old.iter().zip(&names)) {
                if old != new {
                    column.set("name", encode(new).replace('\n', "_x000a_"));
                }
            }
            self.write_table(table)?;
            let renamed =
                old.into_iter().zip(names).filter(|(old, new)| !old.is_empty() && old != new);
            let renamed: Vec<_> = renamed.map(|(old, new)| (old, Some(new))).collect();
            if !renamed.is_empty() {
                self.follow(Change::TableColumns { table: &name, names: &renamed })?;
            }
        }
        Ok(())
    }
}

/// A blank header becomes one that marks a column of notes, and a repeated one gains spaces,
/// which no reader of the table minds.
fn free_name(header: &str, taken: &[String]) -> String {
    let mut name = if header.trim().is_empty() { "#".to_owned() } else { header.to_owned() };
    while taken.iter().any(|it| is_same_name(it, &name)) {
        name.push(' ');
    }
    name
}
