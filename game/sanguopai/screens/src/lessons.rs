//! Which lesson the moment calls for. Lessons only watch a run, so a seed deals the same with them.

use sanguopai_rules::{Card, Command, Outcome, Phase, Selection, View};

use super::saves::Profile;

/// The basics are taught up to here; all else whenever it first appears.
const TEACHING_STAGES: usize = 5;
/// A beginner has enough to learn in the stages before this one, and is shown no odds.
const ODDS_FROM_STAGE: usize = 2;
/// With fewer generals, their order hardly matters.
const GENERALS_TO_ORDER: usize = 3;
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
    Odds,
    Order,
    Formation,
    Edit,
    Route,
    Promotion,
    Inscription,
}

impl Lesson {
    /// The most pressing first.
    pub const ALL: [Self; 16] = {
        use Lesson::*;
        [
            Goal,
            Trim,
            Boss,
            Scheme,
            OverHit,
            Play,
            Odds,
            Score,
            Hire,
            Scout,
            Route,
            Formation,
            Edit,
            Promotion,
            Inscription,
            Order,
        ]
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
            Self::Odds => "odds",
            Self::Order => "order",
            Self::Formation => "formation",
            Self::Edit => "edit",
            Self::Route => "route",
            Self::Promotion => "promotion",
            Self::Inscription => "inscription",
        }
    }

    fn fits(self, view: View<'_>) -> bool {
        let in_round = view.phase() == Phase::Round;
        let in_market = view.phase() == Phase::Market;
        let can_trim = in_round && view.discards_left() > 0;
        let has_won = view.result().is_some_and(|result| result.outcome == Outcome::Win);
        match self {
            Self::Boss => in_round && view.enemy().is_boss(),
            Self::Scheme => in_round && view.schemes().next().is_some(),
            Self::Odds => in_round && view.stage() >= ODDS_FROM_STAGE,
            Self::Order => in_market && view.generals().len() >= GENERALS_TO_ORDER,
            Self::Formation => in_market && view.training_offers().next().is_some(),
            Self::Edit => in_market && view.edit_offers().next().is_some(),
            Self::Route => view.routes().is_some(),
            Self::Promotion => view.check(Command::Promote(0)).is_ok(),
            Self::Inscription => in_market && view.inscription_offers().next().is_some(),
            _ if view.stage() >= TEACHING_STAGES => false,
            Self::Goal => in_round,
            Self::Trim => can_trim && view.is_bust(),
            Self::OverHit => should_hit(view),
            Self::Play => in_round && !should_hit(view) && !view.is_bust(),
            Self::Score => view.phase() == Phase::RoundOver && has_won,
            Self::Hire => first_hire(view).is_some(),
            Self::Scout => in_market,
        }
    }

    /// The lesson that a player who gives `command` has no more need of, shown or not.
    pub fn outgrown_by(command: Command) -> Option<Self> {
        match command {
            Command::Train(_) => Some(Self::Formation),
            Command::EditDeck { .. } => Some(Self::Edit),
            Command::Promote(_) => Some(Self::Promotion),
            Command::Inscribe { .. } => Some(Self::Inscription),
            _ => None,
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
            Self::Odds => command == Command::Play,
            Self::Scout | Self::Route => command == Command::Continue,
            Self::Order => matches!(command, Command::MoveGeneral { .. } | Command::Continue),
            Self::Formation | Self::Edit | Self::Promotion | Self::Inscription => {
                command == Command::Continue
            }
            Self::Scheme => matches!(command, Command::UseScheme(_) | Command::Play),
        }
    }
}

/// Whether the buttons show the odds, which they do from their lesson on.
pub fn knows_odds(view: View<'_>, profile: &Profile) -> bool {
    view.stage() >= ODDS_FROM_STAGE || profile.lessons.contains(Lesson::Odds.key())
}

/// Hiring the first general who can be hired.
pub fn first_hire(view: View<'_>) -> Option<Command> {
    (0..view.offers().count()).map(Command::Buy).find(|&hire| view.check(hire).is_ok())
}

/// Whether a card can be taken, and neither the hand nor any discard makes a total worth playing.
pub fn should_hit(view: View<'_>) -> bool {
    let best =
        || if view.is_bust() { total_without(view, best_discard(view)) } else { view.total() };
    view.check(Command::Hit).is_ok()
        && view.discards_left() > 0
        && best() + NEAR_ENOUGH < view.bust_line()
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
