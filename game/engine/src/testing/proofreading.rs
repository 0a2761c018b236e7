//! What is wrong with a frame: text that is cut, unprintable or overlaid, and choices unexplained.

use std::fmt::Debug;

use crate::{
    Control, TextBox,
    frame::Frame,
    overflow::{overflows, overlaps, texts},
    text::font,
};

pub fn faults<A: Debug>(frame: &Frame<A>, needs_default: bool) -> Vec<String> {
    let mut faults: Vec<String> = texts(&frame.shapes).filter_map(text_fault).collect();
    let overlaps = overlaps(frame).into_iter();
    faults.extend(overlaps.map(|[under, over]| format!("{over:?} is written over {under:?}")));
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
    let fault = if text.text.chars().any(|c| c != '\n' && !font::has_glyph(c)) {
        "lacks a glyph"
    } else if overflows(text) {
        "overflows"
    } else {
        return None;
    };
    Some(format!("{:?} {fault} in {:?}", text.text, text.rect))
}

#[test]
fn proofreading_finds_each_kind_of_fault() {
    use crate::{Rect, Shape, palette::INK, text};
    let boxed = |x, words| Shape::Text(TextBox::new(Rect::new(x, 0, 30, text::LINE), words, INK));
    let shapes = [(0, "much too long"), (100, "🀄🦀"), (630, "edge"), (200, "one"), (205, "two")];
    let shapes = shapes.map(|(x, words)| boxed(x, words)).into();
    let found =
        faults::<()>(&Frame { shapes, spots: Vec::new(), layers: Vec::new() }, true).join("\n");
    for fault in
        ["long\" overflows", "lacks a glyph", "edge\" overflows", "written over", "no default"]
    {
        assert!(found.contains(fault), "{fault}: {found}");
    }
}
