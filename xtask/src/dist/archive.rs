//! Writes a folder of files as a zip or a tar.gz.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    time::SystemTime,
};

use flate2::{Compression, write::GzEncoder};
use zip::{ZipWriter, write::SimpleFileOptions};

pub struct Archive {
    /// Of the file, and of the one folder in it.
    pub name: String,
    pub is_zip: bool,
    pub entries: Vec<Entry>,
}

#[derive(Clone)]
pub struct Entry {
    path: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn file(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes, mode: 0o644 }
    }

    pub fn program(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { mode: 0o755, ..Self::file(path, bytes) }
    }
}

impl Archive {
    /// A failure leaves no half-written archive under the name that it returns.
    pub fn write(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let draft = folder.join(format!("{}.unfinished", self.name));
        let file = File::create(&draft)?;
        let extension = match self.is_zip {
            true => self.zip(file).map(|()| "zip")?,
            false => self.tar(file).map(|()| "tar.gz")?,
        };
        let path = folder.join(format!("{}.{extension}", self.name));
        fs::rename(draft, &path)?;
        Ok(path)
    }

    fn zip(&self, file: File) -> anyhow::Result<()> {
        let mut zip = ZipWriter::new(file);
        for Entry { path, bytes, mode } in &self.entries {
            let options = SimpleFileOptions::default().unix_permissions(*mode);
            zip.start_file(format!("{}/{path}", self.name), options)?;
            zip.write_all(bytes)?;
        }
        zip.finish()?;
        Ok(())
    }

    fn tar(&self, file: File) -> anyhow::Result<()> {
        let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
        for Entry { path, bytes, mode } in &self.entries {
            let mut header = tar::Header::new_gnu();
            header.set_size(bytes.len() as u64);
            header.set_mode(*mode);
            header.set_mtime(now);
            header.set_uid(0);
            header.set_gid(0);
            tar.append_data(&mut header, format!("{}/{path}", self.name), bytes.as_slice())?;
        }
        tar.into_inner()?.finish()?;
        Ok(())
    }
}
