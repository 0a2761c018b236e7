//! One stored value: `{"version": 1, "data": …}`.
//!
//! A file that cannot be used is never touched. The game moves on to the next name (`run.json`,
//! `run.2.json`, …), and goes back to the first once a version that can read it comes along.

use std::{
    fs, io,
    marker::PhantomData,
    path::{Path, PathBuf},
};

use game_common::{Loss, NewChanges};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{DataFolder, Notice, Trouble, follow};

/// Names are looked at up to here even past a gap, as a player may have deleted a damaged file.
const NAMES_SEARCHED: u32 = 9;

pub trait Format: Serialize + DeserializeOwned {
    const FILE_STEM: &'static str;
    /// Raise it whenever an older game would misread the file, or drop a part of it on saving.
    const VERSION: u64;
    /// The tables whose retired rows stay where the value cannot do without them, under a key that
    /// no row has: for the game to replace, or as a record of the past.
    const KEEPS_RETIRED: &'static [&'static str] = &[];
}

#[derive(Serialize, Deserialize)]
struct Versioned<Data> {
    version: u64,
    /// How many renames and retirements its ids have followed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id_changes: Option<usize>,
    #[serde(default)]
    data: Data,
}

pub struct SaveFile<T> {
    pub(super) folder: DataFolder,
    path: PathBuf,
    /// The retired rows that it named when it was read.
    pub(super) losses: Vec<Loss>,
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
        let at = |path, losses| Self { folder: folder.clone(), path, losses, format: PhantomData };
        let (mut free, mut passed_over, mut number) = (None, Vec::new(), 1);
        loop {
            let path = folder.path().join(match number {
                1 => format!("{stem}.json"),
                _ => format!("{stem}.{number}.json"),
            });
            if path.symlink_metadata().is_err() {
                free.get_or_insert(path);
            } else {
                match parse(fs::read(&path), folder)
                    .and_then(|(it, losses)| Ok((accept(it)?, losses)))
                {
                    Ok((loaded, losses)) => return (at(path, losses), Some(loaded)),
                    Err(trouble) => passed_over.push(Notice { path, trouble }),
                }
            }
            if let Some(path) = free.take_if(|_| number >= NAMES_SEARCHED) {
                notices.append(&mut passed_over);
                return (at(path, Vec::new()), None);
            }
            number += 1;
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, data: &T) -> Result<(), Notice> {
        let id_changes = Some(self.folder.id_changes.len()).filter(|count| *count > 0);
        let json = serde_json::to_vec(&Versioned { version: T::VERSION, id_changes, data })
            .map_err(|cause| Notice {
                path: self.path.clone(),
                trouble: Trouble::Unwritable(cause.to_string()),
            })?;
        self.folder.write(&self.path, &json)
    }
}

fn parse<T: Format>(
    bytes: io::Result<Vec<u8>>,
    folder: &DataFolder,
) -> Result<(T, Vec<Loss>), Trouble> {
    let bytes = bytes.map_err(|cause| Trouble::Unreadable(cause.to_string()))?;
    // The version first: a newer file may have any shape.
    let file: Versioned<Value> = serde_json::from_slice(&bytes).or(Err(Trouble::Damaged))?;
    if file.version > T::VERSION {
        return Err(Trouble::FromNewerVersion);
    }
    let mut value = serde_json::from_value(file.data).or(Err(Trouble::Damaged))?;
    let changes = NewChanges::after(file.id_changes.unwrap_or(0), folder.id_changes);
    let losses = follow(&mut value, changes).or(Err(Trouble::Damaged))?;
    Ok((value, losses))
}
