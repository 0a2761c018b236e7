//! Checks that every sound which a cell names is there and is Ogg Vorbis.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use sheetbake_types::{Message, Text, message};

use crate::{
    gallery::{ASSETS, Gallery},
    pictures::suggestion,
};

const EXTENSION: &str = ".ogg";

/// What is wrong, and what to do about it. `cell` names a file, with its extension or without.
pub fn fault(folder: &str, cell: Text, gallery: &Gallery) -> Option<(Message, Message)> {
    let (path, name) =
        (gallery.folder().join(folder), cell.strip_suffix(EXTENSION).unwrap_or(&cell));
    let (names, file) = (names_in(&path), format!("{ASSETS}/{folder}/{name}{EXTENSION}"));
    if !names.iter().any(|known| known == name) {
        let missing = message!("there is no sound {file}", "找不到聲音檔 {file}");
        return Some((missing, suggestion(cell, names.iter().map(String::as_str))));
    }
    let unreadable = message!("{file} cannot be played", "{file} 無法播放");
    let advice = message!("save it as Ogg Vorbis", "請存成 Ogg Vorbis 格式");
    (!is_vorbis(&path.join(format!("{name}{EXTENSION}")))).then_some((unreadable, advice))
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
