//! How often runs are won on a tier, where they end, and how hard they hit on the way.

use playtest::statistics::{Rate, quantiles};
use sanguopai_rules::{Rules, Run, Setup, SetupError};
use sanguopai_schema::{Lord, Tier};

use super::Studies;
use crate::{
    bots::BotKind,
    simulation::{
        Batch, Ending, first_blows, first_hand_share, losses_by_stage, mean_generals,
        median_overkill, stages_in_first_campaign, win_rate,
    },
};

/// A hand that deals this many times the morale mows its enemy down.
pub const MOWING: f64 = 20.0;

pub struct TierStudy {
    pub tier: &'static Tier,
    pub expert: Rate,
    pub routine: Rate,
    pub coasting: Rate,
    pub naive: Rate,
    /// The expert's, from here on.
    pub mean_generals: f64,
    pub first_hand_share: Option<f64>,
    pub losses: Vec<usize>,
    pub morales: Vec<f64>,
    /// For each stage, the tenth, fiftieth and ninetieth percentile of its first winning hand's damage.
    pub blows: Vec<Option<[f64; 3]>>,
    pub median_overkills: Vec<Option<f64>>,
    /// The runs that mow down an enemy after the first campaign.
    pub mowing: Rate,
}

impl Studies<'_> {
    pub fn tier(&self, tier: &'static Tier, runs: usize) -> Result<TierStudy, SetupError> {
        let play = |bot| self.endings(bot, runs, &|run| self.setup(tier, run));
        let endings = play(BotKind::Expert)?;
        let (start, _) = Run::set_up(&Rules::new(self.content)?, &self.setup(tier, 0))?;
        let (view, stages) = (start.view(), 0..start.view().stage_count());
        let spread = |stage| {
            quantiles(first_blows(&endings, stage).map(|it| it.damage).collect(), [0.1, 0.5, 0.9])
        };
        let opening = stages_in_first_campaign(self.content);
        let mows = |it: &Ending| {
            it.first_blows[opening..].iter().flatten().any(|it| it.overkill >= MOWING)
        };
        Ok(TierStudy {
            tier,
            expert: win_rate(&endings),
            routine: win_rate(&play(BotKind::Routine)?),
            coasting: win_rate(&play(BotKind::Coasting)?),
            naive: win_rate(&play(BotKind::Naive)?),
            mean_generals: mean_generals(&endings),
            first_hand_share: first_hand_share(&endings),
            losses: losses_by_stage(&endings, stages.len()),
            morales: stages.clone().map(|stage| view.opponent_at(stage).morale as f64).collect(),
            blows: stages.clone().map(spread).collect(),
            median_overkills: stages.map(|stage| median_overkill(&endings, stage)).collect(),
            mowing: endings.iter().map(mows).collect(),
        })
    }

    pub(super) fn lord(&self, lord: &Lord, tier: &Tier, runs: usize) -> Result<Rate, SetupError> {
        let setup = |run| Setup { lord: Some(lord.id), ..self.setup(tier, run) };
        Ok(win_rate(&self.endings(BotKind::Expert, runs, &setup)?))
    }

    fn endings(
        &self,
        bot: BotKind,
        runs: usize,
        setup: &(dyn Fn(usize) -> Setup + Sync),
    ) -> Result<Vec<Ending>, SetupError> {
        let bot = &|| bot.build(self.ratings, &[]);
        Batch { content: self.content, runs, setup, bot }.endings(self.workers)
    }
}
