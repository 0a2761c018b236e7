//! What the rows of data so far hold in each column, by which the rows after them are judged.

use super::{TablePlan, assemble::Filled, shape::Shape};
use crate::look::Origin;

pub(super) struct ColumnsSoFar {
    pub rows: u32,
    columns: Vec<ColumnSoFar>,
}

#[derive(Clone, Default)]
pub(super) struct ColumnSoFar {
    pub typed: u32,
    pub formulas: u32,
    whole: Sum,
    /// Since the last row of totals.
    section: Sum,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: f64,
    terms: u32,
}

impl ColumnsSoFar {
    pub fn new(plan: &TablePlan) -> Self {
        Self { rows: 0, columns: vec![ColumnSoFar::default(); plan.columns.len()] }
    }

    pub fn column(&self, column: usize) -> &ColumnSoFar {
        &self.columns[column]
    }

    /// `cells` must be in the order of the table's columns.
    pub fn add(&mut self, cells: &[Filled], shape: &Shape) {
        self.rows += 1;
        for same in cells.chunk_by(|left, right| left.column == right.column) {
            let (filled, column) = (&same[0], &mut self.columns[same[0].column]);
            match filled.look.origin {
                Origin::Typed => column.typed += 1,
                _ => column.formulas += 1,
            }
            if let Some(number) = shape.amount(filled) {
                for sum in [&mut column.whole, &mut column.section] {
                    *sum = Sum { total: sum.total + number, terms: sum.terms + 1 };
                }
            }
        }
    }

    pub fn end_section(&mut self) {
        self.columns.iter_mut().for_each(|column| column.section = Sum::default());
    }

    /// The columns that are blank in this row, although `count` finds them in every row above.
    pub fn gaps<'a>(
        &'a self,
        cells: &'a [Filled],
        count: fn(&ColumnSoFar) -> u32,
    ) -> impl Iterator<Item = usize> + 'a {
        // Both are in order, so one pass over the cells is enough.
        let mut filled = cells.iter().map(|filled| filled.column).peekable();
        (0..self.columns.len()).filter(move |&column| {
            while filled.next_if(|&it| it < column).is_some() {}
            filled.peek() != Some(&column)
                && self.rows > 0
                && count(&self.columns[column]) == self.rows
        })
    }
}

impl ColumnSoFar {
    /// Whether the number is the sum of the column, or of its last section.
    pub fn adds_up_to(&self, number: f64) -> bool {
        let is_it = |sum: &Sum| sum.terms >= 2 && (sum.total - number).abs() < number.abs() * 1e-9;
        is_it(&self.whole) || is_it(&self.section)
    }
}
