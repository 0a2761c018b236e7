//! The experiments behind the report. They give figures, and know nothing of how those are shown.

mod builds;
mod effects;
mod theme;
mod tiers;

pub use builds::Build;
pub use effects::{DOMINANT_MARGIN, Effects, GRANTS, GeneralEffect, Verdict, retrial_runs};
use game_common::Choice;
use playtest::{
    statistics::Rate,
    workers::{Workers, run_seed},
};
use sanguopai_rules::{Setup, SetupError};
use sanguopai_schema::{Content, Faction, Lord, Tier};
use sheetbake_types::Row;
pub use theme::Theme;
pub use tiers::{MOWING, TierStudy};

use crate::bots::Ratings;

/// Runs for the generals' effects, for each lord or faction, and for each build, as shares of those
/// for each tier.
const EFFECT_RUNS: f64 = 12.0;
const START_RUNS: f64 = 0.5;
const BUILD_RUNS: f64 = 0.1;
/// Gifts raise the win rate, so they are studied on the tier whose own is nearest to this.
const HEADROOM: f64 = 0.3;

/// What every study needs.
pub struct Studies<'a> {
    pub content: &'a Content,
    pub ratings: &'a Ratings,
    pub workers: &'a Workers,
    pub seed: u64,
}

pub struct Findings {
    /// The easiest first.
    pub tiers: Vec<TierStudy>,
    pub effects: Effects,
    /// On the easiest tier, from here on.
    pub lords: Vec<(&'static Lord, Rate)>,
    pub factions: Vec<(Faction, Rate)>,
    pub builds: Vec<Build>,
}

impl Studies<'_> {
    /// Every study, with `runs` runs of each tier.
    pub fn findings(&self, runs: usize) -> Result<Findings, SetupError> {
        let [effect_runs, start_runs, build_runs] =
            [EFFECT_RUNS, START_RUNS, BUILD_RUNS].map(|it| (runs as f64 * it).ceil() as usize);
        let (ladder, plans) = (self.content.ladder(), builds::plans(self.content));
        let starts = self.content.lords.len() + Faction::ALL.len();
        let all_runs = 4 * runs * ladder.len()
            + effect_runs
            + retrial_runs(effect_runs)
            + start_runs * starts
            + build_runs * plans.len();
        self.workers.progress.set_length(all_runs as u64);
        let tiers =
            ladder.iter().map(|tier| self.tier(tier, runs)).collect::<Result<Vec<_>, _>>()?;
        let distance = |study: &TierStudy| (study.expert.estimate().value - HEADROOM).abs();
        let roomiest = tiers.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let effects =
            self.effects(roomiest.ok_or(SetupError::EmptyTable(Tier::TABLE))?.tier, effect_runs)?;
        let builds = plans.into_iter().map(|plan| self.build(plan, tiers[0].tier, build_runs));
        let builds = builds.collect::<Result<_, _>>()?;
        let easiest = tiers[0].tier;
        let lord = |lord| Ok((lord, self.lord(lord, easiest, start_runs)?));
        let lords =
            self.content.lords_in_order().into_iter().map(lord).collect::<Result<_, _>>()?;
        let faction = |&faction| Ok((faction, self.faction(faction, &[], easiest, start_runs)?));
        let factions = Faction::ALL.iter().map(faction).collect::<Result<_, _>>()?;
        Ok(Findings { tiers, effects, lords, factions, builds })
    }

    fn setup(&self, tier: &Tier, run: usize) -> Setup {
        Setup { seed: run_seed(self.seed, run), tier: Some(tier.id), ..Setup::default() }
    }
}
