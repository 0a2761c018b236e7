//! The files of `game/assets`. A picture is decoded when it is first drawn.

use std::{
    cell::RefCell,
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use game_common::Image;
use include_dir::Dir;

enum Source {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
}

static SOURCE: OnceLock<Source> = OnceLock::new();

thread_local! {
    static PICTURES: RefCell<HashMap<String, Option<&'static Image>>> = RefCell::default();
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
    use_folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets"));
    SOURCE.get()
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    match source()? {
        Source::Embedded(files) => files.get_file(path).map(|file| file.contents()),
        Source::Folder(folder) => Some(fs::read(folder.join(path)).ok()?.leak()),
    }
}

/// The name without its extension, and the contents, of each such file in a folder.
pub fn files_in(
    folder: &str,
    extension: &str,
) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let paths: Vec<PathBuf> = match source() {
        Some(Source::Embedded(files)) => files
            .get_dir(folder)
            .into_iter()
            .flat_map(Dir::files)
            .map(|it| it.path().into())
            .collect(),
        Some(Source::Folder(root)) => fs::read_dir(root.join(folder))
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .collect(),
        None => Vec::new(),
    };
    let stem = move |path: &Path| {
        Some(path.file_name()?.to_str()?.strip_suffix(&format!(".{extension}"))?.to_owned())
    };
    let names = paths.into_iter().filter_map(move |path| stem(&path));
    names.filter_map(move |name| {
        let contents = file(&format!("{folder}/{name}.{extension}"))?;
        Some((&*name.leak(), contents))
    })
}

/// `name` is a PNG's path without its extension.
pub fn picture(name: &str) -> Option<&'static Image> {
    remembered(name, || Image::decode(file(&format!("{name}.png"))?))
}

/// A picture that `make` is asked for once, such as one put together from others.
pub fn remembered(name: &str, make: impl FnOnce() -> Option<Image>) -> Option<&'static Image> {
    PICTURES.with_borrow(|pictures| pictures.get(name).copied()).unwrap_or_else(|| {
        let picture = make().map(|image| &*Box::leak(Box::new(image)));
        PICTURES.with_borrow_mut(|pictures| pictures.insert(name.into(), picture));
        picture
    })
}
