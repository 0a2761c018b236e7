//! The player's generals along the top. Past ten, the more there are, the less of each is shown.

mod member;

use game_engine::Drag;
use sanguopai_schema::General;
use sheetbake_types::Id;

use super::{layout::ROSTER, lesson};
use crate::view::prelude::*;

const CARD_WIDTH: i32 = 76;
const MOST_WIDE_CARDS: usize = 8;
const MOST_CARDS: usize = 10;
const MOST_STANDARDS: usize = 13;
const MOST_NAMED_TILES: usize = 16;
const MOST_FIGURED_TILES: usize = 24;
const TILE: i32 = picture::TILE + 2 * EDGE;
const NARROWEST_TILE: i32 = 18;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// A portrait at twice its size, with the name and figure on it.
    Card,
    /// A portrait with the name and figure under it.
    Standard,
    /// A face with the name and figure beside it.
    NamedTile,
    /// A face with the figure at its foot.
    FiguredTile,
    /// A face, with a strip in the figure's colour.
    Tile,
}

/// Where the open page of the row stands.
struct Row {
    style: Style,
    /// Each with its place in the whole row.
    cells: Vec<(usize, Rect)>,
    pager: Pager<Paged>,
}

impl Row {
    fn of(scene: Scene) -> Self {
        let most = 2 * (ROSTER.width / NARROWEST_TILE) as usize;
        // Empty slots are not worth a second page.
        let slots =
            scene.view.slots().min(most).max(scene.animation.roster.members(scene.view).len());
        let (mut area, mut places) = (ROSTER, slots.max(1));
        if slots > most {
            area.cut_right(PAGER_WIDTH);
            places = 2 * (area.width / NARROWEST_TILE) as usize;
        }
        let first = places * scene.context.menus.pages.open(Paged::Roster, slots.div_ceil(places));
        let (style, cells) = arrange(area, places);
        let pager = Pager { list: Paged::Roster, items: slots, per_page: places };
        Self { style, cells: (first..slots).zip(cells).collect(), pager }
    }
}

/// Where a general stands, if it is on show.
pub fn place_of(scene: Scene, general: Id<General>) -> Option<Rect> {
    let members = scene.animation.roster.members(scene.view);
    let place = members.iter().position(|member| member.general.id == general)?;
    Row::of(scene).cells.into_iter().find(|cell| cell.0 == place).map(|cell| cell.1)
}

/// How far to the right the generals reach.
pub fn reach(scene: Scene) -> i32 {
    let held = Row::of(scene).cells.into_iter().filter(|cell| cell.0 < scene.view.generals().len());
    held.map(|cell| cell.1.right()).max().unwrap_or(0)
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    let Row { style, mut cells, pager } = Row::of(scene);
    let corner = { ROSTER }.cut_right(PAGER_WIDTH);
    scene.context.paged(ui, pager, corner.centered(PAGER_WIDTH, BUTTON_HEIGHT));
    let (mut members, lesson) =
        (scene.animation.roster.members(scene.view), lesson::covered(scene));
    // While every slot is empty, they all make way for a lesson.
    if let Some(lesson) = lesson.filter(|_| members.is_empty() && style == Style::Card) {
        let beside = ROSTER.left(lesson.x - ROSTER.x - GAP);
        cells = beside.grid(cells.len(), 1, GAP).enumerate().collect();
    }
    let carried =
        ui.drag().and_then(|Drag { carried, over, offset }| Some((moving(carried, over)?, offset)));
    // The others make way for one who is carried.
    if let Some(((from, to), _)) = carried.filter(|&((from, to), _)| from.max(to) < members.len()) {
        let member = members.remove(from);
        members.insert(to, member);
    }
    for &(place, cell) in &cells {
        match members.get(place) {
            Some(_)
                if let Some(((_, to), _)) = carried
                    && to == place =>
            {
                ui.fill_rounded(picture_place(style, cell), SHADOW);
                ui.outline(picture_place(style, cell), GOLD);
            }
            Some(&member) => member::draw(ui, scene, (style, cell), member, carried.is_some()),
            // A lesson would cut it in half.
            None if lesson.is_some_and(|lesson| lesson.overlaps(cell)) => {}
            None => vacant(ui, scene, picture_place(style, cell)),
        }
        // While one is carried, each cell stands for its slot, whoever is shown in it.
        if carried.is_some() && place < members.len() {
            ui.spot(spot(cell, place).self_explanatory());
        }
    }
}

/// The general that the mouse carries, over everything else.
pub fn draw_carried(ui: &mut Ui<Action>, scene: Scene) {
    let Some(Drag { carried: Action::Open(Dialog::Detail(Subject::Held(slot))), offset, .. }) =
        ui.drag()
    else {
        return;
    };
    let (row, members) = (Row::of(scene), scene.animation.roster.members(scene.view));
    if let Some((&(_, cell), &member)) =
        row.cells.iter().find(|it| it.0 == slot).zip(members.get(slot))
    {
        ui.start_layer();
        let cell = cell.shifted(offset.x, offset.y).kept_within(CANVAS.inset(GAP));
        member::draw(ui, scene, (row.style, cell), member, true);
    }
}

fn spot(cell: Rect, slot: usize) -> HotSpot<Action> {
    HotSpot::new(cell, Action::inspect(Subject::Held(slot))).draggable(|carried, over| {
        moving(carried, over).map(|(from, to)| Action::Rule(Command::MoveGeneral { from, to }))
    })
}

/// The slots that two of the row's spots stand for.
fn moving(carried: Action, over: Action) -> Option<(usize, usize)> {
    let slot = |action| match action {
        Action::Open(Dialog::Detail(Subject::Held(slot))) => Some(slot),
        _ => None,
    };
    slot(carried).zip(slot(over))
}

fn arrange(area: Rect, places: usize) -> (Style, Vec<Rect>) {
    let columns = places.div_ceil(2);
    if places <= MOST_WIDE_CARDS {
        (Style::Card, area.spread(places, CARD_WIDTH, GAP).collect())
    } else if places <= MOST_CARDS {
        (Style::Card, area.grid(places, 1, 1).collect())
    } else if places <= MOST_STANDARDS {
        (Style::Standard, area.grid(places, 1, 1).collect())
    } else if places <= MOST_NAMED_TILES {
        (Style::NamedTile, area.grid(columns, 2, 2).collect())
    } else if places <= MOST_FIGURED_TILES {
        (Style::FiguredTile, area.grid(columns, 2, 2).collect())
    } else {
        let block = area.centered(area.width.min(columns as i32 * (TILE + 2)), area.height);
        (Style::Tile, block.grid(columns, 2, 0).collect())
    }
}

fn picture_place(style: Style, cell: Rect) -> Rect {
    let side = picture::PORTRAIT + 2 * EDGE;
    match style {
        Style::Card => cell,
        Style::Standard => cell.top(side).centered(side, side),
        Style::NamedTile | Style::FiguredTile => cell.left(TILE).centered(TILE, TILE),
        Style::Tile => cell.centered(cell.width.min(TILE), cell.height - 1),
    }
}

fn vacant(ui: &mut Ui<Action>, scene: Scene, rect: Rect) {
    ui.fill_rounded(rect, SHADOW);
    ui.outline(rect, SHEEN);
    if rect.height == ROSTER.height && rect.width >= picture::PORTRAIT {
        let label = scene.words.get(UiKey::EmptySlot);
        ui.text(TextBox::new(rect, label, faded(PAPER, 0.45)).centered());
    }
    ui.note(rect, scene.words.get(UiKey::EmptySlotHelp));
}
