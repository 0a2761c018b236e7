//! Who holds each stage in one run.
//!
//! A stage is drawn from the seed and its order alone. So a save need hold only the player's
//! choices, and adding a stage changes no other.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use sanguopai_schema::{BossRule, Enemy, Reward, TemperamentRow};
use sheetbake_types::Id;

use crate::{Rules, RunState, rules::Candidate};

/// An enemy with all that the run has drawn for it.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub enemy: &'static Enemy,
    pub temperament: &'static TemperamentRow,
    /// Its own, and the one from its pool.
    pub boss_rules: [Option<&'static BossRule>; 2],
    pub reward: Option<&'static Reward>,
}

#[derive(Clone)]
pub(crate) struct Itinerary {
    stages: Vec<Stage>,
    /// For each stage, the two enemies that the player may choose between.
    forks: Vec<Option<[Stage; 2]>>,
    /// The stages that endless play goes round: those with a boss, or all if there are none.
    rematches: Vec<usize>,
}

impl Itinerary {
    pub fn of(rules: &Rules, state: &RunState) -> Self {
        // In endless play, the enemy is one who has been met before.
        let present = state.endless.is_none().then_some(state.enemy);
        Self::draw(rules, state.seed, &[&state.build.routes, present.as_slice()].concat())
    }

    /// The `met` enemies hold their stages, whatever is drawn. Of two at one stage, the later does.
    pub fn draw(rules: &Rules, seed: u64, met: &[Id<Enemy>]) -> Self {
        let (mut stages, mut forks) = (Vec::new(), Vec::new());
        for pool in rules.stage_pools() {
            let order = u64::from(pool[0].enemy.order);
            let mut rng = Pcg32::seed_from_u64(seed ^ (order + 1) << 40);
            // The same stream whoever is met, so that a choice changes no rule.
            let rule_rng = Pcg32::from_rng(&mut rng);
            let stage = |it: &Candidate| Stage {
                enemy: it.enemy,
                temperament: it.temperament,
                boss_rules: [it.boss_rule, it.rule_pool.choose(&mut rule_rng.clone()).copied()],
                reward: it.reward,
            };
            let mut draw = |may: &dyn Fn(&Enemy) -> bool| {
                let weight = |it: &Candidate| match may(it.enemy) {
                    true => it.enemy.weight.unwrap_or(1.0),
                    false => 0.0,
                };
                pool.choose_weighted(&mut rng, weight).ok()
            };
            let first = draw(&|_| true).unwrap_or(&pool[0]);
            let offered = first.enemy.reward.filter(|_| !stages.is_empty());
            let other = offered.and_then(|it| draw(&|enemy| enemy.reward.is_some_and(|r| r != it)));
            let chosen = met.iter().rev().find_map(|&id| pool.iter().find(|it| it.enemy.id == id));
            stages.push(stage(chosen.unwrap_or(first)));
            forks.push(other.map(|other| [first, other].map(stage)));
        }
        Self { rematches: rematches(&stages), stages, forks }
    }

    /// Past the end of the chronicle, its bosses come round again.
    pub fn stage(&self, stage: usize) -> &Stage {
        let Self { stages, rematches, .. } = self;
        stages
            .get(stage)
            .unwrap_or_else(|| &stages[rematches[(stage - stages.len()) % rematches.len()]])
    }

    /// Makes the enemy at `place` in the stage's fork the one who holds it.
    pub fn choose(&mut self, stage: usize, place: usize) {
        if let Some(&chosen) = self.fork(stage).and_then(|fork| fork.get(place)) {
            self.stages[stage] = chosen;
            self.rematches = rematches(&self.stages);
        }
    }

    pub fn fork(&self, stage: usize) -> Option<&[Stage; 2]> {
        self.forks.get(stage)?.as_ref()
    }
}

fn rematches(stages: &[Stage]) -> Vec<usize> {
    let has_bosses = stages.iter().any(|stage| stage.enemy.is_boss());
    (0..stages.len()).filter(|&at| stages[at].enemy.is_boss() == has_bosses).collect()
}
