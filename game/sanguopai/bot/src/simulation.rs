//! Plays whole runs. A run follows from its setup alone, whichever thread plays it.

use playtest::{statistics::Rate, workers::Workers};
use sanguopai_rules::{Command, Event, Phase, Refusal, Rules, Run, Setup, SetupError};
use sanguopai_schema::Content;

use crate::bots::Bot;

/// A run that takes more plans than this is going round in circles, and counts as lost.
const MOST_PLANS: usize = 50_000;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub is_won: bool,
    /// The last stage fought, from 0.
    pub stage: usize,
    pub generals: usize,
}

pub fn win_rate(endings: &[Ending]) -> Rate {
    endings.iter().map(|ending| ending.is_won).collect()
}

/// How many runs were lost at each stage.
pub fn losses_by_stage(endings: &[Ending], stages: usize) -> Vec<usize> {
    let mut losses = vec![0; stages];
    endings.iter().filter(|ending| !ending.is_won).for_each(|ending| losses[ending.stage] += 1);
    losses
}

/// How many generals a run ends with.
pub fn mean_generals(endings: &[Ending]) -> f64 {
    endings.iter().map(|ending| ending.generals).sum::<usize>() as f64 / endings.len() as f64
}

/// Has `bot` play a run to its end. `apply` carries out each command, and may watch.
pub fn play_out(
    run: &mut Run,
    bot: &mut dyn Bot,
    mut apply: impl FnMut(&mut Run, Command) -> Result<(), Refusal>,
) -> Ending {
    let mut plan = Vec::new();
    bot.reset();
    for _ in 0..MOST_PLANS {
        if matches!(run.view().phase(), Phase::Victory | Phase::Defeat) {
            break;
        }
        bot.plan(run.view(), &mut plan);
        // A step may undo what the next one counted on. The bot then plans again.
        _ = plan.drain(..).try_for_each(|command| apply(run, command));
    }
    let view = run.view();
    let is_won = view.phase() == Phase::Victory;
    Ending { is_won, stage: view.stage(), generals: view.generals().len() }
}

/// Some runs of one content by one kind of bot.
pub struct Batch<'a> {
    pub content: &'a Content,
    pub runs: usize,
    pub setup: &'a (dyn Fn(usize) -> Setup + Sync),
    pub bot: &'a (dyn Fn() -> Box<dyn Bot + 'a> + Sync),
}

impl Batch<'_> {
    pub fn endings(&self, workers: &Workers) -> Result<Vec<Ending>, SetupError> {
        self.map(workers, |run, _, bot| play_out(run, bot, Run::apply_silently))
    }

    /// What `play` makes of each run and its opening events, in order.
    pub fn map<T: Send>(
        &self,
        workers: &Workers,
        play: impl Fn(&mut Run, &[Event], &mut dyn Bot) -> T + Sync,
    ) -> Result<Vec<T>, SetupError> {
        // Each thread has its own rules, or they would all contend for one reference count.
        let prepare = || Ok((Rules::new(self.content)?, (self.bot)()));
        workers.map(self.runs, prepare, |(rules, bot), index| {
            let (mut run, opening) = Run::set_up(rules, &(self.setup)(index))?;
            Ok(play(&mut run, &opening, bot.as_mut()))
        })
    }
}
