use crate::{Message, Row, Slip};

/// A value that designers write in one cell, in a notation of the game's own, such as `2d6+1`.
///
/// The type's schema must carry `"x-cell": NAME`. What [`parse`](Self::parse) returns is validated
/// against that schema and baked like any other value.
///
/// ```
/// use sheetbake_types::{Message, Notation, message};
///
/// #[derive(Debug, PartialEq)]
/// struct Span { least: u32, most: u32 }
///
/// impl Notation for Span {
///     const NAME: &'static str = "span";
///
///     fn parse(cell: &str) -> Result<Self, Message> {
///         let read = || {
///             let (least, most) = cell.split_once('~')?;
///             Some(Self { least: least.parse().ok()?, most: most.parse().ok()? })
///         };
///         read().ok_or_else(|| message!("write it as 3~8", "請寫成 3~8"))
///     }
///
///     fn write(&self) -> String {
///         format!("{}~{}", self.least, self.most)
///     }
/// }
///
/// assert_eq!(Span::parse("3~8").unwrap().write(), "3~8");
/// assert_eq!(Span::parse("a few").unwrap_err().en(), "write it as 3~8");
/// ```
pub trait Notation: Sized {
    /// The name that `x-cell` gives.
    const NAME: &'static str;

    /// Reads a cell's trimmed text, or says what is wrong with it.
    fn parse(cell: &str) -> Result<Self, Message>;

    /// The text that [`parse`](Self::parse) would read back as this value.
    fn write(&self) -> String;
}

/// A fault that one of a game's own checks found. The pipeline turns its place into a cell.
///
/// ```
/// # use sheetbake_types::{Finding, Slip, message, row};
/// # #[derive(Clone, Copy)] struct Enemy;
/// # row!(Enemy in "enemies");
/// let finding = Finding::in_cell::<Enemy>(3, "morale", message!("too high", "太高"))
///     .with_help(message!("use 500 or less", "請填 500 以下"));
/// assert_eq!((finding.table, finding.cell), ("enemies", Some((3, "morale"))));
///
/// let finding = Finding::in_table::<Enemy>(message!("no boss", "沒有頭目")).into_warning();
/// assert!(finding.is_warning && finding.cell.is_none());
///
/// let finding = Finding::in_cell::<Enemy>(3, "speed", message!("it stands still", "不會移動"));
/// assert!(finding.clone().into_slip(Slip::NoEffect).is_warning);
/// assert!(!finding.yielding_to(&[Slip::NoEffect]).is_warning);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// The table that is at fault.
    pub table: &'static str,
    /// The row's position in the table that the check was given, and the column, as `name.en`.
    pub cell: Option<(usize, &'static str)>,
    /// What is wrong.
    pub message: Message,
    /// How to mend it.
    pub help: Option<Message>,
    /// Whether the content may be used in spite of it.
    pub is_warning: bool,
    /// The kind of slip that it is, if a designer may mark its row as meant.
    pub slip: Option<Slip>,
    /// The kinds of slip that would say the same of its row.
    pub yields_to: Vec<Slip>,
}

impl Finding {
    /// An error in one cell.
    pub fn in_cell<T: Row>(position: usize, column: &'static str, message: Message) -> Self {
        Self { cell: Some((position, column)), ..Self::in_table::<T>(message) }
    }

    /// An error of a whole table, such as a row that it lacks.
    ///
    /// It is held back while the table has rows that cannot be read, as those may be the cause.
    pub fn in_table<T: Row>(message: Message) -> Self {
        let (help, slip, yields_to) = Default::default();
        Self { table: T::TABLE, cell: None, message, help, is_warning: false, slip, yields_to }
    }

    /// Adds how to mend it.
    #[must_use]
    pub fn with_help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Makes it a warning.
    #[must_use]
    pub fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// Makes it a warning of this kind, which fails no check, and which a mark in its row silences.
    #[must_use]
    pub fn into_slip(self, slip: Slip) -> Self {
        Self { slip: Some(slip), ..self.into_warning() }
    }

    /// Drops it if its row has a slip of one of these kinds, marked or not. It is for a slower
    /// check that finds again what a quick one has.
    #[must_use]
    pub fn yielding_to(self, slips: &[Slip]) -> Self {
        Self { yields_to: slips.to_vec(), ..self }
    }
}
