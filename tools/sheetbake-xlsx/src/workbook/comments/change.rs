//! Adds, removes and moves comments, in all the parts that hold them.

use std::collections::BTreeMap;

use sheetbake_model::workbook::CellAddress;

use super::{Comment, boxes, cell_of};
use crate::{
    EditError, LineMap, Relationship, Workbook,
    package::{RELATIONSHIPS, spreadsheet_type},
    sheet::ORDER,
    xml::{Document, Element},
};

const TEXTS: &str = "<comments xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\">\
    <authors/><commentList/></comments>";
const NEWER: &str = "http://schemas.microsoft.com/office/2017/10/relationships";
const THREADS_NAMESPACE: &str =
    "http://schemas.microsoft.com/office/spreadsheetml/2018/threadedcomments";

impl Workbook {
    /// Gives cells the comments that they have in another workbook, or takes their comments away.
    pub fn set_comments(
        &mut self,
        sheet: &str,
        changes: &BTreeMap<CellAddress, Option<&Comment>>,
    ) -> Result<(), EditError> {
        if changes.is_empty() {
            return Ok(());
        }
        let added: Vec<_> = changes.values().copied().flatten().collect();
        if !added.is_empty() {
            self.add_comment_parts(sheet, added.iter().any(|it| !it.thread.is_empty()))?;
        }
        let keep = |at: CellAddress| Some(at).filter(|at| !changes.contains_key(at));
        self.change_comments(sheet, &keep, None, &added)?;
        for part in self.package.linked(&self.part, "person")? {
            self.package.change(&part, |root| {
                for person in added.iter().flat_map(|it| &it.people) {
                    if root.children().all(|it| it.get("id") != person.get("id")) {
                        root.insert(person.clone().attached(root), "person extLst");
                    }
                }
            })?;
        }
        Ok(())
    }

    pub(crate) fn move_comments(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
        self.change_comments(sheet, &|at| map.cell(at), Some(map), &[])
    }

    fn add_comment_parts(&mut self, sheet: &str, has_threads: bool) -> Result<(), EditError> {
        let part = self.sheet(sheet)?.part.clone();
        let newer = |name| Element::new(name).with("xmlns", THREADS_NAMESPACE);
        let mut wanted = vec![(
            &part,
            Relationship::new(&format!("{RELATIONSHIPS}/comments"), "xl/comments.xml"),
            spreadsheet_type("comments"),
            Document::parse(TEXTS)?.root,
        )];
        if has_threads {
            let kind = |name| format!("application/vnd.ms-excel.{name}+xml");
            let threads = "xl/threadedComments/threadedComment.xml";
            let threads = Relationship::new(&format!("{NEWER}/threadedComment"), threads);
            let people = Relationship::new(&format!("{NEWER}/person"), "xl/persons/person.xml");
            wanted.push((&part, threads, kind("threadedcomments"), newer("ThreadedComments")));
            wanted.push((&self.part, people, kind("person"), newer("personList")));
        }
        for (from, link, content_type, root) in wanted {
            if self.package.linked(from, &link.kind)?.is_empty() {
                self.package.add_linked(from, link, &content_type, root)?;
            }
        }
        if self.boxes_part(sheet)?.is_none() {
            let like = Relationship::new(
                &format!("{RELATIONSHIPS}/vmlDrawing"),
                "xl/drawings/vmlDrawing.vml",
            );
            let (_, id) = self.package.add_linked(
                &part,
                like,
                boxes::CONTENT_TYPE,
                Document::parse(boxes::EMPTY)?.root,
            )?;
            self.sheet_mut(sheet)?.xml.root.change_child("legacyDrawing", ORDER, |it| {
                it.set("xmlns:r", RELATIONSHIPS);
                it.set("r:id", id);
            });
        }
        Ok(())
    }

    /// `place` gives each comment its new cell, or none to remove it.
    fn change_comments(
        &mut self,
        sheet: &str,
        place: &dyn Fn(CellAddress) -> Option<CellAddress>,
        map: Option<&LineMap>,
        added: &[&Comment],
    ) -> Result<(), EditError> {
        let follow = |it: &mut Element| {
            cell_of(it).is_none_or(|old| place(old).map(|new| it.set("ref", new)).is_some())
        };
        let own = self.sheet(sheet)?.part.clone();
        for part in self.package.linked(&own, "comments")? {
            let is_empty = self.package.change(&part, |root| {
                root.child_mut("commentList").into_iter().for_each(|list| list.retain(follow));
                added.iter().for_each(|comment| add_text(root, comment));
                root.items("commentList").next().is_none()
            })?;
            self.package.unlink(&own, |link| is_empty && link.part == part)?;
        }
        for part in self.package.linked(&own, "threadedComment")? {
            self.package.change(&part, |root| {
                root.retain(follow);
                for reply in added.iter().flat_map(|it| &it.thread) {
                    root.insert(reply.clone().attached(root), "threadedComment extLst");
                }
            })?;
        }
        let Some(part) = self.boxes_part(sheet)? else { return Ok(()) };
        self.package.change(&part, |root| {
            root.retain(|shape| boxes::follow(shape, place, map));
            boxes::add(root, added.iter().flat_map(|it| &it.shapes));
        })
    }
}

fn add_text(root: &mut Element, comment: &Comment) {
    let author = root.change_child("authors", "authors commentList", |authors| {
        let known = authors.children().position(|it| it.text() == comment.author);
        known.unwrap_or_else(|| {
            authors.push(authors.sibling("author").with_text(&comment.author));
            authors.children().count() - 1
        })
    });
    let element = comment.element.clone().attached(root).with("authorId", author);
    root.change_child("commentList", "commentList extLst", |list| list.push(element));
}
