//! The PNG files of a checkout.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use game_common::Image;
use walkdir::WalkDir;

use crate::cache::Memory;

pub(crate) const ASSETS: &str = "game/assets";

/// Pictures by name, each decoded when it is first wanted.
///
/// Names come from a listing, so that one in the wrong case fails on Windows as it would on Linux.
/// Clones share what is decoded.
#[derive(Clone, Default)]
pub struct Gallery {
    folder: PathBuf,
    files: Arc<BTreeMap<String, File>>,
    memory: Arc<Memory>,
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
        Self { folder, files, memory: Arc::default() }
    }

    pub(crate) fn with_memory(&self, memory: Arc<Memory>) -> Self {
        Self { memory, ..self.clone() }
    }

    /// What `make` gives, or gave on an earlier run with the same pictures. The description must
    /// hold all else that the result depends on.
    pub fn remember(&self, description: String, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
        self.memory.get_or_make(description, make)
    }

    /// The width and height of what [`find`](Self::find) would give.
    pub(crate) fn size(&self, name: &str) -> Option<(u32, u32)> {
        let sides = |image: &Image| [image.width, image.height].map(u32::to_le_bytes).concat();
        let measure = || self.find(name).map(sides).unwrap_or_default();
        match self.remember(format!("size of {name}"), measure).as_chunks().0 {
            &[width, height] => Some((u32::from_le_bytes(width), u32::from_le_bytes(height))),
            _ => None,
        }
    }

    /// Where the pictures are, and the sounds beside them.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Decodes the pictures of these folders, so that another thread finds them ready.
    pub(crate) fn decode_ahead(&self, folders: &[&str]) {
        let is_wanted = |name: &&String| folders.iter().any(|folder| name.starts_with(folder));
        if self.memory.is_empty() {
            self.files.keys().filter(is_wanted).for_each(|name| _ = self.find(name));
        }
    }

    /// `None` if there is no such file, or it is no PNG.
    pub fn find(&self, name: &str) -> Option<&Image> {
        let (path, image) = self.files.get(name)?;
        image.get_or_init(|| Image::decode(&fs::read(path).ok()?)).as_ref()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The name and the path of each picture.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.files.iter().map(|(name, (path, _))| (name.as_str(), path.as_path()))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    /// What a cell can say to name a picture of this folder.
    pub fn choices_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        let names =
            self.files.keys().filter_map(move |name| name.strip_prefix(folder)?.strip_prefix('/'));
        names.filter(|name| !name.contains('.'))
    }
}
