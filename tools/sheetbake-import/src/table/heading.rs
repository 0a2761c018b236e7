//! Where a sheet has its header, for those who write to the sheet.

/// A table's header as it stands in its sheet. Rows and columns are counted from 0.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Heading {
    /// The row of names.
    pub row: u32,
    /// For each column of the schema, the sheet columns that hold it. A list may have several.
    pub columns: Vec<Vec<u32>>,
    /// Each absent column of the schema that an unknown header nearly names, and that header's
    /// sheet column.
    pub misspelt: Vec<(usize, u32)>,
}
