//! What a cell holds.

/// A cell's value. A date is the number that the file stores.
///
/// ```
/// use sheetbake_xlsx::Value;
///
/// assert_eq!(Value::Number(40.0).to_string(), "40");
/// assert_eq!(Value::Bool(true).to_string(), "TRUE");
/// ```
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
///
/// ```
/// # use sheetbake_model::workbook::CellAddress;
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Cell, Value, Workbook};
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let workbook = Workbook::from_bytes(bytes)?;
/// let cells = workbook.cells("items")?;
/// assert_eq!(cells[&a1], Cell::from(Value::Number(40.0)));
/// assert_eq!(cells[&b1], Cell { value: Value::Number(80.0), formula: Some("A1*2".into()) });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// The value or the result.
    pub value: Value,
    /// The formula, without its `=`.
    pub formula: Option<String>,
}

impl Cell {
    /// Whether it has neither a value nor a formula.
    pub fn is_empty(&self) -> bool {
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
