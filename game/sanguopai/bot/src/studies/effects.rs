//! What each general does to the win rate, by a randomised trial.
//!
//! Each run starts with each general as a gift, or not, by an independent draw. The runs with a gift
//! and those without thus differ in nothing else, and every run counts for every general.

use playtest::{
    statistics::{Estimate, Rate},
    workers::run_seed,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sanguopai_rules::{Setup, SetupError};
use sanguopai_schema::{General, Tier};

use super::Studies;
use crate::{
    bots::BotKind,
    simulation::{Batch, win_rate},
};

/// Gifts in a run, on average.
pub const GRANTS: f64 = 3.0;
/// How far above the mean of its rarity a general's whole interval must lie for it to be dominant.
pub const DOMINANT_MARGIN: f64 = 0.1;

pub struct Effects {
    pub tier: &'static Tier,
    /// Over all the runs, whatever their gifts.
    pub overall: Rate,
    /// By rarity, and then the strongest first.
    pub generals: Vec<GeneralEffect>,
}

pub struct GeneralEffect {
    pub general: &'static General,
    /// The change in the win rate.
    pub effect: Estimate,
    /// The mean effect of the generals of its rarity.
    pub usual: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not shown to help at all, and shown to do less than is usual for its rarity.
    DeadWeight,
    Sound,
    Dominant,
}

impl GeneralEffect {
    pub fn verdict(&self) -> Verdict {
        match self.effect {
            Estimate { low, high, .. } if low <= 0.0 && high < self.usual => Verdict::DeadWeight,
            Estimate { low, .. } if low > self.usual + DOMINANT_MARGIN => Verdict::Dominant,
            _ => Verdict::Sound,
        }
    }
}

impl Studies<'_> {
    pub fn effects(&self, tier: &'static Tier, runs: usize) -> Result<Effects, SetupError> {
        let mut everyone = Vec::from_iter(self.content.generals);
        everyone.sort_by_key(|general| general.id);
        let chance = (GRANTS / everyone.len() as f64).min(0.5);
        let gifts = |run| {
            let mut rng = Pcg64Mcg::seed_from_u64(!run_seed(self.seed, run));
            (0..everyone.len()).filter(move |_| rng.random_bool(chance))
        };
        let setup = &|run| Setup {
            generals: gifts(run).map(|at| everyone[at].id).collect(),
            ..self.setup(tier, run)
        };
        let bot = &|| BotKind::Expert.build(self.ratings, &[]);
        let endings = Batch { content: self.content, runs, setup, bot }.endings(self.workers)?;
        let mut results = vec![Vec::new(); everyone.len()];
        for (run, ending) in endings.iter().enumerate() {
            gifts(run).for_each(|at| results[at].push(ending.is_won));
        }
        let overall = win_rate(&endings);
        let effects = Vec::from_iter(everyone.iter().zip(results).map(|(&general, results)| {
            let with = Rate::from_iter(results);
            (general, with.above(Rate { wins: overall.wins - with.wins, runs: runs - with.runs }))
        }));
        let mut generals = Vec::from_iter(effects.iter().map(|&(general, effect)| {
            let peers = effects.iter().filter(|(peer, _)| peer.rarity == general.rarity);
            let usual =
                peers.clone().map(|(_, effect)| effect.value).sum::<f64>() / peers.count() as f64;
            GeneralEffect { general, effect, usual }
        }));
        generals.sort_by(|one, other| {
            let strongest_first = other.effect.value.total_cmp(&one.effect.value);
            one.general.rarity.cmp(&other.general.rarity).then(strongest_first)
        });
        Ok(Effects { tier, overall, generals })
    }
}
