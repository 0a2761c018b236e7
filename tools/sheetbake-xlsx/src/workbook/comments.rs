//! Comments on cells. Each has its text in one part, its box in another, and its replies in a third.

use std::collections::BTreeMap;

use sheetbake_model::workbook::CellAddress;

use super::{Workbook, drawings::follow_old_anchor};
use crate::{
    Axis, EditError, LineMap, Relationship,
    package::{RELATIONSHIPS, spreadsheet_type},
    sheet::ORDER,
    xml::{Document, Element, string_of},
};

const TEXTS: &str = "<comments xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\">\
    <authors/><commentList/></comments>";
const BOXES: &str = "<xml xmlns:v=\"urn:schemas-microsoft-com:vml\" \
    xmlns:o=\"urn:schemas-microsoft-com:office:office\"><o:shapelayout v:ext=\"edit\">\
    <o:idmap v:ext=\"edit\" data=\"1\"/></o:shapelayout></xml>";
const BOXES_TYPE: &str = "application/vnd.openxmlformats-officedocument.vmlDrawing";
const NEWER: &str = "http://schemas.microsoft.com/office/2017/10/relationships";
const THREADS_NAMESPACE: &str =
    "http://schemas.microsoft.com/office/spreadsheetml/2018/threadedcomments";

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

fn cell_of_box(shape: &Element) -> Option<CellAddress> {
    let data = shape.child("ClientData").filter(|it| it.get("ObjectType") == Some("Note"))?;
    let line = |name| data.child(name)?.text().trim().parse().ok();
    Some(CellAddress::new(line("Row")?, line("Column")?))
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
            boxes.children().filter_map(|it| Some((cell_of_box(it)?, it))).collect();
        let authors: Vec<_> = texts.items("authors").map(Element::text).collect();
        let comment = |it: &Element| {
            let at = cell_of(it)?;
            let thread: Vec<_> = threads.children().filter(|it| cell_of(it) == Some(at)).collect();
            let is_in_thread =
                |who: &&Element| thread.iter().any(|it| it.get("personId") == who.get("id"));
            let said: Vec<_> =
                thread.iter().flat_map(|it| it.named("text")).map(Element::text).collect();
            let text = if said.is_empty() { string_of(it.child("text")?) } else { said.join("\n") };
            let shape = by_cell.get(&at).copied();
            let is_its_type = |it: &&Element| {
                it.get("id") == shape.and_then(|it| it.get("type")?.strip_prefix('#'))
            };
            let shapes = boxes.named("shapetype").find(is_its_type).into_iter().chain(shape);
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

    pub(super) fn move_comments(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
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
            let (_, id) =
                self.package.add_linked(&part, like, BOXES_TYPE, Document::parse(BOXES)?.root)?;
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
            root.retain(|shape| follow_box(shape, place, map));
            added.iter().flat_map(|it| &it.shapes).for_each(|shape| add_shape(root, shape));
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

fn add_shape(root: &mut Element, shape: &Element) {
    if shape.name() == "shapetype" {
        if root.named("shapetype").all(|it| it.get("id") != shape.get("id")) {
            root.insert(shape.clone(), "shapetype shape");
        }
        return;
    }
    let numbers = root
        .children()
        .filter_map(|it| it.get("id")?.strip_prefix("_x0000_s")?.parse::<u32>().ok());
    let mut copy = shape
        .clone()
        .with("id", format!("_x0000_s{}", u64::from(numbers.max().unwrap_or(1024)) + 1));
    copy.unset("spid");
    root.push(copy);
}

/// Says whether the shape stays. One that is no comment's box is a control, such as a tick box.
fn follow_box(
    shape: &mut Element,
    place: &dyn Fn(CellAddress) -> Option<CellAddress>,
    map: Option<&LineMap>,
) -> bool {
    let cells = cell_of_box(shape).map(|old| (old, place(old)));
    let Some((data, map)) = shape.child_mut("ClientData").zip(map) else {
        return cells.is_none_or(|(_, new)| new.is_some());
    };
    match cells {
        Some((_, None)) => return false,
        Some((old, Some(new))) => {
            let (from, to) = (map.axis.of(old), map.axis.of(new));
            let name = if map.axis == Axis::Rows { "Row" } else { "Column" };
            data.child_mut(name).into_iter().for_each(|it| it.set_text(&to.to_string()));
            follow_old_anchor(data, map.axis, |_| i64::from(to) - i64::from(from));
        }
        None => {
            follow_old_anchor(data, map.axis, |top| i64::from(map.nearest(top)) - i64::from(top))
        }
    }
    true
}
