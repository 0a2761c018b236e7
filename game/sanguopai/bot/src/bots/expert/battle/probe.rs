//! What over-hitting would deal with this roster, found by doing it in imagined runs.

use sanguopai_rules::{Command, Prospect, View};
use sanguopai_schema::Trigger;

use super::endings::{Subset, subsets};

const SAMPLES: u64 = 2;
/// A hand this close to the bust line might be played as it is.
const NEAR_THE_LINE: u32 = 4;
/// A hand that deals this many times the morale will do whatever it becomes.
const PLENTY: u64 = 8;

#[derive(Clone)]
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
    pub fn new(view: View<'_>, now: &Prospect) -> Self {
        let (mut cuts, mut busts, mut kept) = (Vec::new(), Vec::new(), None);
        if now.on_win.damage / PLENTY < view.morale() {
            for sample in 0..SAMPLES {
                let seed = (view.stage() as u64) << 32 | u64::from(view.round()) << 8 | sample;
                let mut run = view.imagine(seed);
                for _ in 0..view.hits_left() {
                    // The deck runs out long before a skill's millions of hits do.
                    if run.apply_silently(Command::Hit).is_err() {
                        break;
                    }
                    if kept.is_none()
                        && run.view().total() + NEAR_THE_LINE >= view.bust_line()
                        && !run.view().is_bust()
                    {
                        kept = run.view().prospect(&[]);
                    }
                }
                let imagined = run.view();
                if imagined.is_bust() && view.clauses_on(Trigger::Bust).len() > 0 {
                    busts.extend(imagined.prospect(&[]));
                }
                let best = subsets(imagined).max_by_key(|subset| subset.total);
                cuts.extend(best.and_then(|Subset { dropped, .. }| imagined.prospect(&[dropped])));
            }
        }
        if cuts.is_empty() && now.outcome.is_none() {
            cuts.push(Prospect { discards_left: now.discards_left.saturating_sub(1), ..*now });
        }
        let blows = cuts.iter().map(|cut| cut.on_win.damage as f64);
        let typical_damage = blows.sum::<f64>() / cuts.len().max(1) as f64;
        Self { cuts, busts, kept, typical_damage: typical_damage.max(view.base() as f64).max(1.0) }
    }
}
