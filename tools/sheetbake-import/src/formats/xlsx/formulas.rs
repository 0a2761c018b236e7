//! The formulas of a sheet, some of which are written once for many cells.

use std::collections::HashMap;

use quick_xml::events::BytesStart;
use sheetbake_model::workbook::{Area, CellAddress};

use crate::{formats::formula_text, look::Origin};

#[derive(Clone, Copy)]
pub(super) struct Formula {
    pub origin: Origin,
    pub shows_picture: bool,
}

#[derive(Default)]
pub(super) struct Formulas {
    shared: HashMap<u32, Formula>,
    /// The areas that an array formula fills, in which only the first cell says so.
    arrays: Vec<Area>,
}

impl Formulas {
    pub fn read(&mut self, element: &BytesStart, text: &str, at: CellAddress) -> Formula {
        let origin = formula_text::origin(text, at);
        let formula = Formula { origin, shows_picture: formula_text::shows_picture(text) };
        let value = |name| Some(element.try_get_attribute(name).ok()??.value);
        if let Some(index) = value("si").and_then(|index| index.parse().ok()) {
            return *self.shared.entry(index).or_insert(formula);
        }
        let area = value("ref").and_then(|area| Area::parse(&area));
        self.arrays.retain(|array| array.last.row >= at.row);
        self.arrays.extend(area.filter(|area| area.first != area.last));
        formula
    }

    /// The origin of a cell that has no formula of its own.
    pub fn spilt(&self, at: CellAddress) -> Origin {
        let is_spilt = self.arrays.iter().any(|array| array.contains(at));
        if is_spilt { Origin::Formula } else { Origin::Typed }
    }
}
