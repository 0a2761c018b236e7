//! What is set for ranges of cells: validations, which hold dropdowns and help, and conditional
//! formats. Excel keeps those that refer to other sheets in an extension, under the same names.

use sheetbake_model::workbook::{Area, CellAddress};

use super::{ORDER, Sheet, area_text};
use crate::{
    LineMap, Styles,
    formula::{Change, copied},
    xml::Element,
};

const X14: &str = "http://schemas.microsoft.com/office/spreadsheetml/2009/9/main";
const XM: &str = "http://schemas.microsoft.com/office/excel/2006/main";
const FORMULAS: [&str; 4] = ["formula", "formula1", "formula2", "f"];

/// The two kinds of [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleKind {
    /// A dropdown, a limit or help. A cell has at most one.
    Validation,
    /// A format that depends on what cells hold.
    ConditionalFormat,
}

impl RuleKind {
    /// Both.
    pub const BOTH: [Self; 2] = [Self::Validation, Self::ConditionalFormat];

    /// The name of its list in an extension, and that extension's id.
    pub(super) fn extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Validation => ("dataValidations", "{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"),
            Self::ConditionalFormat => {
                ("conditionalFormattings", "{78C0D931-6437-407d-A8EE-F0AAD7539E65}")
            }
        }
    }
}

/// One validation or conditional format.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// The cells that it applies to.
    pub areas: Vec<Area>,
    /// As they read in the [`anchor`](Self::anchor).
    pub formulas: Vec<String>,
    /// A `dataValidation`, or a `conditionalFormatting` with one rule in it.
    pub(crate) element: Element,
}

fn is_formula(element: &Element) -> bool {
    FORMULAS.contains(&element.name()) && element.children().next().is_none()
}

impl Rule {
    pub(crate) fn new(element: Element) -> Self {
        let list = element.get("sqref").map(str::to_owned);
        let list = list.or_else(|| element.child("sqref").map(Element::text)).unwrap_or_default();
        let formulas =
            element.descendants().filter(|it| is_formula(it)).map(Element::text).collect();
        Self { areas: list.split_whitespace().filter_map(Area::parse).collect(), formulas, element }
    }

    /// The top left corner of all its areas.
    pub fn anchor(&self) -> CellAddress {
        let least = |of: fn(&Area) -> u32| self.areas.iter().map(of).min().unwrap_or(0);
        CellAddress::new(least(|it| it.first.row), least(|it| it.first.column))
    }

    /// The same rule for other cells.
    pub fn with_areas(&self, areas: Vec<Area>) -> Self {
        let mut moved = Self { areas, ..self.clone() };
        let (from, to) = (self.anchor(), moved.anchor());
        moved.formulas.iter_mut().for_each(|it| *it = copied(it, from, to));
        moved
    }

    /// What it does, apart from its cells and formulas, however a program has stored it.
    pub fn signature(&self, styles: &Styles) -> String {
        let left_out =
            [&FORMULAS[..], &["sqref", "dxfId", "dxf", "priority", "id", "ext"]].concat();
        let rule = self.element.child("cfRule").unwrap_or(&self.element);
        let format = rule.child("dxf").or_else(|| styles.conditional(rule.number("dxfId")?));
        rule.canonical(&left_out)
            + &format.map(|it| styles.conditional_look(it)).unwrap_or_default()
    }

    fn is_extension(&self) -> bool {
        self.element.child("sqref").is_some()
    }

    fn to_element(&self) -> Element {
        let (mut element, mut formulas) = (self.element.clone(), self.formulas.iter());
        element.visit(&mut |it| {
            if let Some(formula) = is_formula(it).then(|| formulas.next()).flatten() {
                it.set_text(formula);
            }
        });
        let list = Vec::from_iter(self.areas.iter().copied().map(area_text)).join(" ");
        match element.child_mut("sqref") {
            Some(child) => child.set_text(&list),
            None => element.set("sqref", list),
        }
        element
    }
}

