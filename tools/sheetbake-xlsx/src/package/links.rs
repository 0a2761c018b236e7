//! The links among a workbook's parts.

use std::collections::BTreeSet;

use sheetbake_model::workbook::{linked_part, relationships_part};

use super::{Package, key};
use crate::{
    EditError,
    xml::{Document, Element},
};

pub(crate) const RELATIONSHIPS: &str =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const LIST_NAMESPACE: &str = "http://schemas.openxmlformats.org/package/2006/relationships";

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
        Ok(self.link_all(from, &[to])?.concat())
    }

    /// As [`link`](Self::link), but rewrites the list of links only once.
    pub(crate) fn link_all(
        &mut self,
        from: &str,
        targets: &[&Relationship],
    ) -> Result<Vec<String>, EditError> {
        if targets.is_empty() {
            return Ok(Vec::new());
        }
        let list = relationships_part(from);
        if !self.has(&list) {
            let root = Element::new("Relationships").with("xmlns", LIST_NAMESPACE);
            self.put(&list, Document::new(root).to_xml());
        }
        self.change(&list, |root| {
            let taken: BTreeSet<_> = root.children().filter_map(|it| it.get("Id")).collect();
            let ids = (taken.len() + 1..).map(|number| format!("rId{number}"));
            let ids: Vec<_> =
                ids.filter(|id| !taken.contains(id.as_str())).take(targets.len()).collect();
            for (id, to) in ids.iter().zip(targets) {
                let link = root.sibling("Relationship").with("Id", id).with("Type", &to.full_kind);
                root.push(match to.is_external {
                    true => link.with("Target", &to.part).with("TargetMode", "External"),
                    false => link.with("Target", relative(from, &to.part)),
                });
            }
            ids
        })
    }

    /// Takes away links, and the parts that nothing leads to any more.
    pub(crate) fn unlink(
        &mut self,
        from: &str,
        is_meant: impl Fn(&Relationship) -> bool,
    ) -> Result<(), EditError> {
        let gone = self.relationships(from)?.into_iter().filter(is_meant);
        let gone: BTreeSet<_> = gone.map(|link| link.id).collect();
        if gone.is_empty() {
            return Ok(());
        }
        let before = self.reachable()?;
        self.change(&relationships_part(from), |root| {
            root.retain(|it| it.get("Id").is_none_or(|id| !gone.contains(id)));
        })?;
        self.remove_all(&(&before - &self.reachable()?))
    }

    fn reachable(&self) -> Result<BTreeSet<String>, EditError> {
        Ok(self.reachable_from("")?.iter().map(|part| key(part)).collect())
    }

    /// A part and all that its links lead to, in the order in which they are met.
    pub(super) fn reachable_from(&self, start: &str) -> Result<Vec<String>, EditError> {
        let (mut parts, mut seen) = (vec![start.to_owned()], BTreeSet::from([key(start)]));
        let mut next = 0;
        while let Some(part) = parts.get(next) {
            let links = self.relationships(part)?.into_iter().filter(|it| self.has(&it.part));
            parts.extend(links.map(|it| it.part).filter(|it| seen.insert(key(it))));
            next += 1;
        }
        Ok(parts)
    }
}

/// The way from one part to another. Not every program follows a path from the root.
pub(super) fn relative(from: &str, to: &str) -> String {
    let mut folders: Vec<_> = from.split('/').collect();
    folders.pop();
    let shared = folders.iter().zip(to.split('/')).take_while(|(a, b)| **a == *b).count();
    "../".repeat(folders.len() - shared) + &Vec::from_iter(to.split('/').skip(shared)).join("/")
}
