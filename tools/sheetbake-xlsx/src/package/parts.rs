//! Adds, copies and compares whole parts, and keeps the list of their types.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
};

use sheetbake_model::workbook::{linked_part, relationships_part};

use super::{Package, Relationship, key, links::relative};
use crate::{
    EditError,
    xml::{Document, Element},
};

const TYPES: &str = "[Content_Types].xml";

/// What a program stores for its own speed and rewrites whenever a cell changes, and the ids that
/// it makes up when it saves.
const INCIDENTAL: &[&str] = &[
    "numCache",
    "strCache",
    "multiLvlStrCache",
    "refreshedDate",
    "refreshedBy",
    "creationId",
    "uniqueId",
    "axId",
    "crossAx",
];

pub(crate) fn spreadsheet_type(kind: &str) -> String {
    format!("application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml")
}

impl Package {
    /// Removes parts, with the links that start at them. They are given by their keys.
    pub(super) fn remove_all(&mut self, parts: &BTreeSet<String>) -> Result<(), EditError> {
        for part in parts {
            self.changed.extend([(key(&relationships_part(part)), None), (part.clone(), None)]);
        }
        self.change(TYPES, |root| {
            root.retain(|it| !part_name(it).is_some_and(|part| parts.contains(&part)));
        })
    }

    /// Stores a part under a free name like `like`, which it returns.
    pub(crate) fn add(
        &mut self,
        like: &str,
        content_type: &str,
        bytes: impl Into<Vec<u8>>,
    ) -> Result<String, EditError> {
        let (stem, extension) = like.rsplit_once('.').unwrap_or((like, "bin"));
        let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit());
        let mut names = (1..).map(|number| format!("{stem}{number}.{extension}"));
        let part = names.find(|name| !self.has(name)).unwrap_or_default();
        self.put(&part, bytes);
        self.change(TYPES, |root| {
            root.retain(|it| part_name(it) != Some(key(&part)));
            let is_usual = |it: &&Element| it.get("Extension").map(key) == Some(key(extension));
            let usual = root.children().find(is_usual).and_then(|it| it.get("ContentType"));
            // A sheet may have a picture in every row, and one entry serves them all.
            let entry = match usual {
                Some(usual) if usual == content_type => return,
                None if content_type.starts_with("image/") => {
                    root.sibling("Default").with("Extension", extension)
                }
                _ => root.sibling("Override").with("PartName", format!("/{part}")),
            };
            root.insert(entry.with("ContentType", content_type), "Default Override");
        })?;
        Ok(part)
    }

    /// Adds a part that `from` links to. Returns its name and the link's id.
    pub(crate) fn add_linked(
        &mut self,
        from: &str,
        like: Relationship,
        content_type: &str,
        root: Element,
    ) -> Result<(String, String), EditError> {
        let part = self.add(&like.part, content_type, Document::new(root).to_xml())?;
        let id = self.link(from, &Relationship { part: part.clone(), ..like })?;
        Ok((part, id))
    }

    fn content_type(&self, part: &str) -> Result<String, EditError> {
        let (types, part) = (self.xml(TYPES)?.root, key(part));
        let extension = part.rsplit('.').next().map(str::to_owned);
        let own = types.children().find(|it| part_name(it).as_ref() == Some(&part));
        let usual = || types.children().find(|it| it.get("Extension").map(key) == extension);
        let found = own.or_else(usual).and_then(|it| it.get("ContentType"));
        Ok(found.unwrap_or("application/octet-stream").to_owned())
    }

    /// Copies all that a link of another package leads to, and returns the link to the copy.
    pub(crate) fn copy_linked(
        &mut self,
        other: &Self,
        link: &Relationship,
    ) -> Result<Relationship, EditError> {
        if !other.has(&link.part) {
            return Ok(link.clone());
        }
        let (parts, mut copies) = (other.reachable_from(&link.part)?, HashMap::new());
        for part in &parts {
            copies
                .insert(key(part), self.add(part, &other.content_type(part)?, other.bytes(part)?)?);
        }
        for part in parts.iter().filter(|part| other.has(&relationships_part(part))) {
            let (mut list, copy) = (other.xml(&relationships_part(part))?, &copies[&key(part)]);
            for link in list.root.children_mut() {
                let target = key(&linked_part(part, link.get("Target").unwrap_or_default()));
                if let Some(target) = copies.get(&target) {
                    link.set("Target", relative(copy, target));
                }
            }
            self.put(&relationships_part(copy), list.to_xml());
        }
        Ok(Relationship { part: copies[&key(&link.part)].clone(), ..link.clone() })
    }

    /// Stands for what a link leads to, and all that is linked from there.
    pub(crate) fn digest(&self, link: &Relationship) -> Result<u64, EditError> {
        let mut hasher = DefaultHasher::new();
        if !self.has(&link.part) {
            link.part.hash(&mut hasher);
            return Ok(hasher.finish());
        }
        for part in self.reachable_from(&link.part)? {
            match self.xml(&part) {
                Ok(document) => document.root.canonical(INCIDENTAL).hash(&mut hasher),
                Err(_) => self.bytes(&part)?.hash(&mut hasher),
            }
        }
        Ok(hasher.finish())
    }
}

fn part_name(entry: &Element) -> Option<String> {
    entry.get("PartName").map(|name| key(name.trim_start_matches('/')))
}
