//! Rows and columns, and where each goes when a sheet is rearranged.

use std::{borrow::Cow, fmt, ops::RangeInclusive};

use sheetbake_model::workbook::{Area, CellAddress, MAX_COLUMNS, MAX_ROWS, column_letters};

/// The rows or the columns of a sheet. One of either is a *line*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The rows.
    Rows,
    /// The columns.
    Columns,
}

/// The first and last line of a range, counted from 0.
pub type Span = (u32, u32);

impl Axis {
    /// Both, in the order in which they index a pair.
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// How many lines a sheet has.
    pub fn limit(self) -> u32 {
        if self == Self::Rows { MAX_ROWS } else { MAX_COLUMNS }
    }

    /// The one that crosses it.
    pub fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    /// The line that a cell is in.
    pub fn of(self, at: CellAddress) -> u32 {
        if self == Self::Rows { at.row } else { at.column }
    }

    /// The cell where a line meets one that crosses it.
    pub fn cell(self, line: u32, across: u32) -> CellAddress {
        match self {
            Self::Rows => CellAddress::new(line, across),
            Self::Columns => CellAddress::new(across, line),
        }
    }

    /// The lines that an area covers.
    pub fn span(self, area: Area) -> Span {
        (self.of(area.first), self.of(area.last))
    }

    /// An area with other lines on this axis.
    pub fn with_span(self, area: Area, (first, last): Span) -> Area {
        let across = self.other().span(area);
        Area::between(self.cell(first, across.0), self.cell(last, across.1))
    }

    /// What a sheet shows at the head of a line.
    pub fn label(self, line: u32) -> impl fmt::Display {
        if self == Self::Rows { (line + 1).to_string() } else { column_letters(line) }
    }
}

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
    /// The rows of a table whose ranges take in the row that is added under them.
    pub(crate) growing: Option<Span>,
}

