//! Where each row or column goes when a sheet is rearranged.

mod ranges;

use std::{borrow::Cow, cell::RefCell, collections::HashMap, ops::RangeInclusive};

use ranges::Moved;
use sheetbake_model::workbook::CellAddress;

use crate::{Axis, Span};

/// The new place of every line on one axis. Places that no line goes to are new, blank lines.
#[derive(Clone, Debug)]
pub struct LineMap {
    pub(crate) axis: Axis,
    new: Vec<Option<u32>>,
    /// The old line at each new place before the rest.
    old: Vec<Option<u32>>,
    /// For each line, how many before it do not keep their next neighbour.
    seams: Vec<u32>,
    keeps_order: bool,
    /// After a sort, each range takes a walk over its lines, and a whole column may read one range.
    known_spans: RefCell<HashMap<Span, Option<Moved>>>,
    /// The rows of a table whose ranges take in the row that is added under them.
    pub(crate) growing: Option<Span>,
}

impl LineMap {
    /// `old` has the old line, if any, for each of the first new places. It stands for the first
    /// `count` old lines: those that it lacks are deleted, and all later ones follow in order.
    pub fn new(axis: Axis, old: Vec<Option<u32>>, count: u32) -> Self {
        let mut new = vec![None; count as usize];
        for (place, line) in (0..).zip(&old) {
            if let Some(slot) = line.and_then(|line| new.get_mut(line as usize)) {
                *slot = Some(place);
            }
        }
        let next = new.iter().skip(1).copied().chain([Some(old.len() as u32)]);
        let is_seam =
            new.iter().zip(next).map(|(own, next)| own.is_none_or(|it| next != Some(it + 1)));
        let mut seams = vec![0];
        for is_seam in is_seam {
            seams.push(seams[seams.len() - 1] + u32::from(is_seam));
        }
        let keeps_order = new.iter().flatten().is_sorted();
        Self { axis, new, old, seams, keeps_order, known_spans: RefCell::default(), growing: None }
    }

    /// Blank lines go in before the line `at`.
    pub fn insertion(axis: Axis, at: u32, count: u32) -> Self {
        Self::new(axis, (0..at).map(Some).chain((0..count).map(|_| None)).collect(), at)
    }

    /// These lines go, and the later ones close up.
    pub fn deletion(axis: Axis, lines: RangeInclusive<u32>) -> Self {
        Self::new(axis, (0..*lines.start()).map(Some).collect(), lines.end() + 1)
    }

    /// These lines are cut, and inserted before the line `before`.
    pub fn movement(axis: Axis, lines: RangeInclusive<u32>, before: u32) -> Self {
        let count = before.max(lines.end() + 1);
        let stays = |line: &u32| !lines.contains(line);
        let order =
            (0..before).filter(stays).chain(lines.clone()).chain((before..count).filter(stays));
        Self::new(axis, order.map(Some).collect(), count)
    }

    pub(crate) fn is_identity(&self) -> bool {
        self.growing.is_none()
            && self.old.len() == self.new.len()
            && (0..).zip(&self.new).all(|(line, new)| *new == Some(line))
    }

    /// Where a line goes, unless it is deleted or pushed off the sheet.
    pub fn line(&self, line: u32) -> Option<u32> {
        let rest = || (line - self.new.len() as u32).checked_add(self.old.len() as u32);
        self.new
            .get(line as usize)
            .copied()
            .unwrap_or_else(rest)
            .filter(|it| *it < self.axis.limit())
    }

    pub(crate) fn pushes_off(&self, line: u32) -> bool {
        self.line(line).is_none() && self.new.get(line as usize) != Some(&None)
    }

    /// The same moves, for what does not take in a table's new row.
    pub(crate) fn without_growth(&self) -> Cow<'_, Self> {
        match self.growing {
            Some(_) => Cow::Owned(Self { growing: None, ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The line that comes to a place, unless that is new.
    pub(crate) fn source(&self, place: u32) -> Option<u32> {
        let rest = || Some(place - self.old.len() as u32 + self.new.len() as u32);
        self.old.get(place as usize).copied().unwrap_or_else(rest)
    }

    /// As [`line`](Self::line), but a deleted line gives way to the next.
    pub(crate) fn nearest(&self, line: u32) -> u32 {
        let last = self.axis.limit() - 1;
        (line..=last).find_map(|line| self.line(line)).unwrap_or(last)
    }

    /// Where a cell goes.
    pub fn cell(&self, at: CellAddress) -> Option<CellAddress> {
        Some(self.axis.cell(self.line(self.axis.of(at))?, self.axis.other().of(at)))
    }
}
