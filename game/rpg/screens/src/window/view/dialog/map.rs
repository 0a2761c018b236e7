//! The places visited: all of them in small, and those around one of them with their names.

use rpg_rules::Adventure;
use rpg_schema::{Place, Step};
use sheetbake_types::Id;

use crate::window::view::prelude::*;

const SIDE_WIDTH: i32 = 130;
const OVERVIEW_HEIGHT: i32 = 160;
const LARGEST_DOT_STEP: i32 = 14;
/// How many squares of the map are seen with names, across and down.
const SEEN: Point = Point::new(5, 6);
const LABEL: Point = Point::new(82, 32);
const UNKNOWN: &str = "?";

/// What the hero knows of the land.
struct KnownMap<'a> {
    words: Words,
    adventure: &'a Adventure,
    visited: Vec<&'static Place>,
    /// Those visited, and those that an exit of theirs leads to.
    places: Vec<&'static Place>,
    ways: Vec<[&'static Place; 2]>,
    goals: Vec<Id<Place>>,
}

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, page: Page) {
    let (words, known) = (game.words, KnownMap::of(game.words, adventure));
    let Page { mut body, buttons } = page.closable(ui, words);
    ui.text(TextBox::new(buttons, words.get(UiKey::MapGuide), MIST).middle());
    let selected = match game.subject {
        Some(Subject::Place(id)) => words.content.places.get(id),
        _ => None,
    };
    let seen = known.squares_around(selected.unwrap_or(adventure.place()));
    let mut side = body.cut_left(SIDE_WIDTH);
    body.cut_left(GAP);
    known.overview(ui, side.cut_top(OVERVIEW_HEIGHT), seen);
    known.legend(ui, side);
    known.detail(ui, body, seen);
}

impl<'a> KnownMap<'a> {
    fn of(words: Words, adventure: &'a Adventure) -> Self {
        let all = words.content.places;
        let visited = adventure.visited();
        let ways =
            Vec::from_iter(visited.iter().flat_map(|&from| {
                from.exits().filter_map(move |(_, to)| Some([from, all.get(to)?]))
            }));
        let known = || visited.iter().chain(ways.iter().flatten());
        let is_known = |place: &&Place| known().any(|it| it.id == place.id);
        let places = all.into_iter().filter(is_known).collect();
        let steps = adventure.quests().into_iter().filter_map(|progress| progress.step);
        let goal =
            |step: &Step| step.place.or_else(|| Some(words.content.npcs.get(step.npc?)?.place));
        Self { words, adventure, visited, places, ways, goals: steps.filter_map(goal).collect() }
    }

    fn has_visited(&self, id: Id<Place>) -> bool {
        self.visited.iter().any(|place| place.id == id)
    }

    /// In squares of the map.
    fn extent(&self) -> Rect {
        let span = |along: fn(&Place) -> i32| {
            let all = || self.places.iter().map(|place| along(place));
            let least = all().min().unwrap_or(0);
            (least, all().max().unwrap_or(0) - least + 1)
        };
        let ((x, width), (y, height)) = (span(|place| place.x), span(|place| place.y));
        Rect::new(x, y, width, height)
    }

    fn squares_around(&self, place: &Place) -> Rect {
        let extent = self.extent();
        let (width, height) = (SEEN.x.min(extent.width), SEEN.y.min(extent.height));
        Rect::new(place.x - width / 2, place.y - height / 2, width, height).kept_within(extent)
    }

    fn overview(&self, ui: &mut Ui<Action>, area: Rect, seen: Rect) {
        widgets::sunken_panel(ui, area);
        let (extent, room) = (self.extent(), area.inset(GAP));
        let step = (room.width / extent.width).min(room.height / extent.height);
        let step = step.clamp(1, LARGEST_DOT_STEP);
        let grid = Grid::of(extent, room, Point::new(step, step));
        self.draw_ways(ui, grid, room, 1);
        for &place in &self.places {
            ui.fill(grid.square(place).inset(step / 4), self.dot_color(place));
        }
        if seen != extent {
            let corner = grid.at(seen.x, seen.y);
            let frame = Rect { width: seen.width * step, height: seen.height * step, ..corner };
            ui.outline(frame, PAPER);
        }
    }

    fn dot_color(&self, place: &Place) -> Color {
        match () {
            () if place.id == self.adventure.place().id => GOLD,
            () if self.goals.contains(&place.id) => FLAME,
            () if !self.has_visited(place.id) => ASH,
            () if place.safe => JADE_LIGHT,
            () => BAMBOO_DARK,
        }
    }

    fn legend(&self, ui: &mut Ui<Action>, mut room: Rect) {
        let (words, all) = (self.words, self.words.content.places);
        let count = words.fill(UiKey::MapSeen, &[&self.visited.len(), &all.len()]);
        ui.text(TextBox::new(room.cut_top(2 * LINE + GAP), count, BAMBOO).centered());
        let marks = [
            ("person", UiKey::MapHere),
            ("quest", UiKey::MapGoal),
            ("shop", UiKey::MapShop),
            ("bed", UiKey::MapInn),
        ];
        for (mark, key) in marks {
            let row = &mut room.cut_top(LINE + GAP).inset_by(2 * GAP, 0);
            art::caption(ui, row, mark, words.get(key), PAPER);
        }
    }

