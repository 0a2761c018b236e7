//! What lies on the floor: altars' rings, warnings and pickups.

use std::f32::consts::TAU;

use game_engine::motion::leap;
use survivors_rules::{Telegraph, Warning};
use survivors_schema::{PickupKind, pictures::PICKUP};

use super::*;

/// How long a drop bounces.
const DROP_SECONDS: f32 = 0.35;

impl Scene<'_> {
    pub(super) fn altar_rings<A>(&self, ui: &mut Ui<A>) {
        for altar in self.run.altars().filter(|altar| !altar.is_used) {
            let (center, radius) = (self.camera.show(altar.at), altar.row.size);
            ui.disc(center, radius as i32, CORRUPTION.with_opacity(40));
            ui.ring(center, radius as i32, 1, faded(CORRUPTION, 0.6 + 0.4 * self.pulse(0.7)));
            ui.disc(center, (radius * altar.progress) as i32, HOLY.with_opacity(45));
            let dots = TAU * radius / 2.0;
            for dot in 0..(dots * altar.progress) as u32 {
                let way = Vec2::from_angle(TAU * (dot as f32 / dots - 0.25));
                ui.fill(around(self.camera.show(altar.at + way * radius), 3, 3), HOLY);
            }
        }
    }

    pub(super) fn telegraphs<A>(&self, ui: &mut Ui<A>) {
        for Telegraph { warning, at, radius, progress } in self.run.telegraphs() {
            let center = self.camera.show(at);
            match warning {
                Warning::Spawn(_) | Warning::Blink => {
                    let scale = (radius / 10.0).round().max(1.0);
                    let look = Look { scale, ..Look::PLAIN };
                    ui.put(self.art.fx("spawn").at(progress), center, look);
                }
                Warning::Blast => {
                    ui.disc(center, radius as i32, DANGER.with_opacity(50));
                    ui.disc(center, (radius * progress) as i32, DANGER.with_opacity(90));
                }
                Warning::Charge { to } => {
                    let width = (2.0 * radius) as i32;
                    ui.line(center, self.camera.show(to), width, DANGER.with_opacity(45));
                    let front = self.camera.show(at.lerp(to, progress));
                    ui.line(center, front, width, DANGER.with_opacity(70));
                }
            }
        }
    }

    /// The edges of what is about to hurt, drawn again over the crowd.
    pub(super) fn danger_outlines<A>(&self, ui: &mut Ui<A>) {
        for Telegraph { warning, at, radius, progress } in self.run.telegraphs() {
            let ink = faded(FLAME, 0.5 + 0.5 * progress);
            match warning {
                Warning::Blast => ui.ring(self.camera.show(at), radius as i32, 1, ink),
                Warning::Charge { to } => {
                    let way = (to - at).normalize_or(Vec2::X);
                    for share in [0.35, 0.65, 0.95] {
                        chevron(ui, self.camera.show(at.lerp(to, share)), way, ink);
                    }
                }
                Warning::Spawn(_) | Warning::Blink => {}
            }
        }
    }

    pub(super) fn pickups<A>(&self, ui: &mut Ui<A>) {
        for loot in self.run.pickups().iter().filter(|loot| self.camera.sees(loot.at, 32)) {
            let (figure, center) =
                (self.art.of(PICKUP, loot.row.picture), self.place(loot.before, loot.at));
            // A glow tells what is worth fetching from the shots.
            if !matches!(loot.row.kind, PickupKind::Crystal | PickupKind::Junk) {
                ui.disc(center, 10, HOLY.with_opacity(35));
                ui.ring(center, 11, 1, faded(HOLY, 0.3 + 0.4 * self.pulse(1.2)));
            }
            let bounce =
                if self.has_reduced_motion { 0.0 } else { 8.0 * leap(loot.age / DROP_SECONDS) };
            ui.put(figure.looping(self.clock_of(loot.id)), above(center, bounce), Look::PLAIN);
        }
    }
}
