//! What could not be merged, and how a workbook shows it.

use std::path::Path;

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Value, Workbook};

/// How the text of a cell that marks a conflict starts.
pub const MARK: &str = "<<<<<<< ";

/// Something that a person must settle.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// use sheetbake_merge::merge;
/// use sheetbake_types::Language;
///
/// let [base, ours, theirs] = [with_prices(1, 2), with_prices(10, 2), with_prices(30, 2)];
/// # let sides = ["main", "tuning"].map(|it| sheetbake_types::Message::new(it, it));
/// let merged = merge([&base, &ours, &theirs], "shop", &schemas, Language::English, &sides)?;
/// let conflict = &merged.conflicts[0];
/// assert_eq!(conflict.cell.unwrap().to_string(), "B2");
/// assert_eq!(conflict.message.en(), r#"axe price is "10" in main and "30" in tuning"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conflict {
    /// The sheet. Empty if the conflict concerns the whole workbook.
    pub sheet: String,
    /// The cell that is marked. Without one, a marked row under a table tells of the conflict.
    pub cell: Option<CellAddress>,
    /// The row, the column and what each side did.
    pub message: Message,
}

impl Conflict {
    pub(crate) fn in_sheet(sheet: &str, message: Message) -> Self {
        Self { sheet: sheet.to_owned(), cell: None, message }
    }
}

/// Whose version the guest is.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub is_ours: bool,
    pub sides: &'a [Message; 2],
}

impl<'a> Side<'a> {
    pub fn theirs(sides: &'a [Message; 2]) -> Self {
        Self { is_ours: false, sides }
    }

    pub fn other(self) -> Self {
        Self { is_ours: !self.is_ours, ..self }
    }

    /// In English and in Chinese.
    pub fn names(self) -> (&'a str, &'a str) {
        let name = &self.sides[usize::from(!self.is_ours)];
        (name.en(), name.zh())
    }

    pub fn not_carried(self, what: &Message) -> Message {
        let ((en, zh), what_en, what_zh) = (self.names(), what.en(), what.zh());
        message!(
            "a change in {en} could not be carried over: {what_en}",
            "{zh}的變更無法併入：{what_zh}"
        )
    }
}

/// The sheet, position and text of each cell that still marks a conflict.
///
/// ```
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "price": { "type": "integer" } } }"#;
/// # let schemas = [sheetbake_model::Schema::parse("items", text).unwrap()];
/// # let with_prices = |axe: u32, bow: u32| {
/// #     let mut book = rust_xlsxwriter::Workbook::new();
/// #     let sheet = book.add_worksheet().set_name("items").unwrap();
/// #     sheet.write_column(0, 0, ["id", "axe", "bow"]).unwrap().write(0, 1, "price").unwrap();
/// #     sheet.write_column(1, 1, [axe, bow]).unwrap();
/// #     book.save_to_buffer().unwrap()
/// # };
/// use sheetbake_merge::{marked_cells, merge};
/// use sheetbake_types::Language;
///
/// let [base, ours, theirs] = [with_prices(1, 2), with_prices(10, 2), with_prices(30, 2)];
/// # let sides = ["main", "tuning"].map(|it| sheetbake_types::Message::new(it, it));
/// let merged = merge([&base, &ours, &theirs], "shop", &schemas, Language::English, &sides)?;
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("shop.xlsx");
/// std::fs::write(&path, merged.bytes)?;
/// assert_eq!(marked_cells(&path)?[0].2, "<<<<<<< 10 ======= 30 >>>>>>>");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn marked_cells(path: &Path) -> Result<Vec<(String, CellAddress, String)>, EditError> {
    let (workbook, mut marked) = (Workbook::open(path)?, Vec::new());
    for sheet in workbook.sheet_names() {
        marked.extend(workbook.cells(&sheet)?.into_iter().filter_map(|(at, it)| match it.value {
            Value::Text(text) if text.starts_with(MARK) => Some((sheet.clone(), at, text)),
            _ => None,
        }));
    }
    Ok(marked)
}
