//! The world as an SVG: each place's scene on its square of the grid, joined by its exits.

mod label;
mod mark;
mod scenes;

use game_common::Lang;
use game_workbooks::Gallery;
use rpg_schema::{Content, Direction, Place};

use self::{mark::Mark, scenes::Scenes};

/// Beside the pages.
pub const FOLDER: &str = "maps";

type Point = (i32, i32);

/// From one square of the grid to the next.
const PITCH: Point = (122, 96);
/// A place's card: its scene at half size, over its name.
const CARD: Point = (96, 70);
const SCENE_HEIGHT: i32 = 36;
const MARGIN: i32 = 28;
const KEY_HEIGHT: i32 = 44;
const KEY_PITCH: i32 = 160;

const PAPER: &str = "#f1e6cc";
const CARD_PAPER: &str = "#fffaf0";
const INK: &str = "#3b2a1e";
const ROAD: &str = "#a58252";

pub fn file(lang: Lang) -> &'static str {
    match lang {
        Lang::Zh => "zh.svg",
        Lang::En | Lang::Added(_) => "en.svg",
    }
}

/// The name and bytes of the map in each language.
pub fn files(content: &Content, gallery: &Gallery) -> Vec<(String, Vec<u8>)> {
    let scenes = &Scenes::new(content, gallery);
    Lang::ALL.map(|lang| (file(lang).into(), draw(content, scenes, lang).into_bytes())).into()
}

fn draw(content: &Content, scenes: &Scenes, lang: Lang) -> String {
    let map = Map::new(content, scenes, lang);
    let centres = || content.places.iter().map(|place| map.centre(place));
    let right = centres().map(|(x, _)| x + CARD.0 / 2).max().unwrap_or(0);
    let bottom = centres().map(|(_, y)| y + CARD.1 / 2).max().unwrap_or(0);
    let width = right.max(MARGIN + KEY_PITCH * Mark::KEY.len() as i32) + MARGIN;
    let height = bottom + KEY_HEIGHT + MARGIN;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="'Noto Sans CJK TC','Microsoft JhengHei','PingFang TC',sans-serif" fill="{INK}">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>"#),
        format!(
            r#"<rect x="8" y="8" width="{}" height="{}" rx="6" fill="none" stroke="{ROAD}"/>"#,
            width - 16,
            height - 16
        ),
    ];
    parts.extend(scenes.definitions.iter().cloned());
    parts.extend(map.exits().map(|(from, way, to)| map.road(from, way, to)));
    parts.extend(content.places.iter().map(|place| map.card(place)));
    parts.extend(map.locks());
    let key = Mark::KEY.iter().zip(0..);
    parts.extend(key.map(|(mark, at)| {
        mark.explain((MARGIN + 10 + at * KEY_PITCH, bottom + KEY_HEIGHT - 6), lang)
    }));
    parts.join("\n") + "\n</svg>\n"
}

struct Map<'a> {
    content: &'a Content,
    lang: Lang,
    /// The square at the top left.
    origin: Point,
    scenes: &'a Scenes,
}

impl<'a> Map<'a> {
    fn new(content: &'a Content, scenes: &'a Scenes, lang: Lang) -> Self {
        let least = |of: fn(&Place) -> i32| content.places.iter().map(of).min().unwrap_or(0);
        let origin = (least(|place| place.x), least(|place| place.y));
        Self { content, lang, origin, scenes }
    }

    fn centre(&self, place: &Place) -> Point {
        (
            MARGIN + CARD.0 / 2 + (place.x - self.origin.0) * PITCH.0,
            MARGIN + CARD.1 / 2 + (place.y - self.origin.1) * PITCH.1,
        )
    }

    /// A way and its way back count as one.
    fn exits(&self) -> impl Iterator<Item = (&Place, Direction, &Place)> {
        let all = self.content.places.iter().flat_map(move |from| {
            from.exits()
                .filter_map(move |(way, to)| Some((from, way, self.content.places.get(to)?)))
        });
        all.filter(|(from, _, to)| from.id < to.id || to.exits().all(|(_, back)| back != from.id))
    }

    /// Stairs are dotted.
    fn road(&self, from: &Place, way: Direction, to: &Place) -> String {
        let ((x1, y1), (x2, y2)) = (self.centre(from), self.centre(to));
        let is_stair = matches!(way, Direction::Up | Direction::Down);
        let dots = if is_stair { r#" stroke-dasharray="3 3""# } else { "" };
        format!(r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{ROAD}" stroke-width="6"{dots}/>"#)
    }

    fn card(&self, place: &Place) -> String {
        let ((x, y), (width, height)) = (self.centre(place), CARD);
        let (left, top) = (x - width / 2, y - height / 2);
        let frame =
            format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="2""#);
        let scene = self.scenes.number_of(place);
        let mut card = format!(
            r##"{frame} fill="{CARD_PAPER}"/><use href="#scene{scene}" x="{left}" y="{top}"/>{frame} fill="none" stroke="{INK}" stroke-width="1.5"/>"##
        );
        card += &label::draw(place.name.get(self.lang), (x, y + SCENE_HEIGHT / 2), width - 6);
        for (mark, at) in Mark::of(self.content, place).iter().zip(0..) {
            card += &mark.draw((left + width - 4 - at * 21, top + 2));
        }
        card
    }

    /// Each stands halfway along its road.
    fn locks(&self) -> impl Iterator<Item = String> {
        self.content.locks.iter().filter_map(|lock| {
            let from = self.content.places.get(lock.place)?;
            let to = self.content.places.get(from.exit(lock.direction)?)?;
            let ((x1, y1), (x2, y2)) = (self.centre(from), self.centre(to));
            Some(Mark::Lock.draw((x1.midpoint(x2), y1.midpoint(y2))))
        })
    }
}
