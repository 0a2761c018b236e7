//! The zip archive around a workbook.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
};

use sheetbake_model::workbook::{linked_part, relationships_part};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{EditError, error::damaged, xml};

/// A part is held in memory several times over while it is edited.
const MAX_PART_BYTES: u64 = 256 << 20;
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) struct Package {
    archive: ZipArchive<Cursor<Vec<u8>>>,
    /// Those of the archive, then those of new parts.
    names: Vec<String>,
    replaced: BTreeMap<usize, String>,
}

/// The new text of each part, or `None` for one to leave out.
pub(crate) type Changes = BTreeMap<String, Option<String>>;

pub(crate) struct Relationship {
    pub id: String,
    pub kind: String,
    pub part: String,
}

impl Package {
    pub fn open(bytes: Vec<u8>) -> Result<Self, EditError> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(EditError::Format("xls / encrypted xlsx".into()));
        }
        if !bytes.starts_with(b"PK") {
            return Err(EditError::Format("csv / tsv / txt".into()));
        }
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let names = archive.file_names().map(|name| name.map(String::from).map_err(damaged));
        let package =
            Self { names: names.collect::<Result<_, _>>()?, archive, replaced: BTreeMap::new() };
        for (part, format) in [("content.xml", "ods"), ("xl/workbook.bin", "xlsb")] {
            if package.index(part).is_some() {
                return Err(EditError::Format(format.into()));
            }
        }
        Ok(package)
    }

    fn index(&self, part: &str) -> Option<usize> {
        self.names.iter().position(|name| name.replace('\\', "/").eq_ignore_ascii_case(part))
    }

    pub fn has(&self, part: &str) -> bool {
        self.index(part).is_some()
    }

    pub fn read(&mut self, part: &str) -> Result<String, EditError> {
        let index = self.index(part).ok_or_else(|| damaged(format!("{part} is missing")))?;
        if let Some(text) = self.replaced.get(&index) {
            return Ok(text.clone());
        }
        let mut file = self.archive.by_index(index).map_err(damaged)?;
        if file.size() > MAX_PART_BYTES {
            return Err(std::io::Error::from(std::io::ErrorKind::FileTooLarge).into());
        }
        let mut text = String::new();
        file.read_to_string(&mut text).map_err(damaged)?;
        Ok(text)
    }

    pub fn put(&mut self, part: &str, text: String) {
        let index = self.index(part).unwrap_or_else(|| {
            self.names.push(part.to_owned());
            self.names.len() - 1
        });
        self.replaced.insert(index, text);
    }

    pub fn relationships(&mut self, part: &str) -> Result<Vec<Relationship>, EditError> {
        let text = self.read(&relationships_part(part))?;
        let document = xml::parse(&text)?;
        let all = document.root_element().children().filter_map(|node| {
            Some(Relationship {
                id: node.attribute("Id")?.to_owned(),
                kind: node.attribute("Type")?.rsplit('/').next()?.to_owned(),
                part: linked_part(part, node.attribute("Target")?),
            })
        });
        Ok(all.collect())
    }

    pub fn write(&mut self, changes: &Changes) -> Result<Vec<u8>, EditError> {
        let changed: BTreeMap<_, _> =
            changes.iter().filter_map(|(part, text)| Some((self.index(part)?, text))).collect();
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for (index, name) in self.names.iter().enumerate() {
            let replaced = self.replaced.get(&index).map(Some);
            match changed.get(&index).map(|text| text.as_ref()).or(replaced) {
                Some(Some(text)) => {
                    copy.start_file(name, SimpleFileOptions::default()).map_err(damaged)?;
                    copy.write_all(text.as_bytes())?;
                }
                Some(None) => {}
                None => {
                    let file = self.archive.by_index_raw(index).map_err(damaged)?;
                    copy.raw_copy_file(file).map_err(damaged)?;
                }
            }
        }
        Ok(copy.finish().map_err(damaged)?.into_inner())
    }
}
