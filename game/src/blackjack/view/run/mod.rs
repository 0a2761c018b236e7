//! The screens of a run: the battle, the market and the ending.

mod battle;
pub mod breakdown;
mod ending;
mod enemy_panel;
mod goods;
mod layout;
pub mod lesson;
mod market;
mod player_panel;
mod roster;
pub mod table;

use super::Scene;
use crate::{
    blackjack::Action,
    engine::{Ui, widgets},
};

pub fn draw(ui: &mut Ui<Action>, scene: Scene) {
    if scene.session.is_over() {
        return ending::draw(ui, scene);
    }
    widgets::planks(ui);
    roster::draw(ui, scene);
    player_panel::draw(ui, scene);
    let mut right = layout::RIGHT_COLUMN;
    goods::relics(ui, scene, &mut right);
    enemy_panel::draw(ui, scene, right);
    goods::schemes(ui, scene);
    if scene.is_market() {
        market::draw(ui, scene);
    } else {
        battle::draw(ui, scene);
    }
}
