//! The log and its scroll bar.

use game_engine::Scroll;
use rpg_master::Kind;

use crate::window::{
    log::{Author, Log},
    view::prelude::*,
};

/// The room that the scroll bar needs to the right of the log.
pub const BAR_ROOM: i32 = 16;
const BAR_WIDTH: i32 = 12;
const SHORTEST_THUMB: i32 = 8;
/// Earlier turns are dimmed, so that the latest is easy to find.
const EARLIER_OPACITY: u8 = 150;

pub fn draw(ui: &mut Ui<Action>, words: Words, log: &Log) {
    let (mut room, shown) = (log.area, log.shown());
    // The board is covered, or its grain would look like strokes of the writing.
    widgets::sunken_panel(ui, Rect { width: room.width + BAR_ROOM - 2, ..room }.inset_by(-4, -3));
    for (at, row) in shown.clone().zip(&log.rows()[shown.clone()]) {
        room.cut_top(if at == shown.start { 0 } else { row.gap });
        let mut line = room.cut_top(LINE);
        let opacity = if log.is_latest(at) { u8::MAX } else { EARLIER_OPACITY };
        if row.author == Author::Player {
            ui.fill_rounded(line.inset_by(-2, 0), WOOD.with_opacity(opacity));
        }
        ui.text(TextBox::new(line, &row.text, ink(row.author).with_opacity(opacity)));
        if row.author == Author::Master(Kind::Title) {
            line.cut_left(text::width(&row.text) + 6);
            ui.fill(line.centered(line.width, 1), BRONZE_DARK.with_opacity(opacity));
        }
    }
    if shown.len() < log.rows().len() {
        scroll_bar(ui, words, log);
    }
}

fn ink(author: Author) -> Color {
    match author {
        Author::Master(Kind::Title | Kind::Reward) => GOLD,
        Author::Master(Kind::Scene | Kind::Map) => PAPER,
        Author::Master(Kind::Speech) => SKY,
        Author::Master(Kind::Hit) => JADE_LIGHT,
        Author::Master(Kind::Harm) => FLAME,
        Author::Master(Kind::Hint | Kind::Summary) => BAMBOO_DARK,
        Author::Master(Kind::Roll) | Author::Program => MIST,
        Author::Player => BAMBOO,
    }
}

fn scroll_bar(ui: &mut Ui<Action>, words: Words, log: &Log) {
    let (area, shown) = (log.area, log.shown());
    let mut track = Rect::new(area.right() + BAR_ROOM - BAR_WIDTH, area.y, BAR_WIDTH, area.height);
    let arrows = [
        (track.cut_top(LINE), -1, "▲", if shown.start > 0 { BAMBOO_DARK } else { ASH }),
        (track.cut_bottom(LINE), 1, "▼", if log.has_more() { GOLD } else { ASH }),
    ];
    let track = track.inset_by(3, 1);
    ui.fill_rounded(track, WOOD);
    let (rows, hidden) = (log.rows().len() as i32, (log.rows().len() - shown.len()) as i32);
    let height = (track.height * shown.len() as i32 / rows).max(SHORTEST_THUMB);
    let down = (track.height - height) * shown.start as i32 / hidden;
    widgets::raised_panel(ui, track.top(height).shifted(0, down).inset_by(-1, 0), BRONZE);
    for (rect, pages, arrow, ink) in arrows {
        ui.text(TextBox::new(rect, arrow, ink).centered());
        let spot = HotSpot::new(rect, Action::Scroll(Scroll::Pages(pages)));
        controls::choice(ui, spot, words.get(UiKey::ScrollHelp));
    }
}
