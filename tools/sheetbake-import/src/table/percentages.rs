//! Remembers which numbers were typed as percentages, so that a page can show them so.

/// Each as the position of its row in the snapshot, its column and its value, in that order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Percentages(Vec<(u32, u32, f64)>);

impl Percentages {
    pub fn extend(&mut self, position: usize, mut numbers: Vec<(usize, f64)>) {
        numbers.sort_by(|left, right| left.0.cmp(&right.0).then(left.1.total_cmp(&right.1)));
        self.0.extend(numbers.into_iter().map(|(column, it)| (position as u32, column as u32, it)));
    }

    pub fn has(&self, position: usize, column: usize, number: f64) -> bool {
        let wanted = (position as u32, column as u32, number);
        self.0.get(self.0.partition_point(|it| *it < wanted)) == Some(&wanted)
    }

    /// Follows a snapshot that has kept only the rows at these positions.
    pub fn keep(&mut self, positions: &[usize]) {
        self.0.retain_mut(|(position, ..)| {
            positions.binary_search(&(*position as usize)).map(|new| *position = new as u32).is_ok()
        });
    }
}
