//! Plays a copy of a run to each outcome that its hand can have.

use sanguopai_schema::Trigger;

use super::{Engine, Mode};
use crate::{Command, Fate, Outcome, Prospect, Run, Selection};

/// Room for the bonuses of most hands, so that their list need not grow.
const USUAL_BONUSES: usize = 24;

impl<'a> Engine<'a> {
    pub fn prospect(run: &Run, discards: &[Selection], tries_setbacks: bool) -> Option<Prospect> {
        let (mut copy, morale) = (run.clone(), run.state.battle.morale);
        let mut engine = Engine::previewing(&mut copy);
        for &cards in discards {
            engine.view().check(Command::Discard(cards)).ok()?;
            engine.discard(cards);
            engine.run.refresh_passives();
        }
        engine.view().check(Command::Play).ok()?;
        engine.commit_hand();
        let (view, outcome) = (engine.view(), engine.run.state.round.outcome);
        let (total, stance, discards_left) = (view.total(), view.stance(), view.discards_left());
        let struck = morale.saturating_sub(view.morale());
        let setback = |outcome, trigger: Trigger| {
            if !tries_setbacks
                || ![trigger, Trigger::EnemyHolds].iter().any(|&it| view.is_answered(it))
            {
                return Fate { damage: struck, hands_left: view.hands_left() };
            }
            Engine::previewing(&mut view.run.clone()).fate(outcome, morale)
        };
        let setbacks = outcome.is_none().then(|| {
            let on_push = setback(Outcome::Push, Trigger::Push);
            (on_push, setback(Outcome::Lose, Trigger::Loss))
        });
        let on_win = engine.fate(outcome.unwrap_or(Outcome::Win), morale);
        let (on_push, on_loss) = setbacks.unwrap_or((on_win, on_win));
        Some(Prospect { total, stance, outcome, discards_left, struck, on_win, on_push, on_loss })
    }

    pub(super) fn previewing(run: &'a mut Run) -> Self {
        run.state.round.bonuses.reserve_exact(USUAL_BONUSES);
        Self { mode: Mode::Preview { has_skipped: false }, ..Self::new(run, None) }
    }

    fn fate(&mut self, outcome: Outcome, morale_before: u64) -> Fate {
        self.run.state.round.outcome = Some(outcome);
        let blow = if self.settle() == Outcome::Win { self.view().damage() } else { 0 };
        let struck = morale_before.saturating_sub(self.view().morale());
        Fate { damage: blow.saturating_add(struck), hands_left: self.view().hands_left() }
    }
}
