//! Where a range of lines goes.

use std::ops::RangeInclusive;

use sheetbake_model::workbook::Area;

use super::LineMap;
use crate::Span;

/// Where a range has gone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moved {
    pub span: Span,
    /// Its lines are no longer together, so the range is only the nearest to what it was.
    pub is_torn: bool,
}

impl LineMap {
    /// Whether these lines stay as they are among themselves, so that a range reads the same.
    pub(crate) fn is_rigid(&self, span: Span) -> bool {
        let seams = |line: u32| self.seams[(line as usize).min(self.new.len())];
        seams(span.0) == seams(span.1) && self.line(span.0).is_some() && !self.grows(span)
    }

    /// Whether a range has all the rows of the growing table, and ends with them.
    pub(crate) fn grows(&self, (first, last): Span) -> bool {
        self.growing.is_some_and(|rows| first <= rows.0 && last == rows.1)
    }

    /// Where a range goes, unless all its lines are deleted. New lines within it join it.
    pub(crate) fn span(&self, span: Span) -> Option<Moved> {
        if self.keeps_order {
            return self.find_span(span);
        }
        *self.known_spans.borrow_mut().entry(span).or_insert_with(|| self.find_span(span))
    }

    fn find_span(&self, (first, last): Span) -> Option<Moved> {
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
    use sheetbake_model::workbook::MAX_ROWS;

    use super::*;
    use crate::Axis;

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
