//! Why an edit was refused.

use std::{fmt, io, path::PathBuf};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};

/// Why a workbook was left as it was.
///
/// ```
/// # use sheetbake_model::workbook::CellAddress;
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{EditError, Value, Workbook};
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let mut workbook = Workbook::from_bytes(bytes)?;
/// let error = workbook.set("items", b1, Value::Number(1.0)).unwrap_err();
/// assert!(matches!(error, EditError::Formula(_)));
/// assert!(error.message().en().starts_with("B1 is filled by a formula"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum EditError {
    /// The file is not an xlsx or xlsm workbook. Holds what it is instead.
    Format(String),
    /// The workbook is corrupt. Holds the cause.
    Damaged(String),
    /// A spreadsheet program has the workbook open.
    Open {
        /// The workbook.
        file: PathBuf,
        /// The program's lock file.
        lock: PathBuf,
    },
    /// The system would not read or write the file.
    Io(io::Error),
    /// No sheet has this name.
    NoSheet(String),
    /// A formula fills the cell.
    Formula(CellAddress),
    /// The cell is hidden under a merged one.
    Covered {
        /// The cell.
        cell: CellAddress,
        /// The first cell of the merged area.
        by: CellAddress,
    },
    /// The cell is outside the sheet, or no cell can hold the value.
    DoesNotFit(CellAddress),
}

impl EditError {
    /// The cause and its fix, for a designer.
    pub fn message(&self) -> Message {
        match self {
            Self::Format(format) => message!(
                "only xlsx and xlsm workbooks can be edited, not {format}; save it as xlsx with no password",
                "只能編輯 xlsx 與 xlsm 活頁簿，不能編輯 {format}；請另存為沒有密碼的 xlsx"
            ),
            Self::Damaged(cause) => {
                message!("the workbook is damaged: {cause}", "活頁簿已損毀：{cause}")
            }
            Self::Open { file, lock } => {
                let (file, lock) = (file.display(), lock.display());
                message!(
                    "{file} is open in a spreadsheet program; close it there, or if it is not open, delete {lock}",
                    "{file} 正在試算表程式中開啟；請先關閉它，如果其實沒有開啟，請刪除 {lock}"
                )
            }
            Self::Io(cause) => {
                message!("the file cannot be changed: {cause}", "無法修改檔案：{cause}")
            }
            Self::NoSheet(name) => {
                message!("there is no sheet called \"{name}\"", "沒有名為「{name}」的工作表")
            }
            Self::Formula(cell) => message!(
                "{cell} is filled by a formula, which a value would destroy",
                "{cell} 的內容來自公式，填入值會毀掉公式"
            ),
            Self::Covered { cell, by } => message!(
                "{cell} is merged with {by}; unmerge them in a spreadsheet program first",
                "{cell} 與 {by} 已合併；請先在試算表程式中取消合併"
            ),
            Self::DoesNotFit(cell) => message!(
                "{cell} is outside the sheet, or its value is more than a cell can hold",
                "{cell} 超出工作表範圍，或它的值超過儲存格的容量"
            ),
        }
    }
}

pub(crate) fn damaged(cause: impl fmt::Display) -> EditError {
    EditError::Damaged(cause.to_string())
}

impl From<io::Error> for EditError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message().en())
    }
}

impl std::error::Error for EditError {}
