//! Excel's own tables: areas with a name, whose columns formulas know by their headers.

mod definition;
mod follow;
mod names;

pub use definition::ExcelTable;
use sheetbake_model::workbook::Area;

use super::Workbook;
use crate::{
    EditError, Relationship,
    formula::is_same_name,
    package::{RELATIONSHIPS, spreadsheet_type},
    sheet::{self, area_of},
    xml::Document,
};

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

    /// Stores one of its tables, which may have been changed, with this area. No cell moves.
    pub fn update_table(&mut self, mut table: ExcelTable, area: Area) -> Result<(), EditError> {
        let is_stored = self.package.xml(&table.part)?.root == table.root;
        if is_stored && area == table.area {
            return Ok(());
        }
        table.set_area(area);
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
        copy.set_area(area);
        let id = all.iter().filter_map(|(_, it)| it.root.number::<u32>("id")).max().unwrap_or(0);
        copy.root.set("id", u64::from(id) + 1);
        copy.root.visit(&mut definition::drop_formats);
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
}
