//! The badges on the map, and their key.

use game_common::Lang;
use rpg_schema::{Content, Place};

use super::{CARD_PAPER, Point};

#[derive(Clone, Copy)]
pub enum Mark {
    Start,
    Safe,
    Shop,
    Dark,
    Lock,
    /// The highest level among the monsters that wander there.
    Wandering(u32),
    /// The same for those that wait there.
    Waiting(u32),
}

impl Mark {
    pub const KEY: [Self; 7] = [
        Self::Start,
        Self::Safe,
        Self::Shop,
        Self::Dark,
        Self::Lock,
        Self::Wandering(1),
        Self::Waiting(1),
    ];

    pub fn of(content: &Content, place: &Place) -> Vec<Self> {
        let strongest = |is_fixed| {
            let here = content.encounters.iter().filter(|it| it.places.contains(&place.id));
            let ids = here.filter(|it| it.is_fixed() == is_fixed).flat_map(|it| it.monsters.iter());
            ids.filter_map(|&id| content.monsters.get(id)).map(|monster| monster.level).max()
        };
        let has_shop = content.npcs.iter().any(|npc| npc.place == place.id && npc.shop.is_some());
        let marks = [
            strongest(true).map(Self::Waiting),
            strongest(false).map(Self::Wandering),
            place.safe.then_some(Self::Safe),
            has_shop.then_some(Self::Shop),
            place.dark.then_some(Self::Dark),
            content.settings.iter().any(|it| it.start == place.id).then_some(Self::Start),
        ];
        marks.into_iter().flatten().collect()
    }

    /// Each has a shape as well as a colour.
    pub fn draw(self, (x, y): Point) -> String {
        let shape = |path| format!(r#"<path d="{path}"/>"#);
        let sign = |text: &str| {
            format!(
                r#"<text y="4" font-size="12" font-weight="bold" text-anchor="middle">{text}</text>"#
            )
        };
        let (colour, figure) = match self {
            Self::Start => (
                "#2b6cb0",
                shape("M0-7 2-2.4 6.7-2.2 3 1 4.1 5.7 0 3.1-4.1 5.7-3 1-6.7-2.2-2-2.4Z"),
            ),
            Self::Safe => ("#3f7d3a", shape("M0-6 6 0H4V5H1V1H-1V5H-4V0H-6Z")),
            Self::Shop => ("#a87400", sign("$")),
            Self::Dark => ("#37335c", shape("M1-6A6 6 0 1 0 6 2A5 5 0 0 1 1-6Z")),
            Self::Lock => {
                ("#3b2a1e", shape("M-5-1H-4V-3A4 4 0 0 1 4-3V-1H5V6H-5ZM-2-1H2V-3A2 2 0 0 0-2-3Z"))
            }
            Self::Wandering(level) => ("#7b6a58", sign(&level.to_string())),
            Self::Waiting(level) => ("#b3261e", sign(&level.to_string())),
        };
        let corner = if matches!(self, Self::Waiting(_)) { 2 } else { 9 };
        format!(
            r#"<g transform="translate({x} {y})" fill="{CARD_PAPER}" fill-rule="evenodd"><rect x="-9" y="-9" width="18" height="18" rx="{corner}" fill="{colour}" stroke="{CARD_PAPER}"/>{figure}</g>"#
        )
    }

    /// Its entry in the key.
    pub fn explain(self, (x, y): Point, lang: Lang) -> String {
        let (zh, en) = match self {
            Self::Start => ("起點", "Start"),
            Self::Safe => ("安全", "Safe"),
            Self::Shop => ("商店", "Shop"),
            Self::Dark => ("黑暗", "Dark"),
            Self::Lock => ("關卡", "Barred exit"),
            Self::Wandering(_) => ("遊蕩怪物的等級", "Wanderers' level"),
            Self::Waiting(_) => ("固定遭遇的等級", "Set fight's level"),
        };
        let words = if lang == Lang::Zh { zh } else { en };
        let text = format!(r#"<text x="{}" y="{}" font-size="14">{words}</text>"#, x + 15, y + 5);
        self.draw((x, y)) + &text
    }
}
