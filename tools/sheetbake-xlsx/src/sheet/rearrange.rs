//! Moves a sheet's lines, with all in its own part that is tied to them.

use std::{collections::HashSet, mem};

use sheetbake_model::workbook::{Area, CellAddress};

use super::{Row, Sheet, Slot, area_of, area_text, follow_filter};
use crate::{Axis, EditError, LineMap, formula::Change, workbook::follow_anchor, xml::Element};

impl Sheet {
    /// Fails if the map would push a value off the sheet's edge.
    pub(crate) fn check_room(&self, map: &LineMap) -> Result<(), EditError> {
        let filled = self.slots().filter(|(_, slot)| !slot.cell.is_empty());
        match filled.map(|(at, _)| at).find(|at| map.pushes_off(map.axis.of(*at))) {
            Some(at) => Err(EditError::DoesNotFit(at)),
            None => Ok(()),
        }
    }

    pub(crate) fn mark_stale(&mut self, at: CellAddress) {
        self.slot_mut(at).calculation.iter_mut().for_each(|it| it.is_stale = true);
    }

    pub(crate) fn mark_torn(&mut self, at: CellAddress) {
        self.slot_mut(at).calculation.iter_mut().for_each(|it| it.is_torn = true);
    }

    /// Rewrites every formula in the part. Cells must not have moved yet.
    pub(crate) fn follow(&mut self, change: Change) {
        let cells = self.formulas().map(|(at, ..)| at);
        let filled_down: HashSet<_> =
            cells.filter(|at| change.is_growth() && self.is_filled_down(*at)).collect();
        for (&row, Row { slots, .. }) in &mut self.rows {
            for (column, slot) in slots {
                let Some(formula) = &slot.cell.formula else { continue };
                let at = CellAddress::new(row, *column);
                let followed =
                    change.follow_in_cell(formula, Some(&self.name), filled_down.contains(&at));
                let is_rewritten = followed.text != *formula;
                if let Some(it) = slot.calculation.as_mut().filter(|_| followed.is_torn) {
                    (it.is_torn, it.is_stale) = (true, true);
                }
                if is_rewritten {
                    self.broken_groups.extend(slot.rewrite(followed.text));
                    self.has_changed_cells = true;
                }
            }
        }
        self.follow_rules(change);
        let follow = |formula: &str| change.follow(formula, Some(&self.name));
        let is_rule =
            |it: &Element| matches!(it.name(), "dataValidations" | "conditionalFormattings");
        for element in self.xml.root.children_mut() {
            element.visit(&mut |it| {
                let link = ["location", "linkedCell", "listFillRange"].into_iter();
                let limit = (it.name() == "cfvo").then_some("val");
                for name in link.chain(limit) {
                    it.set_or_unset(name, it.get(name).map(follow));
                }
                if it.name() == "ext" && !it.children().any(is_rule) {
                    it.visit(&mut |it| {
                        if it.name() == "f" {
                            it.set_text(&follow(&it.text()));
                        }
                    });
                }
            });
        }
    }

    pub(crate) fn move_lines(&mut self, map: &LineMap) {
        self.move_cells(map);
        self.edited = self.edited.iter().filter_map(|at| map.cell(*at)).collect();
        let plain = map.without_growth();
        self.set_merged_areas(
            self.merged_areas().into_iter().filter_map(|it| plain.area(it)).collect(),
        );
        if map.axis == Axis::Columns {
            self.rebuild_columns(None, |column| map.source(column));
        }
        self.xml.root.retain(|element| follow_lines(element, map, &plain));
    }

    fn move_cells(&mut self, map: &LineMap) {
        for (number, mut row) in mem::take(&mut self.rows) {
            row.slots.retain_mut(|(column, slot)| {
                let old = CellAddress::new(number, *column);
                let new = map.cell(old);
                if let Some(calculation) = slot.calculation.as_ref().filter(|_| new != Some(old)) {
                    self.broken_groups.extend(calculation.group);
                    self.has_moved_formulas = true;
                }
                new.inspect(|new| {
                    *column = new.column;
                    move_array(slot, *new, map);
                })
                .is_some()
            });
            if map.axis == Axis::Columns {
                row.tag.unset("spans");
                row.slots.sort_by_key(|(column, _)| *column);
            }
            let number = if map.axis == Axis::Rows { map.line(number) } else { Some(number) };
            self.rows.extend(number.map(|number| (number, row)));
        }
        self.has_changed_cells = true;
    }
}

