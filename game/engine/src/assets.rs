//! The files of `game/assets`. A picture is decoded when it is first drawn.

use std::{
    cell::RefCell, collections::HashMap, fs, path::PathBuf, sync::OnceLock, thread::LocalKey,
};

use game_common::Image;
use include_dir::Dir;

enum Source {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
}

static SOURCE: OnceLock<Source> = OnceLock::new();

type Pictures = RefCell<HashMap<String, Option<&'static Image>>>;

thread_local! {
    static FILES: Pictures = RefCell::default();
    /// Those that are made from others.
    static MADE: Pictures = RefCell::default();
}

/// The program calls this or [`use_folder`] once, before anything is drawn.
pub fn use_embedded(files: &'static Dir<'static>) {
    SOURCE.get_or_init(|| Source::Embedded(files));
}

pub fn use_folder(folder: PathBuf) {
    SOURCE.get_or_init(|| Source::Folder(folder));
}

fn source() -> Option<&'static Source> {
    #[cfg(any(test, feature = "testing"))]
    use_folder(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../assets"));
    SOURCE.get()
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    match source()? {
        Source::Embedded(files) => files.get_file(path).map(|file| file.contents()),
        Source::Folder(folder) => Some(fs::read(folder.join(path)).ok()?.leak()),
    }
}

/// `name` is a PNG's path without its extension.
pub fn picture(name: &str) -> Option<&'static Image> {
    kept_in(&FILES, name, || Image::decode(file(&format!("{name}.png"))?))
}

/// A picture that `make` is asked for once, such as one put together from others.
pub fn remembered(name: &str, make: impl FnOnce() -> Option<Image>) -> Option<&'static Image> {
    kept_in(&MADE, name, make)
}

/// Stands in for a file's picture from now on. All that was made from any picture is made again.
pub fn repaint(name: String, image: Image) {
    FILES.with_borrow_mut(|files| files.insert(name, Some(Box::leak(Box::new(image)))));
    MADE.with_borrow_mut(HashMap::clear);
}

fn kept_in(
    store: &'static LocalKey<Pictures>,
    name: &str,
    make: impl FnOnce() -> Option<Image>,
) -> Option<&'static Image> {
    store.with_borrow(|pictures| pictures.get(name).copied()).unwrap_or_else(|| {
        let picture = make().map(|image| &*Box::leak(Box::new(image)));
        store.with_borrow_mut(|pictures| pictures.insert(name.into(), picture));
        picture
    })
}