impl Sheet {
    /// Its rules of one kind, wherever they are stored.
    pub fn rules(&self, kind: RuleKind) -> Vec<Rule> {
        let root = &self.xml.root;
        let extended = root.items("extLst").flat_map(|it| it.items(kind.extension().0));
        if kind == RuleKind::Validation {
            return root.items("dataValidations").chain(extended).cloned().map(Rule::new).collect();
        }
        let each = root.named("conditionalFormatting").chain(extended).flat_map(|group| {
            group.named("cfRule").map(|rule| {
                let mut single = group.clone();
                single.set_children([rule].into_iter().chain(group.child("sqref")).cloned());
                Rule::new(single)
            })
        });
        each.collect()
    }

    /// Replaces its rules of one kind. Those with no cells are left out.
    pub fn set_rules(&mut self, kind: RuleKind, mut rules: Vec<Rule>) {
        rules.retain(|rule| !rule.areas.is_empty());
        if rules == self.rules(kind) {
            return;
        }
        let (extended, plain): (Vec<_>, Vec<_>) = rules.iter().partition(|it| it.is_extension());
        let root = &mut self.xml.root;
        match kind {
            RuleKind::Validation => root.set_items("dataValidations", ORDER, grouped(&plain)),
            RuleKind::ConditionalFormat => {
                root.remove("conditionalFormatting");
                grouped(&plain).into_iter().for_each(|group| root.insert(group, ORDER));
            }
        }
        set_extension(root, kind, grouped(&extended));
    }

    pub(super) fn follow_rules(&mut self, change: Change) {
        for kind in RuleKind::BOTH {
            let mut rules = self.rules(kind);
            for rule in &mut rules {
                let old = rule.anchor();
                if let Some(map) = change.map_of(&self.name) {
                    rule.areas =
                        rule.areas.iter().flat_map(|area| moved_areas(*area, map)).collect();
                }
                let anchors = (old, rule.anchor());
                for formula in &mut rule.formulas {
                    *formula = follow_anchored(formula, change, &self.name, anchors);
                }
            }
            self.set_rules(kind, rules);
        }
    }
}

fn moved_areas(area: Area, map: &LineMap) -> impl Iterator<Item = Area> {
    map.runs(map.axis.span(area)).into_iter().map(move |run| map.axis.with_span(area, run))
}

/// A formula that is written for the first of many cells, when another may have become the first.
pub(crate) fn follow_anchored(
    formula: &str,
    change: Change,
    own: &str,
    (old, new): (CellAddress, CellAddress),
) -> String {
    let source = change.map_of(own).and_then(|map| {
        Some(map.axis.cell(map.source(map.axis.of(new))?, map.axis.other().of(new)))
    });
    change.follow(&copied(formula, old, source.unwrap_or(old)), Some(own))
}

/// Conditional formats of the same cells stand together, as a spreadsheet program writes them.
fn grouped(rules: &[&Rule]) -> Vec<Element> {
    let is_together =
        |a: &&Rule, b: &&Rule| a.areas == b.areas && a.element.child("cfRule").is_some();
    let groups = rules.chunk_by(is_together).map(|rules| {
        let mut group = rules[0].to_element();
        for more in rules[1..].iter().filter_map(|it| it.to_element().child("cfRule").cloned()) {
            group.insert(more, "cfRule sqref");
        }
        group
    });
    groups.collect()
}

/// Excel refuses an extension that is empty or miscounts its rules.
fn set_extension(root: &mut Element, kind: RuleKind, rules: Vec<Element>) {
    let (list, id) = kind.extension();
    let mut extensions: Vec<_> = root.items("extLst").cloned().collect();
    let own = extensions.iter().position(|it| it.child(list).is_some());
    match (own, rules.is_empty()) {
        (None, true) => return,
        (Some(own), true) => drop(extensions.remove(own)),
        (Some(own), false) => extensions[own].set_items(list, "", rules),
        (None, false) => {
            let mut items = Element::new(&format!("x14:{list}")).with("xmlns:xm", XM);
            items.set_children(rules);
            let extension = root.sibling("ext").with("uri", id).with("xmlns:x14", X14);
            // The format wants the conditional formats first, and the validations next.
            let is_first = |it: &Element| it.child("conditionalFormattings").is_some();
            let at = extensions.iter().take_while(|it| is_first(it)).count();
            extensions.insert(at, extension.with_child(items));
        }
    }
    root.set_items("extLst", ORDER, extensions);
}
