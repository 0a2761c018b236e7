//! Changes to what surrounds the cells: sheets, headers, help and dropdowns.

use sheetbake_model::workbook::{Area, CellAddress, relationships_part};

use super::Workbook;
use crate::{
    EditError, Guidance, Guide, Value,
    sheet::Sheet,
    xml::{self, escape},
};

const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const WORKSHEET: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";

impl Workbook {
    /// Gives a cell the style of another.
    pub fn copy_style(
        &mut self,
        sheet: &str,
        from: CellAddress,
        to: CellAddress,
    ) -> Result<(), EditError> {
        self.sheet(sheet).map(|sheet| sheet.copy_style(from, to))
    }

    /// The help and dropdown that a column has from `top` downwards.
    pub fn guidance(&self, sheet: &str, top: CellAddress) -> Result<Guidance, EditError> {
        let sheet = &self.sheets[self.index(sheet)?];
        let mut guidance = Guidance::Nothing;
        for rule in sheet.rules(top)? {
            guidance = match (rule.kind.as_str(), self.items(sheet, &rule.formula)) {
                ("list", Some(items)) if rule.covers_column => Guidance::Dropdown(items),
                ("list", Some(_)) | ("none", _) => Guidance::Partial,
                _ => return Ok(Guidance::Custom),
            };
        }
        Ok(guidance)
    }

    /// Gives a column its help and dropdown from `top` downwards. Help that it has is kept.
    pub fn guide(&mut self, sheet: &str, top: CellAddress, guide: &Guide) -> Result<(), EditError> {
        self.sheet(sheet)?.guide(top, guide)
    }

    /// The items of a list that is written out or is a fixed range.
    fn items(&self, own: &Sheet, formula: &str) -> Option<Vec<String>> {
        if let Some(list) = formula.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            return Some(list.split(',').map(|item| item.trim().to_owned()).collect());
        }
        let (sheet, range) = match formula.rsplit_once('!') {
            Some((name, range)) => {
                let name = name.trim_matches('\'').replace("''", "'");
                (&self.sheets[self.index(&name).ok()?], range)
            }
            None => (own, formula),
        };
        let area =
            Area::parse(range).filter(|_| range.split(':').all(crate::precedents::is_fixed))?;
        let slots = sheet.slots.range(area.first..=area.last).filter(|(at, _)| area.contains(**at));
        let values = slots.map(|(_, slot)| &slot.cell.value).filter(|it| **it != Value::Empty);
        Some(values.map(Value::to_string).collect())
    }

    /// Adds a hidden sheet after the others, unless there is one of that name.
    pub fn add_hidden_sheet(&mut self, name: &str) -> Result<(), EditError> {
        if self.index(name).is_ok() {
            return Ok(());
        }
        let text = self.package.read(&self.part)?;
        let document = xml::parse(&text)?;
        let root = document.root_element();
        let ids = xml::items(root, "sheets").filter_map(|it| it.attribute("sheetId")?.parse().ok());
        let mut number = ids.max().unwrap_or(0_u32) as usize + 1;
        let part_of = |number| format!("xl/worksheets/sheet{number}.xml");
        let id_of = |number| format!("rIdSheet{number}");
        let taken = self.package.relationships(&self.part)?;
        while self.package.has(&part_of(number)) || taken.iter().any(|it| it.id == id_of(number)) {
            number += 1;
        }
        let (part, id, main) = (part_of(number), id_of(number), self.part.clone());
        let namespace = root.tag_name().namespace().unwrap_or_default();
        let empty = format!("<worksheet xmlns=\"{namespace}\"><sheetData/></worksheet>");
        self.sheets.push(Sheet::read(name, &part, &empty, &[])?);
        self.names.sheets.push(name.to_uppercase());
        self.package.put(&part, empty);

        let name = escape(name);
        let tab = format!(
            "sheet xmlns:r=\"{RELATIONSHIPS}\" name=\"{name}\" sheetId=\"{number}\" state=\"hidden\" r:id=\"{id}\""
        );
        self.append_to(&main, "sheets", &tab)?;
        let relationship = format!(
            "Relationship Id=\"{id}\" Type=\"{RELATIONSHIPS}/worksheet\" Target=\"/{part}\""
        );
        self.append_to(&relationships_part(&main), "Relationships", &relationship)?;
        let kind = format!("Override PartName=\"/{part}\" ContentType=\"{WORKSHEET}\"");
        self.append_to("[Content_Types].xml", "Types", &kind)
    }

    fn append_to(&mut self, part: &str, list: &str, element: &str) -> Result<(), EditError> {
        let text = self.package.read(part)?;
        let document = xml::parse(&text)?;
        let parent = document.descendants().find(|it| it.tag_name().name() == list);
        let last = parent.and_then(|it| it.last_element_child());
        let last = last.ok_or_else(|| crate::error::damaged(format!("{part} lacks {list}")))?;
        let (end, element) = (last.range().end, format!("<{}{element}/>", xml::prefix(last)));
        self.package.put(part, xml::splice(&text, vec![(end..end, element)]));
        Ok(())
    }
}
