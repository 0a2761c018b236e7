//! What each general does to the win rate, by a randomised trial.
//!
//! Each run starts with each general as a gift, or not, by an independent draw. The runs with a gift
//! and those without thus differ in nothing else, and every run counts for every general. One general in
//! forty looks like dead weight by chance, so those who do are tried again on fresh seeds.

use std::ops::Range;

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
/// The likeliest that any one gift is.
const MOST_CHANCE: f64 = 0.25;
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
    /// The change in a second trial, of those alone who fell short in the first.
    pub retrial: Option<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not shown to help at all, and shown to do less than is usual for its rarity, in both trials.
    DeadWeight,
    Sound,
    Dominant,
}

impl GeneralEffect {
    pub fn verdict(&self) -> Verdict {
        match self.retrial {
            Some(again) if self.falls_short(again) => Verdict::DeadWeight,
            _ if self.effect.low > self.usual + DOMINANT_MARGIN => Verdict::Dominant,
            _ => Verdict::Sound,
        }
    }

    fn falls_short(&self, effect: Estimate) -> bool {
        effect.low <= 0.0 && effect.high < self.usual
    }
}

impl Studies<'_> {
    pub fn effects(&self, tier: &'static Tier, runs: usize) -> Result<Effects, SetupError> {
        let mut everyone = Vec::from_iter(self.content.generals);
        everyone.sort_by_key(|general| general.id);
        let (overall, effects) = self.trial(&everyone, tier, 0..runs)?;
        let effects = Vec::from_iter(everyone.into_iter().zip(effects));
        let mut generals = Vec::from_iter(effects.iter().map(|&(general, effect)| {
            let peers = effects.iter().filter(|(peer, _)| peer.rarity == general.rarity);
            let usual =
                peers.clone().map(|(_, effect)| effect.value).sum::<f64>() / peers.count() as f64;
            GeneralEffect { general, effect, usual, retrial: None }
        }));
        let mut suspects =
            Vec::from_iter(generals.iter_mut().filter(|it| it.falls_short(it.effect)));
        if !suspects.is_empty() {
            let rows = Vec::from_iter(suspects.iter().map(|it| it.general));
            let (_, again) = self.trial(&rows, tier, runs..runs + retrial_runs(runs))?;
            suspects.iter_mut().zip(again).for_each(|(it, effect)| it.retrial = Some(effect));
        }
        generals.sort_by(|one, other| {
            let strongest_first = other.effect.value.total_cmp(&one.effect.value);
            one.general.rarity.cmp(&other.general.rarity).then(strongest_first)
        });
        Ok(Effects { tier, overall, generals })
    }

    /// The win rate of the runs with these numbers, and the effect of each of the `generals` on it.
    fn trial(
        &self,
        generals: &[&General],
        tier: &Tier,
        numbers: Range<usize>,
    ) -> Result<(Rate, Vec<Estimate>), SetupError> {
        let (runs, chance) = (numbers.len(), (GRANTS / generals.len() as f64).min(MOST_CHANCE));
        let gifts = |run| {
            let mut rng = Pcg64Mcg::seed_from_u64(!run_seed(self.seed, numbers.start + run));
            (0..generals.len()).filter(move |_| rng.random_bool(chance))
        };
        let setup = &|run| Setup {
            generals: gifts(run).map(|at| generals[at].id).collect(),
            ..self.setup(tier, numbers.start + run)
        };
        let bot = &|| BotKind::Expert.build(self.ratings, &[]);
        let endings = Batch { content: self.content, runs, setup, bot }.endings(self.workers)?;

        let mut results = vec![Vec::new(); generals.len()];
        for (run, ending) in endings.iter().enumerate() {
            gifts(run).for_each(|at| results[at].push(ending.is_won));
        }
        let overall = win_rate(&endings);
        let effect = |with: Rate| {
            with.above(Rate { wins: overall.wins - with.wins, runs: runs - with.runs })
        };
        Ok((overall, results.into_iter().map(Rate::from_iter).map(effect).collect()))
    }
}

/// The runs of the second trial, for this many of the first.
pub fn retrial_runs(runs: usize) -> usize {
    runs.div_ceil(6)
}
