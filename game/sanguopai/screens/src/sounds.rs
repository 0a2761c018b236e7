//! The music of each screen, and the sounds of the controls. The animation has its own sounds.

use sanguopai_rules::Phase;

use super::{Action, Session};

/// An ending has no music, so that its own sound is heard alone.
pub fn music(session: Option<&Session>) -> Option<&'static str> {
    let Some(view) = session.map(|session| session.run.view()) else { return Some("title") };
    match view.phase() {
        Phase::Victory | Phase::Defeat => None,
        Phase::Market => Some("market"),
        Phase::Round | Phase::RoundOver if view.enemy().is_boss() => Some("boss"),
        Phase::Round | Phase::RoundOver => Some("battle"),
    }
}

pub fn of_action(action: Action) -> &'static str {
    match action {
        Action::ToggleCard(_) | Action::PickCard(_) => "card_lift",
        Action::Open(_)
        | Action::AskRoute
        | Action::Show(_)
        | Action::TurnPage(..)
        | Action::ChooseTab(_) => "page",
        _ => "click",
    }
}
