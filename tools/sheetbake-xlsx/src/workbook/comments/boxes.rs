//! The boxes in which comments show. They are shapes in VML, the old drawing format.

use std::collections::HashSet;

use sheetbake_model::workbook::CellAddress;

use crate::{Axis, LineMap, xml::Element};

pub(super) const EMPTY: &str = "<xml xmlns:v=\"urn:schemas-microsoft-com:vml\" \
    xmlns:o=\"urn:schemas-microsoft-com:office:office\"><o:shapelayout v:ext=\"edit\">\
    <o:idmap v:ext=\"edit\" data=\"1\"/></o:shapelayout></xml>";
pub(super) const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument.vmlDrawing";
const ID_PREFIX: &str = "_x0000_s";

pub(super) fn cell_of(shape: &Element) -> Option<CellAddress> {
    let data = shape.child("ClientData").filter(|it| it.get("ObjectType") == Some("Note"))?;
    let line = |name| data.child(name)?.text().trim().parse().ok();
    Some(CellAddress::new(line("Row")?, line("Column")?))
}

/// Each shape gets an id of its own, and each type of shape is listed once.
pub(super) fn add<'a>(root: &mut Element, shapes: impl Iterator<Item = &'a Element>) {
    let id_of = |it: &Element| it.get("id").map(str::to_owned);
    let mut types: HashSet<_> = root.named("shapetype").map(id_of).collect();
    let numbers =
        root.children().filter_map(|it| it.get("id")?.strip_prefix(ID_PREFIX)?.parse().ok());
    let mut number = u64::from(numbers.max().unwrap_or(1024_u32));
    for shape in shapes {
        if shape.name() != "shapetype" {
            number += 1;
            let mut copy = shape.clone().with("id", format!("{ID_PREFIX}{number}"));
            copy.unset("spid");
            root.push(copy);
        } else if types.insert(id_of(shape)) {
            root.insert(shape.clone(), "shapetype shape");
        }
    }
}

/// Says whether the shape stays. One that is no comment's box is a control, such as a tick box.
pub(super) fn follow(
    shape: &mut Element,
    place: &dyn Fn(CellAddress) -> Option<CellAddress>,
    map: Option<&LineMap>,
) -> bool {
    let cells = cell_of(shape).map(|old| (old, place(old)));
    let Some((data, map)) = shape.child_mut("ClientData").zip(map) else {
        return cells.is_none_or(|(_, new)| new.is_some());
    };
    match cells {
        Some((_, None)) => return false,
        Some((old, Some(new))) => {
            let (from, to) = (map.axis.of(old), map.axis.of(new));
            let name = if map.axis == Axis::Rows { "Row" } else { "Column" };
            data.child_mut(name).into_iter().for_each(|it| it.set_text(&to.to_string()));
            follow_anchor(data, map.axis, |_| i64::from(to) - i64::from(from));
        }
        None => follow_anchor(data, map.axis, |top| i64::from(map.nearest(top)) - i64::from(top)),
    }
    true
}

/// An anchor is eight numbers. `distance` is told its first line.
fn follow_anchor(data: &mut Element, axis: Axis, distance: impl Fn(u32) -> i64) {
    let Some(anchor) = data.child_mut("Anchor") else { return };
    let numbers: Result<Vec<u32>, _> =
        anchor.text().split(',').map(|it| it.trim().parse()).collect();
    let Some(mut numbers) = numbers.ok().filter(|it| it.len() == 8) else { return };
    let [first, last] = if axis == Axis::Rows { [2, 6] } else { [0, 4] };
    let distance = distance(numbers[first]).max(-i64::from(numbers[first]));
    if distance != 0 {
        for at in [first, last] {
            numbers[at] =
                (i64::from(numbers[at]) + distance).clamp(0, i64::from(axis.limit()) - 1) as u32;
        }
        anchor.set_text(&Vec::from_iter(numbers.iter().map(u32::to_string)).join(", "));
    }
}
