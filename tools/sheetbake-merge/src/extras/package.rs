//! The parts of a workbook's archive, and the links among them.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::{Cursor, Read},
};

use sheetbake_model::workbook::{linked_part, relationships_part};
use sheetbake_xlsx::EditError;
use zip::ZipArchive;

use super::xml;

/// Deeper than a sheet's drawing's chart's picture; it also ends a circle of links.
const LINK_DEPTH: u32 = 4;
const LARGEST_PART: u64 = 1 << 30;

pub(super) struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub(super) struct Link {
    pub id: String,
    pub kind: String,
    /// A part, or an address outside the file.
    pub target: String,
}

fn damaged(cause: impl ToString) -> EditError {
    EditError::Damaged(cause.to_string())
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, EditError> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(damaged)
    }

    fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    fn bytes(&mut self, part: &str) -> Result<Vec<u8>, EditError> {
        let mut bytes = Vec::new();
        let file = self.0.by_name(part).map_err(damaged)?;
        file.take(LARGEST_PART).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    pub fn text(&mut self, part: &str) -> Result<String, EditError> {
        String::from_utf8(self.bytes(part)?).map_err(damaged)
    }

    /// The links that start at a part, but for those to parts that are missing.
    pub fn links(&mut self, part: &str) -> Result<Vec<Link>, EditError> {
        let list = relationships_part(part);
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let text = self.text(&list)?;
        let document = xml::parse(&text)?;
        let links = document.root_element().children().filter_map(|it| {
            let target = match (it.attribute("TargetMode"), it.attribute("Target")?) {
                (Some("External"), address) => address.to_owned(),
                (_, path) => Some(linked_part(part, path)).filter(|part| self.has(part))?,
            };
            let kind = it.attribute("Type")?.rsplit('/').next()?.to_owned();
            Some(Link { id: it.attribute("Id")?.to_owned(), kind, target })
        });
        Ok(links.collect())
    }

    /// Stands for what a link leads to, and all that is linked from there. Empty if that is empty.
    pub fn digest(&mut self, link: &Link) -> Result<String, EditError> {
        self.digest_within(link, LINK_DEPTH)
    }

    fn digest_within(&mut self, link: &Link, depth: u32) -> Result<String, EditError> {
        if !self.has(&link.target) {
            return Ok(link.target.clone());
        }
        let (bytes, mut hasher) = (self.bytes(&link.target)?, DefaultHasher::new());
        match str::from_utf8(&bytes).ok().and_then(|text| xml::parse(text).ok()) {
            Some(document) if document.root_element().first_element_child().is_none() => {
                return Ok(String::new());
            }
            Some(document) => xml::canonical(document.root_element()).hash(&mut hasher),
            None => bytes.hash(&mut hasher),
        }
        for link in self.links(&link.target)?.iter().filter(|_| depth > 0) {
            self.digest_within(link, depth - 1)?.hash(&mut hasher);
        }
        Ok(format!("{:x}", hasher.finish()))
    }
}
