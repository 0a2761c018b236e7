//! The extras of one sheet. What belongs to a cell is tied to its key and column, not its address.

use std::collections::BTreeMap;

use roxmltree::Node;
use sheetbake_model::workbook::{CellAddress, MAX_COLUMNS};
use sheetbake_xlsx::{EditError, Value};

use super::{
    Extras, Kind, Subject,
    package::Package,
    styles::{FONT_NAME, NUMBER_FORMAT, Styles},
    xml,
};
use crate::grid::{Grid, portable};

pub(super) struct SheetReader<'a> {
    pub name: &'a str,
    pub grid: &'a Grid,
    pub base: Option<&'a Grid>,
    pub styles: &'a Styles,
    pub is_libre_office: bool,
    pub extras: &'a mut Extras,
}

impl SheetReader<'_> {
    pub fn read(&mut self, package: &mut Package, part: &str) -> Result<(), EditError> {
        let text = package.text(part)?;
        let document = xml::parse(&text)?;
        let root = document.root_element();
        let column_styles = self.columns(root);
        let mut next_row = 0;
        for row in xml::items(root, "sheetData") {
            let number = xml::number::<u32>(row, "r").map_or(next_row, |it| it.saturating_sub(1));
            self.row(row, number, &column_styles);
            next_row = number.saturating_add(1);
        }
        for (at, cell) in self.grid.cells.iter().filter(|(_, cell)| cell.formula.is_some()) {
            self.extras.note(self.at_cell(Kind::Formula, *at, ""), portable(cell, at.row));
        }
        root.children().filter(Node::is_element).for_each(|element| self.setting(element));
        for link in package.links(part)? {
            let subject = match link.kind.as_str() {
                // The first holds the boxes of comments.
                "vmlDrawing" | "printerSettings" => continue,
                "comments" => {
                    self.comments(&package.text(&link.target)?)?;
                    continue;
                }
                "drawing" | "image" => Subject::new(self.name, Kind::Drawing, ""),
                other => Subject::new(self.name, Kind::Setting, other),
            };
            self.extras.note(subject, package.digest(&link)?);
        }
        Ok(())
    }

    fn at_column(&self, kind: Kind, column: u32, detail: &str) -> Subject {
        Subject { column: self.grid.column_name(column), ..Subject::new(self.name, kind, detail) }
    }

    fn at_cell(&self, kind: Kind, at: CellAddress, detail: &str) -> Subject {
        Subject { row: Some(self.grid.row_id(at.row)), ..self.at_column(kind, at.column, detail) }
    }

    /// Notes how a style differs from the one that would apply without it.
    fn style(&mut self, subject: &Subject, own: usize, inherited: usize) {
        let inherited = self.styles.get(inherited);
        for (name, value) in
            self.styles.get(own).iter().filter(|(name, it)| inherited.get(*name) != Some(it))
        {
            let subject = Subject { detail: (*name).to_owned(), ..subject.clone() };
            self.extras.note(subject, format!("={value}"));
        }
    }

    /// Returns the style of each column that has one.
    fn columns(&mut self, root: Node) -> BTreeMap<u32, usize> {
        let mut styles = BTreeMap::new();
        for span in xml::items(root, "cols") {
            let [first, last] =
                ["min", "max"].map(|it| xml::number(span, it).unwrap_or(1).clamp(1, MAX_COLUMNS));
            let style = xml::number(span, "style").unwrap_or(0);
            for column in first - 1..last {
                styles.insert(column, style);
                // A span to the sheet's edge is the same fact many times over.
                if column < first || self.grid.columns.contains_key(&column) {
                    let subject = self.at_column(Kind::Format, column, "");
                    self.style(&subject, style, 0);
                    self.size(subject, span, "width", "customWidth");
                }
            }
        }
        if self.grid.key_column.is_some() {
            let order = Vec::from_iter(self.grid.columns.values().cloned()).join("/");
            self.extras.note(Subject::new(self.name, Kind::Setting, "columns"), order);
        }
        styles
    }

    fn size(&mut self, subject: Subject, line: Node, size: &str, is_chosen: &str) {
        let chosen = xml::number::<f64>(line, size).filter(|_| xml::is_on(line, is_chosen));
        let level = xml::number::<u8>(line, "outlineLevel").filter(|level| *level > 0);
        let facts = [
            (size, chosen.map(|it| format!("{it:.0}"))),
            ("hidden", xml::is_on(line, "hidden").then(|| "1".to_owned())),
            ("outlineLevel", level.map(|it| it.to_string())),
        ];
        for (detail, fact) in facts {
            let subject = Subject { detail: detail.to_owned(), ..subject.clone() };
            self.extras.note(subject, fact.unwrap_or_default());
        }
    }

    fn row(&mut self, row: Node, number: u32, column_styles: &BTreeMap<u32, usize>) {
        // What is left of an emptied row is no change of its own.
        let was_filled = self.base.is_some_and(|base| base.rows.contains_key(&number));
        if was_filled && self.grid.key_column.is_some() && !self.grid.rows.contains_key(&number) {
            return;
        }
        let whole = Subject {
            row: Some(self.grid.row_id(number)),
            ..Subject::new(self.name, Kind::Format, "")
        };
        if xml::is_on(row, "customFormat") {
            self.style(&whole, xml::number(row, "s").unwrap_or(0), 0);
        }
        self.size(whole, row, "ht", "customHeight");
        let mut next = CellAddress::new(number, 0);
        for cell in xml::children(row, "c") {
            let at = cell.attribute("r").and_then(CellAddress::parse).unwrap_or(next);
            next = CellAddress::new(number, at.column + 1);
            self.cell(cell, at, column_styles.get(&at.column).copied().unwrap_or(0));
        }
    }

    fn cell(&mut self, cell: Node, at: CellAddress, column_style: usize) {
        let own = xml::number(cell, "s").unwrap_or(0);
        self.style(&self.at_cell(Kind::Format, at, ""), own, column_style);
        let shared = xml::children(cell, "v").next().filter(|_| cell.attribute("t") == Some("s"));
        let shared = shared.and_then(|it| self.styles.runs.get(it.text()?.parse::<usize>().ok()?));
        let inline = || xml::children(cell, "is").map(|it| self.styles.runs_of(it)).collect();
        let runs = shared.cloned().unwrap_or_else(inline);
        self.extras.note(self.at_cell(Kind::Format, at, "rich text"), runs);
        let value = self.grid.cells.get(&at).map(|cell| &cell.value);
        // LibreOffice writes in a stand-in for a typeface that has no Chinese, and gives a yes or
        // no a format of its own.
        let is_stand_in = self.styles.get(own).get(FONT_NAME).is_some_and(|it| it.contains("CJK"));
        if self.is_libre_office && is_stand_in {
            self.extras.unsure.insert(self.at_cell(Kind::Format, at, FONT_NAME));
        }
        if self.is_libre_office && matches!(value, Some(Value::Bool(_))) {
            self.extras.unsure.insert(self.at_cell(Kind::Format, at, NUMBER_FORMAT));
        }
    }

    fn comments(&mut self, text: &str) -> Result<(), EditError> {
        for comment in xml::items(xml::parse(text)?.root_element(), "commentList") {
            if let Some(at) = comment.attribute("ref").and_then(CellAddress::parse) {
                self.extras
                    .note(self.at_cell(Kind::Comment, at, ""), xml::text_within(comment).trim());
            }
        }
        Ok(())
    }

    fn setting(&mut self, element: Node) {
        let name = element.tag_name().name();
        let fact = match name {
            // Read elsewhere, or only where the cursor was and how the rows were last sorted.
            "sheetData" | "cols" | "drawing" | "legacyDrawing" | "dimension" | "sheetViews"
            | "sheetFormatPr" | "sortState" | "phoneticPr" => return,
            "dataValidations" => {
                return element.children().for_each(|it| self.ranged(it, xml::canonical(it)));
            }
            "conditionalFormatting" => {
                let formats =
                    element.children().filter_map(|rule| xml::number::<usize>(rule, "dxfId"));
                let formats = formats.filter_map(|it| self.styles.conditional.get(it).cloned());
                return self.ranged(element, xml::canonical(element) + &String::from_iter(formats));
            }
            "autoFilter" => "on".to_owned(),
            "mergeCells" => {
                let mut areas = Vec::from_iter(element.children().map(xml::canonical));
                areas.sort();
                areas.concat()
            }
            _ => xml::canonical(element),
        };
        self.extras.note(Subject::new(self.name, Kind::Setting, name), fact);
    }

    /// A range that reaches the last row means "all the way down", wherever it ends.
    fn ranged(&mut self, element: Node, fact: String) {
        let last_row = self.grid.rows.keys().next_back().copied().unwrap_or(0);
        for area in element.attribute("sqref").unwrap_or_default().split_whitespace() {
            let mut corners = area.split(':').filter_map(CellAddress::parse);
            let Some(first) = corners.next() else { continue };
            let last = corners.next().unwrap_or(first);
            let end = Some(last.row).filter(|row| *row < last_row);
            let columns = first.column..=last.column;
            for column in
                columns.filter(|it| *it == first.column || self.grid.columns.contains_key(it))
            {
                let subject = self.at_column(Kind::Setting, column, element.tag_name().name());
                self.extras.note(subject, format!("{} {end:?} {fact}", first.row));
            }
        }
    }
}
