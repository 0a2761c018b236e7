//! Which lesson the moment calls for. Lessons only watch a run, so a seed deals the same with them.

use sanguopai_rules::{Card, Command, Outcome, Phase, Selection, View};

use super::saves::Profile;

/// The basics are taught up to here; schemes and bosses whenever they first appear.
const TEACHING_STAGES: usize = 5;
/// A total this near the bust line is worth playing.
const NEAR_ENOUGH: u32 = 1;
/// Every subset of the hand is tried, so only this many cards are considered for discarding.
const MOST_CARDS_WEIGHED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Goal,
    Trim,
    OverHit,
    Play,
    Score,
    Hire,
    Scout,
    Boss,
    Scheme,
}

impl Lesson {
    /// The most pressing first.
    pub const ALL: [Self; 9] = {
        use Lesson::*;
        [Goal, Trim, Boss, Scheme, OverHit, Play, Score, Hire, Scout]
    };

    pub fn due(view: View<'_>, profile: &Profile) -> Option<Self> {
        Self::ALL.into_iter().find(|it| !profile.lessons.contains(it.key()) && it.fits(view))
    }

    /// Its name in the profile.
    pub fn key(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Trim => "trim",
            Self::OverHit => "over_hit",
            Self::Play => "play",
            Self::Score => "score",
            Self::Hire => "hire",
            Self::Scout => "scout",
            Self::Boss => "boss",
            Self::Scheme => "scheme",
        }
    }

    fn fits(self, view: View<'_>) -> bool {
        let in_round = view.phase() == Phase::Round;
        let in_market = view.phase() == Phase::Market;
        let can_trim = in_round && view.discards_left() > 0;
        let is_low = view.total() + NEAR_ENOUGH < view.bust_line();
        let should_hit = can_trim && is_low && view.check(Command::Hit).is_ok();
        let has_won = view.result().is_some_and(|result| result.outcome == Outcome::Win);
        match self {
            Self::Boss => in_round && view.boss_rule().is_some(),
            Self::Scheme => in_round && view.schemes().next().is_some(),
            _ if view.stage() >= TEACHING_STAGES => false,
            Self::Goal => in_round,
            Self::Trim => can_trim && view.is_bust(),
            Self::OverHit => should_hit,
            Self::Play => in_round && !should_hit && !view.is_bust(),
            Self::Score => view.phase() == Phase::RoundOver && has_won,
            Self::Hire => in_market && view.check(Command::Buy(0)).is_ok(),
            Self::Scout => in_market,
        }
    }

    /// Whether giving `command` while the lesson was shown, which led to `view`, completes it.
    pub fn is_learnt_by(self, command: Command, view: View<'_>) -> bool {
        match self {
            Self::Goal | Self::Boss | Self::Score => true,
            Self::OverHit => view.is_bust(),
            Self::Trim => matches!(command, Command::Discard(_)),
            Self::Play => command == Command::Play,
            Self::Hire => matches!(command, Command::Buy(_)),
            Self::Scout => command == Command::Continue,
            Self::Scheme => matches!(command, Command::UseScheme(_) | Command::Play),
        }
    }
}

/// What the hand would total without the `picked` cards.
pub fn total_without(view: View<'_>, picked: Selection) -> u32 {
    let kept = view.hand().iter().enumerate().filter(|&(place, _)| !picked.contains(place));
    view.total_of(&kept.map(|(_, &card)| card).collect::<Vec<Card>>())
}

/// The discard that leaves the highest total that is no bust.
pub fn best_discard(view: View<'_>) -> Selection {
    let choices = (1..1 << view.hand().len().min(MOST_CARDS_WEIGHED)).map(Selection::from_bits);
    let safe = choices.filter(|&picked| total_without(view, picked) <= view.bust_line());
    safe.rev().max_by_key(|&picked| total_without(view, picked)).unwrap_or_default()
}
