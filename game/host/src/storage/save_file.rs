//! One stored value: `{"version": 1, "data": …}`.
//!
//! A file that cannot be used is never touched. The game moves on to the next name (`run.json`,
//! `run.2.json`, …), and goes back to the first once a version that can read it comes along.

use std::{
    fs, io,
    marker::PhantomData,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{DataFolder, Notice, Trouble};

/// Names are looked at up to here even past a gap, as a player may have deleted a damaged file.
const NAMES_SEARCHED: u32 = 9;

pub trait Format: Serialize + DeserializeOwned {
    const FILE_STEM: &'static str;
    /// Raise it whenever an older game would misread the file, or drop a part of it on saving.
    const VERSION: u64;
}

#[derive(Serialize, Deserialize)]
struct Versioned<Data> {
    version: u64,
    #[serde(default)]
    data: Data,
}

pub struct SaveFile<T> {
    folder: DataFolder,
    path: PathBuf,
    format: PhantomData<T>,
}

impl<T: Format> SaveFile<T> {
    /// Loads the first file of this stem that parses and that `accept` takes.
    ///
    /// Those passed over are explained in `notices`, until the game has saved under a later name.
    pub fn open_as<Loaded>(
        stem: &str,
        folder: &DataFolder,
        accept: impl Fn(T) -> Result<Loaded, Trouble>,
        notices: &mut Vec<Notice>,
    ) -> (Self, Option<Loaded>) {
        let at = |path| Self { folder: folder.clone(), path, format: PhantomData };
        let (mut free, mut passed_over, mut number) = (None, Vec::new(), 1);
        loop {
            let path = folder.path().join(match number {
                1 => format!("{stem}.json"),
                _ => format!("{stem}.{number}.json"),
            });
            if path.symlink_metadata().is_err() {
                free.get_or_insert(path);
            } else {
                match parse(fs::read(&path)).and_then(&accept) {
                    Ok(loaded) => return (at(path), Some(loaded)),
                    Err(trouble) => passed_over.push(Notice { path, trouble }),
                }
            }
            if let Some(path) = free.take_if(|_| number >= NAMES_SEARCHED) {
                notices.append(&mut passed_over);
                return (at(path), None);
            }
            number += 1;
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, data: &T) -> Result<(), Notice> {
        let json =
            serde_json::to_vec(&Versioned { version: T::VERSION, data }).map_err(|cause| {
                Notice { path: self.path.clone(), trouble: Trouble::Unwritable(cause.to_string()) }
            })?;
        self.folder.write(&self.path, &json)
    }
}

fn parse<T: Format>(bytes: io::Result<Vec<u8>>) -> Result<T, Trouble> {
    let bytes = bytes.map_err(|cause| Trouble::Unreadable(cause.to_string()))?;
    // The version first: a newer file may have any shape.
    let file: Versioned<Value> = serde_json::from_slice(&bytes).or(Err(Trouble::Damaged))?;
    if file.version > T::VERSION {
        return Err(Trouble::FromNewerVersion);
    }
    serde_json::from_value(file.data).or(Err(Trouble::Damaged))
}
