//! The pictures in the tables: icons, and one frame of whatever is animated.

use std::fmt::Display;

use game_common::Kind;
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
        let frame = gallery.find(&kind.name(cell(row)))?.first_frame();
        Some((format!("{}.png", row.key()), frame.enlarged(SCALE).encode_small()))
    };
    (format!("{DOCS}/{STILLS}/{}", T::TABLE), table.iter().filter_map(file).collect())
}

pub fn still<T: Row<Key: Display>>(row: &T) -> String {
    format!("![]({STILLS}/{}/{}.png)", T::TABLE, row.key())
}

pub fn icon(page: &Page, cell: Text) -> String {
    page.picture(&ICON.name(cell))
}
