//! Inserts, deletes and moves lines, with all in the workbook that refers to them.

use super::Workbook;
use crate::{
    EditError, LineMap,
    formula::{Change, Precedent, renumbered, tokens},
    sheet::{area_of, area_text},
    xml::Element,
};

impl Workbook {
    /// Gives a sheet's rows or columns new places, as a spreadsheet program does when lines are
    /// inserted, deleted or moved. Everything that is tied to a cell or names one follows.
    pub fn rearrange(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
        let index = self.index(sheet)?;
        if map.is_identity() {
            return Ok(());
        }
        self.sheets[index].check_room(map)?;
        self.mark_reshaped(index, map)?;
        self.renumber_lookups(index, map)?;
        self.follow(Change::Rearranged { sheet, map })?;
        self.sheets[index].move_lines(map);
        self.move_tables(sheet, map)?;
        self.move_comments(sheet, map)?;
        self.move_drawings(sheet, map)?;
        for part in self.package.linked(&self.sheets[index].part, "pivotTable")? {
            self.package.change(&part, |root| {
                root.child_mut("location").into_iter().for_each(|it| follow_area(it, map));
            })?;
        }
        Ok(())
    }

    /// A formula keeps its result if each range that it reads only moves as a whole.
    fn mark_reshaped(&mut self, index: usize, map: &LineMap) -> Result<(), EditError> {
        let scope = self.scope()?;
        for (own, sheet) in self.sheets.iter_mut().enumerate() {
            let reshaped = sheet.formulas().filter(|(at, formula, _)| {
                let reads = scope.reads(formula, own, *at);
                let is_reshaped = |(sheet, area): &Precedent| {
                    *sheet == index
                        && (reads.depends_on_places || !map.is_rigid(map.axis.span(*area)))
                };
                reads.precedents.iter().any(is_reshaped)
                    || (reads.depends_on_places && own == index && map.cell(*at) != Some(*at))
            });
            for at in Vec::from_iter(reshaped.map(|(at, ..)| at)) {
                sheet.mark_stale(at);
            }
        }
        Ok(())
    }

    fn renumber_lookups(&mut self, index: usize, map: &LineMap) -> Result<(), EditError> {
        let scope = self.scope()?;
        let filled = self.sheets[index].slots().filter(|(_, slot)| !slot.cell.is_empty());
        let last_filled = filled.map(|(at, _)| map.axis.of(at)).max().unwrap_or(0);
        for (own, sheet) in self.sheets.iter_mut().enumerate() {
            let changes = sheet.formulas().filter_map(|(at, formula, _)| {
                // The range may be written as a defined name or an Excel table.
                let span_of = |range: &str| match scope.reads(range, own, at).precedents[..] {
                    [(sheet, area)] if sheet == index && tokens(range).count() == 1 => {
                        Some(map.axis.span(area))
                    }
                    _ => None,
                };
                let new = renumbered(formula, map, last_filled, span_of);
                (new.is_torn || new.text != formula).then_some((at, new))
            });
            for (at, new) in Vec::from_iter(changes) {
                sheet.change_formula(at, new.text);
                if new.is_torn {
                    sheet.mark_torn(at);
                }
            }
        }
        Ok(())
    }

    /// Rewrites every formula in the workbook.
    pub(super) fn follow(&mut self, change: Change) -> Result<(), EditError> {
        for index in 0..self.sheets.len() {
            self.sheets[index].follow(change);
            self.follow_table_formulas(index, change)?;
            let sheet = &self.sheets[index];
            let follow = |formula: &str| change.follow(formula, Some(&sheet.name));
            for link in self.package.relationships(&sheet.part)? {
                if matches!(&*link.kind, "drawing" | "vmlDrawing" | "ctrlProp")
                    && self.package.has(&link.part)
                {
                    self.package.change(&link.part, |root| follow_controls(root, &follow))?;
                }
            }
        }
        let mut names = self.names()?;
        for name in &mut names {
            name.formula = change.follow(&name.formula, name.sheet.as_deref());
        }
        self.write_names(&names)?;
        for chart in self.package.parts_of_kind(&["chart", "chartEx"])? {
            self.package.change(&chart, |root| {
                root.visit(&mut |it| {
                    if it.name() == "f" {
                        it.set_text(&change.follow(&it.text(), None));
                    }
                });
            })?;
        }
        for cache in self.package.linked(&self.part, "pivotCacheDefinition")? {
            self.package
                .change(&cache, |root| root.visit(&mut |it| follow_pivot_source(it, change)))?;
        }
        Ok(())
    }
}

/// The cells that a tick box, a list or a text box is tied to.
fn follow_controls(root: &mut Element, follow: &dyn Fn(&str) -> String) {
    root.visit(&mut |it| {
        for name in ["fmlaLink", "fmlaRange", "textlink"] {
            it.set_or_unset(name, it.get(name).map(follow));
        }
        if matches!(it.name(), "FmlaLink" | "FmlaRange") {
            it.set_text(&follow(&it.text()));
        }
    });
}

fn follow_pivot_source(source: &mut Element, change: Change) {
    let Some(sheet) = source.get("sheet").filter(|_| source.name() == "worksheetSource") else {
        return;
    };
    match (change, change.map_of(sheet)) {
        (_, Some(map)) => follow_area(source, map),
        (Change::SheetRenamed { old, new }, _) if old == sheet => source.set("sheet", new),
        _ => {}
    }
}

fn follow_area(element: &mut Element, map: &LineMap) {
    if let Some(area) = area_of(element).and_then(|area| map.area(area)) {
        element.set("ref", area_text(area));
    }
}
