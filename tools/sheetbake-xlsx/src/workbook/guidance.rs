//! Reads and writes the help and the dropdown of a column, or of some of its cells.

use sheetbake_model::workbook::{Area, CellAddress};

use super::Workbook;
use crate::{
    Axis, EditError, Guidance, Guide, Rule, RuleKind, Sheet, Value,
    formula::{Token, is_same_name, tokens},
    sheet::area_text,
    xml::{Element, encode},
};

fn touches(rule: &Rule, column: Area) -> bool {
    rule.areas.iter().any(|area| area.overlaps(column))
}

impl Workbook {
    /// The help and dropdown that these cells of one column have.
    pub fn guidance(&self, sheet: &str, column: Area) -> Result<Guidance, EditError> {
        let sheet = self.sheet(sheet)?;
        let mut guidance = Guidance::Nothing;
        for rule in sheet.rules(RuleKind::Validation).iter().filter(|it| touches(it, column)) {
            let items = rule.formulas.first().and_then(|it| self.items(sheet, it.trim()));
            let covers =
                rule.areas.iter().any(|it| it.contains(column.first) && it.contains(column.last));
            guidance = match (rule.element.get("type").unwrap_or("none"), items) {
                ("list", Some(items)) if covers => Guidance::Dropdown(items),
                ("list", Some(_)) | ("none", _) => Guidance::Partial,
                _ => return Ok(Guidance::Custom),
            };
        }
        Ok(guidance)
    }

    /// The items of a list that is written out or is a fixed range.
    fn items(&self, own: &Sheet, formula: &str) -> Option<Vec<String>> {
        let range = match &Vec::from_iter(tokens(formula))[..] {
            [(Token::Quoted, list)] => {
                return Some(
                    list.trim_matches('"').split(',').map(|it| it.trim().to_owned()).collect(),
                );
            }
            [(Token::Reference(range), _)] => *range,
            _ => return None,
        };
        let sheet = match range.sheet() {
            Some(name) => self.sheets.iter().find(|it| is_same_name(&it.name, &name))?,
            None => own,
        };
        let values = sheet.slots_in(range.area()).map(|(_, slot)| &slot.cell.value);
        let is_fixed = Axis::BOTH.iter().all(|axis| range.fixed_ends(*axis) == [true; 2]);
        is_fixed.then(|| values.filter(|it| **it != Value::Empty).map(Value::to_string).collect())
    }

    /// Gives these cells of one column their help and dropdown. Help that they have is kept.
    pub fn guide(&mut self, sheet: &str, column: Area, guide: &Guide) -> Result<(), EditError> {
        let sheet = self.sheet_mut(sheet)?;
        let rules = sheet.rules(RuleKind::Validation);
        let mut element = sheet.xml.root.sibling("dataValidation");
        match rules.iter().find(|it| touches(it, column) && it.element.get("prompt").is_some()) {
            Some(old) => {
                KEPT.split(' ').for_each(|it| element.set_or_unset(it, old.element.get(it)))
            }
            None => element = with_help(element, guide),
        }
        if let Some(dropdown) = &guide.dropdown {
            let formula = element.sibling("formula1").with_text(&dropdown.0);
            element = element.with("type", "list").with_child(formula);
        }
        let own = Rule::new(element.with("sqref", area_text(column)));
        sheet.set_rules(RuleKind::Validation, without(&rules, column).chain([own]).collect());
        Ok(())
    }

    /// Takes any help, dropdown or limit off these cells of one column.
    pub fn unguide(&mut self, sheet: &str, column: Area) -> Result<(), EditError> {
        let sheet = self.sheet_mut(sheet)?;
        let rules = without(&sheet.rules(RuleKind::Validation), column).collect();
        sheet.set_rules(RuleKind::Validation, rules);
        Ok(())
    }
}

fn without(rules: &[Rule], column: Area) -> impl Iterator<Item = Rule> {
    rules.iter().map(move |rule| {
        rule.with_areas(rule.areas.iter().flat_map(|area| outside(*area, column)).collect())
    })
}

/// The attributes of a rule that are its help, and say how it treats a wrong value.
const KEPT: &str = "errorStyle imeMode allowBlank showDropDown showInputMessage showErrorMessage \
    errorTitle error promptTitle prompt";

fn with_help(rule: Element, guide: &Guide) -> Element {
    let text = |text: &str, limit: usize| {
        let mut units = 0;
        let fitting = text.chars().take_while(|it| {
            units += it.len_utf16();
            units <= limit
        });
        encode(&fitting.collect::<String>())
    };
    // Only a warning: the importer takes more spellings than a dropdown lists.
    rule.with("errorStyle", "warning")
        .with("allowBlank", 1)
        .with("showInputMessage", 1)
        .with("showErrorMessage", 1)
        .with("promptTitle", text(&guide.title, 32))
        .with("prompt", text(&guide.help, 255))
}

/// What is left once these cells of one column are taken out.
fn outside(area: Area, column: Area) -> Vec<Area> {
    if !area.overlaps(column) {
        return vec![area];
    }
    let (Area { first, last }, top) = (area, column.first);
    let part = |from, to, last_row| {
        Area::between(CellAddress::new(first.row, from), CellAddress::new(last_row, to))
    };
    let left = (first.column < top.column).then(|| part(first.column, top.column - 1, last.row));
    let right = (last.column > top.column).then(|| part(top.column + 1, last.column, last.row));
    let above = (first.row < top.row).then(|| part(top.column, top.column, top.row - 1));
    let below = (last.row > column.last.row)
        .then(|| Axis::Rows.with_span(column, (column.last.row + 1, last.row)));
    [left, above, below, right].into_iter().flatten().collect()
}
