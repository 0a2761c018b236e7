//! Comments on cells. Each has its text in one part, its box in another, and its replies in a third.

mod boxes;
mod change;

use std::collections::BTreeMap;

use sheetbake_model::workbook::CellAddress;

use super::Workbook;
use crate::{
    EditError,
    xml::{Element, string_of},
};

/// A cell's comment, with all that it takes to put it in another workbook.
#[derive(Clone, Debug)]
pub struct Comment {
    /// What it says, with any replies.
    pub text: String,
    author: String,
    element: Element,
    /// Its box, after the type of shape that the box names.
    shapes: Vec<Element>,
    thread: Vec<Element>,
    people: Vec<Element>,
}

fn cell_of(comment: &Element) -> Option<CellAddress> {
    CellAddress::parse(comment.get("ref")?.split(':').next()?)
}

impl Workbook {
    fn linked_root(&self, from: &str, kind: &str) -> Result<Element, EditError> {
        let part = self.package.linked(from, kind)?.pop();
        part.map_or(Ok(Element::default()), |part| Ok(self.package.xml(&part)?.root))
    }

    /// The part of a sheet's comments' boxes and its controls. Pictures in headers have another.
    fn boxes_part(&self, sheet: &str) -> Result<Option<String>, EditError> {
        let sheet = self.sheet(sheet)?;
        let id = sheet.xml.root.child("legacyDrawing").and_then(|it| it.get("id"));
        let link =
            self.package.relationships(&sheet.part)?.into_iter().find(|it| Some(&*it.id) == id);
        Ok(link.map(|it| it.part).filter(|part| self.package.has(part)))
    }

    /// A sheet's comments by their cells.
    pub fn comments(&self, sheet: &str) -> Result<BTreeMap<CellAddress, Comment>, EditError> {
        let part = &self.sheet(sheet)?.part;
        let (texts, threads) =
            (self.linked_root(part, "comments")?, self.linked_root(part, "threadedComment")?);
        let people = self.linked_root(&self.part, "person")?;
        let boxes =
            self.boxes_part(sheet)?.and_then(|it| self.package.xml(&it).ok()).map(|it| it.root);
        let boxes = boxes.unwrap_or_default();
        let by_cell: BTreeMap<_, _> =
            boxes.children().filter_map(|it| Some((boxes::cell_of(it)?, it))).collect();
        let authors: Vec<_> = texts.items("authors").map(Element::text).collect();
        let mut replies = BTreeMap::<_, Vec<_>>::new();
        for reply in threads.children() {
            replies.entry(cell_of(reply)).or_default().push(reply);
        }
        let types: Vec<_> = boxes.named("shapetype").collect();
        let comment = |it: &Element| {
            let at = cell_of(it)?;
            let thread = replies.remove(&Some(at)).unwrap_or_default();
            let is_in_thread =
                |who: &&Element| thread.iter().any(|it| it.get("personId") == who.get("id"));
            let said: Vec<_> =
                thread.iter().flat_map(|it| it.named("text")).map(Element::text).collect();
            let text = if said.is_empty() { string_of(it.child("text")?) } else { said.join("\n") };
            let shape = by_cell.get(&at).copied();
            let is_its_type = |it: &&Element| {
                it.get("id") == shape.and_then(|it| it.get("type")?.strip_prefix('#'))
            };
            let shapes = types.iter().copied().find(is_its_type).into_iter().chain(shape);
            let comment = Comment {
                text: text.replace('\r', "").trim().to_owned(),
                author: authors
                    .get(it.number("authorId").unwrap_or(0))
                    .cloned()
                    .unwrap_or_default(),
                element: it.detached(&texts),
                shapes: shapes.map(|it| it.detached(&boxes)).collect(),
                people: people
                    .children()
                    .filter(is_in_thread)
                    .map(|it| it.detached(&people))
                    .collect(),
                thread: thread.iter().map(|it| it.detached(&threads)).collect(),
            };
            Some((at, comment))
        };
        Ok(texts.items("commentList").filter_map(comment).collect())
    }
}
