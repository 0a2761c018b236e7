//! War banners, which stand for people: a surname on a faction's colour.

use sanguopai_schema::{
    Localized,
    sanguopai::{Faction, Rarity},
};

use super::art::{GEM, TOOTH};
use crate::engine::{Color, Rect, TextBox, Ui, palette::*};

pub const ENEMY_COLOR: Color = SEAL_DARK;
const LARGEST_SURNAME: i32 = 5;

pub fn faction_color(faction: Faction) -> Color {
    match faction {
        Faction::Wei => INDIGO,
        Faction::Shu => JADE,
        Faction::Wu => SEAL,
        Faction::Qun => PLUM,
    }
}

/// The colour of a card's frame, and how many gems say the same without colour.
pub fn rarity_marks(rarity: Rarity) -> (Color, usize) {
    match rarity {
        Rarity::Common => (WOOD_LIGHT, 1),
        Rarity::Uncommon => (JADE_LIGHT, 2),
        Rarity::Rare => (FLAME, 3),
        Rarity::Legendary => (GOLD, 4),
    }
}

pub fn gems<A>(ui: &mut Ui<A>, area: Rect, rarity: Rarity) {
    for place in area.spread(rarity_marks(rarity).1, GEM.width(), 1) {
        ui.stamp(GEM, place, 1, SEAL);
    }
}

pub fn draw<A>(ui: &mut Ui<A>, mut rect: Rect, name: Localized, color: Color) {
    let rod = rect.cut_top(2);
    ui.fill(rod, BRONZE);
    let mut cloth = rect.inset_by(2, 0);
    let fringe = cloth.cut_bottom(TOOTH.height());
    surname(ui, cloth, name, color);
    ui.fill(cloth.top(1), SHADOW);
    ui.outline(cloth.inset(2), BRONZE);
    for tooth in fringe.spread((fringe.width / TOOTH.width()) as usize, TOOTH.width(), 0) {
        ui.stamp(TOOTH, tooth, 1, GOLD);
    }
}

/// The Chinese surname, as large as fits, in every language: it serves as a picture.
pub fn surname<A>(ui: &mut Ui<A>, cloth: Rect, name: Localized, color: Color) {
    ui.fill(cloth, color);
    let surname: String = name.zh.chars().take(1).collect();
    ui.text(TextBox::new(cloth.inset(2), surname, PAPER).centered().enlarged(LARGEST_SURNAME));
}
