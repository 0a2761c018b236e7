//! The rest of what is set for a sheet, such as its tab's colour, frozen panes and page setup.

use std::collections::BTreeMap;

use super::{ORDER, RuleKind, Sheet};
use crate::xml::Element;

/// What has its own place in this crate, or is only what a program remembers for itself.
const NO_SETTING: &str = "sheetData cols dimension sheetFormatPr sortState phoneticPr mergeCells \
    conditionalFormatting dataValidations hyperlinks drawing legacyDrawing tableParts extLst \
    sheetCalcPr ignoredErrors";

impl Sheet {
    fn setting_elements(&self) -> impl Iterator<Item = (&str, &Element)> {
        let root = &self.xml.root;
        let own = root.children().filter(|it| !NO_SETTING.split(' ').any(|name| name == it.name()));
        let holds_rules =
            |it: &Element| RuleKind::BOTH.iter().any(|k| it.child(k.extension().0).is_some());
        let extensions = root.items("extLst").filter(move |it| !holds_rules(it));
        own.map(|it| (it.name(), it))
            .chain(extensions.filter_map(|it| Some((it.children().next()?.name(), it))))
    }

    /// Each setting that is not the default, by the format's name for it, spelt out to be compared.
    pub fn settings(&self) -> BTreeMap<String, String> {
        let spelt = self.setting_elements().map(|(name, element)| {
            let text = match name {
                "sheetViews" => view(element),
                "autoFilter" => {
                    format!("on {}", element.canonical(&["ref", "sortState", "extLst"]))
                }
                // Every program has margins of its own.
                "pageMargins" if has_usual_margins(element) => String::new(),
                _ => element.canonical(&[]),
            };
            (name.to_owned(), text)
        });
        spelt.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// Takes a setting from a sheet of any workbook, unless it leads to other parts of that one.
    pub fn copy_setting(&mut self, name: &str, from: &Self) -> bool {
        let find = |sheet: &Self| {
            let own = sheet.setting_elements().find(|(it, _)| *it == name).map(|(_, it)| it);
            own.or(sheet.xml.root.child(name)).cloned()
        };
        let (old, mut new) = (find(self), find(from));
        if let Some(new) = &mut new {
            // These are a printer's own settings, which tab is in front, and the last sort.
            new.visit(&mut |it| match it.name() {
                "pageSetup" => it.unset("id"),
                "sheetView" => it.unset("tabSelected"),
                "autoFilter" => it.remove("sortState"),
                _ => {}
            });
        }
        let is_tied = |it: &Element| {
            it.links().next().is_some() || it.descendants().any(|it| it.get("dxfId").is_some())
        };
        if new.as_ref().is_some_and(is_tied) {
            return false;
        }
        let root = &mut self.xml.root;
        let new = new.map(|it| it.detached(&from.xml.root).attached(root));
        if old.as_ref().or(new.as_ref()).is_some_and(|it| it.name() == "ext") {
            let others = root.items("extLst").filter(|it| Some(*it) != old.as_ref()).cloned();
            root.set_items("extLst", ORDER, others.chain(new).collect());
        } else {
            root.replace_child(name, ORDER, new);
        }
        true
    }

    /// Takes the usual width and height from a sheet of any workbook, unless it has its own.
    pub fn adopt_default_sizes(&mut self, from: &Self) {
        if self.xml.root.child("sheetFormatPr").is_none() {
            self.copy_setting("sheetFormatPr", from);
        }
    }
}

/// Frozen panes and hidden grid lines. The rest is only where the cursor was.
fn view(views: &Element) -> String {
    let is_frozen = |it: &&Element| it.get("state").is_some_and(|it| it.starts_with("frozen"));
    let frozen = views.find("pane").filter(is_frozen);
    let grid = views.find("sheetView").and_then(|it| it.get("showGridLines"));
    let splits = frozen.map(|it| it.canonical(&["topLeftCell", "activePane", "state"]));
    splits.unwrap_or_default() + if matches!(grid, Some("0" | "false")) { "no grid" } else { "" }
}

fn has_usual_margins(margins: &Element) -> bool {
    let is_within =
        |side, least, most| margins.number(side).is_some_and(|it: f64| (least..most).contains(&it));
    ["left", "right"].into_iter().all(|side| is_within(side, 0.69, 0.79))
        && ["top", "bottom"].into_iter().all(|side| is_within(side, 0.74, 1.06))
}
