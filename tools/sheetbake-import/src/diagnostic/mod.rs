//! What is wrong, where, and how to mend it.

mod code;
mod fold;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

pub use code::Code;
pub(crate) use fold::Folder;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};

/// Whether a fault stops the run.
///
/// ```
/// # use sheetbake_import as sheetbake;
/// use sheetbake::{Code, Diagnostic, Place, Severity};
/// use sheetbake_types::message;
///
/// let unused = message!("no shop sells it", "沒有商店販售");
/// let diagnostic = Diagnostic::warning(Code::FailedCheck, unused, Place::default());
/// assert_eq!(diagnostic.severity, Severity::Warning);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// Nothing is written.
    Error,
    /// The content can be used, but is probably not what was meant.
    Warning,
}

/// Where a fault lies, as far as that can be said.
///
/// ```
/// # use sheetbake_import as sheetbake;
/// use sheetbake::Place;
///
/// let mut place = Place::file("content/cast.xlsx".as_ref());
/// place.sheet = Some("heroes".into());
/// assert!(place.file.unwrap().ends_with("cast.xlsx") && place.cell.is_none());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file or folder.
    pub file: Option<PathBuf>,
    /// The sheet. A text file has none.
    pub sheet: Option<String>,
    /// The cell.
    pub cell: Option<CellAddress>,
    /// The key of the cell's row.
    pub key: Option<String>,
    /// The column's name in the schema.
    pub column: Option<String>,
}

impl Place {
    /// A whole file or folder.
    pub fn file(path: &Path) -> Self {
        Self { file: Some(path.to_owned()), ..Self::default() }
    }

    pub(crate) fn at(&self, cell: CellAddress) -> Self {
        Self { cell: Some(cell), ..self.clone() }
    }
}

/// One fault, in words for a designer.
///
/// ```
/// # use sheetbake_import as sheetbake;
/// use sheetbake::{Code, Diagnostic, Place};
/// use sheetbake_types::message;
///
/// let (place, lost) = (Place::file("font.otf".as_ref()), message!("no font", "找不到字型"));
/// let error = Diagnostic::error(Code::UnreadableFile, lost.clone(), place.clone())
///     .with_help(message!("put it back", "請把它放回去"));
/// assert!(error.is_error());
/// assert_eq!(error.help.unwrap().en(), "put it back");
/// assert!(!Diagnostic::warning(Code::UnreadableFile, lost, place).is_error());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops the run.
    pub severity: Severity,
    /// Its kind.
    pub code: Code,
    /// What was found, and what was expected.
    pub message: Message,
    /// How to mend it.
    pub help: Option<Message>,
    /// Where it is.
    pub place: Place,
    /// Further cells of the column with a fault of this kind, folded into this one.
    pub also: Vec<CellAddress>,
}

impl Diagnostic {
    /// An error at a place.
    pub fn error(code: Code, message: Message, place: Place) -> Self {
        Fault::new(code, message).at(place)
    }

    /// A warning at a place.
    pub fn warning(code: Code, message: Message, place: Place) -> Self {
        Self::error(code, message, place).into_warning()
    }

    /// Adds how to mend it.
    #[must_use]
    pub fn with_help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Whether it stops the run.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

/// A fault whose place is not yet known: parsers say what is wrong, and their caller says where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub code: Code,
    pub message: Message,
    pub help: Option<Box<Message>>,
    /// The text that was none of a column's choices, while no help has been sought for it.
    pub misspelt: Option<Box<str>>,
    part: Option<Box<FaultyPart>>,
}

/// Where in a column's value a fault lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct FaultyPart {
    /// Such as `.2.count`.
    path: String,
    /// How such a value is written.
    example: Option<Message>,
}

impl Fault {
    pub fn new(code: Code, message: Message) -> Self {
        Self { code, message, help: None, misspelt: None, part: None }
    }

    pub fn with_help(self, help: Message) -> Self {
        Self { help: Some(Box::new(help)), ..self }
    }

    /// Says that it lies in this item, field or entry.
    pub fn within<Step: Display>(mut self, step: Step) -> Self {
        self.part.get_or_insert_default().path.insert_str(0, &format!(".{step}"));
        self
    }

    /// Adds how the value is written, unless that is known of a smaller part.
    pub fn showing(mut self, example: impl FnOnce() -> Message) -> Self {
        self.part.get_or_insert_default().example.get_or_insert_with(example);
        self
    }

    /// Puts the faulty part's name, such as `rewards.2.count`, and its example into words.
    pub fn in_column(mut self, column: &str) -> Self {
        let Some(part) = self.part.take() else { return self };
        let FaultyPart { path, example } = *part;
        if !path.is_empty() {
            let fault = &self.message;
            self.message = message!("{column}{path}: {fault}", "{column}{path}：{fault}"; fault);
        }
        match (example, self.help.take()) {
            // Advice on a whole cell, such as where remarks go, does not suit a part of one.
            (Some(example), Some(help)) if self.code == Code::UnknownChoice => {
                let help = *help;
                self.with_help(message!("{help}; {example}", "{help}；{example}"; help, example))
            }
            (example, help) => Self { help: example.map(Box::new).or(help), ..self },
        }
    }

    pub fn at(self, place: Place) -> Diagnostic {
        let Self { code, message, help, .. } = self;
        let help = help.map(|help| *help);
        Diagnostic { severity: Severity::Error, code, message, help, place, also: Vec::new() }
    }
}
