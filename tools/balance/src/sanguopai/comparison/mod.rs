//! Plays two versions of the content on the same seeds. Whatever comes in twos is the version
//! before, then the version after.

mod edits;
mod figures;
mod record;

pub use edits::{CellEdit, Edit, EditKind, edits};
pub use figures::{Figures, Usage};
use sanguopai_rules::{Rules, Setup, SetupError};
use sanguopai_schema::{Content, General, Tier};
use sheetbake_types::{Id, Row};

use self::{figures::Played, record::Record};
use crate::{
    sanguopai::bots::{Bot, BotKind, Expert, Ratings},
    workers::{Workers, run_seed},
};

/// How both versions are played.
pub struct Trial<'a> {
    pub bot: BotKind,
    pub tier: Id<Tier>,
    pub seed: u64,
    pub runs: usize,
    pub workers: &'a Workers,
}

pub struct Comparison {
    pub versions: [Content; 2],
    pub edits: Vec<Edit>,
    /// Of runs that start as a player's do. It follows the focus, or else every edited general.
    pub usual: Figures,
    /// Of runs that start with the focus, in each version that has that general.
    pub given: Option<Figures>,
}

impl Trial<'_> {
    pub fn compare(
        &self,
        versions: [Content; 2],
        focus: Option<Id<General>>,
    ) -> Result<Comparison, SetupError> {
        let edits = edits(&versions[0], &versions[1]);
        let edited = edits.iter().filter(|edit| edit.table == General::TABLE).filter_map(|edit| {
            versions.iter().find_map(|content| Some(content.generals.find(edit.key.as_str())?.id))
        });
        let watched = focus.map_or_else(|| edited.collect(), |general| vec![general]);
        let batches = if focus.is_some() { 4 } else { 2 };
        self.workers.progress.set_length(batches * self.runs as u64);
        let ratings = versions.each_ref().map(Ratings::new);
        let figures = |gift| {
            let play = |at: usize| self.play(&versions[at], &ratings[at], gift, &watched);
            let records = [play(0)?, play(1)?];
            let is_exact = edits.is_empty() && records[0] == records[1];
            Ok(Played { versions: &versions, records, is_exact }.figures(&watched))
        };
        let usual = figures(None)?;
        let given = focus.map(|general| figures(Some(general))).transpose()?;
        Ok(Comparison { versions, edits, usual, given })
    }

    fn play(
        &self,
        content: &Content,
        ratings: &Ratings,
        gift: Option<Id<General>>,
        watched: &[Id<General>],
    ) -> Result<Vec<Record>, SetupError> {
        let gifts = Vec::from_iter(gift.filter(|&general| content.generals.get(general).is_some()));
        let equip = || {
            let bot: Box<dyn Bot> = match self.bot {
                BotKind::Expert => Box::new(Expert::new(ratings).loyal_to(&gifts)),
                // It never sells.
                BotKind::Naive => self.bot.build(ratings),
            };
            (Rules::new(content), bot)
        };
        let records = self.workers.map(self.runs, equip, |(rules, bot), run| {
            let (seed, tier) = (run_seed(self.seed, run), Some(self.tier));
            let setup = Setup { seed, tier, generals: gifts.clone(), ..Setup::default() };
            Record::play(rules.as_ref().map_err(Clone::clone)?, &setup, bot.as_mut(), watched)
        });
        records.into_iter().collect()
    }
}
