//! The holders of some stages in a row: beaten, next and still to come, and where the road forks.

use std::{cmp::Ordering, ops::Range};

use sanguopai_rules::Opponent;

use crate::view::{
    picture::{FRAMED, ICON, TILE},
    prelude::*,
};

pub const HEIGHT: i32 = FRAMED + LINE + 2;
const WIDEST_STAGE: i32 = 122;
const HEAD: i32 = TILE + 2 * EDGE;

pub fn draw(ui: &mut Ui<Action>, scene: Scene, row: Rect, stages: Range<usize>) {
    let words = scene.words;
    let width = (row.width / stages.len().max(1) as i32).clamp(FRAMED, WIDEST_STAGE);
    let name = |stage| words.pick(scene.view.opponent_at(stage).enemy.name);
    let have_names = stages.clone().all(|stage| text::width(name(stage)) + GAP <= width);
    let have_captions = width * stages.len() as i32 <= row.width;
    let cells = Vec::from_iter(row.spread(stages.len(), width, 0).zip(stages));
    for leg in cells.windows(2) {
        let [from, to] = [leg[0].0, leg[1].0].map(|cell| cell.top(FRAMED).center());
        let road = Rect::new(from.x, from.y, to.x - from.x, 2);
        for dash in road.grid((road.width / 7) as usize, 1, 3) {
            ui.fill(dash, if leg[0].1 < scene.stage() { GOLD } else { ASH });
        }
    }
    for (mut cell, stage) in cells {
        let (opponent, top) = (scene.view.opponent_at(stage), cell.cut_top(FRAMED));
        let fork = scene.view.routes_at(stage).filter(|_| stage > scene.view.stage());
        match fork {
            Some(routes) => two(ui, scene, top, routes, stage),
            None => one(ui, scene, top.centered(FRAMED, FRAMED), opponent, stage),
        }
        if stage == scene.stage() {
            scenery::pointer(ui, scene.context, top.shifted(0, GAP));
        }
        let ink = match stage.cmp(&scene.stage()) {
            Ordering::Less => MIST,
            Ordering::Equal => GOLD,
            Ordering::Greater => PAPER,
        };
        if have_captions {
            let caption = match fork {
                Some(_) if have_names => words.get(UiKey::Route),
                None if have_names => name(stage).into(),
                _ => words.number(opponent.morale),
            };
            ui.text(TextBox::new(cell, caption, ink).centered().shadowed(INK).abridged());
        }
    }
}

fn one(ui: &mut Ui<Action>, scene: Scene, portrait: Rect, opponent: Opponent, stage: usize) {
    let words = scene.words;
    let pool = words.content.enemies.iter().filter(|it| it.order == opponent.enemy.order);
    let others = Vec::from_iter(pool.filter(|it| it.id != opponent.enemy.id).map(|it| it.name));
    // Those who were not drawn lie under it, like the rest of a pack.
    for depth in (1..=others.len().min(2) as i32).rev() {
        widgets::raised_panel(ui, portrait.shifted(2 * depth, -2 * depth), WOOD_LIGHT);
    }
    picture::framed(ui, portrait, Pictured::Enemy(opponent.enemy, words.content));
    let corner = Rect::new(portrait.right() - 2, portrait.y + 4, 0, 0);
    if stage < scene.stage() {
        ui.fill(portrait, INK.with_opacity(150));
        widgets::emblem(ui, "tick", corner);
    } else if opponent.enemy.is_boss() {
        widgets::emblem(ui, "boss", corner);
    }
    if stage == scene.stage() {
        ui.outline(portrait.inset(-1), GOLD);
    }
    let others =
        words.list(others.into_iter()).map(|names| words.fill(UiKey::OtherHolders, &[&names]));
    let spot = HotSpot::new(portrait, Action::inspect(Subject::Opponent(stage)));
    controls::choice(ui, spot, with_line(scene.briefing(opponent), others));
}

/// One a little above the other, each with its reward.
fn two(ui: &mut Ui<Action>, scene: Scene, room: Rect, routes: [Opponent; 2], stage: usize) {
    for (place, (column, opponent)) in room.spread(2, HEAD, 2).zip(routes).enumerate() {
        let head = column.top(HEAD).shifted(0, place as i32 * (FRAMED - HEAD));
        picture::framed(ui, head, Pictured::Enemy(opponent.enemy, scene.words.content));
        if let Some(reward) = opponent.reward {
            let y = if place == 0 { column.bottom() - ICON } else { column.y };
            picture::icon(ui, Rect { y, ..column.centered(ICON, ICON) }, Pictured::Reward(reward));
        }
        let spot = HotSpot::new(head, Action::inspect(Subject::Route { stage, place }));
        controls::choice(ui, spot, scene.briefing(opponent));
    }
}
