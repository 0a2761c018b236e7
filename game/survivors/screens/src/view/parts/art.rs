//! The game's pictures, and the colours of its rarities.

use game_common::Kind;
use game_host::screens::prelude::*;
use sheetbake_types::Text;
use survivors_schema::Rarity;
pub use survivors_schema::pictures::{CHARACTER, ENEMY, PLACE, PORTRAIT, TILES};

pub const ICON: i32 = 24;
/// The side of a small picture of the `hud` folder.
pub const MARK: i32 = 12;
/// The tint of what is locked or gone.
pub const DIMMED: Color = ASH;
const FRAMES_A_SECOND: f32 = 6.0;

pub fn named(name: &str) -> Sprite {
    Sprite::named(&format!("survivors/{name}"))
}

/// The picture that a row's cell names.
pub fn of(kind: Kind, cell: Text) -> Sprite {
    Sprite::named(&kind.name(cell))
}

pub fn icon(cell: Text) -> Sprite {
    of(survivors_schema::pictures::ICON, cell)
}

pub fn mark(name: &str) -> Sprite {
    named(&format!("hud/{name}"))
}

/// The number of the frame that an animation has reached.
pub fn frame_at(seconds: f32) -> usize {
    (seconds * FRAMES_A_SECOND) as usize
}

/// A small picture and a figure, centred together.
pub fn counter<A>(ui: &mut Ui<A>, area: Rect, mark_name: &str, figure: String, ink: Color) {
    let width = (MARK + 1 + text::width(&figure)).min(area.width);
    let mut room = area.centered(width, area.height);
    ui.sprite(mark(mark_name), room.cut_left(MARK), 1);
    ui.text(TextBox::new(room, figure, ink).middle().flush_right().shadowed(INK).abridged());
}

pub fn ground(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Common => WOOD_LIGHT,
        Rarity::Rare => INDIGO,
        Rarity::Exotic => PLUM,
    }
}

pub fn frame<A>(ui: &mut Ui<A>, rect: Rect, rarity: Rarity) {
    let name = match rarity {
        Rarity::Common => "frame_common",
        Rarity::Rare => "frame_rare",
        Rarity::Exotic => "frame_legendary",
    };
    widgets::panel(ui, name, rect, (10, 10));
}
