//! The pictures in the tables: portraits as the game composes them, and icons.

use std::fmt::Display;

use sanguopai_art::{ICON, UNKNOWN_ICON, compose};
use sanguopai_content::Gallery;
use sanguopai_schema::sanguopai::{Content, Portrait};
use sheetbake_types::{Row, Text};

use super::FOLDER;

const PORTRAITS: &str = "images/portraits";
/// Browsers blur what they enlarge.
const SCALE: u32 = 2;

/// A folder's path, and the name and bytes of each file in it.
type Folder = (String, Vec<(String, Vec<u8>)>);

pub fn portraits(content: &Content, gallery: &Gallery) -> [Folder; 2] {
    let file = |id: Text, portrait: Option<Portrait>| {
        (format!("{id}.png"), compose(portrait, |name| gallery.find(name)).enlarged(SCALE).encode())
    };
    let generals = content.generals.iter().map(|row| file(row.key(), row.portrait));
    let enemies = content.enemies.iter().map(|row| file(row.key(), content.portrait_of(row)));
    let folder = |table| format!("{FOLDER}/{PORTRAITS}/{table}");
    [(folder("generals"), generals.collect()), (folder("enemies"), enemies.collect())]
}

pub fn portrait<T: Row<Key: Display>>(row: &T) -> String {
    format!("![]({PORTRAITS}/{}/{}.png)", T::TABLE, row.key())
}

pub fn icon(cell: Option<Text>) -> String {
    let name = cell.map_or(UNKNOWN_ICON.into(), |cell| ICON.name(cell));
    let encode = |byte: u8| match byte {
        b'/' | b'_' | b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => {
            char::from(byte).into()
        }
        _ => format!("%{byte:02X}"),
    };
    format!("![](../game/assets/{}.png)", String::from_iter(name.bytes().map(encode)))
}
