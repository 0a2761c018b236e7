//! The pictures in the tables: portraits as the game composes them, and icons.

use std::fmt::Display;

use game_workbooks::{Gallery, pages::Folder};
use sanguopai_schema::{
    Content, Portrait,
    pictures::{ICON, UNKNOWN_ICON, compose},
};
use sheetbake_types::{Row, Text};

use super::{DOCS, Page};

const PORTRAITS: &str = "portraits";
/// Browsers blur what they enlarge.
const SCALE: u32 = 2;

pub fn portraits(content: &Content, gallery: &Gallery) -> [Folder; 3] {
    let file = |id: Text, portrait: Option<Portrait>| {
        let paint = || compose(portrait, |name| gallery.find(name)).enlarged(SCALE).encode();
        (format!("{id}.png"), gallery.remember(format!("portrait {portrait:?}"), paint))
    };
    let generals = content.generals.iter().map(|row| file(row.key(), row.portrait));
    let enemies = content.enemies.iter().map(|row| file(row.key(), content.portrait_of(row)));
    let lords = content.lords.iter().map(|row| file(row.key(), content.portrait_of_lord(row)));
    let folder = |table| format!("{DOCS}/{PORTRAITS}/{table}");
    [
        (folder("generals"), generals.collect()),
        (folder("enemies"), enemies.collect()),
        (folder("lords"), lords.collect()),
    ]
}

pub fn portrait<T: Row<Key: Display>>(page: &Page, row: &T) -> String {
    format!("![]({}/{}/{}.png)", page.link(&format!("{DOCS}/{PORTRAITS}")), T::TABLE, row.key())
}

pub fn icon(page: &Page, cell: Option<Text>) -> String {
    page.picture(&cell.map_or(UNKNOWN_ICON.into(), |cell| ICON.name(cell)))
}
