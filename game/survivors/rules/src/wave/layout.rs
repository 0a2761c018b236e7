//! Scatters a wave's altars, objects, obstacles and tokens.

use glam::Vec2;
use survivors_schema::{Enemy, EnemyKind, Goal, PickupKind};

use crate::{
    Run,
    field::Role,
    geometry::{around, is_within, on_map},
};

/// How often a free spot is looked for before a thing is left out or set down anyway.
const TRIES: u32 = 12;

impl Run {
    pub(super) fn lay_out_map(&mut self) {
        let (wave, objects) = (self.stage.wave, self.rules.content().objects);
        for side in around(self.dice.heading(), wave.altars) {
            let at = self.toward_edge(side);
            self.add_fixture(self.rules.altar, at);
        }
        for _ in 0..wave.objects {
            let weights = objects.into_iter().map(|object| (object, object.weight));
            let Some(object) = self.dice.weighted(weights) else { break };
            let at = self.free_spot(object.size, |run| {
                let side = run.dice.heading();
                run.toward_edge(side)
            });
            self.add_fixture(object, at.unwrap_or_else(|taken| taken));
        }
        self.set_down_furniture();
        self.scatter_obstacles();
        self.scatter_tokens();
    }

    fn set_down_furniture(&mut self) {
        let most = self.rules.settings().most_enemies as usize;
        for (obstacle, at) in
            self.rules.content().furniture_of(self.stage.place.id).into_iter().take(most)
        {
            if !self.is_in_a_clearing(at.into(), obstacle.size) {
                self.add_foe(obstacle, Role::Crowd, at.into());
            }
        }
    }

    /// What the plan has a place for is not scattered, unless there is nothing else.
    fn scatter_obstacles(&mut self) {
        let enemies = self.rules.content().enemies.into_iter();
        let place = self.stage.place.id;
        let mut kinds = Vec::from_iter(
            enemies.filter(|it| it.kind == EnemyKind::Obstacle && it.place == place),
        );
        let plan = self.rules.content().furnishings;
        let is_loose = |kind: &&Enemy| plan.iter().all(|row| row.obstacle != Some(kind.id));
        if kinds.iter().any(is_loose) {
            kinds.retain(is_loose);
        }
        for _ in 0..self.stage.wave.obstacles {
            let Some(obstacle) = self.dice.any(&kinds) else { break };
            if let Ok(at) = self.free_spot(obstacle.size, Self::anywhere) {
                self.add_foe(obstacle, Role::Crowd, at);
            }
        }
    }

    /// Quests that collect share their tokens.
    fn scatter_tokens(&mut self) {
        let quests = self.field.quests.iter().filter(|quest| quest.goal == Goal::Collect);
        let Some(needed) = quests.map(|quest| quest.count).max() else { return };
        let mut pickups = self.rules.content().pickups.into_iter();
        let Some(token) = pickups.find(|row| row.kind == PickupKind::Token) else { return };
        let settings = self.rules.settings();
        for _ in 0..needed + settings.spare_tokens {
            let at = self.free_spot(settings.player_size, Self::anywhere);
            self.add_loot(token, token.crystals, at.unwrap_or_else(|taken| taken));
        }
    }

    /// A spot with room around it or, failing that, the last one tried.
    fn free_spot(&mut self, radius: f32, draw: impl Fn(&mut Self) -> Vec2) -> Result<Vec2, Vec2> {
        let gap = radius + 4.0 * self.rules.settings().player_size;
        let mut at = Vec2::ZERO;
        for _ in 0..TRIES {
            at = on_map(draw(self), gap, self.field.size);
            let is_taken = self.is_in_a_clearing(at, radius)
                || self.field.foes.iter().any(|foe| is_within(at, foe.at, gap + foe.radius));
            if !is_taken {
                return Ok(at);
            }
        }
        Err(at)
    }

    /// Whether something of this radius would crowd the player's start or a map object.
    fn is_in_a_clearing(&self, at: Vec2, radius: f32) -> bool {
        let clearing = radius + self.rules.settings().clearing;
        is_within(at, self.player.at, clearing)
            || self.field.fixtures.iter().any(|it| is_within(at, it.at, clearing + it.row.size))
    }

    fn anywhere(&mut self) -> Vec2 {
        Vec2::new(self.dice.fraction(), self.dice.fraction()) * self.field.size
    }

    fn toward_edge(&mut self, side: Vec2) -> Vec2 {
        let (middle, settings) = (self.field.size / 2.0, self.rules.settings());
        let edge = side / side.abs().max_element() * middle;
        let at = middle + edge * self.dice.between(1.0 - settings.edge_share, 1.0);
        on_map(at, settings.clearing, self.field.size)
    }
}
