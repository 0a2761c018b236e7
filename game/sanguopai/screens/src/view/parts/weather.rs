//! What moves in the air by itself.

use game_engine::{CANVAS, Ui, motion::particles};

use crate::view::Context;

const EMBERS: u32 = 46;

pub fn embers<A>(ui: &mut Ui<A>, context: Context) {
    if !context.preferences.reduced_motion {
        particles::drift(ui, particles::EMBER, EMBERS, CANVAS, context.clock);
    }
}
