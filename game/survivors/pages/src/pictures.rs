//! The pictures in the tables: icons, and one frame of whatever is animated.

use std::fmt::Display;

use game_common::{Image, Kind};
use game_workbooks::{Gallery, pages::Folder};
use sheetbake_types::{Row, Table, Text};
use survivors_schema::{
    Content,
    pictures::{ENEMY, ICON, OBJECT, PICKUP},
};

use super::{DOCS, Page};

const STILLS: &str = "images";
/// Browsers blur what they enlarge.
const SCALE: u32 = 2;

pub fn stills(content: &Content, gallery: &Gallery) -> [Folder; 3] {
    [
        folder(content.enemies, gallery, ENEMY, |row| row.picture),
        folder(content.objects, gallery, OBJECT, |row| row.picture),
        folder(content.pickups, gallery, PICKUP, |row| row.picture),
    ]
}

fn folder<T: Row<Key: Display>>(
    table: Table<T>,
    gallery: &Gallery,
    kind: Kind,
    cell: fn(&T) -> Text,
) -> Folder {
    let file = |row: &T| {
        let name = kind.name(cell(row));
        let still = |strip: &Image| strip.first_frame().enlarged(SCALE).encode_small();
        let paint = || gallery.find(&name).map(still).unwrap_or_default();
        (format!("{}.png", row.key()), gallery.remember(format!("still of {name}"), paint))
    };
    (format!("{DOCS}/{STILLS}/{}", T::TABLE), table.iter().map(file).collect())
}

pub fn still<T: Row<Key: Display>>(row: &T) -> String {
    format!("![]({STILLS}/{}/{}.png)", T::TABLE, row.key())
}

pub fn icon(page: &Page, cell: Text) -> String {
    page.picture(&ICON.name(cell))
}
