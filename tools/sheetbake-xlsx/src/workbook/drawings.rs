//! Pictures, charts and shapes, which float over a sheet and are anchored to its cells.

use std::collections::BTreeMap;

use super::Workbook;
use crate::{
    Axis, EditError, LineMap, Relationship, package::RELATIONSHIPS, sheet::ORDER, xml::Element,
};

const NAMESPACE: &str = "http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.drawing+xml";
/// The elements of an anchor that say where it is and how large.
const PLACE: [&str; 4] = ["from", "to", "pos", "ext"];

/// One picture, chart or shape.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// What the program calls it, such as `Picture 2`.
    pub name: String,
    /// What it shows, spelt out to be compared.
    pub signature: String,
    /// Where it is and how large, spelt out to be compared.
    pub place: String,
    anchor: Element,
    links: Vec<Relationship>,
}

impl Drawing {
    /// The same thing in the place of another.
    pub fn placed_like(&self, other: &Self) -> Self {
        Self { anchor: placed(&self.anchor, &other.anchor), ..self.clone() }
    }
}

fn placed(shown: &Element, place: &Element) -> Element {
    // What newer programs wrap up for older ones has its anchors within.
    if [shown, place].iter().any(|it| !it.name().ends_with("Anchor")) {
        return shown.clone();
    }
    let (is_place, mut anchor) = (|it: &&Element| PLACE.contains(&it.name()), place.clone());
    anchor.set_children(
        place
            .children()
            .filter(is_place)
            .chain(shown.children().filter(|it| !is_place(it)))
            .cloned(),
    );
    anchor.declare_like(shown);
    anchor
}

impl Workbook {
    /// What floats over a sheet, from the back to the front.
    pub fn drawings(&self, sheet: &str) -> Result<Vec<Drawing>, EditError> {
        let Some(part) = self.package.linked(&self.sheet(sheet)?.part, "drawing")?.pop() else {
            return Ok(Vec::new());
        };
        let (root, all) = (self.package.xml(&part)?.root, self.package.relationships(&part)?);
        let drawing = |anchor: &Element| {
            let links = anchor.links().filter_map(|id| all.iter().find(|it| it.id == id));
            let links: Vec<_> = links.cloned().collect();
            let digests =
                links.iter().map(|it| self.package.digest(it)).collect::<Result<Vec<_>, _>>()?;
            // Each program describes the same picture's frame in its own way.
            let own = match anchor.child("pic") {
                Some(picture) => {
                    let cut =
                        picture.find("srcRect").map(|it| it.canonical(&[])).unwrap_or_default();
                    let turn = picture.find("xfrm").map(|it| it.canonical(&["off", "ext"]));
                    cut + &turn.unwrap_or_default()
                }
                None => {
                    anchor.canonical(&["from", "to", "pos", "ext", "off", "id", "editAs", "extLst"])
                }
            };
            let place = anchor.descendants().filter(|it| PLACE[..3].contains(&it.name()));
            let place = place.chain(anchor.child("ext")).map(|it| it.canonical(&[]) + ";");
            Ok(Drawing {
                name: anchor
                    .find("cNvPr")
                    .and_then(|it| it.get("name"))
                    .unwrap_or_default()
                    .to_owned(),
                signature: format!("{own}{digests:?}"),
                place: place.collect(),
                anchor: anchor.detached(&root),
                links,
            })
        };
        root.children().map(drawing).collect()
    }

    /// Removes those of a sheet's drawings that have these places in its list.
    pub fn remove_drawings(&mut self, sheet: &str, places: &[usize]) -> Result<(), EditError> {
        for part in self.package.linked(&self.sheet(sheet)?.part, "drawing")? {
            let mut numbers = 0..;
            let gone = self.package.change(&part, |root| {
                let before: Vec<_> = root.links().map(str::to_owned).collect();
                root.retain(|_| numbers.next().is_some_and(|it| !places.contains(&it)));
                Vec::from_iter(before.into_iter().filter(|id| root.links().all(|it| it != id)))
            })?;
            self.package.unlink(&part, |link| gone.contains(&link.id))?;
        }
        Ok(())
    }

