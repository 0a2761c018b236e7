//! What a designer sees of a cell, or has put into it, besides its value.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    /// Whether a line runs through all or some of its text.
    pub is_struck: bool,
    pub origin: Origin,
}

/// Where a cell's value comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Typed,
    Formula,
    /// A formula that only adds up or averages other cells of its own column.
    SumOfColumn,
}
