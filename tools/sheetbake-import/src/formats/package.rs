//! The zip archive around xlsx, xlsb and ods, and the XML inside it, with faults for errors.

use std::io::{self, BufRead, Cursor};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use sheetbake_xlsx::{Relationship, SharedBytes};

use super::{
    MAX_UNPACKED_BYTES,
    faults::{damaged, too_many_bytes},
};
use crate::diagnostic::Fault;

pub(super) type PackageBytes = Cursor<SharedBytes>;

pub(super) struct Package(sheetbake_xlsx::Package);

impl Package {
    pub fn open(bytes: SharedBytes) -> Result<Self, Fault> {
        let package = sheetbake_xlsx::Package::open(bytes).map_err(damaged)?;
        let is_too_large = package.unpacked_bytes().map_err(damaged)? > MAX_UNPACKED_BYTES;
        if is_too_large { Err(too_many_bytes()) } else { Ok(Self(package)) }
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.has(part)
    }

    pub fn read<T>(
        &self,
        part: &str,
        read: impl FnOnce(&mut dyn BufRead) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.0.read(part, read).map_err(damaged)?
    }

    /// Visits each element of a part that may be absent.
    pub fn elements(&self, part: &str, visit: impl FnMut(&BytesStart)) -> Result<(), Fault> {
        if self.has(part) { self.read(part, |xml| elements(xml, visit)) } else { Ok(()) }
    }

    pub fn main_part(&self) -> Result<Option<String>, Fault> {
        self.0.main_part().map_err(damaged)
    }

    pub fn relationships(&self, part: &str) -> Result<Vec<Relationship>, Fault> {
        self.0.relationships(part).map_err(damaged)
    }

    /// The archive for calamine, with one part changed if `mend` changes it.
    pub fn bytes_with(
        &self,
        part: &str,
        mend: impl FnOnce(&mut Vec<u8>) -> bool,
    ) -> Result<PackageBytes, Fault> {
        let mut contents = Vec::new();
        if self.has(part) {
            self.read(part, |it| it.read_to_end(&mut contents).map_err(damaged))?;
        }
        if !mend(&mut contents) {
            return Ok(Cursor::new(self.0.original()));
        }
        let mut copy = self.0.clone();
        copy.put(part, contents);
        Ok(Cursor::new(SharedBytes(copy.to_uncompressed_bytes().map_err(damaged)?.into())))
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
