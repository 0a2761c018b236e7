use std::fmt;

macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A kind of fault. It displays as its name in the docs, such as `unknown-choice`.
        ///
        /// ```
        /// # use sheetbake_import as sheetbake;
        /// use sheetbake::Code;
        ///
        /// assert_eq!(Code::UnknownChoice.name(), "unknown-choice");
        /// let named = Code::ALL.iter().find(|code| code.to_string() == "blank-cell");
        /// assert_eq!(named, Some(&Code::BlankCell));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code { $($(#[$doc])* $variant,)* }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

codes! {
    /// The system would not let a file be read.
    UnreadableFile = "unreadable-file",
    /// A file has nothing in it.
    EmptyFile = "empty-file",
    /// A workbook is cut short or corrupt.
    DamagedFile = "damaged-file",
    /// A workbook is encrypted.
    PasswordProtected = "password-protected",
    /// A file is not a spreadsheet.
    UnknownFormat = "unknown-format",
    /// A text file's encoding is in doubt, or is not the one given.
    UnknownEncoding = "unknown-encoding",
    /// A file is past a limit.
    TooLarge = "too-large",
    /// A quotation mark in a text file is never closed.
    UnclosedQuote = "unclosed-quote",
    /// A line of a text file has more fields than its header.
    ExtraFields = "extra-fields",
    /// No sheet or file holds a table.
    MissingSource = "missing-source",
    /// More than one sheet or file could hold a table.
    AmbiguousSource = "ambiguous-source",
    /// A sheet has a table's header, and is not read.
    UnreadSheet = "unread-sheet",
    /// A required column has no header.
    MissingColumn = "missing-column",
    /// A header names no column.
    UnknownColumn = "unknown-column",
    /// A column is headed twice.
    DuplicateColumn = "duplicate-column",
    /// A row that counts as header looks like data.
    DataInHeader = "data-in-header",
    /// A row adds up other rows.
    TotalsRow = "totals-row",
    /// Rows below the data hold only filled-down formulas, yet could be data.
    UnfilledRows = "unfilled-rows",
    /// Text, a row or a header is struck through.
    StruckThrough = "struck-through",
    /// A picture stands where a value belongs.
    PictureInCell = "picture-in-cell",
    /// What a number's format shows cannot be told.
    UnclearFormat = "unclear-format",
    /// A list lacks an item, or can be split in two ways.
    UnclearList = "unclear-list",
    /// A required cell is blank.
    BlankCell = "blank-cell",
    /// A cell holds an error value.
    ErrorValue = "error-value",
    /// A formula has no stored result.
    UncalculatedFormula = "uncalculated-formula",
    /// A value that is linked from another workbook is not what that workbook holds.
    StaleLink = "stale-link",
    /// A date stands where none belongs.
    UnexpectedDate = "unexpected-date",
    /// A cell is not a number.
    NotANumber = "not-a-number",
    /// A number can be read in two ways.
    AmbiguousNumber = "ambiguous-number",
    /// A number has a fraction where none belongs.
    NotWhole = "not-whole",
    /// A number has more digits than its cell kept.
    LostDigits = "lost-digits",
    /// A cell is neither yes nor no.
    NotABoolean = "not-a-boolean",
    /// A cell is not a date, or can be read as two.
    NotADate = "not-a-date",
    /// A cell is none of its column's choices.
    UnknownChoice = "unknown-choice",
    /// A cell does not follow the game's notation.
    BadNotation = "bad-notation",
    /// A cell does not follow its pattern, or is not the JSON that its column takes.
    BadForm = "bad-form",
    /// A value stands in a cell that belongs to another variant, or to no record.
    MisplacedValue = "misplaced-value",
    /// A number is outside its column's range.
    OutOfRange = "out-of-range",
    /// Text or a list is too long or too short.
    WrongLength = "wrong-length",
    /// A value breaks another rule of the schema.
    BrokenRule = "broken-rule",
    /// Two rows have one key.
    DuplicateKey = "duplicate-key",
    /// A reference names no row.
    DanglingReference = "dangling-reference",
    /// A released id has no row, and was neither renamed nor retired.
    VanishedId = "vanished-id",
    /// The list of released ids, or of the changes to ids, is damaged.
    BadIdHistory = "bad-id-history",
    /// A cell names a file that does not exist.
    MissingFile = "missing-file",
    /// One of the game's own checks failed.
    FailedCheck = "failed-check",
    /// A factor or a share looks a hundred times too large or too small.
    Hundredfold = "hundredfold",
    /// A value changes nothing.
    NoEffect = "no-effect",
    /// A value takes away all that there is.
    TakesAll = "takes-all",
    /// A fraction is rounded away, or is too small to be felt.
    StrayFraction = "stray-fraction",
    /// Nothing in the game can meet a condition.
    NeverHolds = "never-holds",
    /// A row waits for itself.
    NeverStarts = "never-starts",
    /// Something is stronger than what should top it.
    OutOfOrder = "out-of-order",
    /// A number is far from those of the other rows.
    Outlier = "outlier",
    /// Two rows have one name.
    SameName = "same-name",
    /// A text does not fit where it is shown.
    CutOff = "cut-off",
    /// Nothing brings a row into the game.
    UnusedRow = "unused-row",
    /// A number counts rows, and their number has changed.
    StaleCount = "stale-count",
    /// A cell under `#meant` names no kind of slip.
    UnknownMark = "unknown-mark",
    /// A row is marked for a slip that it does not have.
    NeedlessMark = "needless-mark",
    /// A schema cannot be honoured.
    BadSchema = "bad-schema",
    /// `sheetbake.toml` cannot be honoured.
    BadProjectFile = "bad-project-file",
    /// A few cells have kept `init` from giving a column its likely type.
    LooserType = "looser-type",
    /// An edit cannot be made as it was asked for.
    RefusedEdit = "refused-edit",
    /// A workbook to be edited is open in a spreadsheet program.
    OpenElsewhere = "open-elsewhere",
    /// An edit has taken away a formula's stored result.
    StaleFormula = "stale-formula",
    /// A generated file differs from what the workbooks give.
    StaleOutput = "stale-output",
    /// A generated file cannot be written.
    UnwritableFile = "unwritable-file",
    /// Git could not do what was asked of it.
    GitFailed = "git-failed",
    /// A merge has left something for a person to settle.
    MergeConflict = "merge-conflict",
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
