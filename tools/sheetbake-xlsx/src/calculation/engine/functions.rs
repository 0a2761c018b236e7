//! What is special about some functions.

use sheetbake_model::workbook::MAX_ROWS;

/// Their result does not follow from the values of cells.
pub(super) const UNREPEATABLE: &[&str] = &[
    "RAND",
    "RANDBETWEEN",
    "RANDARRAY",
    "NOW",
    "TODAY",
    "CELL",
    "INFO",
    "FORMULATEXT",
    "ISFORMULA",
];
/// They reach cells which their arguments do not name.
pub(super) const ROAMING: &[&str] = &["INDIRECT", "OFFSET"];
/// They calculate their arguments as arrays even in an ordinary formula.
pub(super) const OF_ARRAYS: &[&str] = &["SUMPRODUCT", "LOOKUP", "MMULT", "AGGREGATE"];
/// Their result may depend on how many empty rows a range ends with.
pub(super) const OF_SIZE: &[&str] =
    &["ROWS", "INDEX", "OFFSET", "COUNTBLANK", "COUNTIF", "COUNTIFS"];

/// The 15 digits that Excel goes by, so that `INT(100*1.15)` is 115. `ROUND` starts from those,
/// and stops there when it is asked for more places than a number can have.
const ROUNDED: &str = "ROUND(_number,400)";
/// A little farther from zero, because IronCalc formats a half as the even number beside it.
const NUDGED: &str = "IF(_number=TRUNC(_number),_number,_number*1.00000000000001)";

/// What IronCalc can take in some place of a formula, besides a single value.
///
/// Given more, many of its functions look at one value only, and so are wrong without an error.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    OneValue,
    Range,
    /// A range, or what is calculated from one.
    Array,
}

/// What a function takes as one of its arguments, if its own result goes where `outer` is taken.
pub(super) fn takes(name: &str, position: usize, outer: Takes, is_array: bool) -> Takes {
    match (name, position) {
        ("IF" | "IFERROR" | "ABS" | "LEN", _) => outer,
        ("SUM" | "SUMPRODUCT" | "MAX" | "MIN", _)
        | ("MATCH" | "VLOOKUP" | "HLOOKUP", 1)
        | ("LOOKUP", 1 | 2)
        | ("INDEX", 0) => Takes::Array,
        ("AVERAGE" | "COUNT" | "COUNTA" | "TEXTJOIN" | "CONCAT" | "ROWS", _)
        | ("COUNTIF" | "SUMIF", 0)
        | ("XLOOKUP", 1 | 2)
        | ("SUMIF", 2) => Takes::Range,
        _ if is_array => Takes::OneValue,
        // Where one value is wanted, an ordinary formula has already narrowed its range.
        _ => Takes::Range,
    }
}

/// A call that rounds as Excel does.
pub(super) fn call(name: &str, arguments: &[String]) -> String {
    match (name, arguments) {
        ("INT", [number]) => format!("INT({})", rounded(number)),
        ("QUOTIENT", [number, divisor]) => format!("TRUNC({number}/{divisor})"),
        ("TEXT", [number, format]) => format!("TEXT({},{format})", corrected(number, NUDGED)),
        _ => format!("{name}({})", arguments.join(",")),
    }
}

pub(super) fn rounded(value: &str) -> String {
    corrected(value, ROUNDED)
}

/// Applies a correction, which is a formula of `_number`, if the value is a number.
fn corrected(value: &str, correction: &str) -> String {
    format!("LET(_number,{value},IF(ISNUMBER(_number),{correction},_number))")
}

/// About how many cells a function visits in a range of this size, which is cut to `most_rows`.
pub(super) fn cells_visited(name: &str, rows: u32, columns: u32, most_rows: u32) -> u64 {
    // IronCalc itself stops these at the last row of data, but only in a whole column.
    let is_stopped = name.starts_with("COUNTIF") && rows == MAX_ROWS;
    let rows = if OF_SIZE.contains(&name) && !is_stopped { rows } else { rows.min(most_rows) };
    match name {
        "@" | "INDEX" | "OFFSET" | "ROWS" | "COLUMNS" => 1,
        "VLOOKUP" => rows.into(),
        "HLOOKUP" => columns.into(),
        _ => u64::from(rows) * u64::from(columns),
    }
}
