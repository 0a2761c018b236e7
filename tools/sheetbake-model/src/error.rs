use std::fmt;

use sheetbake_types::Message;

/// Something in a schema that cannot be honoured.
///
/// ```
/// use sheetbake_model::SchemaError;
/// use sheetbake_types::message;
///
/// let error = SchemaError::new("heroes", "might", message!("it has no type", "沒有型別"));
/// assert_eq!(error.to_string(), "heroes.might: it has no type");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SchemaError {
    /// The table whose schema it is.
    pub table: String,
    /// The column, as `name.en`; empty for the row itself.
    pub column: String,
    /// What is wrong.
    pub message: Message,
}

impl SchemaError {
    /// An error at one column of a table.
    pub fn new(table: &str, column: &str, message: Message) -> Self {
        Self { table: table.to_owned(), column: column.to_owned(), message }
    }
}

impl fmt::Display for SchemaError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dot = if self.column.is_empty() { "" } else { "." };
        write!(formatter, "{}{dot}{}: {}", self.table, self.column, self.message.en())
    }
}

impl std::error::Error for SchemaError {}
