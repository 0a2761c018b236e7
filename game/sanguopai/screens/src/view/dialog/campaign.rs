//! A campaign's opening, over its backdrop, with its bosses and the line-up of its enemies.

use std::ops::Range;

use sanguopai_schema::Campaign;

use super::line_up;
use crate::view::prelude::*;

const NAME: Rect = Rect::new(0, 14, 640, 48);
const STORY_WIDTH: i32 = 560;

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

        let row = room.cut_bottom(line_up::HEIGHT + 2 * GAP).top(line_up::HEIGHT);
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
        line_up::draw(ui, scene, row, stages);
    }
    page::close_button(ui, words, foot.cut_right(BUTTON_WIDTH));
}

fn boss_rules(scene: Scene, stages: Range<usize>) -> String {
    let words = scene.words;
    let rules = stages
        .map(|stage| scene.view.opponent_at(stage))
        .filter(|it| it.enemy.is_boss())
        .map(|boss| {
            let rules = Vec::from_iter(boss.boss_rules().map(|rule| words.skill(rule)));
            words.labelled(words.pick(boss.enemy.name), &rules.join(" / "))
        });
    Vec::from_iter(rules).join("\n")
}
