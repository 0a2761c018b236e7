//! What the player holds, and the stats that follow from it.

use survivors_schema::{Changes, Effect, HasEffect, Stat, Stats, Trigger};

use crate::{Phase, Run, Source};

#[derive(Clone, Debug)]
pub(crate) struct Holding {
    pub source: Source,
    pub effect: Effect,
    pub level: u32,
    /// How often its trigger has set it off in this run.
    pub uses: u32,
    /// The first step of the wave in which it can go off again.
    pub ready_at: u32,
    /// Whether the state that its trigger names held when the stats were worked out.
    pub is_active: bool,
}

impl Holding {
    pub fn new(source: Source) -> Self {
        Self { source, effect: source.effect(), level: 1, uses: 0, ready_at: 0, is_active: false }
    }
}

impl Run {
    pub(crate) fn level_of(&self, source: Source) -> u32 {
        self.holdings.iter().find(|held| held.source == source).map_or(0, |held| held.level)
    }

    /// Adds levels, up to the cap, and leaves the stats as they are.
    pub(crate) fn hold(&mut self, source: Source, levels: u32) -> &mut Holding {
        let position = self.holdings.iter().position(|held| held.source == source);
        let position = position.unwrap_or_else(|| {
            self.holdings.push(Holding { level: 0, ..Holding::new(source) });
            self.holdings.len() - 1
        });
        let cap = if let Source::Card(card) = source { card.levels } else { 1 };
        let held = &mut self.holdings[position];
        held.level = held.level.saturating_add(levels).min(cap).max(1);
        held
    }

    /// Takes a relic or a level of a card. New health, shield and dashes come filled.
    pub(crate) fn acquire(&mut self, source: Source) {
        let before = self.player.clone();
        self.hold(source, 1);
        self.evolve();
        self.refresh_stats();
        let player = &mut self.player;
        player.health += player.max_health.saturating_sub(before.max_health);
        player.shield += (player.max_shield - before.max_shield).max(0.0);
        player.dashes += player.max_dashes.saturating_sub(before.max_dashes) as f32;
    }

    pub(crate) fn refresh_stats(&mut self) {
        for index in 0..self.holdings.len() {
            self.holdings[index].is_active = self.is_in_state(self.holdings[index].effect.trigger);
        }
        self.stats = self.work_out_stats(None);
        let (player, stats) = (&mut self.player, &self.stats);
        player.max_health = stats[Stat::Health] as u32;
        player.max_shield = stats[Stat::Shield];
        player.max_dashes = stats[Stat::Dashes] as u32;
        player.health = player.health.min(player.max_health);
        player.shield = player.shield.min(player.max_shield);
        player.dashes = player.dashes.min(stats[Stat::Dashes]);
    }

    pub(crate) fn refresh_stats_if_a_state_changed(&mut self) {
        if self.holdings.iter().any(|held| held.is_active != self.is_in_state(held.effect.trigger))
        {
            self.refresh_stats();
        }
    }

    pub(crate) fn work_out_stats(&self, extra: Option<Source>) -> Stats {
        let mut changes = Changes::default();
        for held in self.holdings.iter().chain(&extra.map(Holding::new)) {
            if held.is_active || held.effect.changes_are_permanent() {
                changes.add(held.effect.changes(), held.level);
            }
        }
        for boost in &self.field.boosts {
            let times = boost.stacks * self.level_of(boost.source).max(1);
            changes.add(boost.source.effect().changes(), times);
        }
        let (character, difficulty) = (self.stage.character, self.stage.difficulty);
        let mut stats = Stats::base(character, self.stage.weapon, self.rules.settings())
            .changed(&changes, self.rules.content().stats);
        stats[Stat::Attack] *= self.left_by_charm(difficulty.charm_attack);
        stats[Stat::Speed] *= self.left_by_charm(difficulty.charm_speed);
        if character.shield == 0.0 {
            stats[Stat::Shield] = 0.0;
        }
        if character.dashes == 0 {
            stats[Stat::Dashes] = 0.0;
        }
        stats
    }

    fn left_by_charm(&self, loss: f32) -> f32 {
        libm::powf(1.0 - loss, self.player.charm as f32).max(f32::EPSILON)
    }

    fn is_in_state(&self, trigger: Trigger) -> bool {
        use Trigger::*;
        let player = &self.player;
        self.phase == Phase::Wave
            && match trigger {
                AtLastHealth => player.health == 1,
                AtFullHealth => player.health == player.max_health,
                WhileShielded => player.shield >= 1.0 || player.temporary_shield > 0,
                WhileStill => !player.is_moving,
                WhileMoving => player.is_moving,
                WhilePurifying => player.is_purifying,
                // These are no states. Each moment is fired by a call of `Run::trigger`.
                Always | WaveStart | Timer | Kill | CriticalHit | Hit | HealthHit | ShieldHit
                | Dash | Purify | LevelUp | Collect | Break | Death | Attack => false,
            }
    }
}
