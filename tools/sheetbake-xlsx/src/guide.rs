//! The help and the dropdown that a column shows.

use sheetbake_model::workbook::{CellAddress, MAX_ROWS, column_letters};

/// What a column's cells show when they are selected.
///
/// ```
/// # use sheetbake_model::workbook::{Area, CellAddress};
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Dropdown, Guidance, Guide, Workbook};
/// # let mut workbook = Workbook::from_bytes(bytes)?;
///
/// let sides = vec!["魏".to_owned(), "蜀".to_owned()];
/// let dropdown = Dropdown::inline(&sides);
/// workbook.guide("items", Area::below(a1), &Guide { title: "陣營".into(), help: String::new(), dropdown })?;
/// assert_eq!(workbook.guidance("items", Area::below(a1))?, Guidance::Dropdown(sides));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The heading of the help.
    pub title: String,
    /// The help. What a spreadsheet cannot show of it is cut off.
    pub help: String,
    /// Its dropdown.
    pub dropdown: Option<Dropdown>,
}

/// Where a dropdown finds its items.
///
/// ```
/// # use sheetbake_model::workbook::{Area, CellAddress};
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Dropdown, Guidance, Guide, Workbook};
///
/// assert_eq!(Dropdown::inline(&["a, b".into()]), None);
///
/// // In the sheet `items`, A1 is 40 and B1 is =A1*2.
/// let mut workbook = Workbook::from_bytes(bytes)?;
/// let dropdown = Some(Dropdown::cells("items", a1, None));
/// workbook.guide("items", Area::below(b1), &Guide { dropdown, ..Guide::default() })?;
/// assert_eq!(workbook.guidance("items", Area::below(b1))?, Guidance::Dropdown(vec!["40".into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dropdown(pub(crate) String);

impl Dropdown {
    /// The items themselves, if they are few and plain enough to be written into the rule.
    pub fn inline(items: &[String]) -> Option<Self> {
        let list = items.join(",");
        let is_plain = items.iter().all(|item| !item.contains([',', '"', '\n']));
        let fits = (1..=255).contains(&list.encode_utf16().count());
        (is_plain && fits).then(|| Self(format!("\"{list}\"")))
    }

    /// So many cells from `top` downwards, or all of them.
    pub fn cells(sheet: &str, top: CellAddress, count: Option<u32>) -> Self {
        let letters = column_letters(top.column);
        let last = count.map_or(MAX_ROWS, |count| top.row + count);
        let (sheet, first) = (sheet.replace('\'', "''"), top.row + 1);
        Self(format!("'{sheet}'!${letters}${first}:${letters}${last}"))
    }
}

/// What a column has already.
///
/// ```
/// # use sheetbake_model::workbook::{Area, CellAddress};
/// # let mut book = rust_xlsxwriter::Workbook::new();
/// # let sheet = book.add_worksheet().set_name("items")?;
/// # sheet.write(0, 0, 40)?.write(0, 1, rust_xlsxwriter::Formula::new("A1*2").set_result("80"))?;
/// # let bytes = book.save_to_buffer()?;
/// # let [a1, b1] = [0, 1].map(|column| CellAddress::new(0, column));
/// use sheetbake_xlsx::{Guidance, Guide, Workbook};
/// # let mut workbook = Workbook::from_bytes(bytes)?;
///
/// assert_eq!(workbook.guidance("items", Area::below(a1))?, Guidance::Nothing);
/// workbook.guide("items", Area::below(a1), &Guide { help: "In gold".into(), ..Guide::default() })?;
/// assert_eq!(workbook.guidance("items", Area::below(a1))?, Guidance::Partial);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guidance {
    /// No rule at all.
    Nothing,
    /// Help, or a dropdown in only some of its cells.
    Partial,
    /// A dropdown of these items, all the way down.
    Dropdown(Vec<String>),
    /// A rule of the designer's own making, such as a limit or a calculated list.
    Custom,
}
