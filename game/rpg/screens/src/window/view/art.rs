//! The game's pictures, and the small parts that are made of them.

use game_host::screens::prelude::*;
use rpg_schema::{Monster, Npc, Place, Race, pictures as kinds};

/// The side of a face or a monster.
pub const FACE: i32 = 32;
/// The side of a small picture of the `hud` folder.
pub const MARK: i32 = 12;

pub fn named(name: &str) -> Sprite {
    Sprite::named(&format!("rpg/{name}"))
}

pub fn mark(name: &str) -> Sprite {
    named(&format!("hud/{name}"))
}

pub fn hero(race: &Race) -> Sprite {
    Sprite::named(&kinds::FACE.name(race.face))
}

pub fn person(npc: &Npc) -> Sprite {
    Sprite::named(&kinds::FACE.name(npc.face))
}

pub fn monster(monster: &Monster) -> Sprite {
    Sprite::named(&kinds::MONSTER.name(monster.picture))
}

pub fn scene(place: &Place) -> Sprite {
    Sprite::named(&kinds::SCENE.name(place.scene))
}

/// Draws a face in the centre of `area`, with a frame of two pixels around it.
pub fn framed_face<A>(ui: &mut Ui<A>, face: Sprite, area: Rect, scale: i32) {
    let rect = area.centered(FACE * scale, FACE * scale);
    ui.fill_rounded(rect.inset(-2), BRONZE);
    ui.fill(rect.inset(-1), INK);
    ui.fill(rect, JADE_DARK);
    ui.sprite(face, rect, scale);
}

/// The ground of something that can be chosen, which is lighter while it is highlighted.
pub fn choice_ground<A>(ui: &mut Ui<A>, rect: Rect, ground: Color, is_highlighted: bool) {
    widgets::raised_panel(ui, rect, if is_highlighted { WOOD_LIGHT } else { ground });
}

/// A small picture with words after it. Takes what they fill from the left of `row`.
pub fn caption<A>(ui: &mut Ui<A>, row: &mut Rect, name: &str, words: String, ink: Color) -> Rect {
    let whole = row.cut_left((MARK + 2 + text::width(&words)).min(row.width));
    let mut room = whole;
    ui.sprite(mark(name), room.cut_left(MARK + 2).left(MARK), 1);
    ui.text(TextBox::new(room, words, ink).middle().abridged());
    whole
}
