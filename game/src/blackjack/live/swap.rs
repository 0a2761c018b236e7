//! Puts new content under a running game.

use sanguopai_blackjack::{Phase, Rules, Run, SetupError};
use sanguopai_schema::sanguopai::Content;
use serde_json::json;

use crate::blackjack::{Blackjack, show::Show};

impl Blackjack {
    /// Changes nothing if it fails.
    pub(super) fn swap_content(&mut self, content: &'static Content) -> Result<(), SetupError> {
        let rules = Rules::new(content)?;
        if let Some(session) = &mut self.session {
            session.run = carried_over(&session.run, &self.rules, &rules)?;
            session.show = Show::of(session.run.view());
        }
        (self.rules, self.words.content) = (rules, content);
        self.menus.tier.take_if(|&mut id| content.tiers.get(id).is_none());
        self.opening.enemy.take_if(|&mut id| content.enemies.get(id).is_none());
        self.opening.generals.retain(|&id| content.generals.get(id).is_some());
        self.unlock_everything();
        Ok(())
    }

    /// Any row may be the one being tuned.
    pub(super) fn unlock_everything(&mut self) {
        let content = self.words.content;
        let mut profile = self.saves.profile().clone();
        profile.achievements.extend(content.achievements.iter().map(|row| row.id));
        profile.seen.generals.extend(content.generals.iter().map(|row| row.id));
        profile.seen.enemies.extend(content.enemies.iter().map(|row| row.id));
        profile.seen.schemes.extend(content.schemes.iter().map(|row| row.id));
        profile.seen.relics.extend(content.relics.iter().map(|row| row.id));
        // Writing waits for the disk, which a reload should not.
        if profile != *self.saves.profile() {
            self.saves.edit_profile(|saved| *saved = profile);
        }
    }
}

/// The same cards under new rules. The battle keeps what has been spent of the enemy's morale and
/// of the hands and discards, and takes their new totals; but no edit ends it.
fn carried_over(run: &Run, old: &Rules, new: &Rules) -> Result<Run, SetupError> {
    let restored = Run::restore(new, run.state().clone())?;
    let (view, before, after) = (run.view(), old.settings(), new.settings());
    if !matches!(view.phase(), Phase::Round | Phase::RoundOver) || view.morale() == 0 {
        return Ok(restored);
    }
    let moved = |left: u64, from: u64, to: u64| left.saturating_add(to).saturating_sub(from);
    let morale = moved(view.morale(), view.full_morale(), restored.view().full_morale());
    let hands = moved(view.hands_left().into(), before.hands.into(), after.hands.into());
    let discards =
        moved(view.discards_left().into(), before.discards.into(), after.discards.into());
    // The rules let nobody set these, so they are changed as in a save.
    let mut state = json!(run.state());
    state["battle"]["morale"] = morale.max(1).into();
    state["battle"]["hands_left"] = hands.max(view.hands_left().min(1).into()).into();
    state["battle"]["discards_left"] = discards.into();
    serde_json::from_value(state).map_or(Ok(restored), |state| Run::restore(new, state))
}
