//! What a run's markets draw from, given the player's achievements.

use sanguopai_schema::{Achievement, Lockable, RarityRow, Scheme};
use sheetbake_types::Id;

use crate::{Rules, rules::GeneralIndex};

pub(crate) struct Pools {
    /// In the order of `Rarity::ALL`.
    pub by_rarity: Vec<Pool>,
    /// In order of key.
    pub schemes: Vec<&'static Scheme>,
    /// For each general, whether the player has unlocked them.
    pub is_open: Vec<bool>,
    /// For each general who may be offered, their pool and their place in it.
    pub places: Vec<Option<(usize, usize)>>,
}

/// The generals of one rarity that the market may offer.
pub(crate) struct Pool {
    pub rarity: &'static RarityRow,
    pub generals: Vec<GeneralIndex>,
}

impl Pools {
    /// `None` opens everything. An achievement that has left the table opens nothing.
    pub fn new(rules: &Rules, earned: Option<&[Id<Achievement>]>) -> Self {
        let table = rules.content().achievements;
        let earned = earned.map(|ids| Vec::from_iter(ids.iter().filter_map(|&id| table.get(id))));
        let everyone = (0..rules.general_count()).map(GeneralIndex);
        let is_open =
            Vec::from_iter(everyone.clone().map(|it| is_open(rules.general(it), &earned)));
        let pool = |&rarity: &&'static RarityRow| {
            let is_offered = |&index: &GeneralIndex| {
                let general = rules.general(index);
                is_open[index.0] && general.rarity == rarity.id && !general.recruit_only
            };
            Pool { rarity, generals: everyone.clone().filter(is_offered).collect() }
        };
        let by_rarity = Vec::from_iter(rules.rarities().iter().map(pool));
        let mut places = vec![None; is_open.len()];
        for (at, pool) in by_rarity.iter().enumerate() {
            pool.generals.iter().zip(0..).for_each(|(it, place)| places[it.0] = Some((at, place)));
        }
        let mut schemes = rules.schemes().to_vec();
        schemes.retain(|&scheme| self::is_open(scheme, &earned));
        Self { by_rarity, schemes, is_open, places }
    }
}

fn is_open(row: &impl Lockable, earned: &Option<Vec<&Achievement>>) -> bool {
    earned.as_ref().is_none_or(|earned| row.is_open(earned.iter().copied()))
}
