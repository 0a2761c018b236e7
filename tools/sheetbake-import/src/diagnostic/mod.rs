//! What is wrong, where, and how to mend it.

mod code;
mod fold;

use std::path::{Path, PathBuf};

pub use code::Code;
pub(crate) use fold::Folder;
use sheetbake_model::SchemaError;
use sheetbake_types::Message;

use crate::CellAddress;

/// Whether a fault stops the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Nothing is written.
    Error,
    /// The content can be used, but is probably not what was meant.
    Warning,
}

/// Where a fault lies, as far as that can be said.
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

    /// A fault in a schema, whose file is given if it has one.
    pub fn in_schema(error: &SchemaError, file: Option<&Path>) -> Self {
        let place = Place {
            file: Some(file.map_or_else(|| error.table.clone().into(), Path::to_owned)),
            column: Some(error.column.clone()).filter(|column| !column.is_empty()),
            ..Place::default()
        };
        Self::error(Code::BadSchema, error.message.clone(), place)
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
}

impl Fault {
    pub fn new(code: Code, message: Message) -> Self {
        Self { code, message, help: None }
    }

    pub fn with_help(self, help: Message) -> Self {
        Self { help: Some(Box::new(help)), ..self }
    }

    pub fn at(self, place: Place) -> Diagnostic {
        let Self { code, message, help } = self;
        let help = help.map(|help| *help);
        Diagnostic { severity: Severity::Error, code, message, help, place, also: Vec::new() }
    }
}
