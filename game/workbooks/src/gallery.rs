//! The PNG files of a checkout.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use game_common::Image;
use walkdir::WalkDir;

pub(crate) const ASSETS: &str = "game/assets";

/// Pictures by name, each decoded when it is first wanted.
///
/// Names come from a listing, so that one in the wrong case fails on Windows as it would on Linux.
/// Clones share what is decoded.
#[derive(Clone)]
pub struct Gallery {
    folder: PathBuf,
    files: Arc<BTreeMap<String, File>>,
}

type File = (PathBuf, OnceLock<Option<Image>>);

impl Gallery {
    pub fn open(root: &Path) -> Self {
        let folder = root.join(ASSETS);
        let entry = |path: PathBuf| {
            let name = path.strip_prefix(&folder).ok()?.to_str()?.strip_suffix(".png")?;
            Some((name.replace('\\', "/"), (path, OnceLock::new())))
        };
        let files = WalkDir::new(&folder).into_iter().flatten();
        let files = Arc::new(files.filter_map(|file| entry(file.into_path())).collect());
        Self { folder, files }
    }

    /// Where the pictures are, and the sounds beside them.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Decodes the pictures of these folders, so that another thread finds them ready.
    pub(crate) fn decode_ahead(&self, folders: &[&str]) {
        let is_wanted = |name: &&String| folders.iter().any(|folder| name.starts_with(folder));
        self.files.keys().filter(is_wanted).for_each(|name| _ = self.find(name));
    }

    /// `None` if there is no such file, or it is no PNG.
    pub fn find(&self, name: &str) -> Option<&Image> {
        let (path, image) = self.files.get(name)?;
        image.get_or_init(|| Image::decode(&fs::read(path).ok()?)).as_ref()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// What a cell can say to name a picture of this folder.
    pub(crate) fn choices_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        let names =
            self.files.keys().filter_map(move |name| name.strip_prefix(folder)?.strip_prefix('/'));
        names.filter(|name| !name.contains('.'))
    }
}
