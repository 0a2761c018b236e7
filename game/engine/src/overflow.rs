//! Finds the text of a frame that does not fit where it is drawn.

use crate::{
    CANVAS, Point, Rect, TextBox, Ui,
    frame::{Frame, Shape},
    text, widgets,
};

pub fn texts(shapes: &[Shape]) -> impl Iterator<Item = &TextBox> {
    shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text),
        _ => None,
    })
}

/// Whether it is cut short where it may not be, or its box leaves the canvas.
pub fn overflows(text: &TextBox) -> bool {
    let far_corner = Point::new(text.rect.right() - 1, text.rect.bottom() - 1);
    let corners = [Point::new(text.rect.x, text.rect.y), far_corner];
    (!text.may_abridge && text.is_cut_short()) || corners.iter().any(|&it| !CANVAS.contains(it))
}

/// For each layer, the first two texts that are written over each other.
pub fn overlaps<A>(frame: &Frame<A>) -> Vec<[&TextBox; 2]> {
    let edges: Vec<usize> = [&[0], &frame.layers[..], &[frame.shapes.len()]].concat();
    edges.windows(2).filter_map(|layer| overlap(&frame.shapes[layer[0]..layer[1]])).collect()
}

fn overlap(shapes: &[Shape]) -> Option<[&TextBox; 2]> {
    let mut written: Vec<(Rect, &TextBox)> = Vec::new();
    for text in texts(shapes) {
        for line in text.lines() {
            let (width, height) = (text::width(&line.text), text::LINE - 2);
            let ink =
                Rect::new(line.origin.x, line.origin.y, width * text.scale, height * text.scale);
            if let Some(&(_, under)) = written.iter().find(|(other, _)| ink.overlaps(*other)) {
                return Some([under, text]);
            }
            written.push((ink, text));
        }
    }
    None
}

/// What pointing at each of the frame's spots would draw.
pub fn tooltips<A: Copy + PartialEq>(frame: &Frame<A>) -> Vec<Shape> {
    let mut ui = Ui::new(None, false);
    frame.spots.iter().for_each(|spot| widgets::tooltip(&mut ui, spot));
    ui.finish().shapes
}
