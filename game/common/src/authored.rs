//! What a game tells the tools about its workbooks.

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use sheetbake_types::{Finding, Message, Notation, Row, Table, Text};

use crate::{
    Kind,
    checks::{
        Column,
        rooms::{BoxedText, Ruler},
    },
};

/// The tables that one folder of workbooks fills.
pub trait Authored:
    Copy + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
    /// The name of that folder within `content`.
    const NAME: &'static str;
    /// Where generated Rust finds the row structs.
    const CRATE: &'static str;
    /// The folders of pictures that are worth decoding while the workbooks are read.
    const LARGE_PICTURES: &'static [&'static str] = &[];

    /// Every fault that a schema cannot find.
    fn check(&self) -> Vec<Finding>;

    /// Every value that is allowed, but is probably not meant.
    fn slips(&self) -> Vec<Finding> {
        Vec::new()
    }

    /// Every text that is cut off if it outgrows its box.
    fn boxed_texts(&self, _: Ruler) -> Vec<BoxedText> {
        Vec::new()
    }

    /// Every cell that names a picture or a sound.
    fn asset_cells(&self) -> Vec<AssetCell> {
        Vec::new()
    }

    /// Whether an edit to this column, or group of columns, can change a run. Text for players and
    /// target win rates are never asked about.
    fn affects_play(_table: &str, _column: &str) -> bool {
        true
    }

    /// The keys of the rows of wording that the code asks for, by table. `cargo xtask sync` brings
    /// those that an older workbook lacks from the snapshot.
    fn needed_rows() -> Vec<(&'static str, Vec<&'static str>)> {
        Vec::new()
    }

    /// Adds the notations that its cells are written in.
    fn notations<N: Notations>(notations: N) -> N {
        notations
    }
}

/// What reads the workbooks, as far as a game needs to know it.
pub trait Notations {
    fn with<N: Notation + Serialize + DeserializeOwned>(self) -> Self;
}

/// What a cell names in `game/assets`.
#[derive(Clone, Copy)]
pub enum Asset {
    Picture(Kind),
    /// In this folder.
    Sound(&'static str),
}

impl From<Kind> for Asset {
    fn from(kind: Kind) -> Self {
        Self::Picture(kind)
    }
}

/// A cell that names a picture or a sound.
#[derive(Clone, Copy)]
pub struct AssetCell {
    pub asset: Asset,
    pub text: Text,
    table: &'static str,
    position: usize,
    column: Column,
    finding: fn(Column, usize, Message) -> Finding,
}

impl AssetCell {
    /// Its table, and the position of its row there.
    pub fn row(&self) -> (&'static str, usize) {
        (self.table, self.position)
    }

    /// A fault at this cell.
    pub fn finding(&self, message: Message) -> Finding {
        (self.finding)(self.column, self.position, message)
    }
}

/// `of` gives the columns of a row that name an asset, each with its kind and its cell.
pub fn asset_cells_with<T: Row, A: Into<Asset>>(
    table: Table<T>,
    of: impl Fn(&T) -> Vec<(Column, A, Option<Text>)>,
) -> Vec<AssetCell> {
    let cells = table.iter().enumerate().flat_map(|(position, row)| {
        of(row).into_iter().filter_map(move |(column, asset, text)| {
            let (table, finding) = (T::TABLE, Column::finding::<T>);
            Some(AssetCell { asset: asset.into(), text: text?, table, position, column, finding })
        })
    });
    cells.collect()
}

/// The cells of a table that name assets: `asset_cells!(self.weapons, icon = ICON, picture = SHOT)`.
#[macro_export]
macro_rules! asset_cells {
    ($table:expr, $($field:ident = $asset:expr),+) => {
        $crate::asset_cells_with($table, |row| {
            vec![$(($crate::column_of!(row.$field), $crate::Asset::from($asset), row.$field.into())),+]
        })
    };
}
