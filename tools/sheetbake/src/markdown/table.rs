use std::fmt;

/// A Markdown table. Its cells are Markdown, so pass text through [`escape`](super::escape).
///
/// ```
/// use sheetbake::markdown::{Table, escape};
///
/// let mut table = Table::new(["Name", "Morale"]).align_right(1);
/// table.row([escape("鄧茂"), 150.to_string()]);
/// assert_eq!(table.to_string(), "| Name | Morale |\n|---|--:|\n| 鄧茂 | 150 |\n");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    header: String,
    rules: Vec<&'static str>,
    body: String,
}

impl Table {
    /// A table with these headers and no rows.
    pub fn new(headers: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mut header = String::new();
        let width = write_row(&mut header, headers);
        Self { header, rules: vec!["---"; width], body: String::new() }
    }

    /// Aligns a column, counted from 0, to the right.
    #[must_use]
    pub fn align_right(mut self, column: usize) -> Self {
        if let Some(rule) = self.rules.get_mut(column) {
            *rule = "--:";
        }
        self
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) {
        write_row(&mut self.body, cells);
    }
}

fn write_row(out: &mut String, cells: impl IntoIterator<Item: AsRef<str>>) -> usize {
    let width = cells.into_iter().map(|cell| out.extend(["| ", cell.as_ref(), " "])).count();
    out.push_str("|\n");
    width
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}|{}|\n{}", self.header, self.rules.join("|"), self.body)
    }
}
