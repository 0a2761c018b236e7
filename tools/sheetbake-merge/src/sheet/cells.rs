//! Merges what the cells hold.

use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_types::message;
use sheetbake_xlsx::{EditError, Sheet, Slot};

use super::{SheetMerge, listed_cells, neighbours::distances, parts};
use crate::{
    content::{Content, shown},
    three_way::{BASE, GUEST, HOST, SIDES, winner},
};

/// What becomes of one cell.
enum Outcome {
    /// This side's contents stand, with this formula if its ranges had to be joined.
    Take(usize, Option<String>),
    Clash([String; 3]),
    /// The formula that stands reads a cell that is gone, or a range that is torn apart.
    Torn(usize),
    /// The formula that stands no longer reads the neighbour that it was filled down to read.
    Estranged(usize),
}

impl Outcome {
    fn clash(sheets: [&Sheet; 3], at: CellAddress) -> Self {
        Self::Clash(sheets.map(|it| it.slot(at).map(|it| shown(it.cell())).unwrap_or_default()))
    }
}

impl SheetMerge<'_, '_> {
    pub(super) fn cells(&mut self) -> Result<(), EditError> {
        let sheets = self.sheets()?;
        let refills = self.refills()?;
        let cells = listed_cells(sheets).filter(|at| !refills.contains_key(at));
        let table = self.layout.table.as_ref();
        let at_odds = table.map(|it| parts::at_odds(it, sheets)).unwrap_or_default();
        let outcomes = cells.map(|at| match at_odds.contains(&at) {
            true => (at, Outcome::clash(sheets, at)),
            false => (at, self.outcome(sheets, at)),
        });
        let changes: Vec<_> =
            outcomes.filter(|(_, it)| !matches!(it, Outcome::Take(HOST, None))).collect();
        let arrays = self.joined_arrays(sheets);
        for (at, outcome) in changes {
            self.apply(at, outcome)?;
        }
        for (at, area) in arrays {
            self.host.sheet_mut(self.name)?.resize_array(at, area);
        }
        self.refill(refills)
    }

    /// The array formulas that fill other cells in each side, with the cells that they now fill.
    fn joined_arrays(&self, sheets: [&Sheet; 3]) -> Vec<(CellAddress, Area)> {
        let arrays = sheets[HOST].slots().filter(|(_, slot)| slot.array_area().is_some());
        let joined = arrays.filter_map(|(at, _)| {
            let areas = sheets.map(|sheet| sheet.slot(at)?.array_area());
            let area = self.merged_area(areas).flatten().filter(|_| areas[HOST] != areas[GUEST])?;
            Some((at, area))
        });
        joined.collect()
    }

    fn outcome(&self, sheets: [&Sheet; 3], at: CellAddress) -> Outcome {
        let slots = sheets.map(|sheet| sheet.slot(at));
        let texts = slots.map(|it| it.and_then(|it| it.cell().formula.as_deref()));
        let is_same_formula = texts[BASE].is_some() && texts.iter().all(|it| *it == texts[BASE]);
        let contents = [BASE, HOST, GUEST].map(|version| {
            let Some(slot) = slots[version] else { return (Content::Blank, String::new()) };
            let extent = slot.array_area().map(|area| format!("{:?}", self.layout.normal(area)));
            let content = match texts[version] {
                _ if is_same_formula => Content::Formula(String::new()),
                text => match (Content::of(Some(slot)), text) {
                    (Content::Formula(_), Some(text)) => {
                        Content::Formula(self.formulas().normal(text))
                    }
                    (content, _) => content,
                },
            };
            (content, extent.unwrap_or_else(|| self.workbooks()[version].styles().runs_look(slot)))
        });
        let clash = || Outcome::clash(sheets, at);
        let Some(side) = winner(&contents) else { return clash() };
        let Some(own) = texts[side].filter(|_| matches!(contents[side].0, Content::Formula(_)))
        else {
            return Outcome::Take(side, None);
        };
        let is_filled_down = !is_same_formula && sheets[side].is_filled_down(at);
        let Some(joined) = self.formulas().joined(texts, side, is_filled_down) else {
            return clash();
        };
        // A side that left the formula broken by itself has nothing to settle with the other.
        let mut agreeing = SIDES.into_iter().filter(|it| contents[*it] == contents[side]);
        if agreeing.all(|it| slots[it].is_some_and(Slot::is_torn)) {
            return Outcome::Torn(side);
        }
        let mut had = SIDES.into_iter().filter(|it| self.layout.has(*it, at));
        let was = self.layout.neighbours[side].get(&at);
        if was.is_some_and(|was| *was != distances(&joined, at))
            && had.all(|it| self.layout.neighbours[it].contains_key(&at))
        {
            return Outcome::Estranged(side);
        }
        Outcome::Take(side, Some(joined).filter(|it| it != own))
    }

    fn apply(&mut self, at: CellAddress, outcome: Outcome) -> Result<(), EditError> {
        let (spot, layout) = (self.spot(at), self.layout);
        let name = || layout.cell_name(at);
        let (side, formula) = match outcome {
            Outcome::Take(side, formula) => (side, formula),
            Outcome::Clash(values) => {
                self.conflicts.cell(spot, &name(), &values);
                return Ok(());
            }
            Outcome::Torn(side) | Outcome::Estranged(side) => {
                let name = name();
                let message = match outcome {
                    Outcome::Torn(_) => message!(
                        "the formula of {name} reads cells that the other side has removed or moved apart; mend it",
                        "{name} 的公式引用的儲存格被另一方刪除或移開了；請修正公式"; name
                    ),
                    _ => message!(
                        "the formula of {name} was filled down to read a nearby row, and the other side has put another row there; fill it down again",
                        "{name} 的公式是向下填滿、引用鄰近列的，而另一方在那裡放了別的列；請重新向下填滿"; name
                    ),
                };
                self.conflicts.add(spot, message);
                (side, None)
            }
        };
        let (host, source) =
            (self.host.sheet_mut(self.name)?, self.guest.sheet(self.name)?.slot(at));
        if side == GUEST && source.is_some_and(Slot::is_rich_value) {
            self.conflicts.not_carried(spot, &message!("the picture in {at}", "{at} 裡的圖片"));
        } else if side == GUEST {
            host.copy_contents(at, source);
        }
        formula.into_iter().for_each(|formula| host.change_formula(at, formula));
        Ok(())
    }
}
