//! Names the formations that the hand makes.

use sanguopai_rules::{Source, Training};
use sanguopai_schema::Formation;
use sheetbake_types::Id;

use super::layout::{HAND, TABLE};
use crate::view::{picture::ICON, prelude::*};

const RIBBON_HEIGHT: i32 = ICON + 2;
const BANNER_HEIGHT: i32 = 2 * ICON + 4 * GAP;

/// Those in the score on show.
pub fn made(scene: Scene) -> Vec<Training> {
    let steps = scene.animation.score.steps();
    let scores =
        |it: &Training| steps.iter().any(|step| step.source == Source::Formation(it.formation.id));
    scene.view.trained_formations().filter(scores).collect()
}

/// A ribbon for each, side by side in the middle of `room`. Those that do not fit lose their names.
pub fn ribbons(ui: &mut Ui<Action>, scene: Scene, room: Rect) {
    let made = made(scene);
    let width = |name: &str| ICON + text::width(name) + 3 * GAP;
    let mut names = Vec::from_iter(made.iter().map(|&it| scene.words.training(it)));
    let all = |names: &[String]| names.iter().map(|name| width(name) + GAP).sum::<i32>() - GAP;
    for at in (0..names.len()).rev() {
        if all(&names) > room.width {
            names[at].clear();
        }
    }
    let mut row = room.centered(all(&names), RIBBON_HEIGHT);
    for (training, name) in made.into_iter().zip(names) {
        let mut ribbon = row.cut_left(width(&name) + GAP).left(width(&name));
        widgets::raised_panel(ui, ribbon, INDIGO);
        ui.outline(ribbon, GOLD);
        picture::icon(ui, ribbon.cut_left(ICON + 2 * GAP), Pictured::Formation(training));
        ui.text(TextBox::new(ribbon, name, GOLD).middle().shadowed(INK));
    }
}

/// A banner that opens across the hand as its formation is scored.
pub fn unfurl(ui: &mut Ui<Action>, scene: Scene, formation: Id<Formation>, progress: f32) {
    let Some(training) = scene.view.trained_formations().find(|it| it.formation.id == formation)
    else {
        return;
    };
    let progress = if scene.has_reduced_motion() { 0.5 } else { progress };
    let open = ease_out(span(progress, 0.0, 0.2)) - ease_in(span(progress, 0.85, 1.0));
    let name = scene.words.training(training);
    let width = (2 * (ICON + text::width(&name)) + 10 * GAP).min(TABLE.width);
    let banner = HAND.centered(pixels(width, open), BANNER_HEIGHT);
    ui.start_layer();
    widgets::raised_panel(ui, banner, INDIGO);
    ui.outline(banner.inset(1), GOLD);
    if open > 0.95 {
        let mut room = HAND.centered(width, BANNER_HEIGHT).inset(2 * GAP);
        picture::icon(ui, room.cut_left(2 * ICON), Pictured::Formation(training));
        ui.text(TextBox::new(room, name, GOLD).centered().enlarged(2).shadowed(INK));
    }
}
