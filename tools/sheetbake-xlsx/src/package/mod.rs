//! The zip archive around a workbook.

mod links;
mod parts;

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader, Cursor, Read, Write},
    sync::Arc,
};

pub(crate) use links::RELATIONSHIPS;
pub use links::Relationship;
pub(crate) use parts::spreadsheet_type;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{
    EditError,
    error::damaged,
    xml::{Document, Element},
};

/// A part is held in memory several times over while it is edited.
const MAX_PART_BYTES: u64 = 256 << 20;

/// A file's bytes, which many may hold without a copy.
#[derive(Clone, Debug)]
pub struct SharedBytes(pub Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// The parts of an xlsx, xlsb or ods file, with the changes made to them so far.
#[derive(Clone)]
pub struct Package {
    archive: ZipArchive<Cursor<SharedBytes>>,
    /// Where each part is in the archive, by its [`key`].
    stored: Arc<BTreeMap<String, usize>>,
    /// The name and contents of each new or changed part, or `None` for one that is removed.
    changed: BTreeMap<String, Option<(String, Vec<u8>)>>,
}

/// Some programs differ from their own relationships in case, or in the way a slash leans.
fn key(part: &str) -> String {
    part.replace('\\', "/").to_ascii_lowercase()
}

impl Package {
    /// Reads the archive's list of parts.
    pub fn open(bytes: SharedBytes) -> Result<Self, EditError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut stored = BTreeMap::new();
        for (index, name) in archive.file_names().enumerate() {
            stored.entry(key(&name.map_err(damaged)?)).or_insert(index);
        }
        Ok(Self { archive, stored: Arc::new(stored), changed: BTreeMap::new() })
    }

    /// The file that it was opened from.
    pub fn original(&self) -> SharedBytes {
        self.archive.clone().into_inner().into_inner()
    }

    /// The size that the parts declare. The zip crate fails a part that outgrows its own.
    pub fn unpacked_bytes(&self) -> Result<u64, EditError> {
        let mut archive = self.archive.clone();
        (0..archive.len()).try_fold(0_u64, |sum, index| {
            Ok(sum.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size()))
        })
    }

    /// Whether there is such a part.
    pub fn has(&self, part: &str) -> bool {
        let key = key(part);
        self.changed.get(&key).map_or_else(|| self.stored.contains_key(&key), Option::is_some)
    }

    /// Hands a part to `read` as it is unpacked. Its checksum is compared at its last byte.
    pub fn read<T>(
        &self,
        part: &str,
        read: impl FnOnce(&mut dyn BufRead) -> T,
    ) -> Result<T, EditError> {
        match (self.changed.get(&key(part)), self.stored.get(&key(part))) {
            (Some(Some((_, bytes))), _) => Ok(read(&mut bytes.as_slice())),
            (None, Some(&index)) => {
                let mut archive = self.archive.clone();
                let file = archive.by_index(index).map_err(damaged)?;
                Ok(read(&mut BufReader::with_capacity(1 << 16, file)))
            }
            _ => Err(damaged(format!("{part} is missing"))),
        }
    }

    pub(crate) fn bytes(&self, part: &str) -> Result<Vec<u8>, EditError> {
        let mut bytes = Vec::new();
        let count = self.read(part, |it| it.take(MAX_PART_BYTES).read_to_end(&mut bytes))?;
        match count.map_err(damaged)? as u64 {
            MAX_PART_BYTES => Err(io::Error::from(io::ErrorKind::FileTooLarge).into()),
            _ => Ok(bytes),
        }
    }

    pub(crate) fn text(&self, part: &str) -> Result<String, EditError> {
        String::from_utf8(self.bytes(part)?).map_err(|_| damaged(format!("{part} is not UTF-8")))
    }

    pub(crate) fn xml(&self, part: &str) -> Result<Document, EditError> {
        Document::parse(&self.text(part)?)
    }

    /// Adds or replaces a part.
    pub fn put(&mut self, part: &str, bytes: impl Into<Vec<u8>>) {
        self.changed.insert(key(part), Some((part.to_owned(), bytes.into())));
    }

    /// A part that `change` leaves as it was keeps its place in the archive untouched.
    pub(crate) fn change<T>(
        &mut self,
        part: &str,
        change: impl FnOnce(&mut Element) -> T,
    ) -> Result<T, EditError> {
        let mut document = self.xml(part)?;
        let before = document.root.clone();
        let outcome = change(&mut document.root);
        if document.root != before {
            self.put(part, document.to_xml());
        }
        Ok(outcome)
    }

    /// The file with its changes. Parts that have none are copied without being unpacked.
    pub fn to_bytes(&self) -> Result<Vec<u8>, EditError> {
        self.write(SimpleFileOptions::default())
    }

    /// As [`to_bytes`](Self::to_bytes), but quicker and larger, for a file that is never saved.
    pub fn to_uncompressed_bytes(&self) -> Result<Vec<u8>, EditError> {
        self.write(SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
    }

    fn write(&self, options: SimpleFileOptions) -> Result<Vec<u8>, EditError> {
        let mut archive = self.archive.clone();
        let mut stored: Vec<_> = self.stored.iter().map(|(key, at)| (Some(*at), key)).collect();
        stored.sort_unstable();
        let new = self.changed.keys().filter(|key| !self.stored.contains_key(*key));
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for (index, key) in stored.into_iter().chain(new.map(|key| (None, key))) {
            match (self.changed.get(key), index) {
                (Some(Some((name, bytes))), _) => {
                    copy.start_file(name, options).map_err(damaged)?;
                    copy.write_all(bytes)?;
                }
                (None, Some(index)) => {
                    let file = archive.by_index_raw(index).map_err(damaged)?;
                    copy.raw_copy_file(file).map_err(damaged)?;
                }
                _ => {}
            }
        }
        Ok(copy.finish().map_err(damaged)?.into_inner())
    }
}
