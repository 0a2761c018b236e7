//! A sheet's XML with its changes.

use sheetbake_model::workbook::{Area, CellAddress};

use super::{Sheet, Slot};
use crate::{
    Value,
    xml::{self, encode, escape},
};

impl Sheet {
    pub fn to_xml(&self) -> String {
        let prefix = &self.prefix;
        let mut rows = String::new();
        for (&number, row) in &self.rows {
            let cells: String = self.row(number).map(|(at, it)| it.to_xml(*at, prefix)).collect();
            let attributes = format!(" r=\"{}\"{}", number + 1, row.attributes);
            rows += &element(prefix, "row", &attributes, &cells);
        }
        let mut patches = vec![(self.data.clone(), element(prefix, "sheetData", "", &rows))];
        if let Some((range, extent)) = self.dimension.clone().zip(self.extent()) {
            let attributes = format!(" ref=\"{extent}\"");
            patches.push((range, element(prefix, "dimension", &attributes, "")));
        }
        xml::splice(&self.xml, patches)
    }

    fn extent(&self) -> Option<Area> {
        let (cells, columns) = (|| self.slots.keys(), || self.slots.keys().map(|at| at.column));
        let first = CellAddress::new(cells().next()?.row, columns().min()?);
        Some(Area { first, last: CellAddress::new(cells().next_back()?.row, columns().max()?) })
    }
}

impl Slot {
    fn to_xml(&self, at: CellAddress, prefix: &str) -> String {
        let (attributes, content) = self.original.clone().unwrap_or_else(|| self.changed(prefix));
        let style = attribute("s", self.style.as_deref());
        element(prefix, "c", &format!(" r=\"{at}\"{style}{attributes}"), &content)
    }

    fn changed(&self, prefix: &str) -> (String, String) {
        let (formula, metadata) = self.original_formula.clone().unwrap_or_else(|| {
            let formula = self.cell.formula.as_ref();
            (formula.map(|it| element(prefix, "f", "", &escape(it))).unwrap_or_default(), None)
        });
        let stored = |text: &str| element(prefix, "v", "", text);
        let (kind, value) = match &self.cell.value {
            Value::Empty => (None, String::new()),
            Value::Number(number) => (None, stored(&number.to_string())),
            Value::Bool(flag) => (Some("b"), stored(if *flag { "1" } else { "0" })),
            Value::Error(error) => (Some("e"), stored(&escape(error))),
            Value::Text(text) if !formula.is_empty() => (Some("str"), stored(&encode(text))),
            // An inline string is never a formula, and leaves the shared strings as they are.
            Value::Text(text) => {
                let text = element(prefix, "t", " xml:space=\"preserve\"", &encode(text));
                (Some("inlineStr"), element(prefix, "is", "", &text))
            }
        };
        (attribute("t", kind) + &attribute("cm", metadata.as_deref()), formula + &value)
    }
}

fn attribute(name: &str, value: Option<&str>) -> String {
    value.map(|value| format!(" {name}=\"{}\"", escape(value))).unwrap_or_default()
}

fn element(prefix: &str, name: &str, attributes: &str, content: &str) -> String {
    match content {
        "" => format!("<{prefix}{name}{attributes}/>"),
        _ => format!("<{prefix}{name}{attributes}>{content}</{prefix}{name}>"),
    }
}
