//! What a cell holds.

/// A cell's value. A date is the number that the file stores.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// Nothing, or a formula's missing result.
    #[default]
    Empty,
    /// Text, even if it starts with `=`.
    Text(String),
    /// A number.
    Number(f64),
    /// True or false.
    Bool(bool),
    /// An error value, such as `#N/A`.
    Error(String),
}

/// A value, or a formula with its stored result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// The value or the result.
    pub value: Value,
    /// The formula, without its `=`.
    pub formula: Option<String>,
}

impl Cell {
    pub(crate) fn is_empty(&self) -> bool {
        self.value == Value::Empty && self.formula.is_none()
    }
}

impl From<Value> for Cell {
    fn from(value: Value) -> Self {
        Self { value, formula: None }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Text(text) | Self::Error(text) => formatter.write_str(text),
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Bool(flag) => formatter.write_str(if *flag { "TRUE" } else { "FALSE" }),
        }
    }
}
