//! Backdrops, and what moves by itself in front of them.

use game_engine::motion::particles;
use game_host::screens::prelude::*;
use sanguopai_schema::Campaign;

use super::Context;

const EMBERS: u32 = 46;

/// A picture of the `scenes` folder.
pub fn backdrop<A>(ui: &mut Ui<A>, name: &str) {
    ui.sprite(Sprite::named(&format!("scenes/{name}")), CANVAS, 1);
}

/// What stands behind the menus.
pub fn menu_backdrop() -> Sprite {
    Sprite::named("scenes/title")
}

/// Shows a campaign's backdrop through `window`, from its centre.
pub fn campaign<A>(ui: &mut Ui<A>, window: Rect, campaign: &Campaign) {
    match campaign.backdrop {
        Some(cell) => {
            let whole = Sprite::named(&sanguopai_schema::pictures::BACKDROP.name(cell));
            ui.sprite(whole.cropped_to(window), window, 1);
        }
        None => ui.tile(widgets::ui_picture("wall"), window),
    }
}

/// Darkens the foot of a picture for the words on it, with a soft upper edge.
pub fn shade<A>(ui: &mut Ui<A>, height: i32) {
    for fade in [0, 3, 6] {
        ui.fill(CANVAS.top(height + fade).shifted(0, CANVAS.height - height - fade), SHADOW);
    }
}

pub fn embers<A>(ui: &mut Ui<A>, context: Context) {
    if !context.preferences.reduced_motion {
        particles::drift(ui, particles::EMBER, EMBERS, CANVAS, context.clock);
    }
}

/// An arrow that bobs above `target`.
pub fn pointer<A>(ui: &mut Ui<A>, context: Context, target: Rect) {
    let is_up = !context.preferences.reduced_motion && context.clock.fract() < 0.5;
    widgets::emblem(ui, "pointer_down", target.top(0).shifted(0, -5 - i32::from(is_up)));
}
