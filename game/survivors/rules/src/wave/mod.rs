//! A wave, from its start through each step to its end.

mod aim;
mod attacks;
mod conjuring;
mod damage;
mod deaths;
mod effects;
mod health;
mod hero;
mod hostile;
mod layout;
mod loot;
mod movement;
mod objects;
mod quests;
mod shots;
mod spawning;
mod weapon;

use glam::Vec2;
use survivors_schema::{Measure, ObjectKind, Trigger};

use crate::{
    Event, Input, Phase, Run, STEP, Source,
    field::{Field, Role},
};

impl Run {
    pub(crate) fn start_wave(&mut self) {
        self.phase = Phase::Wave;
        self.events = vec![Event::WaveStarted];
        self.field = Field::new(self.stage.place);
        self.field.spawns = self.spawns();
        self.field.taunt_left = self.rules.settings().taunt_interval;
        for held in &mut self.holdings {
            let is_timed = held.effect.trigger == Trigger::Timer;
            held.ready_at = held.effect.interval.filter(|_| is_timed).map_or(0, steps_in);
            if let Source::Quest(quest) = held.source {
                self.field.quests.push(quest);
            }
        }
        let player = &mut self.player;
        (player.at, player.before) = (self.field.size / 2.0, self.field.size / 2.0);
        (player.facing, player.is_moving, player.is_purifying) = (Vec2::X, false, false);
        self.refresh_stats();
        self.rest();
        self.lay_out_map();
        self.rebuild_grid();
        self.trigger(Trigger::WaveStart);
        self.refresh_stats();
    }

    /// Nothing leaves the foes or the fixtures between `rebuild_grid` and `remove_dead`, so the
    /// grid's positions in them hold.
    pub(crate) fn play_step(&mut self, input: Input) {
        self.field.steps = self.field.steps.saturating_add(1);
        self.field.spreads_left = self.rules.settings().most_shots;
        self.tally.add(Measure::Seconds, STEP);

        self.call_enemies();
        self.move_foes();
        self.rebuild_grid();
        self.push_crowd_apart();

        self.recover();
        self.move_player(input);
        self.run_effects();
        self.fire_weapon();
        self.move_shots();
        self.burn_foes();
        self.use_objects();
        self.collect_loot();
        // The blow that fells the boss wins, even in the step in which the boss would strike.
        if !self.field.foes.iter().any(|foe| foe.role == Role::WaveBoss && foe.health <= 0.0) {
            self.move_hostile_shots();
            self.burst_ground();
            self.touch_player();
        }
        self.remove_dead();
        self.field.fixtures.retain(|it| !it.is_used || it.row.kind == ObjectKind::Altar);
        self.refresh_stats_if_a_state_changed();

        let is_time_up =
            self.stage.wave.seconds.is_some_and(|limit| self.field.steps >= steps_in(limit));
        if self.player.health == 0 {
            self.phase = Phase::Lost;
            self.events.push(Event::Died);
        } else if is_time_up || self.field.is_boss_dead {
            self.end_wave();
        }
    }

    fn end_wave(&mut self) {
        self.settle_quests();
        let pay = self.stage.wave.pay;
        self.earn(pay);
        self.tally.add(Measure::Waves, 1);
        self.events.push(Event::WaveEnded { pay });
        self.phase = if self.stage.next_wave.is_some() { Phase::Shop } else { Phase::Won };
        self.holdings.retain(|held| !matches!(held.source, Source::Quest(_)));
        self.field.boosts.clear();
        self.refresh_stats();
        if self.phase == Phase::Shop {
            self.open_shop();
        }
    }

    pub(crate) fn open_shop(&mut self) {
        self.phase = Phase::Shop;
        if self.stage.difficulty.refills {
            self.player.health = self.player.max_health;
        }
        self.rest();
        self.stock_shop();
    }

    /// Resets all that a save leaves out.
    pub(crate) fn rest(&mut self) {
        let player = &mut self.player;
        (player.shield, player.temporary_shield) = (player.max_shield, 0);
        (player.dashes, player.dash_left) = (player.max_dashes as f32, 0.0);
        (player.safe_left, player.regeneration) = (0.0, 0.0);
    }
}

fn steps_in(seconds: f32) -> u32 {
    (seconds / STEP).round() as u32
}

/// Takes a step off a timer. What rounding leaves of a whole number of steps counts as nothing.
fn count_down(seconds: &mut f32) {
    *seconds = if *seconds > STEP * 1.01 { *seconds - STEP } else { 0.0 };
}
