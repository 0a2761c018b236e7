//! A sheet's data validations, which hold its dropdowns and help.

use std::ops::Range;

use roxmltree::Node;
use sheetbake_model::workbook::{Area, CellAddress, MAX_ROWS};

use super::Sheet;
use crate::{
    EditError, Guide,
    xml::{self, child, encode, escape},
};

/// The elements that the format puts before the validations.
const EARLIER: &str = "sheetData sheetCalcPr sheetProtection protectedRanges scenarios autoFilter \
    sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting";

pub(crate) struct Rule {
    pub kind: String,
    pub formula: String,
    pub covers_column: bool,
}

type Patch = (Range<usize>, String);

impl Sheet {
    /// The rules of any cell from `top` downwards.
    pub fn rules(&self, top: CellAddress) -> Result<Vec<Rule>, EditError> {
        let (document, column) = (xml::parse(&self.xml)?, below(top));
        let rule = |node: Node| {
            let texts = child(node, "formula1").into_iter().flat_map(|it| it.descendants());
            let formula: String = texts.filter(Node::is_text).filter_map(|it| it.text()).collect();
            Rule {
                kind: node.attribute("type").unwrap_or("none").to_owned(),
                formula: formula.trim().to_owned(),
                covers_column: areas(node).any(|it| it.contains(top) && it.contains(column.last)),
            }
        };
        Ok(rules_in(document.root(), column).map(rule).collect())
    }

    /// Replaces the rules from `top` downwards. Help that is there already is kept.
    pub fn guide(&mut self, top: CellAddress, guide: &Guide) -> Result<(), EditError> {
        let (prefix, column) = (self.prefix.clone(), below(top));
        let document = xml::parse(&self.xml)?;
        let helpful = rules_in(document.root(), column).find(|it| it.has_attribute("prompt"));
        let mut attributes = match helpful {
            Some(old) => xml::attributes_except(old, &["type", "sqref", "uid"]),
            None => new_attributes(guide),
        };
        let mut formula = String::new();
        if let Some(dropdown) = &guide.dropdown {
            attributes += " type=\"list\"";
            formula = format!("<{prefix}formula1>{}</{prefix}formula1>", escape(&dropdown.0));
        }
        let rule = format!(
            "<{prefix}dataValidation{attributes} sqref=\"{column}\">{formula}</{prefix}dataValidation>"
        );
        let patches = rules_in(document.root(), column).map(|it| without(it, column)).collect();
        let cleared = xml::splice(&self.xml, patches);
        self.xml = tidied(with_rule(&cleared, &prefix, &rule)?)?;
        self.is_changed = true;
        Ok(())
    }
}

fn below(top: CellAddress) -> Area {
    Area::between(top, CellAddress::new(MAX_ROWS - 1, top.column))
}

/// Excel keeps the rules that refer to other sheets in an extension, under the same name.
fn rules_in<'a, 'x>(root: Node<'a, 'x>, column: Area) -> impl Iterator<Item = Node<'a, 'x>> {
    let rules = root.descendants().filter(|it| it.tag_name().name() == "dataValidation");
    rules.filter(move |rule| areas(*rule).any(|area| area.overlaps(column)))
}

fn areas<'a>(rule: Node<'a, '_>) -> impl Iterator<Item = Area> + 'a {
    let list = rule.attribute("sqref").or_else(|| child(rule, "sqref")?.text());
    list.unwrap_or_default().split_whitespace().filter_map(Area::parse)
}

/// What is left once a column is taken out, from its top to the end of the sheet.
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
    [left, above, right].into_iter().flatten().collect()
}

fn without(rule: Node, column: Area) -> Patch {
    let rest = areas(rule).flat_map(|area| outside(area, column)).map(|area| area.to_string());
    let rest = rest.collect::<Vec<_>>().join(" ");
    let in_attribute = rule.attribute_node("sqref").map(|it| it.range_value());
    let list = in_attribute.or_else(|| Some(child(rule, "sqref")?.first_child()?.range()));
    (list.filter(|_| !rest.is_empty()).unwrap_or(rule.range()), rest)
}

fn new_attributes(guide: &Guide) -> String {
    let text = |text: &str, limit: usize| {
        let mut units = 0;
        let fitting = text.chars().take_while(|it| {
            units += it.len_utf16();
            units <= limit
        });
        encode(&fitting.collect::<String>()).replace('\n', "&#10;")
    };
    // Only a warning: the importer takes more spellings than a dropdown lists.
    format!(
        " errorStyle=\"warning\" allowBlank=\"1\" showInputMessage=\"1\" showErrorMessage=\"1\" \
         promptTitle=\"{}\" prompt=\"{}\"",
        text(&guide.title, 32),
        text(&guide.help, 255)
    )
}

fn with_rule(text: &str, prefix: &str, rule: &str) -> Result<String, EditError> {
    let document = xml::parse(text)?;
    let root = document.root_element();
    let mut rules: Vec<_> = xml::items(root, "dataValidations").map(xml::source).collect();
    rules.push(rule);
    let (range, kept) = match child(root, "dataValidations") {
        Some(old) => (old.range(), xml::attributes_except(old, &["count"])),
        None => {
            let is_earlier =
                |node: &Node| EARLIER.split(' ').any(|it| it == node.tag_name().name());
            let end = root.children().rfind(is_earlier).map_or(0, |it| it.range().end);
            (end..end, String::new())
        }
    };
    let (count, rules) = (rules.len(), rules.concat());
    let list = format!(
        "<{prefix}dataValidations count=\"{count}\"{kept}>{rules}</{prefix}dataValidations>"
    );
    Ok(xml::splice(text, vec![(range, list)]))
}

/// Excel refuses an extension that has been emptied or miscounts its rules.
fn tidied(mut text: String) -> Result<String, EditError> {
    for name in ["dataValidations", "ext", "extLst"] {
        let document = xml::parse(&text)?;
        let lists =
            xml::children(document.root_element(), "extLst").flat_map(|it| it.descendants());
        let patches =
            lists.filter(|it| it.tag_name().name() == name).filter_map(|list| {
                match list.children().filter(Node::is_element).count() {
                    0 => Some((list.range(), String::new())),
                    count => Some((list.attribute_node("count")?.range_value(), count.to_string())),
                }
            });
        text = xml::splice(&text, patches.collect());
    }
    Ok(text)
}
