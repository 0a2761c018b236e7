//! Walking and dashing.

use glam::Vec2;
use survivors_schema::{Measure, Stat, Trigger};

use super::count_down;
use crate::{Event, Input, Run, STEP, field::Owner, geometry::on_map};

impl Run {
    pub(super) fn move_player(&mut self, Input { direction, dash }: Input) {
        let settings = self.rules.settings();
        let direction =
            if direction.is_finite() { direction.clamp_length_max(1.0) } else { Vec2::ZERO };
        let player = &mut self.player;
        player.before = player.at;
        count_down(&mut player.dash_left);
        if player.dash_left == 0.0 {
            player.facing = direction.normalize_or(player.facing);
            if dash && player.dashes >= 1.0 {
                (player.dashes, player.dash_left) = (player.dashes - 1.0, settings.dash_seconds);
                self.events.push(Event::Dashed { from: player.at, heading: player.facing });
                self.tally.add(Measure::Dashes, 1);
                self.trigger(Trigger::Dash);
            }
        }
        let player = &mut self.player;
        let stride = if player.dash_left > 0.0 {
            let share = player.dash_left.min(STEP) / settings.dash_seconds;
            player.facing * self.stats[Stat::DashDistance] * share
        } else {
            direction * self.stats[Stat::Speed] * STEP
        };
        player.is_moving = stride != Vec2::ZERO;
        // In short stretches, so that no speed carries the player through an obstacle.
        let stretches = (stride.length() / settings.player_size).ceil().max(1.0);
        for _ in 0..stretches as u32 {
            self.player.at = self.clear_of_obstacles(self.player.at + stride / stretches);
        }
    }

    fn clear_of_obstacles(&self, wanted: Vec2) -> Vec2 {
        let radius = self.rules.settings().player_size;
        let touching = self.field.grid.touching(wanted, radius);
        let at = touching.filter(|body| body.owner == Owner::Obstacle).fold(wanted, |at, body| {
            body.at + (at - body.at).normalize_or(Vec2::Y) * (body.radius + radius)
        });
        on_map(at, radius, self.field.size)
    }
}
