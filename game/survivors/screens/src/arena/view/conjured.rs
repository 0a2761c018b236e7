//! What the actions of cards and evolutions put on the field.

use survivors_rules::{Conjured, Shot, ShotKind};
use survivors_schema::pictures::SHOT;

use super::*;

/// The room that one tongue of flame takes, in square pixels.
const FLAME_ROOM: f32 = 330.0;
const MOST_TONGUES: u32 = 20;
/// The angle that spreads a spiral of points evenly.
const GOLDEN_ANGLE: f32 = 2.4;

impl Scene<'_> {
    pub(super) fn conjured_on_the_ground<A>(&self, ui: &mut Ui<A>) {
        for shot in self.run.shots() {
            let look = Look { tint: fading(shot), ..Look::PLAIN };
            if shot.kind == ShotKind::Conjured(Conjured::Mine) {
                let mine = self.art.named(SHOT, "mine").looping(self.clock_of(shot.id));
                self.put(ui, mine, shot.at, look);
            } else if shot.kind == ShotKind::Conjured(Conjured::Flames) {
                self.flames(ui, shot, look);
            }
        }
    }

    pub(super) fn conjured_in_the_air<A>(&self, ui: &mut Ui<A>, shot: &Shot, kind: Conjured) {
        let pointing = Look { turn: shot.heading.to_angle(), ..Look::PLAIN };
        let upright = Look { is_flipped: shot.heading.x < 0.0, tint: fading(shot), ..Look::PLAIN };
        let (name, mut look) = match kind {
            Conjured::Shard => ("shard", pointing),
            Conjured::Spirit => ("spirit", upright),
            Conjured::Crescent => ("crescent", Look { tint: fading(shot), ..pointing }),
            Conjured::Blade => ("blade", pointing),
            Conjured::Sentry => ("sentry", upright),
            Conjured::Flames | Conjured::Mine => return,
        };
        let figure = self.art.named(SHOT, name);
        if kind == Conjured::Crescent {
            look.scale = figure.scale_for(shot.radius);
        }
        ui.put(figure.looping(self.clock_of(shot.id)), self.place(shot.before, shot.at), look);
    }

    fn flames<A>(&self, ui: &mut Ui<A>, shot: &Shot, look: Look) {
        let figure = self.art.named(SHOT, "flame");
        let radius = shot.radius * ease_out(shot.age / 0.2);
        ui.disc(self.camera.show(shot.at), radius as i32, ICE.with_opacity(look.tint.0[3] / 10));
        let area = std::f32::consts::PI * shot.radius * shot.radius;
        let tongues = ((area / FLAME_ROOM) as u32).clamp(1, MOST_TONGUES);
        for tongue in 0..tongues {
            let way = Vec2::from_angle((shot.id % 7 + tongue) as f32 * GOLDEN_ANGLE);
            let at =
                shot.at + way * 0.85 * radius * ((tongue as f32 + 0.5) / tongues as f32).sqrt();
            self.put(ui, figure.looping(self.clock_of(tongue)), at, look);
        }
    }
}

fn fading(shot: &Shot) -> Color {
    faded(UNTINTED, span(shot.life - shot.age, 0.0, 0.25))
}
