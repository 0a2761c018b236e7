//! Players. A bot is given a [`View`] and nothing else, so it knows only what a person would.

mod expert;
mod naive;

pub use expert::{Expert, Ratings};
pub use naive::Naive;
use sanguopai_rules::{Command, View};
use sanguopai_schema::General;
use sheetbake_types::Id;

/// Something that plays runs.
pub trait Bot {
    /// Adds its next commands, at least one, to an empty `plan`.
    fn plan(&mut self, view: View<'_>, plan: &mut Vec<Command>);

    /// Forgets the last run, so that no run depends on which others a thread has played.
    fn reset(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    Naive,
    Expert,
    Routine,
    Coasting,
}

impl BotKind {
    /// The bot never sells the `kept` generals.
    pub fn build<'r>(self, ratings: &'r Ratings, kept: &[Id<General>]) -> Box<dyn Bot + 'r> {
        match self {
            Self::Naive => Box::new(Naive),
            Self::Expert => Box::new(Expert::new(ratings, kept)),
            Self::Routine => Box::new(Expert::routine(ratings, kept)),
            Self::Coasting => Box::new(Expert::coasting(ratings, kept)),
        }
    }
}
