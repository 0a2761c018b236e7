//! The bytes of a cache file. It is not JSON because a debug build takes longer to parse megabytes
//! of that than to generate them again.

use std::{fs, path::Path};

use borsh::{BorshDeserialize, BorshSerialize};

/// `None` unless the file is whole and was written under this stamp.
pub fn read<T: BorshDeserialize>(path: &Path, stamp: &str) -> Option<T> {
    let mut bytes = fs::read(path).ok()?;
    let found = bytes.split_off(bytes.len().checked_sub(stamp.len() + size_of::<u32>())?);
    (found == seal(stamp, &bytes)).then(|| borsh::from_slice(&bytes).ok())?
}

/// A cache that cannot be written only makes the next run slower.
pub fn write(path: &Path, stamp: &str, value: &impl BorshSerialize) {
    let Ok(bytes) = borsh::to_vec(value) else { return };
    let _ = path.parent().map(fs::create_dir_all);
    let _ = fs::write(path, [&*bytes, &seal(stamp, &bytes)].concat());
}

fn seal(stamp: &str, bytes: &[u8]) -> Vec<u8> {
    [stamp.as_bytes(), &crc32fast::hash(bytes).to_le_bytes()].concat()
}
