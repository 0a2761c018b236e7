//! The screens of a run: the battle, the market and the ending.

mod battle;
pub mod breakdown;
mod cards;
mod deck_change;
mod effects;
mod ending;
mod enemy_panel;
mod entrance;
mod formations;
mod goods;
mod layout;
pub mod lesson;
mod market;
mod player_panel;
mod pops;
mod roster;
pub mod standing;
pub mod table;

use crate::{animation::Effect, view::prelude::*};

const RECOIL: i32 = 3;

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    if scene.session.is_over() {
        ending::draw(ui, scene);
    } else {
        // The backdrop does not shake, or its edges would show.
        backdrop(ui, scene);
        scenery::embers(ui, scene.context);
        ui.displaced(scene.animation.shake.offset(), |ui| panels(ui, scene));
    }
    effects::draw(ui, scene);
    roster::draw_carried(ui, scene);
}

fn backdrop(ui: &mut Ui<Action>, scene: Scene) {
    match scene.words.content.campaigns.get(scene.view.enemy().campaign) {
        _ if scene.is_market() => scenery::backdrop(ui, "market"),
        Some(campaign) => scenery::campaign(ui, CANVAS, campaign),
        None => widgets::planks(ui),
    }
}

fn panels(ui: &mut Ui<Action>, scene: Scene) {
    roster::draw(ui, scene);
    player_panel::draw(ui, scene);
    let mut right = layout::RIGHT_COLUMN;
    goods::tray(ui, scene, &mut right);
    let recoil =
        motion::pixels(RECOIL, motion::leap(scene.animation.effects.progress(&Effect::Recoil)));
    ui.displaced(Point::new(recoil, 0), |ui| enemy_panel::draw(ui, scene, right));
    goods::schemes(ui, scene);
    goods::army_and_deck(ui, scene);
    if scene.is_market() {
        market::draw(ui, scene);
    } else {
        battle::draw(ui, scene);
    }
}
