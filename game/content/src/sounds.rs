//! Checks that every sound which a cell names is there and is Ogg Vorbis.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use sheetbake_types::{Finding, Row, Table, Text, message};

use crate::{
    gallery::{ASSETS, Gallery},
    pictures::suggestion,
};

const EXTENSION: &str = ".ogg";

/// `of` gives the cell of `column`, which names a file in `folder`, with its extension or without.
pub fn cells<T: Row>(
    table: Table<T>,
    gallery: &Gallery,
    (column, folder): (&'static str, &str),
    of: fn(&T) -> Text,
) -> Vec<Finding> {
    let path = gallery.folder().join(folder);
    let names = names_in(&path);
    let fault = |(position, row)| {
        let cell = of(row);
        let name = cell.strip_suffix(EXTENSION).unwrap_or(&cell);
        let file = format!("{ASSETS}/{folder}/{name}{EXTENSION}");
        let (message, help) = if !names.iter().any(|known| known == name) {
            let missing = message!("there is no sound {file}", "找不到聲音檔 {file}");
            (missing, suggestion(cell, names.iter().map(String::as_str)))
        } else if !is_vorbis(&path.join(format!("{name}{EXTENSION}"))) {
            let unreadable = message!("{file} cannot be played", "{file} 無法播放");
            (unreadable, message!("save it as Ogg Vorbis", "請存成 Ogg Vorbis 格式"))
        } else {
            return None;
        };
        Some(Finding::in_cell::<T>(position, column, message).with_help(help))
    };
    table.iter().enumerate().filter_map(fault).collect()
}

/// From a listing, so that a name in the wrong case fails on every system.
fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let name =
        |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(EXTENSION)?.into());
    let mut names = Vec::from_iter(files.filter_map(name));
    names.sort();
    names
}

/// The first Ogg page has a header of 28 bytes, and then names its codec.
fn is_vorbis(path: &Path) -> bool {
    let mut start = [0; 35];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start.starts_with(b"OggS")
        && start.ends_with(b"\x01vorbis")
}
