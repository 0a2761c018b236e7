//! The pages that stand in front of a screen.

mod army;
mod bonds;
mod breakdown;
mod campaign;
mod card_picker;
mod chronicle;
mod deck;
mod detail;
mod line_up;
mod pause;
mod route;

use crate::view::prelude::*;

pub fn draw(ui: &mut Ui<Action>, context: Context, run: Option<Scene>, dialog: Dialog) {
    match (dialog, run) {
        (Dialog::Detail(subject), _) => detail::draw(ui, context, run, subject),
        (Dialog::HowToPlay, _) => pause::how_to_play(ui, context),
        (Dialog::Pause, Some(scene)) => pause::draw(ui, scene),
        (Dialog::Abandon, Some(scene)) => pause::abandon(ui, scene),
        (Dialog::Chronicle, Some(scene)) => chronicle::draw(ui, scene),
        (Dialog::Campaign(stage), Some(scene)) => campaign::draw(ui, scene, stage),
        (Dialog::Bonds, Some(scene)) => bonds::draw(ui, scene),
        (Dialog::Breakdown, Some(scene)) => breakdown::draw(ui, scene),
        (Dialog::Deck, Some(scene)) => deck::draw(ui, scene),
        (Dialog::Army, Some(scene)) => army::draw(ui, scene),
        (Dialog::CardPicker(work), Some(scene)) => card_picker::draw(ui, scene, work),
        (Dialog::Route, Some(scene)) => route::draw(ui, scene),
        (_, None) => {}
    }
}
