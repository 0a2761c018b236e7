//! All that has been said, broken into rows, and how far it is scrolled.

use std::ops::Range;

use game_engine::{
    Rect, Scroll,
    text::{self, LINE},
};
use rpg_master::Kind;

const KEPT_ROWS: usize = 2000;
const PASSAGE_GAP: i32 = 3;
const TURN_GAP: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    Player,
    Master(Kind),
    /// The program, on saves and on the model.
    Program,
}

pub struct Row {
    pub text: String,
    pub author: Author,
    /// The space above it.
    pub gap: i32,
}

pub struct Log {
    /// Where it is drawn, which decides how it wraps and how much of it is seen.
    pub area: Rect,
    rows: Vec<Row>,
    /// The first row of the latest turn.
    latest: usize,
    top: usize,
}

impl Log {
    pub fn new(area: Rect) -> Self {
        Self { area, rows: Vec::new(), latest: 0, top: 0 }
    }

    pub fn start_turn(&mut self) {
        self.rows.drain(..self.rows.len().saturating_sub(KEPT_ROWS));
        self.latest = self.rows.len();
        self.top = self.last_top();
    }

    /// Scrolls on to show it, but never past the start of the turn.
    pub fn add(&mut self, author: Author, passage: &str) {
        let mut gap = match self.rows.last().map(|row| row.author) {
            _ if self.rows.len() == self.latest => TURN_GAP,
            Some(before) if before == author && is_listed(author) => 0,
            _ => PASSAGE_GAP,
        };
        for line in text::wrap(&text::printable(passage), self.area.width) {
            self.rows.push(Row { text: line.into(), author, gap });
            gap = 0;
        }
        self.top = self.last_top().min(self.latest);
    }

    pub fn scroll(&mut self, scroll: Scroll) {
        // A page keeps one row of the last in sight.
        let top = match scroll {
            Scroll::Lines(lines) => self.top.saturating_add_signed(lines as isize),
            Scroll::Pages(..0) => self.top_for(self.rows.len().min(self.top + 1)),
            Scroll::Pages(_) => self.shown().end.saturating_sub(1),
        };
        self.top = top.min(self.last_top());
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn shown(&self) -> Range<usize> {
        let mut used = -self.rows.get(self.top).map_or(0, |row| row.gap);
        let fitting = self.rows[self.top..].iter().take_while(|row| {
            used += row.gap + LINE;
            used <= self.area.height
        });
        self.top..self.top + fitting.count()
    }

    pub fn is_latest(&self, row: usize) -> bool {
        row >= self.latest
    }

    pub fn has_more(&self) -> bool {
        self.shown().end < self.rows.len()
    }

    fn last_top(&self) -> usize {
        self.top_for(self.rows.len())
    }

    /// The first row of the fullest page that stops before `end`.
    fn top_for(&self, end: usize) -> usize {
        let mut used = 0;
        let fitting = self.rows[..end].iter().rev().take_while(|row| {
            used += LINE + row.gap;
            used - row.gap <= self.area.height
        });
        end - fitting.count()
    }
}

/// Several of these in a row read as one list.
fn is_listed(author: Author) -> bool {
    matches!(author, Author::Master(Kind::Summary | Kind::Reward | Kind::Roll))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tell(log: &mut Log, rows: Range<usize>) {
        log.start_turn();
        rows.for_each(|row| log.add(Author::Master(Kind::Summary), &row.to_string()));
    }

    fn of_five_rows() -> Log {
        Log::new(Rect::new(0, 0, 100, 5 * LINE))
    }

    #[test]
    fn a_long_reply_is_shown_from_its_start_and_a_short_one_at_the_foot() {
        let mut log = of_five_rows();
        tell(&mut log, 0..3);
        tell(&mut log, 3..20);
        assert_eq!((log.shown(), log.has_more()), (3..8, true));
        tell(&mut log, 20..22);
        assert_eq!((log.shown(), log.has_more()), (18..22, false));
    }

    #[test]
    fn pages_overlap_by_a_row_and_stop_at_both_ends() {
        let mut log = of_five_rows();
        tell(&mut log, 0..12);
        let [down, up] = [1, -1].map(Scroll::Pages);
        let tops = [down, down, down, up, Scroll::Lines(-1), up, up].map(|scroll| {
            log.scroll(scroll);
            log.shown().start
        });
        assert_eq!(tops, [4, 7, 7, 3, 2, 0, 0]);
    }

    #[test]
    fn the_oldest_rows_are_let_go() {
        let mut log = of_five_rows();
        tell(&mut log, 0..KEPT_ROWS + 10);
        tell(&mut log, 0..1);
        assert_eq!((log.rows().len(), &*log.rows()[0].text), (KEPT_ROWS + 1, "10"));
    }
}
