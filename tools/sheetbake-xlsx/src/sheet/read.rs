//! A sheet from its XML.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use roxmltree::Node;
use sheetbake_model::workbook::{Area, CellAddress, parse_row};

use super::{Row, Sheet, Slot};
use crate::{
    Cell, EditError, Value,
    error::damaged,
    xml::{self, child, children, items},
};

/// The first cell and the formula of each group that shares one.
type SharedFormulas = HashMap<String, (CellAddress, String)>;

impl Sheet {
    pub fn read(name: &str, part: &str, text: &str, strings: &[String]) -> Result<Self, EditError> {
        let document = xml::parse(text)?;
        let root = document.root_element();
        let data =
            child(root, "sheetData").ok_or_else(|| damaged(format!("{part} has no cells")))?;
        let stand_in = format!("<{}sheetData/>", xml::prefix(data));
        let mut sheet = Self {
            name: name.to_owned(),
            part: part.to_owned(),
            slots: BTreeMap::new(),
            edited: BTreeSet::new(),
            is_changed: false,
            has_changed_formulas: false,
            prefix: xml::prefix(data).to_owned(),
            data: data.range().start..data.range().start + stand_in.len(),
            xml: xml::splice(text, vec![(data.range(), stand_in)]),
            dimension: child(root, "dimension")
                .map(|it| it.range())
                .filter(|it| it.end <= data.range().start),
            rows: BTreeMap::new(),
            column_styles: items(root, "cols").filter_map(column_style).collect(),
            merges: items(root, "mergeCells").filter_map(area_of).collect(),
            arrays: Vec::new(),
            last_appended: None,
        };
        sheet.read_rows(data, strings)?;
        Ok(sheet)
    }

    fn read_rows(&mut self, data: Node, strings: &[String]) -> Result<(), EditError> {
        let (mut next_row, mut shared) = (0, SharedFormulas::new());
        for row in children(data, "row") {
            let number = row.attribute("r").map_or(Some(next_row), parse_row);
            let number = number.ok_or_else(|| damaged("a row has no valid number"))?;
            self.rows.insert(number, read_row(row));
            let mut next = CellAddress::new(number, 0);
            for cell in children(row, "c") {
                let at = cell.attribute("r").map_or(Some(next), CellAddress::parse);
                let at = at.ok_or_else(|| damaged("a cell has no valid address"))?;
                let formula = child(cell, "f");
                let array = formula.filter(|it| it.attribute("t") != Some("shared"));
                self.arrays.extend(array.and_then(area_of));
                self.rows.entry(at.row).or_default();
                self.slots.insert(at, read_slot(cell, at, strings, &mut shared)?);
                next.column = at.column + 1;
            }
            next_row = number + 1;
        }
        Ok(())
    }
}

fn area_of(node: Node) -> Option<Area> {
    Area::parse(node.attribute("ref")?)
}

fn column_style(column: Node) -> Option<(std::ops::RangeInclusive<u32>, String)> {
    let index = |name| column.attribute(name)?.parse::<u32>().ok()?.checked_sub(1);
    Some((index("min")?..=index("max")?, column.attribute("style")?.to_owned()))
}

fn read_row(row: Node) -> Row {
    let is_set = |flag| matches!(row.attribute(flag), Some("1" | "true"));
    Row {
        // `spans` is an optional hint, which a new cell would make wrong.
        attributes: xml::attributes_except(row, &["r", "spans"]),
        style: row.attribute("s").filter(|_| is_set("customFormat")).map(str::to_owned),
        is_hidden: is_set("hidden"),
    }
}

fn read_slot(
    cell: Node,
    at: CellAddress,
    strings: &[String],
    shared: &mut SharedFormulas,
) -> Result<Slot, EditError> {
    let element = child(cell, "f");
    let group = element.filter(|it| it.attribute("t") == Some("shared"));
    let group = group.and_then(|it| it.attribute("si")).map(str::to_owned);
    let mut formula = element.map(|it| it.text().unwrap_or_default().to_owned());
    if let (Some(group), Some(formula)) = (&group, &mut formula) {
        if !formula.is_empty() {
            shared.insert(group.clone(), (at, formula.clone()));
        } else if let Some((first, text)) = shared.get(group) {
            let (from, to) = ((first.row, first.column), (at.row, at.column));
            *formula = calamine::expand_shared_formula(text, from, to).map_err(damaged)?;
        }
    }
    let value = read_value(cell, strings).ok_or_else(|| damaged(format!("{at} is unreadable")))?;
    let content = cell.children().filter(Node::is_element).map(xml::source).collect();
    Ok(Slot {
        cell: Cell { value, formula },
        style: cell.attribute("s").map(str::to_owned),
        original: Some((xml::attributes_except(cell, &["r", "s"]), content)),
        original_formula: element
            .map(|it| (xml::source(it).to_owned(), cell.attribute("cm").map(str::to_owned))),
        shared_group: group,
    })
}

fn read_value(cell: Node, strings: &[String]) -> Option<Value> {
    if let Some(inline) = child(cell, "is") {
        return Some(Value::Text(xml::string_of(inline)));
    }
    let Some(stored) = child(cell, "v") else { return Some(Value::Empty) };
    Some(match (cell.attribute("t"), stored.text().unwrap_or_default()) {
        (Some("str" | "d" | "inlineStr"), text) => Value::Text(xml::decode(text)),
        (_, "") => Value::Empty,
        (Some("s"), index) => {
            Value::Text(strings.get(index.trim().parse::<usize>().ok()?)?.clone())
        }
        (Some("b"), flag) => Value::Bool(matches!(flag, "1" | "true")),
        (Some("e"), error) => Value::Error(error.to_owned()),
        (_, text) => text.trim().parse().map_or_else(|_| Value::Text(text.into()), Value::Number),
    })
}
