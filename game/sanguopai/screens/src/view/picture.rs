//! Every picture of a person or a thing is drawn here.

use easy_ext::ext;
use game_common::{Choice, Localized};
use game_engine::assets;
use game_host::screens::prelude::*;
use sanguopai_schema::{Content, Enemy, Faction, General, Rarity, Relic, Scheme, UiKey};

use crate::words::{RowWords, Words};

/// A portrait on a card.
pub const PORTRAIT: i32 = 40;
/// The centre of a portrait, for a crowd.
pub const TILE: i32 = 28;
/// A portrait at twice its size.
pub const LARGE_PORTRAIT: i32 = 80;
pub const ICON: i32 = 16;
/// How thick a frame is.
pub const EDGE: i32 = 3;
/// A portrait in its frame.
pub const FRAMED: i32 = PORTRAIT + 2 * EDGE;
/// The height of the strip that bears a name.
pub const BANNER: i32 = 14;
/// What a crowd shows of a portrait.
const FACE: Rect = Rect::new(6, 4, TILE, TILE);
/// What a face needs with its hat and hair.
const HEAD_WIDTH: i32 = 32;
/// How much of a face may be lost for the sake of a larger picture.
const CHIN: i32 = 8;
const BADGE: i32 = 9;

/// Whom or what a picture shows.
#[derive(Clone, Copy)]
pub enum Pictured {
    General(&'static General),
    /// With the content, as an enemy may borrow a general's portrait.
    Enemy(&'static Enemy, &'static Content),
    Scheme(&'static Scheme),
    Relic(&'static Relic),
}

impl Pictured {
    pub fn name(self) -> Localized {
        match self {
            Self::General(row) => row.name,
            Self::Enemy(row, _) => row.name,
            Self::Scheme(row) => row.name,
            Self::Relic(row) => row.name,
        }
    }

    pub fn sprite(self) -> Sprite {
        // Rows are never freed, so an address names one, and tells it from its reloaded self.
        let portrait = |address: String, portrait| {
            let compose = || Some(sanguopai_schema::pictures::compose(portrait, assets::picture));
            Sprite::of(assets::remembered(&address, compose))
        };
        match self {
            Self::General(row) => portrait(format!("{row:p}"), row.portrait),
            Self::Enemy(row, content) => portrait(format!("{row:p}"), content.portrait_of(row)),
            Self::Scheme(&Scheme { icon, .. }) | Self::Relic(&Relic { icon, .. }) => {
                let name = icon.map(|cell| sanguopai_schema::pictures::ICON.name(cell));
                Sprite::named(name.as_deref().unwrap_or(sanguopai_schema::pictures::UNKNOWN_ICON))
            }
        }
    }

    fn ground(self) -> Sprite {
        let kind = match self {
            Self::General(general) => general.faction.key(),
            Self::Enemy(..) => "enemy",
            Self::Scheme(_) => "scheme",
            Self::Relic(_) => "relic",
        };
        Sprite::named(&format!("ui/ground_{kind}"))
    }

    pub fn color(self) -> Color {
        match self {
            Self::General(general) => faction_color(general.faction),
            Self::Enemy(..) => SEAL_DARK,
            Self::Scheme(_) => TEAL,
            Self::Relic(_) => BRONZE_DARK,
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

pub fn faction_emblem<A>(ui: &mut Ui<A>, area: Rect, faction: Faction) {
    widgets::emblem(ui, &format!("emblem_{}", faction.key()), area);
}

/// The hollow frame of a card, [`EDGE`] thick, to be drawn after what it holds.
pub fn frame<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    let kind = match pictured {
        Pictured::General(general) => general.rarity.key(),
        Pictured::Enemy(enemy, _) if enemy.boss_rule.is_some() => "boss",
        _ => Rarity::Common.key(),
    };
    widgets::panel(ui, &format!("frame_{kind}"), rect, (10, 10));
}

/// A strip in a faction's colour, to be written on in a light ink.
pub fn faction_banner<A>(ui: &mut Ui<A>, rect: Rect, faction: Faction) {
    widgets::panel(ui, &format!("banner_{}", faction.key()), rect, (5, 2));
}

/// The strip that bears a name, with the name on it.
pub fn banner<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured, name: &str) {
    match pictured {
        Pictured::General(general) => faction_banner(ui, rect, general.faction),
        _ => widgets::gauge(ui, rect, 1.0, pictured.color()),
    }
    ui.text(TextBox::new(rect, name, PAPER).centered().shadowed(INK).abridged());
}

/// A picture that fills `rect` together with its frame.
pub fn framed<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    draw(ui, rect.inset(EDGE), pictured);
    frame(ui, rect, pictured);
}

/// The outline of someone or something not yet met, in a square of [`PORTRAIT`].
pub fn silhouette<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    let shape = pictured.sprite();
    let side = PORTRAIT / shape.width().max(1) * shape.width();
    ui.fill(rect, pictured.color());
    ui.fill(rect, SHADOW);
    ui.stretch(shape, rect.centered(side, side), BLACK);
}

/// A person's portrait or a thing's icon on its ground, in a square of [`TILE`], [`PORTRAIT`] or
/// [`LARGE_PORTRAIT`].
pub fn draw<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    let crop = |whole: Sprite| if rect.width < PORTRAIT { whole.part(FACE) } else { whole };
    let scale = (rect.width / PORTRAIT).max(1);
    ui.sprite(crop(pictured.ground()), rect, scale);
    match pictured {
        Pictured::General(_) | Pictured::Enemy(..) => {
            ui.sprite(crop(pictured.sprite()), rect, scale)
        }
        Pictured::Scheme(_) | Pictured::Relic(_) => icon(ui, rect, pictured),
    }
}

/// Fills a rectangle of any shape with a picture, as large as still shows the whole face.
pub fn window<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    let ground = pictured.ground();
    let scale = (rect.width.max(rect.height) + PORTRAIT - 1) / PORTRAIT;
    ui.fill(rect, pictured.color());
    let whole = Rect::new(0, 0, PORTRAIT, PORTRAIT);
    ui.sprite(ground.part(whole.centered(rect.width / scale, rect.height / scale)), rect, scale);
    if let Pictured::Scheme(_) | Pictured::Relic(_) = pictured {
        let side = rect.width.min(rect.height).min(LARGE_PORTRAIT);
        return icon(ui, rect.centered(side, rect.height), pictured);
    }
    let scale = (rect.width / HEAD_WIDTH).min((rect.height + CHIN) / FACE.height).max(1);
    let (columns, rows) = ((rect.width / scale).min(PORTRAIT), (rect.height / scale).min(PORTRAIT));
    // A crop takes a little less from the hat than from the chest.
    let top = (PORTRAIT - rows) * 2 / 5;
    let shown = Rect::new((PORTRAIT - columns) / 2, top, columns, rows);
    ui.sprite(pictured.sprite().part(shown), { rect }.cut_bottom(rows * scale), scale);
}

