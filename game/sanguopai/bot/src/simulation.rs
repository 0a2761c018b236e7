//! Plays whole runs. A run follows from its setup alone, whichever thread plays it.

use playtest::{
    statistics::{Rate, quantiles},
    workers::Workers,
};
use sanguopai_rules::{Command, Event, Phase, Refusal, Rules, Run, Setup, SetupError};
use sanguopai_schema::{Content, Enemy};

use crate::bots::Bot;

/// A run that takes more plans than this is going round in circles, and counts as lost.
const MOST_PLANS: usize = 50_000;

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub is_won: bool,
    /// The last stage fought, from 0.
    pub stage: usize,
    pub generals: usize,
    /// How many of the battles that it won took one hand.
    pub first_hand_wins: usize,
    /// For each stage, the first hand that won a round of it.
    pub first_blows: Vec<Option<Blow>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub damage: f64,
    /// The damage over the enemy's full morale.
    pub overkill: f64,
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

/// Of the battles won, the share that took one hand.
pub fn first_hand_share(endings: &[Ending]) -> Option<f64> {
    let won: usize = endings.iter().map(|it| it.stage + usize::from(it.is_won)).sum();
    let at_once: usize = endings.iter().map(|it| it.first_hand_wins).sum();
    (won > 0).then(|| at_once as f64 / won as f64)
}

/// The first winning hand at a stage, of each run that had one.
pub fn first_blows(endings: &[Ending], stage: usize) -> impl Iterator<Item = Blow> {
    endings.iter().filter_map(move |ending| *ending.first_blows.get(stage)?)
}

pub fn median_overkill(endings: &[Ending], stage: usize) -> Option<f64> {
    let [median] = quantiles(first_blows(endings, stage).map(|it| it.overkill).collect(), [0.5])?;
    Some(median)
}

/// The enemy whom each stage is named after: the likeliest of its pool.
pub fn stage_holders(content: &Content) -> Vec<&'static Enemy> {
    let weight = |enemy: &Enemy| enemy.weight.unwrap_or(1.0);
    let likeliest = |pool: Vec<&'static Enemy>| {
        pool.into_iter().min_by(|one, other| weight(other).total_cmp(&weight(one)))
    };
    content.stages().into_iter().filter_map(likeliest).collect()
}

pub fn stages_in_first_campaign(content: &Content) -> usize {
    let stages = stage_holders(content);
    stages.iter().take_while(|it| it.campaign == stages[0].campaign).count()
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
    let (mut plan, mut first_hand_wins) = (Vec::new(), 0);
    let mut first_blows = vec![None; run.view().stage_count()];
    bot.reset();
    for _ in 0..MOST_PLANS {
        if matches!(run.view().phase(), Phase::Victory | Phase::Defeat) {
            break;
        }
        let view = run.view();
        if view.phase() == Phase::RoundOver {
            first_hand_wins += usize::from(view.morale() == 0 && view.round() == 1);
            if let Some(first @ None) = first_blows.get_mut(view.stage()) {
                let blow = |damage| Blow { damage, overkill: damage / view.full_morale() as f64 };
                *first = view.blow().map(|damage| blow(damage as f64));
            }
        }
        bot.plan(view, &mut plan);
        // A step may undo what the next one counted on. The bot then plans again.
        _ = plan.drain(..).try_for_each(|command| apply(run, command));
    }
    let view = run.view();
    let is_won = view.phase() == Phase::Victory;
    Ending {
        is_won,
        stage: view.stage(),
        generals: view.generals().len(),
        first_hand_wins,
        first_blows,
    }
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
