//! What the rows of data so far hold in each column, by which the rows after them are judged.

use super::{filled::Filled, shape::Shape};
use crate::look::Origin;

pub(super) struct ColumnsSoFar {
    pub rows: u32,
    columns: Vec<ColumnSoFar>,
    /// One for each of the header's bindings.
    sums: Vec<Sums>,
}

#[derive(Clone, Default)]
pub(super) struct ColumnSoFar {
    pub typed: u32,
    pub formulas: u32,
}

#[derive(Clone, Default)]
struct Sums {
    whole: Sum,
    /// Since the last row of totals.
    section: Sum,
    /// Over the rows of the last record.
    record: Sum,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: f64,
    terms: u32,
}

impl Sum {
    fn is(self, number: f64) -> bool {
        self.terms >= 2 && (self.total - number).abs() < number.abs() * 1e-9
    }
}

impl ColumnsSoFar {
    pub fn new(shape: &Shape) -> Self {
        let columns = vec![ColumnSoFar::default(); shape.plan.columns.len()];
        Self { rows: 0, columns, sums: vec![Sums::default(); shape.header.bindings.len()] }
    }

    pub fn column(&self, column: usize) -> &ColumnSoFar {
        &self.columns[column]
    }

    /// `cells` must be in the order of the table's columns.
    pub fn add(&mut self, cells: &[Filled], shape: &Shape) {
        self.rows += 1;
        self.sums.iter_mut().for_each(|sums| sums.record = Sum::default());
        for same in cells.chunk_by(|left, right| left.column == right.column) {
            let column = &mut self.columns[same[0].column];
            match same[0].look.origin {
                Origin::Typed => column.typed += 1,
                _ => column.formulas += 1,
            }
        }
        self.add_amounts(cells, shape);
    }

    pub fn add_amounts(&mut self, cells: &[Filled], shape: &Shape) {
        for filled in cells {
            if let Some(number) = shape.amount(filled) {
                let Sums { whole, section, record } = &mut self.sums[filled.binding];
                for sum in [whole, section, record] {
                    *sum = Sum { total: sum.total + number, terms: sum.terms + 1 };
                }
            }
        }
    }

    pub fn end_section(&mut self) {
        self.sums.iter_mut().for_each(|sums| sums.section = Sum::default());
    }

    /// Whether the number is the sum of a binding's cells, or of their last section.
    pub fn adds_up_to(&self, binding: usize, number: f64) -> bool {
        self.sums[binding].whole.is(number) || self.sums[binding].section.is(number)
    }

    /// Whether the number is the sum of a binding's cells in the last record.
    pub fn record_adds_up_to(&self, binding: usize, number: f64) -> bool {
        self.sums[binding].record.is(number)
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
