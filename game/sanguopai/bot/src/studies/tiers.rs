//! How often runs are won on a tier, where they end, and how hard they hit on the way.

use playtest::statistics::{Rate, quantiles};
use sanguopai_rules::{Command, Rules, Run, SetupError};
use sanguopai_schema::Tier;

use super::Studies;
use crate::{
    bots::BotKind,
    simulation::{Batch, losses_by_stage, mean_generals, play_out, win_rate},
};

pub struct TierStudy {
    pub tier: &'static Tier,
    pub expert: Rate,
    pub naive: Rate,
    /// The expert's, from here on.
    pub mean_generals: f64,
    pub losses: Vec<usize>,
    pub morales: Vec<f64>,
    /// For each stage, the tenth, fiftieth and ninetieth percentile of its first winning hand's damage.
    pub blows: Vec<Option<[f64; 3]>>,
}

impl Studies<'_> {
    pub fn tier(&self, tier: &'static Tier, runs: usize) -> Result<TierStudy, SetupError> {
        let (content, setup) = (self.content, &|run| self.setup(tier, run));
        let bot = &|| BotKind::Naive.build(self.ratings, &[]);
        let naive = Batch { content, runs, setup, bot }.endings(self.workers)?;
        let bot = &|| BotKind::Expert.build(self.ratings, &[]);
        let played = Batch { content, runs, setup, bot }.map(self.workers, |run, _, bot| {
            let mut blows = vec![None; run.view().stage_count()];
            let ending = play_out(run, bot, |run, command| {
                run.apply_silently(command)?;
                let (view, blow) = (run.view(), &mut blows[run.view().stage()]);
                if command == Command::Play && blow.is_none() {
                    *blow = view.result().and_then(|it| it.breakdown).map(|it| it.damage as f64);
                }
                Ok(())
            });
            (ending, blows)
        })?;
        let (endings, blows): (Vec<_>, Vec<_>) = played.into_iter().unzip();
        let (start, _) = Run::set_up(&Rules::new(content)?, &setup(0))?;
        let stages = 0..start.view().stage_count();
        let morale = |stage| start.view().opponent_at(stage).morale as f64;
        let spread = |stage: usize| {
            quantiles(blows.iter().filter_map(|run| run[stage]).collect(), [0.1, 0.5, 0.9])
        };
        Ok(TierStudy {
            tier,
            expert: win_rate(&endings),
            naive: win_rate(&naive),
            mean_generals: mean_generals(&endings),
            losses: losses_by_stage(&endings, stages.len()),
            morales: stages.clone().map(morale).collect(),
            blows: stages.map(spread).collect(),
        })
    }
}
