//! What over-hitting would deal with this roster, found by doing it in imagined runs.

use sanguopai_rules::{Command, Prospect, Run, View};
use sanguopai_schema::Trigger;

use super::{
    endings::{Subset, subsets},
    scout::Scout,
};

const SAMPLES: u64 = 2;
/// A hand this close to the bust line might be played as it is.
const NEAR_THE_LINE: u32 = 4;
/// A hand that deals this many times the morale will do whatever it becomes.
const PLENTY: u64 = 8;

#[derive(Default)]
pub struct Probe {
    /// Hands that were over-hit and then cut down.
    pub cuts: Vec<Prospect>,
    /// The same hands played bust, if a skill answers that.
    pub busts: Vec<Prospect>,
    /// A hand that took a card and stayed under the line.
    pub kept: Option<Prospect>,
    pub typical_damage: f64,
}

impl Probe {
    pub fn new(view: View<'_>, now: &Prospect, scout: &mut Scout) -> Self {
        let mut probe = Self::default();
        match view.hits_left() {
            _ if now.on_win.damage / PLENTY >= view.morale() => {}
            0 => probe.end(view, scout),
            _ => {
                (0..SAMPLES).for_each(|it| probe.over_hit(view.imagine(seed_for(view, it)), scout))
            }
        }
        if probe.cuts.is_empty() && now.outcome.is_none() {
            probe
                .cuts
                .push(Prospect { discards_left: now.discards_left.saturating_sub(1), ..*now });
        }
        let blows = probe.cuts.iter().map(|cut| cut.on_win.damage as f64);
        let mean = blows.sum::<f64>() / probe.cuts.len().max(1) as f64;
        Self { typical_damage: mean.max(view.base() as f64).max(1.0), ..probe }
    }

    fn over_hit(&mut self, mut run: Run, scout: &mut Scout) {
        for _ in 0..run.view().hits_left() {
            // The deck runs out long before a skill's millions of hits do.
            if run.apply_silently(Command::Hit).is_err() {
                break;
            }
            let view = run.view();
            if self.kept.is_none()
                && view.total() + NEAR_THE_LINE >= view.bust_line()
                && !view.is_bust()
            {
                self.kept = scout.prospect(view, &[]);
            }
        }
        self.end(run.view(), scout);
    }

    fn end(&mut self, view: View<'_>, scout: &mut Scout) {
        if view.is_bust() && view.clauses_on(Trigger::Bust).len() > 0 {
            self.busts.extend(scout.prospect(view, &[]));
        }
        let best = subsets(view).max_by_key(|subset| subset.total);
        self.cuts.extend(best.and_then(|Subset { dropped, .. }| scout.prospect(view, &[dropped])));
    }
}

/// It follows from what is seen, and differs from hand to hand so that no run of cards is imagined too often.
fn seed_for(view: View<'_>, sample: u64) -> u64 {
    let cards = view.hand().iter().map(|card| u64::from(card.rank()) + 16 * card.suit() as u64);
    let parts = [view.stage() as u64, view.round().into(), sample].into_iter().chain(cards);
    parts.fold(0, |seed, part| seed.rotate_left(6) ^ part)
}
