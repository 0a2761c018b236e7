//! Weighs each way to go: its danger against its progress on the objective.

use std::f32::consts::FRAC_1_SQRT_2 as SLANT;

use survivors_rules::{Input, Run, Vec2};
use survivors_schema::Stat;

use super::{danger::Danger, objective::Objective};

const HEADINGS: [Vec2; 9] = [
    Vec2::ZERO,
    Vec2::X,
    Vec2::new(SLANT, SLANT),
    Vec2::Y,
    Vec2::new(-SLANT, SLANT),
    Vec2::NEG_X,
    Vec2::new(-SLANT, -SLANT),
    Vec2::NEG_Y,
    Vec2::new(SLANT, -SLANT),
];
/// The seconds ahead at which progress is judged.
const STRIDE: f32 = 0.25;
/// The liking for going on as before, which stops dithering.
const MOMENTUM: f32 = 0.04;
/// The danger that a dash must save to be worth its charge.
const DASH_COST: f32 = 1.0;

#[derive(Default)]
pub struct Pilot {
    danger: Danger,
    heading: Vec2,
}

impl Pilot {
    /// `error` is how far it misjudges where the dangers are.
    pub fn decide(&mut self, run: &Run, error: Vec2) -> Input {
        self.danger.look(run, error);
        let (danger, objective, player) = (&self.danger, Objective::choose(run), run.player());
        let stride = (run.stats()[Stat::Speed] * STRIDE).max(1.0);
        let is_frail = player.health + player.temporary_shield + player.shield as u32 <= 2;
        let urge = objective.urge() * if is_frail { 0.6 } else { 1.0 };
        let (cost, mut direction) = cheapest(&HEADINGS, |heading| {
            let walk = danger.walk(player.at, heading);
            let progress = objective.shortfall(player.at) - objective.shortfall(walk.after(STRIDE));
            let liking = urge * progress / stride + MOMENTUM * heading.dot(self.heading);
            danger.of(walk, 0.0) + danger.press(walk) - liking
        });
        let mut dash = false;
        if player.dashes >= 1.0
            && Danger::is_dire(danger.of(danger.walk(player.at, direction), 0.0))
        {
            let (seconds, distance) =
                (run.rules().settings().dash_seconds, run.stats()[Stat::DashDistance]);
            let (dash_cost, heading) = cheapest(&HEADINGS[1..], |heading| {
                let walk = danger.walk(danger.inside(player.at + heading * distance), heading);
                danger.of(walk, seconds) + danger.press(walk) + DASH_COST
            });
            if dash_cost < cost {
                (dash, direction) = (true, heading);
            }
        }
        self.heading = direction;
        Input { direction, dash }
    }
}

fn cheapest(headings: &[Vec2], cost: impl Fn(Vec2) -> f32) -> (f32, Vec2) {
    let costs = headings.iter().map(|&heading| (cost(heading), heading));
    costs.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default()
}