fn move_array(slot: &mut Slot, at: CellAddress, map: &LineMap) {
    let Some(calculation) = &mut slot.calculation else { return };
    let Some((old, array)) = calculation.array_area().zip(calculation.array.as_mut()) else {
        return;
    };
    let (before, plain) = (array.clone(), map.without_growth());
    let last = plain.area(old).map_or(at, |area| area.last);
    let last = CellAddress::new(last.row.max(at.row), last.column.max(at.column));
    array.set("ref", area_text(Area::between(at, last)));
    // These are the cells that a data table varies.
    for name in ["r1", "r2"] {
        if let Some(input) =
            array.get(name).and_then(CellAddress::parse).and_then(|it| map.cell(it))
        {
            array.set(name, input);
        }
    }
    if *array != before {
        calculation.is_stale |= !plain.is_rigid(map.axis.span(old));
        (calculation.written, slot.written) = (None, None);
    }
}

/// Says whether anything is left of an element. Only `map` lets ranges grow with their table.
fn follow_lines(element: &mut Element, map: &LineMap, plain: &LineMap) -> bool {
    let breaks = if map.axis == Axis::Rows { "rowBreaks" } else { "colBreaks" };
    match element.name() {
        "sheetData"
        | "dimension"
        | "mergeCells"
        | "selection"
        | "dataValidations"
        | "conditionalFormatting"
        | "conditionalFormattings" => true,
        "autoFilter" => follow_filter(element, map),
        "sortState" => area_of(element).is_none_or(|area| map.area(area) == Some(area)),
        "pane" => {
            follow_pane(element, map);
            true
        }
        "anchor" => {
            follow_anchor(element, map);
            true
        }
        name if name == breaks => {
            for it in element.children_mut() {
                it.set_or_unset("id", it.number("id").map(|line| map.nearest(line)));
            }
            true
        }
        _ => follow_ranges(element, plain) && follow_within(element, map, plain),
    }
}

fn follow_within(element: &mut Element, map: &LineMap, plain: &LineMap) -> bool {
    let count = element.children().count();
    element.retain(|child| follow_lines(child, map, plain));
    let left = element.children().count();
    if left != count {
        element.recount();
    }
    // A list may not be empty, and a sparkline is nothing without its cell.
    left == count || (left > 0 && !matches!(element.name(), "sparkline" | "sparklineGroup"))
}

/// The cells of a hyperlink, a sparkline, a range that may be edited, and the like.
fn follow_ranges(element: &mut Element, map: &LineMap) -> bool {
    let attribute = ["ref", "sqref"].into_iter().find(|name| element.get(name).is_some());
    let list = match attribute {
        Some(name) => element.get(name).unwrap_or_default().to_owned(),
        None if element.name() == "sqref" => element.text(),
        None => return true,
    };
    let old: Vec<_> = list.split_whitespace().filter_map(Area::parse).collect();
    let new: Vec<_> = old.iter().filter_map(|area| map.area(*area)).collect();
    if new != old {
        let list = Vec::from_iter(new.iter().copied().map(area_text)).join(" ");
        match attribute {
            Some(name) => element.set(name, list),
            None => element.set_text(&list),
        }
    }
    old.is_empty() || !new.is_empty()
}

fn follow_pane(pane: &mut Element, map: &LineMap) {
    let split = if map.axis == Axis::Rows { "ySplit" } else { "xSplit" };
    let is_frozen = pane.get("state").is_some_and(|it| it.starts_with("frozen"));
    let Some(count) = pane.number::<u32>(split).filter(|count| is_frozen && *count > 0) else {
        return;
    };
    let Some(frozen) = map.span((0, count.min(map.axis.limit()) - 1)) else { return };
    let new = frozen.span.1 + 1;
    if let Some(corner) =
        pane.get("topLeftCell").and_then(CellAddress::parse).filter(|_| new != count)
    {
        pane.set("topLeftCell", map.axis.cell(new, map.axis.other().of(corner)));
    }
    pane.set(split, new);
}
