//! Heavy outlined figures, which can be read over any picture.

use crate::{
    CANVAS, Color, Point, Rect, Sprite, TextBox, Ui,
    palette::INK,
    text::{self, LINE},
};

/// The cells of `fx/digits`.
const SHEET: &str = "0123456789+-×.,$KMBT";
const CELL: Rect = Rect::new(0, 0, 12, 16);

fn advance(character: char) -> i32 {
    match character {
        '.' | ',' => 5,
        'M' => 12,
        'T' => 11,
        _ if SHEET.contains(character) => 10,
        _ => text::width(&character.to_string()) + 1,
    }
}

/// Around `center`, as large as `scale` if the canvas allows, and wholly on it.
pub fn place(figure: &str, center: Point, scale: i32) -> Rect {
    let width = figure.chars().map(advance).sum::<i32>() + 2;
    let scale = scale.min(CANVAS.width / width).max(1);
    let whole = Rect::new(center.x, center.y, 0, 0).centered(width * scale, CELL.height * scale);
    whole.kept_within(CANVAS)
}

/// Draws a figure in its [`place`]. What the sheet lacks, such as 萬, is set in the font.
pub fn draw<A>(ui: &mut Ui<A>, figure: &str, center: Point, scale: i32, tint: Color) {
    let mut room = place(figure, center, scale);
    let scale = room.height / CELL.height;
    ui.start_layer();
    for character in figure.chars() {
        let place = room.cut_left(advance(character) * scale);
        if let Some(cell) = SHEET.chars().position(|it| it == character) {
            let sprite = Sprite::named("fx/digits").part(CELL.shifted(cell as i32 * CELL.width, 0));
            let tuck = if matches!(character, '.' | ',') { -2 * scale } else { 0 };
            ui.stretch(sprite, place.left(CELL.width * scale).shifted(tuck, 0), tint);
        } else {
            let place = place.centered(place.width, (LINE + 1) * scale).shifted(scale, 0);
            ui.fill_rounded(place, INK.with_opacity(tint.0[3]));
            ui.text(TextBox::new(place, character, tint).centered().enlarged(scale));
        }
    }
}
