//! Whom weapons and shots aim at.

use glam::Vec2;
use survivors_schema::{Aim, Stat};

use crate::{
    Run,
    field::{Body, Owner},
};

/// How many enemies a weapon compares when it looks for the thick of the crowd.
const CROWD_SAMPLES: usize = 16;

impl Run {
    /// Up to `count` different targets in range, the best first. Obstacles are aimed at only when
    /// nothing else is there.
    pub(super) fn targets(&mut self, aim: Aim, range: f32, count: u32) -> Vec<Body> {
        let (player, field) = (self.player.at, &self.field);
        let in_range = field.grid.touching(player, range).filter(|body| field.is_alive(body));
        let mut bodies = Vec::from_iter(in_range.copied());
        let has_better = bodies.iter().any(|body| body.owner != Owner::Obstacle);
        bodies.retain(|body| !has_better || body.owner != Owner::Obstacle);
        let aim = if has_better { aim } else { Aim::Nearest };
        let samples = CROWD_SAMPLES.max(count as usize);
        let stride = if aim == Aim::Crowd { bodies.len().div_ceil(samples) } else { 1 };
        let mut cost = |body: &Body| match aim {
            Aim::Crowd => {
                let near = field.grid.touching(body.at, self.stats[Stat::Size]);
                -(near.filter(|body| body.is_demon()).count() as f32)
            }
            Aim::Strongest => -field.health_of(body),
            Aim::Random => self.dice.fraction(),
            Aim::Nearest => body.at.distance(player) - body.radius,
        };
        let mut ranked =
            Vec::from_iter(bodies.into_iter().step_by(stride).map(|it| (cost(&it), it)));
        ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        ranked.into_iter().take(count as usize).map(|(_, body)| body).collect()
    }

    /// The nearest living demon that a shot or lightning can turn to.
    pub(super) fn next_victim(&self, from: Vec2, is_spared: impl Fn(u32) -> bool) -> Option<Body> {
        let near = self.field.grid.touching(from, self.rules.settings().chain_range);
        let open = near.filter(|it| it.is_demon() && !is_spared(it.id) && self.field.is_alive(it));
        let distance = |body: &Body| body.at.distance_squared(from);
        open.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    }
}
