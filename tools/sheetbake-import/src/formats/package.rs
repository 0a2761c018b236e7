//! The zip archive around xlsx, xlsb and ods, and the XML inside it.

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use sheetbake_model::workbook::{linked_part, relationships_part};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    MAX_UNPACKED_BYTES, SharedBytes,
    faults::{damaged, too_many_bytes},
};
use crate::diagnostic::Fault;

pub(super) type PackageBytes = Cursor<SharedBytes>;

pub(super) struct Package(ZipArchive<PackageBytes>);

pub(super) struct Relationship {
    pub id: String,
    pub kind: String,
    pub part: String,
}

impl Package {
    pub fn open(bytes: SharedBytes) -> Result<Self, Fault> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // The declared sizes are enough: the zip crate fails a part that outgrows its own.
        let mut unpacked = 0_u64;
        for index in 0..archive.len() {
            unpacked =
                unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
        }
        if unpacked > MAX_UNPACKED_BYTES { Err(too_many_bytes()) } else { Ok(Self(archive)) }
    }

    pub fn has(&self, part: &str) -> bool {
        self.index(part).is_some()
    }

    /// Some programs differ from their own relationships in case, or in the way a slash leans.
    fn index(&self, part: &str) -> Option<usize> {
        let is_part = |name: &str| name.replace('\\', "/").eq_ignore_ascii_case(part);
        self.0.file_names().position(|name| name.is_ok_and(|name| is_part(&name)))
    }

    pub fn read<T>(
        &self,
        part: &str,
        read: impl FnOnce(&mut dyn BufRead) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut archive = self.0.clone();
        let file =
            archive.by_index(self.index(part).ok_or_else(|| damaged(()))?).map_err(damaged)?;
        read(&mut BufReader::with_capacity(1 << 16, file))
    }

    /// Visits each element of a part that may be absent.
    pub fn elements(&self, part: &str, visit: impl FnMut(&BytesStart)) -> Result<(), Fault> {
        if self.has(part) { self.read(part, |xml| elements(xml, visit)) } else { Ok(()) }
    }

    /// The workbook part of an Office file.
    pub fn main_part(&self) -> Result<Option<String>, Fault> {
        let declared = self.relationships("")?.into_iter().find(|to| to.kind == "officeDocument");
        let usual = ["xl/workbook.xml", "xl/workbook.bin"].map(str::to_owned);
        Ok(declared.map(|to| to.part).into_iter().chain(usual).find(|part| self.has(part)))
    }

    pub fn relationships(&self, part: &str) -> Result<Vec<Relationship>, Fault> {
        let mut all = Vec::new();
        self.elements(&relationships_part(part), |element| {
            let [id, kind, target] = ["Id", "Type", "Target"].map(|name| attribute(element, name));
            if let (Some(id), Some(kind), Some(target)) = (id, kind, target) {
                let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                all.push(Relationship { id, kind, part: linked_part(part, &target) });
            }
        })?;
        Ok(all)
    }

    /// The archive for calamine, with one part changed if `mend` changes it.
    pub fn bytes_with(
        &self,
        part: &str,
        mend: impl FnOnce(&mut Vec<u8>) -> bool,
    ) -> Result<PackageBytes, Fault> {
        let mut archive = self.0.clone();
        let mut contents = Vec::new();
        let index = self.index(part);
        if let Some(index) = index {
            archive
                .by_index(index)
                .map_err(damaged)?
                .read_to_end(&mut contents)
                .map_err(damaged)?;
        }
        if !mend(&mut contents) {
            return Ok(Cursor::new(archive.into_inner().into_inner()));
        }
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for other in (0..archive.len()).filter(|&other| Some(other) != index) {
            copy.raw_copy_file(archive.by_index_raw(other).map_err(damaged)?).map_err(damaged)?;
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(part, stored).map_err(damaged)?;
        copy.write_all(&contents).map_err(damaged)?;
        Ok(Cursor::new(SharedBytes(copy.finish().map_err(damaged)?.into_inner().into())))
    }
}

/// A part's checksum is compared only once its last byte has been read.
pub(super) fn check_to_end(rest: &mut dyn BufRead) -> Result<(), Fault> {
    io::copy(rest, &mut io::sink()).map(drop).map_err(damaged)
}

/// Visits each element of some XML, which may begin in the middle of a document.
pub(super) fn elements(xml: impl BufRead, mut visit: impl FnMut(&BytesStart)) -> Result<(), Fault> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().allow_unmatched_ends = true;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// An attribute, whatever its namespace.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.attributes().flatten().find(|a| a.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}
