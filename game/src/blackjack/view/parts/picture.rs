//! Every picture of a person or a thing is drawn here.

use sanguopai_schema::{
    Choice, Localized,
    sanguopai::{Enemy, Faction, General, Rarity, Relic, Scheme},
};
use sanguopai_tables::CONTENT;
use sheetbake_types::{Row, Text};

use crate::{
    blackjack::{
        view::parts::{GAP, art},
        words::Words,
    },
    engine::{Color, Rect, Sprite, TextBox, Ui, assets, palette::*},
};

/// A portrait on a card.
pub const PORTRAIT: i32 = 40;
/// The centre of a portrait, for a crowd.
pub const TILE: i32 = 28;
/// A portrait at twice its size.
pub const LARGE_PORTRAIT: i32 = 80;
pub const ICON: i32 = 16;
/// What a crowd shows of a portrait.
const FACE: Rect = Rect::new(6, 4, TILE, TILE);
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

    pub fn sprite(self) -> Sprite {
        let portrait = |table: &str, id: Text, portrait| {
            let compose = || Some(sanguopai_art::compose(portrait, assets::picture));
            Sprite::of(assets::remembered(&format!("{table}:{id}"), compose))
        };
        match self {
            Self::General(row) => portrait(General::TABLE, row.key(), row.portrait),
            Self::Enemy(row) => portrait(Enemy::TABLE, row.key(), CONTENT.portrait_of(row)),
            Self::Scheme(&Scheme { icon, .. }) | Self::Relic(&Relic { icon, .. }) => {
                let name = icon.map(|cell| sanguopai_art::ICON.name(cell));
                Sprite::named(name.as_deref().unwrap_or(sanguopai_art::UNKNOWN_ICON))
            }
        }
    }

    fn ground(self) -> Sprite {
        let kind = match self {
            Self::General(general) => general.faction.key(),
            Self::Enemy(_) => "enemy",
            Self::Scheme(_) => "scheme",
            Self::Relic(_) => "relic",
        };
        Sprite::named(&format!("ui/ground_{kind}"))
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

/// A person's portrait or a thing's icon on its ground, in a square of [`TILE`], [`PORTRAIT`] or
/// [`LARGE_PORTRAIT`].
pub fn draw<A>(ui: &mut Ui<A>, rect: Rect, likeness: Likeness) {
    let crop = |whole: Sprite| if rect.width < PORTRAIT { whole.part(FACE) } else { whole };
    let scale = (rect.width / PORTRAIT).max(1);
    ui.sprite(crop(likeness.ground()), rect, scale);
    match likeness {
        Likeness::General(_) | Likeness::Enemy(_) => {
            ui.sprite(crop(likeness.sprite()), rect, scale)
        }
        Likeness::Scheme(_) | Likeness::Relic(_) => icon(ui, rect, likeness),
    }
}

/// As large as `rect` holds.
pub fn icon<A>(ui: &mut Ui<A>, rect: Rect, thing: Likeness) {
    ui.sprite(thing.sprite(), rect, rect.width / ICON);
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
