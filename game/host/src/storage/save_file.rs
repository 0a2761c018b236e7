//! One stored value: `{"version": 1, "data": …}`.
//!
//! A file that cannot be used is never touched. The game moves on to the next name (`run.json`,
//! `run.2.json`, …), and goes back to the first once a version that can read it comes along.
//!
//! A file is read again whenever another program may have had the folder meanwhile.

use std::{
    cell::RefCell,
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

    /// Takes in what another program has made of `before` meanwhile. A format that cannot says so,
    /// and the other's file is set aside before it is overwritten.
    fn join(&mut self, _before: Self, _other: Self) -> bool {
        false
    }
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
    /// What it held when it was last read or written.
    known: RefCell<Contents>,
    /// The folder's term when it was last read.
    term: u32,
    /// Whether it holds another program's work, which has to be kept before it is written.
    pub(super) is_anothers: bool,
    format: PhantomData<T>,
}

/// `None` if there is no file.
type Contents = Option<Vec<u8>>;

/// What another program has done to a file. Each is `None` if it could not be used.
pub(super) struct News<T> {
    pub before: Option<T>,
    pub now: Option<T>,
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
        folder.try_to_claim();
        let at = |path, losses, contents| Self {
            folder: folder.clone(),
            path,
            losses,
            known: RefCell::new(contents),
            term: folder.term(),
            is_anothers: false,
            format: PhantomData,
        };
        let (mut free, mut passed_over, mut number) = (None, Vec::new(), 1);
        loop {
            let path = folder.path().join(match number {
                1 => format!("{stem}.json"),
                _ => format!("{stem}.{number}.json"),
            });
            if path.symlink_metadata().is_err() {
                free.get_or_insert(path);
            } else {
                let load = |bytes: Vec<u8>| {
                    let (value, losses) = parse(&bytes, folder)?;
                    Ok((accept(value)?, losses, bytes))
                };
                let read = fs::read(&path).map_err(|cause| Trouble::Unreadable(cause.to_string()));
                match read.and_then(load) {
                    Ok((it, losses, bytes)) => return (at(path, losses, Some(bytes)), Some(it)),
                    Err(trouble) => passed_over.push(Notice { path, trouble }),
                }
            }
            if let Some(path) = free.take_if(|_| number >= NAMES_SEARCHED) {
                notices.append(&mut passed_over);
                return (at(path, Vec::new(), None), None);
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
        self.folder.write(&self.path, &json)?;
        self.known.replace(Some(json));
        Ok(())
    }

    pub(super) fn read(&self) -> Option<T> {
        self.parsed(fs::read(&self.path).ok())
    }

    /// Takes the folder if it has come free, and then tells, once, whether the file has changed.
    pub(super) fn take_news(&mut self) -> Option<News<T>> {
        if !self.folder.try_to_claim() || self.term == self.folder.term() {
            return None;
        }
        self.term = self.folder.term();
        let now = fs::read(&self.path).ok();
        let before = self.known.replace(now.clone());
        let has_changed = now.is_some() && now != before;
        self.is_anothers |= has_changed;
        has_changed.then(|| News { before: self.parsed(before), now: self.parsed(now) })
    }

    /// Copies another program's work to `place`, or else to a name that the game never reads.
    pub(super) fn set_aside(&mut self, place: Option<&Path>) -> Result<(), Notice> {
        if !self.is_anothers {
            return Ok(());
        }
        let mut spares =
            (1..).map(|number| self.path.with_extension(format!("kept-{number}.json")));
        let spare = spares.find(|path: &PathBuf| path.symlink_metadata().is_err());
        match (fs::read(&self.path), place.or(spare.as_deref())) {
            (Ok(contents), Some(place)) => self.folder.keep(place, &contents)?,
            (Err(cause), _) if cause.kind() != io::ErrorKind::NotFound => {
                let trouble = Trouble::Unwritable(cause.to_string());
                return Err(Notice { path: self.path.clone(), trouble });
            }
            _ => {}
        }
        self.is_anothers = false;
        Ok(())
    }

    fn parsed(&self, contents: Contents) -> Option<T> {
        Some(parse(&contents?, &self.folder).ok()?.0)
    }
}

fn parse<T: Format>(bytes: &[u8], folder: &DataFolder) -> Result<(T, Vec<Loss>), Trouble> {
    // The version first: a newer file may have any shape.
    let file: Versioned<Value> = serde_json::from_slice(bytes).or(Err(Trouble::Damaged))?;
    if file.version > T::VERSION {
        return Err(Trouble::FromNewerVersion);
    }
    let mut value = serde_json::from_value(file.data).or(Err(Trouble::Damaged))?;
    let changes = NewChanges::after(file.id_changes.unwrap_or(0), folder.id_changes);
    let losses = follow(&mut value, changes).or(Err(Trouble::Damaged))?;
    Ok((value, losses))
}