    fn detail(&self, ui: &mut Ui<Action>, area: Rect, seen: Rect) {
        ui.fill_rounded(area, BRONZE_DARK);
        let room = area.inset(1);
        ui.fill(room, BAMBOO_DARK);
        let grid = Grid::of(seen, room, Point::new(room.width / SEEN.x, room.height / SEEN.y));
        self.draw_ways(ui, grid, room, 2);
        for &place in self.places.iter().filter(|it| seen.contains(Point::new(it.x, it.y))) {
            let mut rect = grid.square(place).centered(LABEL.x, LABEL.y);
            let spot = |rect| HotSpot::new(rect, Action::Study(Subject::Place(place.id)));
            if self.has_visited(place.id) {
                self.label(ui, rect, place);
                controls::choice(ui, spot(rect), self.exits(place));
            } else {
                rect = rect.centered(2 * LINE, LINE + 2 * GAP);
                widgets::raised_panel(ui, rect, STONE);
                ui.text(TextBox::new(rect, UNKNOWN, PAPER).centered());
                controls::choice(ui, spot(rect), self.words.get(UiKey::MapUnknown));
            }
            self.badges(ui, rect, place);
        }
    }

    fn label(&self, ui: &mut Ui<Action>, rect: Rect, place: &Place) {
        let is_here = place.id == self.adventure.place().id;
        ui.fill_rounded(rect.inset(if is_here { -3 } else { 0 }), if is_here { SEAL } else { INK });
        let (scene, window) = (art::scene(place), rect.inset(1));
        ui.sprite(scene.cropped_to(window), window, 1);
        ui.fill(window, INK.with_opacity(160));
        let name = self.words.pick(place.name);
        let name = TextBox::new(window.inset(1), name, if is_here { GOLD } else { PAPER });
        ui.text(name.centered().shadowed(INK).abridged());
    }

    fn badges(&self, ui: &mut Ui<Action>, label: Rect, place: &Place) {
        let is_visited = self.has_visited(place.id);
        let mut npcs = self.words.content.npcs.iter();
        let badges = [
            ("person", place.id == self.adventure.place().id),
            ("quest", self.goals.contains(&place.id)),
            ("shop", is_visited && npcs.any(|npc| npc.place == place.id && npc.shop.is_some())),
            ("bed", is_visited && place.inn.is_some()),
        ];
        let mut row = label.top(art::MARK).shifted(-GAP, -7);
        for (mark, _) in badges.into_iter().filter(|&(_, is_shown)| is_shown) {
            let rect = row.cut_left(art::MARK + 1).left(art::MARK);
            ui.fill_rounded(rect, INK);
            ui.sprite(art::mark(mark), rect, 1);
        }
    }

    fn exits(&self, place: &Place) -> String {
        let (words, content) = (self.words, self.words.content);
        let exits = place.exits().filter_map(|(direction, to)| {
            let name = match self.has_visited(to) {
                true => words.pick(content.places.get(to)?.name).into(),
                false => words.get(UiKey::MapUnknown),
            };
            Some(words.labelled(words.pick(content.directions.find(&direction)?.name), &name))
        });
        Vec::from_iter([words.pick(place.name).into()].into_iter().chain(exits)).join("\n")
    }

    /// A way that runs neither across nor down turns a corner.
    fn draw_ways(&self, ui: &mut Ui<Action>, grid: Grid, room: Rect, width: i32) {
        for way in &self.ways {
            let [from, to] = way.map(|place| grid.square(place).center());
            let (left, top) = (from.x.min(to.x), from.y.min(to.y));
            let across = Rect::new(left, from.y, (to.x - from.x).abs(), width);
            let down = Rect::new(to.x, top, width, (to.y - from.y).abs());
            for leg in [across, down] {
                ui.fill(leg.clipped_to(room), WOOD_LIGHT);
            }
        }
    }
}

/// Where the squares of the map fall on the canvas.
#[derive(Clone, Copy)]
struct Grid {
    /// That of the square at 0, 0.
    origin: Rect,
}

impl Grid {
    /// Centres `squares` in `room`.
    fn of(squares: Rect, room: Rect, step: Point) -> Self {
        let block = room.centered(squares.width * step.x, squares.height * step.y);
        let first = Rect::new(block.x, block.y, step.x, step.y);
        Self { origin: first.shifted(-squares.x * step.x, -squares.y * step.y) }
    }

    fn at(self, x: i32, y: i32) -> Rect {
        self.origin.shifted(x * self.origin.width, y * self.origin.height)
    }

    fn square(self, place: &Place) -> Rect {
        self.at(place.x, place.y)
    }
}
