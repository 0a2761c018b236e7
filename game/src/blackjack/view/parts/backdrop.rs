//! Pictures that fill the canvas, and the embers that drift over them.

use sanguopai_schema::sanguopai::Campaign;

use crate::{
    blackjack::view::Context,
    engine::{CANVAS, Rect, Sprite, Ui, palette::*, widgets},
};

const EMBERS: u32 = 28;
const EMBER_FRAMES: i32 = 4;
const EMBER_SECONDS: f32 = 9.0;
const EMBER_RISE: f32 = 220.0;
const EMBER_DRIFT: f32 = 70.0;

/// A picture of the `scenes` folder.
pub fn scene<A>(ui: &mut Ui<A>, name: &str) {
    ui.sprite(Sprite::named(&format!("scenes/{name}")), CANVAS, 1);
}

/// Shows a campaign's backdrop through `window`, from its centre.
pub fn campaign<A>(ui: &mut Ui<A>, window: Rect, campaign: &Campaign) {
    match campaign.backdrop {
        Some(cell) => {
            let whole = Sprite::named(&sanguopai_art::BACKDROP.name(cell));
            ui.sprite(whole.part(CANVAS.centered(window.width, window.height)), window, 1);
        }
        None => ui.tile(widgets::kit("wall"), window),
    }
}

/// Darkens the foot of a picture for the words on it, with a soft upper edge.
pub fn shade<A>(ui: &mut Ui<A>, height: i32) {
    for fade in [0, 3, 6] {
        ui.fill(CANVAS.top(height + fade).shifted(0, CANVAS.height - height - fade), SHADOW);
    }
}

/// Each ember's place follows from the clock alone.
pub fn embers<A>(ui: &mut Ui<A>, context: Context) {
    if context.preferences.reduced_motion {
        return;
    }
    let sheet = Sprite::named("fx/ember");
    for ember in 0..EMBERS {
        // Multiples of an irrational number scatter evenly.
        let scatter = |step: f32| (ember as f32 * step).fract();
        let age = (context.clock / EMBER_SECONDS * (1.0 + scatter(0.414)) + scatter(0.732)).fract();
        let sway = (context.clock + ember as f32).sin() * 4.0;
        let x = scatter(0.618) * CANVAS.width as f32 + (0.5 - age) * EMBER_DRIFT + sway;
        let y = CANVAS.height as f32 - age * EMBER_RISE * (0.6 + scatter(0.236));
        let frame = sheet.cell(EMBER_FRAMES, 1, (age * EMBER_FRAMES as f32) as i32);
        ui.sprite(frame, Rect::new(x as i32, y as i32, 0, 0), 1);
    }
}