    /// Puts the drawing that has this place in a sheet's list where another is.
    pub fn move_drawing(
        &mut self,
        sheet: &str,
        place: usize,
        like: &Drawing,
    ) -> Result<(), EditError> {
        for part in self.package.linked(&self.sheet(sheet)?.part, "drawing")? {
            self.package.change(&part, |root| {
                let like = like.anchor.clone().attached(root);
                root.children_mut().nth(place).into_iter().for_each(|it| *it = placed(it, &like));
            })?;
        }
        Ok(())
    }

    /// Adds drawings of one sheet of `source`, with their pictures and charts.
    pub fn add_drawings(
        &mut self,
        sheet: &str,
        source: &Self,
        drawings: &[Drawing],
    ) -> Result<(), EditError> {
        if drawings.is_empty() {
            return Ok(());
        }
        let part = self.drawing_part(sheet)?;
        let links = drawings.iter().flat_map(|it| &it.links);
        let links: BTreeMap<_, _> = links.map(|link| (link.id.as_str(), link)).collect();
        let copies = links.values().map(|link| self.package.copy_linked(&source.package, link));
        let copies = copies.collect::<Result<Vec<_>, _>>()?;
        let ids = self.package.link_all(&part, &Vec::from_iter(&copies))?;
        let ids: BTreeMap<_, _> = links.into_keys().zip(ids).collect();
        self.package.change(&part, |root| {
            let names = root.descendants().filter(|it| it.name() == "cNvPr");
            let last = names.filter_map(|it| it.number::<u32>("id")).max().unwrap_or(1);
            let mut free = u64::from(last) + 1..;
            for mut anchor in drawings.iter().map(|it| it.anchor.clone()) {
                anchor.change_links(|id| ids.get(id).cloned());
                anchor.visit(&mut |it| {
                    if it.name() == "cNvPr" {
                        it.set_or_unset("id", free.next());
                    }
                });
                root.push(anchor.attached(root));
            }
        })
    }

    /// The part that holds a sheet's drawings. It is added if there is none.
    fn drawing_part(&mut self, sheet: &str) -> Result<String, EditError> {
        let own = self.sheet(sheet)?.part.clone();
        if let Some(part) = self.package.linked(&own, "drawing")?.pop() {
            return Ok(part);
        }
        let like =
            Relationship::new(&format!("{RELATIONSHIPS}/drawing"), "xl/drawings/drawing.xml");
        let root = Element::new("xdr:wsDr").with("xmlns:xdr", NAMESPACE);
        let (part, id) = self.package.add_linked(&own, like, CONTENT_TYPE, root)?;
        self.sheet_mut(sheet)?.xml.root.change_child("drawing", ORDER, |it| {
            it.set("xmlns:r", RELATIONSHIPS);
            it.set("r:id", id);
        });
        Ok(part)
    }

    pub(super) fn move_drawings(&mut self, sheet: &str, map: &LineMap) -> Result<(), EditError> {
        for part in self.package.linked(&self.sheet(sheet)?.part, "drawing")? {
            self.package.change(&part, |root| root.visit(&mut |it| follow_anchor(it, map)))?;
        }
        Ok(())
    }
}

/// An anchor goes with its top left cell, and stretches with the cells under it if it is set to.
pub(crate) fn follow_anchor(anchor: &mut Element, map: &LineMap) {
    let name = if map.axis == Axis::Rows { "row" } else { "col" };
    let line = |corner| anchor.child(corner)?.child(name)?.text().trim().parse::<u32>().ok();
    let (Some(first), last) = (line("from").filter(|it| *it < map.axis.limit()), line("to")) else {
        return;
    };
    let (top, setting) = (map.nearest(first), anchor.get("editAs").unwrap_or("twoCell"));
    let bottom = last.map(|last| {
        let last = last.clamp(first, map.axis.limit() - 1);
        let stretched = map
            .span((first, last))
            .filter(|it| setting == "twoCell" && !it.is_torn && it.span.0 == top);
        stretched.map_or(top + (last - first), |it| it.span.1)
    });
    if setting != "absolute" {
        for (corner, line) in [("from", Some(top)), ("to", bottom)] {
            let element = anchor.child_mut(corner).and_then(|it| it.child_mut(name));
            element.zip(line).into_iter().for_each(|(it, line)| it.set_text(&line.to_string()));
        }
    }
}
