//! What is wrong with a frame: text that is cut, unprintable or overlaid, and choices unexplained.

use std::fmt::Debug;

use crate::{
    CANVAS, Control, Point, Rect, TextBox,
    frame::{Frame, Shape},
    text::{self, font},
};

pub fn texts(shapes: &[Shape]) -> impl Iterator<Item = &TextBox> {
    shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text),
        _ => None,
    })
}

pub fn faults<A: Debug>(frame: &Frame<A>, needs_default: bool) -> Vec<String> {
    let mut faults: Vec<String> = texts(&frame.shapes).filter_map(text_fault).collect();
    let edges: Vec<usize> = [&[0], &frame.layers[..], &[frame.shapes.len()]].concat();
    for layer in edges.windows(2) {
        faults.extend(overlap(&frame.shapes[layer[0]..layer[1]]));
    }
    let mute = frame.spots.iter().filter(|spot| spot.tooltip.is_none());
    faults.extend(mute.map(|spot| format!("{:?} has no tooltip", spot.action)));
    let controls: Vec<&Control> = frame.spots.iter().flat_map(|spot| &spot.controls).collect();
    if needs_default && !controls.contains(&&Control::Confirm) {
        faults.push("the screen has no default choice".into());
    }
    let twice = (0..controls.len()).find(|&at| controls[..at].contains(&controls[at]));
    faults.extend(twice.map(|at| format!("{:?} is bound twice", controls[at])));
    faults
}

fn text_fault(text: &TextBox) -> Option<String> {
    let Rect { x, y, .. } = text.rect;
    let far_corner = Point::new(text.rect.right() - 1, text.rect.bottom() - 1);
    let fault = if text.text.chars().any(|c| c != '\n' && !font::has_glyph(c)) {
        "lacks a glyph"
    } else if text.is_cut_short() && !text.may_abridge {
        "overflows"
    } else if !CANVAS.contains(Point::new(x, y)) || !CANVAS.contains(far_corner) {
        "leaves the canvas"
    } else {
        return None;
    };
    Some(format!("{:?} {fault} in {:?}", text.text, text.rect))
}

/// The first two lines of a layer that are written over each other.
fn overlap(shapes: &[Shape]) -> Option<String> {
    let mut written: Vec<(Rect, String)> = Vec::new();
    for text in texts(shapes) {
        for line in text.lines() {
            let (width, height) = (text::width(&line.text), text::LINE - 2);
            let ink =
                Rect::new(line.origin.x, line.origin.y, width * text.scale, height * text.scale);
            if let Some((_, under)) = written.iter().find(|(other, _)| ink.overlaps(*other)) {
                return Some(format!("{:?} is written over {under:?} at {ink:?}", line.text));
            }
            written.push((ink, line.text));
        }
    }
    None
}

#[test]
fn proofreading_finds_each_kind_of_fault() {
    use crate::palette::INK;
    let boxed = |x, words| Shape::Text(TextBox::new(Rect::new(x, 0, 30, text::LINE), words, INK));
    let shapes = [(0, "much too long"), (100, "🀄🦀"), (630, "edge"), (200, "one"), (205, "two")];
    let shapes = shapes.map(|(x, words)| boxed(x, words)).into();
    let found =
        faults::<()>(&Frame { shapes, spots: Vec::new(), layers: Vec::new() }, true).join("\n");
    for fault in ["overflows", "lacks a glyph", "leaves the canvas", "written over", "no default"] {
        assert!(found.contains(fault), "{fault}: {found}");
    }
}
