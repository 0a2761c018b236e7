//! Short texts that differ whenever files do. `None` stands for files that cannot be looked at.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::Read,
    path::Path,
};

use walkdir::WalkDir;

use super::Program;

/// Of the name, time and bytes of a file, or of every file in a folder.
///
/// The time alone would miss a file that is copied in with its time kept. The bytes alone would miss
/// one that changes while it is being read, and is then changed back.
pub fn of_files(path: &Path) -> Option<String> {
    let (mut hasher, mut buffer) = (DefaultHasher::new(), vec![0; 1 << 16]);
    for entry in WalkDir::new(path).follow_links(true) {
        let entry = entry.ok()?;
        entry.path().as_os_str().hash(&mut hasher);
        if entry.file_type().is_file() {
            // Windows lets nobody open the lock file of a workbook that is open in Excel.
            let file = File::open(entry.path()).ok();
            let time = file.as_ref().and_then(|it| it.metadata().ok()?.modified().ok());
            (time, file.and_then(|it| checksum(it, &mut buffer))).hash(&mut hasher);
        }
    }
    Some(format!("{:016x}", hasher.finish()))
}

pub fn of_program(program: Program) -> Option<String> {
    match program {
        Program::Built(path) => {
            let file = fs::metadata(path).ok()?;
            Some(format!("{} {:?}", file.len(), file.modified().ok()?))
        }
        Program::Unpacked(path) => of_files(path),
    }
}

fn checksum(mut file: File, buffer: &mut [u8]) -> Option<u32> {
    let mut checksum = crc32fast::Hasher::new();
    loop {
        match file.read(buffer).ok()? {
            0 => return Some(checksum.finalize()),
            count => checksum.update(&buffer[..count]),
        }
    }
}
