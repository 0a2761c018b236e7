//! The bytes of a cache file. It is not JSON because a debug build takes longer to parse megabytes
//! of that than to generate them again.

use std::{fs, iter, path::Path};

/// `None` unless the file is whole and was written under this stamp.
pub fn read(path: &Path, stamp: &str) -> Option<Vec<u8>> {
    let mut bytes = fs::read(path).ok()?;
    let found = bytes.split_off(bytes.len().checked_sub(stamp.len() + size_of::<u32>())?);
    (found == seal(stamp, &bytes)).then_some(bytes)
}

/// A cache that cannot be written only makes the next run slower.
pub fn write(path: &Path, stamp: &str, bytes: &[u8]) {
    let _ = path.parent().map(fs::create_dir_all);
    let _ = fs::write(path, [bytes, &seal(stamp, bytes)].concat());
}

fn seal(stamp: &str, bytes: &[u8]) -> Vec<u8> {
    [stamp.as_bytes(), &crc32fast::hash(bytes).to_le_bytes()].concat()
}

/// Each part after its length.
pub fn pack(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for part in parts {
        bytes.extend_from_slice(&part.as_ref().len().to_le_bytes());
        bytes.extend_from_slice(part.as_ref());
    }
    bytes
}

pub fn unpack(mut bytes: &[u8]) -> Vec<&[u8]> {
    Vec::from_iter(iter::from_fn(|| {
        let (length, rest) = bytes.split_first_chunk()?;
        bytes = rest;
        bytes.split_off(..usize::from_le_bytes(*length))
    }))
}

pub fn pack_map<'a>(entries: impl Iterator<Item = (&'a String, impl AsRef<[u8]>)>) -> Vec<u8> {
    let entries = Vec::from_iter(entries);
    pack(entries.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes.as_ref()]))
}

pub fn unpack_map(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let entry = |[name, bytes]: &[&[u8]; 2]| (String::from_utf8_lossy(name).into(), bytes.to_vec());
    unpack(bytes).as_chunks().0.iter().map(entry).collect()
}
