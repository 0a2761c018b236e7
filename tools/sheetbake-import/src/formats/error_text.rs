//! Error values that a file keeps only as text: every one in a csv, and some formulas' results.

const ERROR_VALUES: &[&str] = &[
    "#N/A",
    "#DIV/0!",
    "#VALUE!",
    "#REF!",
    "#NAME?",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
    "#ERROR!",
    "#FIELD!",
    "#BLOCKED!",
    "#CONNECT!",
    "#BUSY!",
    "#UNKNOWN!",
    "#PYTHON!",
    "#GETTING_DATA",
];

pub(super) fn is_error_value(text: &str) -> bool {
    match text.trim_ascii().as_bytes() {
        whole @ [b'#', ..] => ERROR_VALUES.iter().any(|error| error.as_bytes() == whole),
        // LibreOffice's own, such as `Err:522` for a circular reference.
        [b'E', b'r', b'r', b':', b'5', b'0'..=b'9', b'0'..=b'9'] => true,
        _ => false,
    }
}
