//! Passing effects on the field, and washes over the whole of it.

use super::*;
use crate::arena::effect::Effect;

impl Scene<'_> {
    pub(super) fn effect<A>(&self, ui: &mut Ui<A>, effect: Effect, progress: f32) {
        match effect {
            Effect::Strip { figure, at, scale, turn, tint } => {
                self.put(ui, figure.at(progress), at, Look { scale, turn, tint, ..Look::PLAIN });
            }
            Effect::Ray { figure, from, to, scale } => {
                let link = (figure.strip.height() as f32 * scale - 1.0).max(2.0);
                let links = (from.distance(to) / link).ceil();
                let tint = faded(UNTINTED, 1.0 - ease_in(progress));
                let look = Look { scale, turn: (to - from).to_angle(), tint, ..Look::PLAIN };
                for n in 0..links as usize {
                    let at = from.lerp(to, (n as f32 + 0.5) / links);
                    self.put(ui, figure.strip.frame(n + (progress * 4.0) as usize), at, look);
                }
            }
            Effect::Ripple { at, radius, color } => {
                let radius = (radius * ease_out(progress)) as i32;
                ui.ring(self.camera.show(at), radius, 2, faded(color, 1.0 - progress));
            }
            Effect::Afterimage { at, heading } => {
                let tint = faded(ICE, 0.3 * (1.0 - progress));
                let look = Look { is_flipped: heading.x < 0.0, tint, ..Look::PLAIN };
                self.put(ui, self.hero_sprite(self.hero_figure().silhouette(), true), at, look);
            }
        }
    }

    /// Red at the screen's edges after a wound, and faintly at the last point of health.
    pub(super) fn vignette<A>(&self, ui: &mut Ui<A>, wound: f32) {
        let hero = self.run.player();
        let is_dying = hero.health == 1 && hero.max_health > 1;
        let strength = wound.max(if is_dying { 0.25 + 0.2 * self.pulse(1.0) } else { 0.0 });
        if strength > 0.0 && !self.has_reduced_motion {
            for width in [3, 7, 12, 18, 26, 36] {
                ui.border(CANVAS, width, faded(SEAL, 0.13 * strength));
            }
        }
    }

    /// The field darkens around a fallen hero.
    pub(super) fn darken<A>(&self, ui: &mut Ui<A>, seconds: f32) {
        ui.fill(CANVAS, faded(VEIL, 0.8 * ease_out(seconds)));
    }
}
