//! What over-hitting would deal with this roster, found by doing it in an imagined run.

use sanguopai_rules::{Command, Prospect, Run, View};
use sanguopai_schema::Trigger;

use super::{
    endings::{Subset, subsets},
    scout::Scout,
};

/// A hand this close to the bust line might be played as it is.
const NEAR_THE_LINE: u32 = 4;
/// A hand that deals this many times the morale will do whatever it becomes.
const PLENTY: u64 = 30;

#[derive(Default)]
pub struct Probe {
    /// A hand that was over-hit and then cut down.
    pub cut: Option<Prospect>,
    /// The same hand played bust, if a skill answers that.
    pub bust: Option<Prospect>,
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
                let seed = (view.stage() as u64) << 32 | u64::from(view.round()) << 8;
                probe.over_hit(view.imagine(seed), scout);
            }
        }
        let as_it_is = Prospect { discards_left: now.discards_left.saturating_sub(1), ..*now };
        let cut = probe.cut.or(now.outcome.is_none().then_some(as_it_is));
        let blow = cut.map_or(0, |cut| cut.on_win.damage);
        Self { cut, typical_damage: blow.max(view.base()).max(1) as f64, ..probe }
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
            self.bust = scout.prospect(view, &[]);
        }
        let best = subsets(view).max_by_key(|subset| subset.total);
        self.cut = best.and_then(|Subset { dropped, .. }| scout.prospect(view, &[dropped]));
    }
}
