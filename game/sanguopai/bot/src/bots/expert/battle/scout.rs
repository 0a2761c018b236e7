//! What hands would lead to. Where it can, it plays out a push and a loss only once in a round.

use sanguopai_rules::{Fate, Prospect, Selection, View};
use sanguopai_schema::{Effect, Scope, Target, Trigger};

#[derive(Default)]
pub struct Scout {
    /// The round's first hand that the enemy could beat.
    model: Option<Prospect>,
}

impl Scout {
    /// A setback is taken to deal the same share of the winning blow as it did with the model.
    pub fn prospect(&mut self, view: View<'_>, discards: &[Selection]) -> Option<Prospect> {
        let Some(model) = &self.model else {
            let prospect = view.prospect(discards);
            self.model = prospect.filter(|it| it.outcome.is_none() && are_setbacks_alike(view));
            return prospect;
        };
        let own = view.prospect_of_winning(discards)?;
        if own.outcome.is_some() {
            return Some(own);
        }
        let blow = |fate: Fate, of: &Prospect| fate.damage.saturating_sub(of.struck) as f64;
        let scale = blow(own.on_win, &own) / blow(model.on_win, model).max(1.0);
        let like = |fate: Fate| Fate {
            damage: own.struck.saturating_add((blow(fate, model) * scale) as u64),
            // A scheme may have brought a hand since.
            hands_left: own
                .on_win
                .hands_left
                .saturating_add(fate.hands_left)
                .saturating_sub(model.on_win.hands_left),
        };
        Some(Prospect { on_push: like(model.on_push), on_loss: like(model.on_loss), ..own })
    }
}

/// Whether no skill that answers a push or a loss reads the hand, or strikes by any measure but its damage.
fn are_setbacks_alike(view: View<'_>) -> bool {
    let triggers = [Trigger::Push, Trigger::Loss, Trigger::EnemyHolds];
    triggers.into_iter().flat_map(|trigger| view.clauses_on(trigger)).all(|clause| {
        (clause.effect != Effect::Strike || clause.target == Some(Target::Damage))
            && clause.stats().all(|stat| stat.scope() != Scope::Round)
    })
}
