//! The links among a workbook's parts, and the list of the parts' types.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
};

use sheetbake_model::workbook::{linked_part, relationships_part};

use super::{Package, key};
use crate::{
    EditError,
    xml::{Document, Element},
};

pub(crate) const RELATIONSHIPS: &str =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const LIST_NAMESPACE: &str = "http://schemas.openxmlformats.org/package/2006/relationships";
const TYPES: &str = "[Content_Types].xml";

/// What a program stores for its own speed, and rewrites whenever a cell changes.
const CACHES: &[&str] = &["numCache", "strCache", "refreshedDate", "refreshedBy", "creationId"];

pub(crate) fn spreadsheet_type(kind: &str) -> String {
    format!("application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml")
}

/// A link from one part to another, or to an address outside the file.
#[derive(Clone, Debug)]
pub struct Relationship {
    /// What the part calls it.
    pub id: String,
    /// The last word of its type, such as `worksheet`.
    pub kind: String,
    /// The part that it leads to, or the address as it is written.
    pub part: String,
    pub(crate) full_kind: String,
    pub(crate) is_external: bool,
}

impl Relationship {
    pub(crate) fn new(full_kind: &str, part: &str) -> Self {
        Self {
            id: String::new(),
            kind: full_kind.rsplit('/').next().unwrap_or_default().to_owned(),
            part: part.to_owned(),
            full_kind: full_kind.to_owned(),
            is_external: false,
        }
    }
}

impl Package {
    /// The links that start at a part. The empty name stands for the file itself.
    pub fn relationships(&self, part: &str) -> Result<Vec<Relationship>, EditError> {
        let list = relationships_part(part);
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let link = |it: &Element| {
            let (target, is_external) =
                (it.get("Target")?, it.get("TargetMode") == Some("External"));
            let target = if is_external { target.to_owned() } else { linked_part(part, target) };
            let link = Relationship::new(it.get("Type")?, &target);
            Some(Relationship { id: it.get("Id")?.to_owned(), is_external, ..link })
        };
        Ok(self.xml(&list)?.root.descendants().filter_map(link).collect())
    }

    /// The workbook part of an Office file.
    pub fn main_part(&self) -> Result<Option<String>, EditError> {
        let usual = ["xl/workbook.xml", "xl/workbook.bin"].map(str::to_owned);
        Ok(self.linked("", "officeDocument")?.into_iter().chain(usual).find(|it| self.has(it)))
    }

    /// The parts of a kind that `part` links to.
    pub(crate) fn linked(&self, part: &str, kind: &str) -> Result<Vec<String>, EditError> {
        let links = self.relationships(part)?.into_iter();
        Ok(links.filter(|it| it.kind == kind && self.has(&it.part)).map(|it| it.part).collect())
    }

    /// The parts of these kinds, wherever the links to them start.
    pub(crate) fn parts_of_kind(&self, kinds: &[&str]) -> Result<BTreeSet<String>, EditError> {
        let mut found = BTreeSet::new();
        for part in self.reachable_from("")? {
            let links = self.relationships(&part)?.into_iter().filter(|it| self.has(&it.part));
            found.extend(links.filter(|it| kinds.contains(&&*it.kind)).map(|it| it.part));
        }
        Ok(found)
    }

    /// Returns the new link's id.
    pub(crate) fn link(&mut self, from: &str, to: &Relationship) -> Result<String, EditError> {
        let list = relationships_part(from);
        if !self.has(&list) {
            let root = Element::new("Relationships").with("xmlns", LIST_NAMESPACE);
            self.put(&list, Document::new(root).to_xml());
        }
        self.change(&list, |root| {
            let taken: BTreeSet<_> = root.children().filter_map(|it| it.get("Id")).collect();
            let mut ids = (taken.len() + 1..).map(|number| format!("rId{number}"));
            let id = ids.find(|id| !taken.contains(id.as_str())).unwrap_or_default();
            let link = root.sibling("Relationship").with("Id", &id).with("Type", &to.full_kind);
            root.push(match to.is_external {
                true => link.with("Target", &to.part).with("TargetMode", "External"),
                false => link.with("Target", relative(from, &to.part)),
            });
            id
        })
    }

    /// Takes away links, and the parts that nothing leads to any more.
    pub(crate) fn unlink(
        &mut self,
        from: &str,
        is_meant: impl Fn(&Relationship) -> bool,
    ) -> Result<(), EditError> {
        let gone: Vec<_> = self.relationships(from)?.into_iter().filter(is_meant).collect();
        if gone.is_empty() {
            return Ok(());
        }
        let before = self.reachable()?;
        self.change(&relationships_part(from), |root| {
            root.retain(|it| gone.iter().all(|link| it.get("Id") != Some(&link.id)));
        })?;
        let orphans = &before - &self.reachable()?;
        for part in &orphans {
            self.changed.extend([(key(&relationships_part(part)), None), (part.clone(), None)]);
        }
        self.change(TYPES, |root| {
            root.retain(|it| !part_name(it).is_some_and(|part| orphans.contains(&part)));
        })
    }

    fn reachable(&self) -> Result<BTreeSet<String>, EditError> {
        Ok(self.reachable_from("")?.iter().map(|part| key(part)).collect())
    }

    /// A part and all that its links lead to, in the order in which they are met.
    fn reachable_from(&self, start: &str) -> Result<Vec<String>, EditError> {
        let (mut parts, mut seen) = (vec![start.to_owned()], BTreeSet::from([key(start)]));
        let mut next = 0;
        while let Some(part) = parts.get(next) {
            let links = self.relationships(part)?.into_iter().filter(|it| self.has(&it.part));
            parts.extend(links.map(|it| it.part).filter(|it| seen.insert(key(it))));
            next += 1;
        }
        Ok(parts)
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
            let entry = root.sibling("Override").with("PartName", format!("/{part}"));
            root.push(entry.with("ContentType", content_type));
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
                Ok(document) => document.root.canonical(CACHES).hash(&mut hasher),
                Err(_) => self.bytes(&part)?.hash(&mut hasher),
            }
        }
        Ok(hasher.finish())
    }
}

fn part_name(entry: &Element) -> Option<String> {
    entry.get("PartName").map(|name| key(name.trim_start_matches('/')))
}

/// The way from one part to another. Not every program follows a path from the root.
fn relative(from: &str, to: &str) -> String {
    let mut folders: Vec<_> = from.split('/').collect();
    folders.pop();
    let shared = folders.iter().zip(to.split('/')).take_while(|(a, b)| **a == *b).count();
    "../".repeat(folders.len() - shared) + &Vec::from_iter(to.split('/').skip(shared)).join("/")
}
