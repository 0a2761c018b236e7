//! Finds the texts that do not fit the boxes that their game names for them.

use std::cell::OnceCell;

use game_common::{
    Authored, TextRow,
    checks::rooms::{BoxedText, Ruler},
    texts::lines::SPACE_WIDTH,
};
use sheetbake_types::{Finding, Slip, message};
use ttf_parser::Face;

use crate::player_text::Font;

/// The size at which the game draws its font, in pixels.
const EM: f32 = 12.0;
/// How many characters a message quotes of what is lost.
const QUOTED: usize = 30;

pub fn check(content: &impl Authored, font: &Font) -> Vec<Finding> {
    check_texts(&|ruler| content.boxed_texts(ruler), font)
}

/// Not generic, so that it is compiled once, and optimised, in this crate.
fn check_texts(texts: &dyn Fn(Ruler) -> Vec<BoxedText>, font: &Font) -> Vec<Finding> {
    let Some(face) = font.face() else { return Vec::new() };
    // The font is slow to search, and wrapping asks for each character many times.
    let known = vec![OnceCell::new(); usize::from(u16::MAX)];
    let ruler = Ruler(&|character| match known.get(character as usize) {
        Some(width) => *width.get_or_init(|| advance(&face, character)),
        None => advance(&face, character),
    });
    texts(ruler).iter().filter_map(|text| cut_off(text, ruler)).collect()
}

fn advance(face: &Face, character: char) -> i32 {
    if character == ' ' {
        return SPACE_WIDTH;
    }
    let units = face.glyph_hor_advance(face.glyph_index(character).unwrap_or_default());
    (f32::from(units.unwrap_or(0)) * EM / f32::from(face.units_per_em())).round() as i32
}

fn cut_off(boxed: &BoxedText, ruler: Ruler) -> Option<Finding> {
    let BoxedText { table, position, column, tag, text, room } = *boxed;
    let lines = ruler.wrap(text, room.width);
    let first_lost = lines.get(room.lines)?;
    let lost = &text[first_lost.as_ptr().addr() - text.as_ptr().addr()..];
    let mut quote = String::from_iter(lost.chars().take(QUOTED)).replace('\n', " ");
    quote.extend(lost.chars().nth(QUOTED).map(|_| '…'));
    let (needed, shown, excess) = (lines.len(), room.lines, lost.chars().count());
    let message = message!(
        "this text takes {needed} lines where its box on screen has {shown}, so it is cut off at \"{quote}\"",
        "這段文字需要 {needed} 行，畫面上的位置只有 {shown} 行，所以會在「{quote}」被截斷"
    );
    let help = message!("shorten it by about {excess} characters", "請縮短大約 {excess} 個字元");
    let mut finding = column.in_language(tag).finding::<TextRow>(position, message);
    finding.table = table;
    Some(finding.with_help(help).into_slip(Slip::CutOff))
}
