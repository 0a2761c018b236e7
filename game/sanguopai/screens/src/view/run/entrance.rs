//! The banner that names the enemy before the first card, and a boss's rule with it.

use super::layout::TABLE;
use crate::view::prelude::*;

const SIDE: i32 = picture::LARGE_PORTRAIT + 2 * EDGE;
const SLIDE: i32 = 70;

pub fn draw(ui: &mut Ui<Action>, scene: Scene, progress: f32) {
    let (words, enemy) = (scene.words, scene.view.enemy());
    let rule = words.boss_rule(enemy);
    let progress = if scene.has_reduced_motion() { 0.5 } else { progress };
    let open = ease_out(span(progress, 0.0, 0.15)) - ease_in(span(progress, 0.88, 1.0));
    let band = TABLE.centered(TABLE.width, pixels(SIDE + 4 * GAP, open));
    ui.start_layer();
    ui.fill(band, if rule.is_some() { SEAL_DARK } else { INK });
    ui.outline(band, GOLD);
    if band.height < SIDE {
        return;
    }
    let way = pixels(SLIDE, 1.0 - ease_out(span(progress, 0.0, 0.3)));
    let mut room = band.centered(band.width - 12 * GAP, SIDE);
    picture::framed(ui, room.cut_left(SIDE).shifted(way, 0), Pictured::Enemy(enemy, words.content));
    room.cut_left(2 * GAP);
    let (heading, story) =
        rule.unwrap_or_else(|| (scene.campaign(scene.stage()), scene.threshold(scene.stage())));
    ui.text(TextBox::new(room.cut_top(LINE), heading, BAMBOO).centered().abridged());
    let name = TextBox::new(room.cut_top(3 * LINE - 2), words.pick(enemy.name), GOLD);
    ui.text(name.centered().enlarged(3).shadowed(INK).abridged());
    ui.text(TextBox::new(room.inset_by(0, -1), story, PAPER).centered().abridged());
}
