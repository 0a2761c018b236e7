//! Every picture of a person or a thing is drawn here.

use sanguopai_schema::{
    Localized,
    sanguopai::{Enemy, Faction, General, Rarity, Relic, Scheme},
};

use crate::{
    blackjack::{
        view::parts::{GAP, art},
        words::Words,
    },
    engine::{Color, Rect, TextBox, Ui, palette::*},
};

/// A portrait on a card.
pub const PORTRAIT: i32 = 40;
/// The centre of a portrait, for a crowd.
pub const TILE: i32 = 28;
/// A portrait at twice its size.
pub const LARGE_PORTRAIT: i32 = 80;
pub const ICON: i32 = 16;
const LARGEST_SEAL_SCALE: i32 = 5;
/// A name needs this much room beside a picture.
const NARROWEST_NAME: i32 = 36;

/// Whom or what a picture shows.
#[derive(Clone, Copy)]
pub enum Likeness {
    General(&'static General),
    Enemy(&'static Enemy),
    Scheme(&'static Scheme),
    Relic(&'static Relic),
}

impl Likeness {
    pub fn name(self) -> Localized {
        match self {
            Self::General(row) => row.name,
            Self::Enemy(row) => row.name,
            Self::Scheme(row) => row.name,
            Self::Relic(row) => row.name,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::General(general) => faction_color(general.faction),
            Self::Enemy(_) => SEAL_DARK,
            Self::Scheme(_) => JADE_DARK,
            Self::Relic(_) => BRONZE,
        }
    }

    /// The colour of the frame round its card.
    pub fn frame(self) -> Color {
        match self {
            Self::General(general) => rarity_marks(general.rarity).0,
            _ => WOOD_LIGHT,
        }
    }
}

pub fn faction_color(faction: Faction) -> Color {
    match faction {
        Faction::Wei => INDIGO,
        Faction::Shu => JADE,
        Faction::Wu => SEAL,
        Faction::Qun => PLUM,
    }
}

/// The colour of a card's frame, and how many gems say the same without colour.
fn rarity_marks(rarity: Rarity) -> (Color, usize) {
    match rarity {
        Rarity::Common => (WOOD_LIGHT, 1),
        Rarity::Uncommon => (JADE_LIGHT, 2),
        Rarity::Rare => (FLAME, 3),
        Rarity::Legendary => (GOLD, 4),
    }
}

pub fn gems<A>(ui: &mut Ui<A>, area: Rect, rarity: Rarity) {
    for place in area.spread(rarity_marks(rarity).1, art::GEM.width(), 1) {
        ui.stamp(art::GEM, place, 1, SEAL);
    }
}

/// A person's portrait or a thing's icon, in a square of [`TILE`], [`PORTRAIT`] or [`LARGE_PORTRAIT`].
pub fn draw<A>(ui: &mut Ui<A>, rect: Rect, likeness: Likeness) {
    match likeness {
        Likeness::General(_) | Likeness::Enemy(_) => portrait(ui, rect, likeness),
        Likeness::Scheme(_) | Likeness::Relic(_) => {
            let side = rect.width / ICON * ICON;
            icon(ui, rect.centered(side, side), likeness);
        }
    }
}

fn portrait<A>(ui: &mut Ui<A>, rect: Rect, person: Likeness) {
    seal(ui, rect, person);
    if rect.width >= PORTRAIT {
        ui.outline(rect.inset(2), SHEEN);
    }
}

/// `rect` is a whole multiple of [`ICON`].
pub fn icon<A>(ui: &mut Ui<A>, rect: Rect, thing: Likeness) {
    seal(ui, rect, thing);
    ui.outline(rect, SHEEN);
}

/// The first character of the Chinese name, in every language: it serves as a picture.
fn seal<A>(ui: &mut Ui<A>, rect: Rect, likeness: Likeness) {
    ui.fill(rect, likeness.color());
    let character: String = likeness.name().zh.chars().take(1).collect();
    ui.text(TextBox::new(rect.inset(1), character, PAPER).centered().enlarged(LARGEST_SEAL_SCALE));
}

/// A framed picture of this `side`, with `caption` beside it if there is room.
pub fn tag<A>(ui: &mut Ui<A>, rect: Rect, likeness: Likeness, side: i32, caption: &str) {
    ui.fill_rounded(rect, likeness.frame());
    let mut room = rect.inset(1);
    ui.fill(room, WOOD_DARK);
    if room.width - side < NARROWEST_NAME {
        return draw(ui, room.centered(side, side), likeness);
    }
    let margin = if room.width - side > 2 * NARROWEST_NAME { GAP } else { 0 };
    draw(ui, room.cut_left(side + margin).centered(side, side), likeness);
    ui.text(TextBox::new(room, caption, PAPER).centered().abridged());
}

impl Words {
    /// The name and what it does.
    pub(in crate::blackjack::view) fn tooltip(self, likeness: Likeness) -> String {
        let effect = match likeness {
            Likeness::General(general) => return self.summary(general),
            Likeness::Enemy(enemy) => self.campaign(enemy).to_owned(),
            Likeness::Scheme(scheme) => self.scheme(scheme),
            Likeness::Relic(relic) => self.skill(relic),
        };
        format!("{}\n{effect}", self.pick(likeness.name()))
    }
}
