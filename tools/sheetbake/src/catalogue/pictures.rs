//! The pictures of a page, each kept once.

use std::{
    collections::HashMap,
    fs,
    path::{self, Path},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::Folders;

const FORMATS: [(&str, &str); 8] = [
    ("png", "png"),
    ("jpg", "jpeg"),
    ("jpeg", "jpeg"),
    ("gif", "gif"),
    ("webp", "webp"),
    ("avif", "avif"),
    ("bmp", "bmp"),
    ("svg", "svg+xml"),
];
/// Icons go into the page, so that it can be sent alone. Paintings would make it slow to open, and
/// are shown from where they lie.
const LARGEST_FILE: u64 = 128 << 10;
const ALL_FILES: u64 = 16 << 20;

#[derive(Default, Serialize)]
#[serde(transparent)]
pub(super) struct Pictures {
    addresses: Vec<String>,
    /// By a file's path, or by the address of a picture that has no file.
    #[serde(skip)]
    known: HashMap<String, usize>,
    #[serde(skip)]
    bytes_of_files: u64,
}

impl Pictures {
    pub fn add_png(&mut self, png: &[u8]) -> usize {
        let address = embedded("png", png);
        self.known.get(&address).copied().unwrap_or_else(|| self.add(address.clone(), address))
    }

    /// `None` for a file that is no picture.
    pub fn add_file(&mut self, name: &str, folders: &Folders) -> Option<usize> {
        if let Some(&known) = self.known.get(name) {
            return Some(known);
        }
        let path = folders.project.join(name);
        let extension = path.extension()?;
        let (_, format) = FORMATS.iter().find(|(it, _)| extension.eq_ignore_ascii_case(it))?;
        let size = fs::metadata(&path).ok()?.len();
        let address = if size <= LARGEST_FILE && self.bytes_of_files + size <= ALL_FILES {
            self.bytes_of_files += size;
            embedded(format, &fs::read(&path).ok()?)
        } else {
            relative(folders.out, &path)?
        };
        Some(self.add(name.to_owned(), address))
    }

    fn add(&mut self, name: String, address: String) -> usize {
        self.known.insert(name, self.addresses.len());
        self.addresses.push(address);
        self.addresses.len() - 1
    }
}

fn embedded(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The address of a file, for a page in a folder that may not exist yet.
fn relative(folder: &Path, file: &Path) -> Option<String> {
    let (from, to) = (steps(folder)?, steps(file)?);
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let down = to[shared..].iter().map(|it| utf8_percent_encode(it, NON_ALPHANUMERIC).to_string());
    // On Windows, no relative path leads to another drive.
    (shared > 0).then(|| {
        format!("./{}{}", "../".repeat(from.len() - shared), Vec::from_iter(down).join("/"))
    })
}

fn steps(path: &Path) -> Option<Vec<String>> {
    let mut steps = Vec::new();
    for step in path::absolute(Path::new(".").join(path)).ok()?.components() {
        match step {
            path::Component::ParentDir => drop(steps.pop()),
            _ => steps.push(step.as_os_str().to_string_lossy().into_owned()),
        }
    }
    Some(steps)
}