/// Where a range has gone.
#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub span: Span,
    /// Its lines are no longer together, so the range is only the nearest to what it was.
    pub is_torn: bool,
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
        is_seam.for_each(|is_seam| seams.push(seams[seams.len() - 1] + u32::from(is_seam)));
        let keeps_order = new.iter().flatten().is_sorted();
        Self { axis, new, old, seams, keeps_order, growing: None }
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

    /// Whether these lines stay as they are among themselves, so that a range reads the same.
    pub(crate) fn is_rigid(&self, span: Span) -> bool {
        let seams = |line: u32| self.seams[(line as usize).min(self.new.len())];
        seams(span.0) == seams(span.1) && self.line(span.0).is_some() && !self.grows(span)
    }

    pub(crate) fn grows(&self, (first, last): Span) -> bool {
        self.growing.is_some_and(|rows| first <= rows.0 && last == rows.1)
    }

    /// Where a range goes, unless all its lines are deleted. New lines within it join it.
    pub(crate) fn span(&self, (first, last): Span) -> Option<Moved> {
        let (edge, count) = (self.axis.limit() - 1, self.new.len() as u32);
        if (first, last) == (0, edge) {
            return Some(Moved { span: (0, edge), is_torn: false });
        }
        // A range that reaches the sheet's edge means "all the rest".
        let far = |line| if line == edge { edge } else { self.line(line).unwrap_or(edge) };
        let rest =
            (last >= count).then(|| (self.line(first.max(count)).unwrap_or(edge), far(last)));
        let listed =
            self.new.get(first as usize..(last + 1).min(count) as usize).unwrap_or_default();
        let mut places = listed.iter().flatten().copied();
        let hull = match self.keeps_order {
            true => places.next().map(|top| (top, places.next_back().unwrap_or(top))),
            false => places.clone().min().zip(places.max()),
        };
        let span = match (hull, rest) {
            (Some(hull), Some(rest)) => (hull.0, rest.1),
            _ => hull.or(rest)?,
        };
        let span = (span.0.min(edge), span.1.min(edge));
        Some(match self.keeps_order {
            true => Moved { span, is_torn: false },
            false => self.best_part(span, &(first..=last)),
        })
    }

    /// The part of a span with the most lines of its own, less the strangers among them. A line
    /// that moves out of a range thus leaves it, and one that moves in joins it.
    fn best_part(&self, hull: Span, members: &RangeInclusive<u32>) -> Moved {
        let listed_end = hull.1.min(self.old.len() as u32);
        let (mut best, mut best_score, mut is_torn) = (hull, 0, false);
        let (mut start, mut score) = (hull.0, 0_i64);
        for place in hull.0..=listed_end {
            let Some(line) = self.source(place) else { continue };
            if !members.contains(&line) {
                (score, is_torn) = (score - 1, true);
                continue;
            }
            if score < 0 {
                (start, score) = (place, 0);
            }
            score += 1 + if place == listed_end { i64::from(hull.1 - listed_end) } else { 0 };
            if score >= best_score {
                (best, best_score) =
                    ((start, if place == listed_end { hull.1 } else { place }), score);
            }
        }
        Moved { span: best, is_torn }
    }

    /// As [`span`](Self::span), for an area that may grow with its table.
    pub(crate) fn area(&self, area: Area) -> Option<Area> {
        let span = self.axis.span(area);
        let (first, last) = self.span(span)?.span;
        Some(self.axis.with_span(area, (first, last + u32::from(self.grows(span)))))
    }

    /// Exactly the places of these lines, with the new lines that stand between two of them.
    pub(crate) fn runs(&self, (first, last): Span) -> Vec<Span> {
        let Some(moved) = self.span((first, last)) else { return Vec::new() };
        if !moved.is_torn {
            let joins = self.growing.is_some_and(|rows| rows.1 == last);
            return vec![(moved.span.0, moved.span.1 + u32::from(joins))];
        }
        let (mut runs, mut is_open) = (Vec::<Span>::new(), false);
        let listed_end = self.old.len() as u32;
        for place in 0..=listed_end {
            let Some(line) = self.source(place) else { continue };
            let is_member = (first..=last).contains(&line);
            match runs.last_mut() {
                Some(run) if is_member && is_open => run.1 = place,
                _ if is_member => runs.push((place, place)),
                _ => {}
            }
            is_open = is_member;
        }
        if let Some(run) = runs.last_mut().filter(|_| is_open) {
            run.1 = self.span((self.new.len() as u32, last)).map_or(run.1, |rest| rest.span.1);
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(map: &LineMap, span: Span) -> Option<(Span, bool)> {
        map.span(span).map(|moved| (moved.span, moved.is_torn))
    }

    #[test]
    fn ranges_grow_and_shrink_as_in_a_spreadsheet() {
        let inserted = LineMap::insertion(Axis::Rows, 3, 2);
        assert_eq!(span(&inserted, (1, 2)), Some(((1, 2), false)));
        assert_eq!(span(&inserted, (1, 3)), Some(((1, 5), false)));
        assert_eq!(span(&inserted, (3, MAX_ROWS - 1)), Some(((5, MAX_ROWS - 1), false)));
        assert!(
            inserted.is_rigid((3, 9)) && inserted.is_rigid((0, 2)) && !inserted.is_rigid((2, 3))
        );
        let deleted = LineMap::deletion(Axis::Rows, 3..=4);
        assert_eq!(span(&deleted, (3, 4)), None);
        assert_eq!(span(&deleted, (1, 4)), Some(((1, 2), false)));
        assert_eq!(span(&deleted, (4, 9)), Some(((3, 7), false)));
    }

    #[test]
    fn a_line_that_is_moved_leaves_one_range_and_joins_another() {
        let moved = LineMap::movement(Axis::Rows, 2..=2, 8);
        assert_eq!(span(&moved, (1, 3)), Some(((1, 2), true)));
        assert_eq!(span(&moved, (6, 9)), Some(((5, 9), true)));
        assert_eq!(span(&moved, (1, 9)), Some(((1, 9), false)));
        assert_eq!(moved.runs((1, 3)), [(1, 2), (7, 7)]);
        assert_eq!(moved.runs((6, 20)), [(5, 6), (8, 20)]);
    }
}
