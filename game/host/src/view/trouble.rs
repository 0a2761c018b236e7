//! Tells the player what is wrong with a file, and what happens to it.

use crate::{
    GuestAction, Request,
    screens::{Words, prelude::*},
    storage::{Notice, Trouble},
};

const WIDTH: i32 = 440;
const TALLEST: i32 = 320;
/// What the board, its heading and the scroll take.
const SIDE_TRIM: i32 = 50;
const END_TRIM: i32 = 96;
const NOT_SAVED: Rect = Rect::new(0, 0, 80, 17);

pub fn notice<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, notice: &Notice) {
    let (path, explanation) = (notice.path.display().to_string(), words.trouble(notice));
    let is_of_rows = matches!(notice.trouble, Trouble::Retired(_));
    let lines = text::height(format!("{path}\n{explanation}").trim_start(), WIDTH - SIDE_TRIM);
    let heading = if is_of_rows { CommonKey::RetiredHeading } else { CommonKey::SaveTrouble };
    let page =
        Page::dialog(ui, WIDTH, (lines + END_TRIM).min(TALLEST)).headed(ui, words.get(heading));
    let body = page.closable(ui, words).body;
    let mut room = widgets::scroll(ui, body);
    if !is_of_rows {
        let height = text::height(&path, room.width).min(TALLEST / 3);
        ui.text(TextBox::new(room.cut_top(height + 2 * GAP), path, SEAL_DARK).abridged());
    }
    ui.text(TextBox::new(room, explanation, INK).abridged());
}

/// Stays for as long as saving fails.
pub fn not_saved<A: GuestAction>(ui: &mut Ui<A>, words: Words<()>, corner: Point) {
    let badge = NOT_SAVED.shifted(corner.x, corner.y);
    ui.start_overlay(badge);
    widgets::raised_panel(ui, badge, FLAME);
    ui.text(TextBox::new(badge, words.get(CommonKey::NotSaved), INK).centered());
    let spot = HotSpot::new(badge, Request::ExplainFailedWrite.into());
    controls::choice(ui, spot, words.get(CommonKey::SaveTrouble));
}
