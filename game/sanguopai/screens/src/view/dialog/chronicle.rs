//! The map: the campaigns along their route, and the enemies of the one being fought.

use std::{f32::consts::TAU, ops::Range};

use sanguopai_schema::Campaign;

use super::{campaign, line_up};
use crate::view::{
    picture::{EDGE, TILE},
    prelude::*,
};

const HEADER: Rect = Rect::new(3, 2, 634, BUTTON_HEIGHT);
/// Where a town can stand with its boss above it.
const LAND: Rect = Rect::new(50, 72, 540, 196);
const SILK: Rect = Rect::new(8, 30, 624, 256);
const LINE_UP: Rect = Rect::new(6, 297, 628, line_up::HEIGHT);
const TOWN_HEIGHT: i32 = 22;
const HEAD: i32 = TILE + 2 * EDGE;
const PLATE_MARGIN: Point = Point::new(4, 2);
const WIDEST_NAME: i32 = 76;
const ROUTE_STEP: f32 = 8.0;
/// How many endless stages are shown, from the current one on.
const ENDLESS_AHEAD: usize = 5;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let (words, now) = (scene.words, scene.stage());
    ui.start_dialog();
    scenery::backdrop(ui, "map");
    let mut header = HEADER;
    widgets::plaque(ui, header.cut_left(BUTTON_WIDTH), words.get(UiKey::Chronicle));
    page::close_button(ui, words, header.cut_right(BUTTON_WIDTH));
    ui.text(TextBox::new(header, words.get(UiKey::ChronicleLegend), BAMBOO).centered());

    let campaigns = campaign::all(scene);
    let towns = campaigns.iter().enumerate().map(|(at, it)| site(it.0, at, campaigns.len()));
    let towns = Vec::from_iter(towns);
    for (leg, (_, stages)) in towns.windows(2).zip(&campaigns) {
        route(ui, leg[0], leg[1], stages.end <= now);
    }
    let mut taken = Vec::from_iter(towns.iter().map(|&at| landmark(at)));
    for (&at, (row, stages)) in towns.iter().zip(&campaigns) {
        let plate = name_plate(words.pick(row.name), landmark(at), &taken);
        taken.push(plate);
        town(ui, scene, landmark(at), plate, row, stages);
    }
    let current = campaigns.into_iter().map(|it| it.1).find(|stages| stages.contains(&now));
    line_up::draw(ui, scene, LINE_UP, current.unwrap_or(now..now + ENDLESS_AHEAD));
}

/// A campaign with no position in the workbook is put on a wavy line from west to east.
fn site(campaign: &Campaign, number: usize, count: usize) -> Point {
    let along = (number as f32 + 0.5) / count as f32;
    let wave = (number as f32 * TAU / 3.0).sin() * 0.45 + 0.5;
    let x = campaign.map_x.map_or(LAND.x + (along * LAND.width as f32) as i32, i32::from);
    let y = campaign.map_y.map_or(LAND.y + (wave * LAND.height as f32) as i32, i32::from);
    Point::new(x.clamp(LAND.x, LAND.right()), y.clamp(LAND.y, LAND.bottom()))
}

/// A dotted line that bows, so that a way back does not run over the way there.
fn route(ui: &mut Ui<Action>, from: Point, to: Point, is_travelled: bool) {
    let (across, down) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
    let dots = (across.hypot(down) / ROUTE_STEP) as i32;
    for dot in 2..dots - 1 {
        let along = dot as f32 / dots as f32;
        let bow = along * (1.0 - along) * 0.6;
        let (x, y) = (across * along - down * bow, down * along + across * bow);
        let dot = Rect::new(from.x + x as i32, from.y + y as i32, 0, 0);
        ui.fill_rounded(dot.inset(-2), if is_travelled { SEAL } else { WOOD_LIGHT });
    }
}

/// A town together with the portrait above it.
fn landmark(town: Point) -> Rect {
    let height = HEAD + TOWN_HEIGHT;
    Rect::new(town.x - HEAD / 2, town.y + TOWN_HEIGHT / 2 - height, HEAD, height)
}

/// Stands on whichever side of its landmark hides the least.
fn name_plate(name: &str, landmark: Rect, taken: &[Rect]) -> Rect {
    let width = text::width(name).min(WIDEST_NAME);
    let height = text::height(name, width).min(2 * text::LINE);
    let plate = landmark.centered(width, height).inset_by(-PLATE_MARGIN.x, -PLATE_MARGIN.y);
    let sides = [
        Rect { y: landmark.bottom(), ..plate },
        Rect { x: landmark.right() + GAP, ..plate },
        Rect { x: landmark.x - GAP - plate.width, ..plate },
        Rect { y: landmark.y - GAP - plate.height, ..plate },
    ];
    let hidden = |side: &Rect| {
        let covered: i32 = taken.iter().map(|&other| shared_area(*side, other)).sum();
        covered - shared_area(*side, SILK)
    };
    sides.into_iter().min_by_key(hidden).unwrap_or(plate)
}

fn shared_area(one: Rect, other: Rect) -> i32 {
    let shared = one.clipped_to(other);
    shared.width.max(0) * shared.height.max(0)
}

fn town(
    ui: &mut Ui<Action>,
    scene: Scene,
    landmark: Rect,
    plate: Rect,
    row: &Campaign,
    stages: &Range<usize>,
) {
    let (words, now) = (scene.words, scene.stage());
    let (marker, face, ink) = match () {
        () if stages.end <= now => ("map_done", JADE_DARK, BAMBOO),
        () if stages.contains(&now) => ("map_current", SEAL, PAPER),
        () => ("map_ahead", WOOD, BAMBOO),
    };
    let head = landmark.top(HEAD);
    let boss = scene.view.opponent_at(stages.end - 1).enemy;
    picture::framed(ui, head, Pictured::Enemy(boss, words.content));
    if stages.end <= now {
        ui.fill(head, SHADOW);
    } else if stages.contains(&now) {
        scenery::pointer(ui, scene.context, head);
    }
    widgets::emblem(ui, marker, Rect::new(head.right() - 1, head.bottom() - 3, 0, 0));

    widgets::raised_panel(ui, plate, face);
    let label = plate.inset_by(PLATE_MARGIN.x, PLATE_MARGIN.y);
    ui.text(TextBox::new(label, words.pick(row.name), ink).centered().abridged());
    let (x, y) = (landmark.x.min(plate.x), landmark.y.min(plate.y));
    let (right, bottom) =
        (landmark.right().max(plate.right()), landmark.bottom().max(plate.bottom()));
    let whole = Rect::new(x, y, right - x, bottom - y);
    let spot = HotSpot::new(whole, Action::Open(Dialog::Campaign(stages.start)));
    let is_highlighted = ui.spot(spot.with_tooltip(words.pick(row.history).into()));
    widgets::focus_ring(ui, plate, is_highlighted);
    widgets::focus_ring(ui, head, is_highlighted);
}
