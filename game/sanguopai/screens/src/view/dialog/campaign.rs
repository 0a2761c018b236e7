//! A campaign's opening, over its backdrop, and the line-up of its enemies.

use std::ops::Range;

use sanguopai_schema::Campaign;

use crate::view::{picture::FRAMED, prelude::*};

pub const LINE_UP_HEIGHT: i32 = FRAMED + LINE + 2;
const NAME: Rect = Rect::new(0, 14, 640, 48);
const STORY_WIDTH: i32 = 560;
const WIDEST_STAGE: i32 = 122;

/// Each campaign with its stages.
pub fn all(scene: Scene) -> Vec<(&'static Campaign, Range<usize>)> {
    let stages = Vec::from_iter(0..scene.view.stage_count());
    let id = |&stage: &usize| scene.view.opponent_at(stage).enemy.campaign;
    let with_row = |run: &[usize]| {
        Some((scene.words.content.campaigns.get(id(&run[0]))?, run[0]..run[0] + run.len()))
    };
    stages.chunk_by(|one, next| id(one) == id(next)).filter_map(with_row).collect()
}

pub fn draw(ui: &mut Ui<Action>, scene: Scene, stage: usize) {
    let words = scene.words;
    ui.start_dialog();
    let mut room = CANVAS.inset(2 * GAP);
    let mut foot = room.cut_bottom(BUTTON_HEIGHT);
    if let Some((campaign, stages)) = all(scene).into_iter().find(|it| it.1.contains(&stage)) {
        scenery::campaign(ui, CANVAS, campaign);
        let name = TextBox::new(NAME, words.pick(campaign.name), GOLD).centered().enlarged(3);
        ui.text(name.shadowed(INK));

        let row = room.cut_bottom(LINE_UP_HEIGHT + 2 * GAP).top(LINE_UP_HEIGHT);
        room.cut_bottom(3 * GAP);
        let (history, rules) = (words.pick(campaign.history), boss_rules(scene, stages.clone()));
        let mut story = |words: &str| {
            let height = text::height(words, STORY_WIDTH).min(6 * LINE);
            room.cut_bottom(height + GAP).top(height).centered(STORY_WIDTH, height)
        };
        let (rules_place, history_place) = (story(&rules), story(history));
        scenery::shade(ui, CANVAS.height - history_place.y + 2 * GAP);
        ui.text(TextBox::new(history_place, history, PAPER).centered().shadowed(INK));
        ui.text(TextBox::new(rules_place, rules, FLAME).centered().shadowed(INK).abridged());
        line_up(ui, scene, row, stages);
    }
    page::close_button(ui, words, foot.cut_right(BUTTON_WIDTH));
}

fn boss_rules(scene: Scene, stages: Range<usize>) -> String {
    let words = scene.words;
    let rules = stages.filter_map(|stage| {
        let opponent = scene.view.opponent_at(stage);
        let rule = words.skill(opponent.boss_rule?);
        Some(words.labelled(words.pick(opponent.enemy.name), &rule))
    });
    Vec::from_iter(rules).join("\n")
}

/// The holders of `stages`, in a row of [`LINE_UP_HEIGHT`]: beaten, next and still to come.
pub fn line_up(ui: &mut Ui<Action>, scene: Scene, row: Rect, stages: Range<usize>) {
    let words = scene.words;
    let width = (row.width / stages.len().max(1) as i32).clamp(FRAMED, WIDEST_STAGE);
    let name = |stage| words.pick(scene.view.opponent_at(stage).enemy.name);
    let have_names = stages.clone().all(|stage| text::width(name(stage)) + GAP <= width);
    let have_captions = width * stages.len() as i32 <= row.width;
    for (mut cell, stage) in row.spread(stages.len(), width, 0).zip(stages.clone()) {
        let opponent = scene.view.opponent_at(stage);
        let portrait = cell.cut_top(FRAMED).centered(FRAMED, FRAMED);
        if stage + 1 < stages.end {
            let road = Rect::new(portrait.right(), portrait.center().y, width - FRAMED, 2);
            for dash in road.inset_by(2, 0).grid((road.width / 7) as usize, 1, 3) {
                ui.fill(dash, if stage < scene.stage() { GOLD } else { ASH });
            }
        }
        picture::framed(ui, portrait, Pictured::Enemy(opponent.enemy, words.content));
        let corner = Rect::new(portrait.right() - 2, portrait.y + 4, 0, 0);
        let mut ink = PAPER;
        if stage < scene.stage() {
            ui.fill(portrait, INK.with_opacity(150));
            widgets::emblem(ui, "tick", corner);
            ink = MIST;
        } else if opponent.boss_rule.is_some() {
            widgets::emblem(ui, "boss", corner);
        }
        if stage == scene.stage() {
            ui.outline(portrait.inset(-1), GOLD);
            scenery::pointer(ui, scene.context, portrait.shifted(0, GAP));
            ink = GOLD;
        }
        if have_captions {
            let caption =
                if have_names { name(stage).into() } else { words.number(opponent.morale) };
            ui.text(TextBox::new(cell, caption, ink).centered().shadowed(INK).abridged());
        }
        let spot = HotSpot::new(portrait, Action::inspect(Subject::Opponent(stage)));
        controls::choice(ui, spot, words.briefing(opponent));
    }
}