/// A general's faction and rarity, in the upper corners of a portrait.
pub fn badges<A>(ui: &mut Ui<A>, portrait: Rect, general: &General) {
    let mut top = portrait.inset(GAP).top(BADGE);
    faction_emblem(ui, top.cut_left(BADGE), general.faction);
    // The gem's shape tells a rarity without colour.
    widgets::emblem(ui, &format!("gem_{}", general.rarity.key()), top.cut_right(BADGE));
}

/// As large as `rect` holds.
pub fn icon<A>(ui: &mut Ui<A>, rect: Rect, thing: Pictured) {
    ui.sprite(thing.sprite(), rect, rect.width / ICON);
}

#[ext(Pictures)]
pub(in crate::view) impl Words {
    /// What a general or a thing does, or where an enemy is met.
    fn effect(self, pictured: Pictured) -> String {
        match pictured {
            Pictured::General(general) => self.skill(general),
            Pictured::Enemy(enemy, _) => self.campaign(enemy).to_owned(),
            Pictured::Scheme(scheme) => self.scheme(scheme),
            Pictured::Relic(relic) => self.skill(relic),
        }
    }

    /// The name and what it does.
    fn tooltip(self, pictured: Pictured) -> String {
        let name = self.pick(pictured.name());
        let heading = match pictured {
            Pictured::General(general) => return self.summary(general),
            Pictured::Enemy(..) => name.into(),
            Pictured::Scheme(_) => self.labelled(&self.get(UiKey::Scheme), name),
            Pictured::Relic(_) => self.labelled(&self.get(UiKey::Relic), name),
        };
        format!("{heading}\n{}", self.effect(pictured))
    }
}
