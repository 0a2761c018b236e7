//! The banner that names the enemy before the first card, and a boss's rules with it.

use super::layout::TABLE;
use crate::view::prelude::*;

const SIDE: i32 = picture::LARGE_PORTRAIT + 2 * EDGE;
const STORY_WIDTH: i32 = TABLE.width - SIDE - 14 * GAP;
const SLIDE: i32 = 70;

pub fn draw(ui: &mut Ui<Action>, scene: Scene, progress: f32) {
    let (words, enemy) = (scene.words, scene.view.enemy());
    let opponent = scene.view.opponent();
    let (heading, story) = match words.list(opponent.boss_rules().map(|rule| rule.name)) {
        Some(names) => {
            let rules = Vec::from_iter(opponent.boss_rules().map(|rule| words.skill(rule)));
            (words.fill(UiKey::BossRule, &[&names]), rules.join("\n"))
        }
        None => (scene.campaign(scene.stage()), scene.stands_on(opponent)),
    };
    let height = (4 * LINE + text::height(&story, STORY_WIDTH)).clamp(SIDE, TABLE.height - 4 * GAP);
    let progress = if scene.has_reduced_motion() { 0.5 } else { progress };
    let open = ease_out(span(progress, 0.0, 0.15)) - ease_in(span(progress, 0.88, 1.0));
    let band = TABLE.centered(TABLE.width, pixels(height + 4 * GAP, open));
    ui.start_layer();
    ui.fill(band, if enemy.is_boss() { SEAL_DARK } else { INK });
    ui.outline(band, GOLD);
    if band.height < height {
        return;
    }
    let way = pixels(SLIDE, 1.0 - ease_out(span(progress, 0.0, 0.3)));
    let mut room = band.centered(band.width - 12 * GAP, height);
    picture::framed(
        ui,
        room.cut_left(SIDE).centered(SIDE, SIDE).shifted(way, 0),
        Pictured::Enemy(enemy, words.content),
    );
    room.cut_left(2 * GAP);
    ui.text(TextBox::new(room.cut_top(LINE), heading, BAMBOO).centered().abridged());
    let name = TextBox::new(room.cut_top(3 * LINE - 2), words.pick(enemy.name), GOLD);
    ui.text(name.centered().enlarged(3).shadowed(INK).abridged());
    ui.text(TextBox::new(room.inset_by(0, -1), story, PAPER).centered().abridged());
}
