//! Every picture of a person or a thing is drawn here.

use easy_ext::ext;
use game_common::{Choice, Localized};
use game_engine::assets;
use game_host::screens::prelude::*;
use sanguopai_rules::Training;
use sanguopai_schema::{
    Content, Edit, Enemy, Faction, General, HasSkill, Inscription, Lord, Rarity, Relic, Reward,
    Scheme, UiKey,
    describe::{edit_text, formation_text, inscription_text},
};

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
/// The point of a portrait that stays in view however it is cropped.
const NOSE: Point = Point::new(20, 19);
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
    Lord(&'static Lord, &'static Content),
    /// At the level that its text should speak of.
    Formation(Training),
    Edit(&'static Edit),
    Inscription(&'static Inscription),
    Reward(&'static Reward),
}

impl Pictured {
    pub fn name(self) -> Localized {
        match self {
            Self::General(row) => row.name,
            Self::Enemy(row, _) => row.name,
            Self::Scheme(row) => row.name,
            Self::Relic(row) => row.name,
            Self::Lord(row, _) => row.name,
            Self::Formation(it) => it.formation.name,
            Self::Edit(row) => row.name,
            Self::Inscription(row) => row.name,
            Self::Reward(row) => row.name,
        }
    }

    /// A person has a portrait, and a thing an icon.
    fn is_person(self) -> bool {
        matches!(self, Self::General(_) | Self::Enemy(..) | Self::Lord(..))
    }

    pub fn sprite(self) -> Sprite {
        // Rows are never freed, so an address names one, and tells it from its reloaded self.
        let portrait = |address: String, portrait| {
            let compose = || Some(sanguopai_schema::pictures::compose(portrait, assets::picture));
            Sprite::of(assets::remembered(&address, compose))
        };
        let icon = |cell: Option<_>| {
            let name = cell.map(|cell| sanguopai_schema::pictures::ICON.name(cell));
            Sprite::named(name.as_deref().unwrap_or(sanguopai_schema::pictures::UNKNOWN_ICON))
        };
        match self {
            Self::General(row) => portrait(format!("{row:p}"), row.portrait),
            Self::Enemy(row, content) => portrait(format!("{row:p}"), content.portrait_of(row)),
            Self::Lord(row, content) => portrait(format!("{row:p}"), content.portrait_of_lord(row)),
            Self::Scheme(row) => icon(row.icon),
            Self::Relic(row) => icon(row.icon),
            Self::Formation(it) => icon(it.formation.icon),
            Self::Edit(row) => icon(row.icon),
            Self::Inscription(row) => icon(row.icon),
            Self::Reward(row) => icon(row.icon),
        }
    }

    fn ground(self) -> Sprite {
        let kind = match self {
            Self::General(general) => general.faction.key(),
            Self::Enemy(..) => "enemy",
            Self::Scheme(_) => "scheme",
            Self::Relic(_) | Self::Lord(..) | Self::Reward(_) => "relic",
            // These borrow the ground of the faction whose colour they have.
            Self::Formation(_) => Faction::Wei.key(),
            Self::Edit(_) => Faction::Wu.key(),
            Self::Inscription(_) => Faction::Qun.key(),
        };
        Sprite::named(&format!("ui/ground_{kind}"))
    }

    pub fn color(self) -> Color {
        match self {
            Self::General(general) => faction_color(general.faction),
            Self::Enemy(..) => SEAL_DARK,
            Self::Scheme(_) => TEAL,
            Self::Relic(_) | Self::Lord(..) | Self::Reward(_) => BRONZE_DARK,
            Self::Formation(_) => INDIGO,
            Self::Edit(_) => SEAL,
            Self::Inscription(_) => PLUM,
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
        Pictured::Enemy(enemy, _) if enemy.is_boss() => "boss",
        Pictured::Lord(..) => Rarity::Legendary.key(),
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

/// The outline of someone or something not yet met, in a square of [`PORTRAIT`] or larger.
pub fn silhouette<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    let shape = pictured.sprite();
    let side = rect.width / shape.width().max(1) * shape.width();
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
    match pictured.is_person() {
        true => ui.sprite(crop(pictured.sprite()), rect, scale),
        false => icon(ui, rect, pictured),
    }
}

/// As much of a portrait round its face as fills `rect`.
pub fn face<A>(ui: &mut Ui<A>, rect: Rect, person: Pictured, scale: i32) {
    let whole = Rect::new(0, 0, PORTRAIT, PORTRAIT);
    let fit = |length: i32| (length / scale).min(PORTRAIT);
    let cut = Rect::new(NOSE.x, NOSE.y, 0, 0).centered(fit(rect.width), fit(rect.height));
    ui.fill(rect, INK);
    for sprite in [person.ground(), person.sprite()] {
        let place = rect.centered(cut.width * scale, cut.height * scale);
        ui.stretch(sprite.part(cut.kept_within(whole)), place, UNTINTED);
    }
}

/// Fills a rectangle of any shape with a picture, as large as still shows the whole face.
pub fn window<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured) {
    window_at_most(ui, rect, pictured, i32::MAX);
}

/// Like [`window`], with a portrait enlarged no more than `largest` times.
pub fn window_at_most<A>(ui: &mut Ui<A>, rect: Rect, pictured: Pictured, largest: i32) {
    let ground = pictured.ground();
    let scale = (rect.width.max(rect.height) + PORTRAIT - 1) / PORTRAIT;
    ui.fill(rect, pictured.color());
    let whole = Rect::new(0, 0, PORTRAIT, PORTRAIT);
    ui.sprite(ground.part(whole.centered(rect.width / scale, rect.height / scale)), rect, scale);
    if !pictured.is_person() {
        let side = rect.width.min(rect.height).min(LARGE_PORTRAIT);
        return icon(ui, rect.centered(side, rect.height), pictured);
    }
    let scale = (rect.width / HEAD_WIDTH).min((rect.height + CHIN) / FACE.height).clamp(1, largest);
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
            Pictured::Lord(lord, _) => self.lord(lord),
            Pictured::Formation(it) => {
                formation_text(self.content, it.formation, it.level, self.lang)
            }
            Pictured::Edit(edit) => edit_text(self.content, edit, self.lang),
            Pictured::Inscription(row) => inscription_text(self.content, row, self.lang),
            Pictured::Reward(reward) => self.skill(reward),
        }
    }

    /// The name, and a formation's level with it.
    fn title(self, pictured: Pictured) -> String {
        match pictured {
            Pictured::Formation(training) if training.level > 0 => self.training(training),
            _ => self.pick(pictured.name()).into(),
        }
    }

    /// What sort of person or thing it is.
    fn sort(self, pictured: Pictured) -> String {
        self.get(match pictured {
            Pictured::General(general) => return self.kind(general),
            Pictured::Enemy(enemy, _) => return self.campaign(enemy).into(),
            Pictured::Scheme(_) => UiKey::Scheme,
            Pictured::Relic(_) => UiKey::Relic,
            Pictured::Lord(..) => UiKey::Lord,
            Pictured::Formation(_) => UiKey::Formation,
            Pictured::Edit(_) => UiKey::Edit,
            Pictured::Inscription(_) => UiKey::Inscription,
            Pictured::Reward(_) => UiKey::Reward,
        })
    }

    /// The name and what it does.
    fn tooltip(self, pictured: Pictured) -> String {
        let heading = match pictured {
            Pictured::General(general) => return self.summary(general, general.skill()),
            Pictured::Enemy(..) => self.title(pictured),
            _ => self.labelled(&self.sort(pictured), &self.title(pictured)),
        };
        format!("{heading}\n{}", self.effect(pictured))
    }
}
