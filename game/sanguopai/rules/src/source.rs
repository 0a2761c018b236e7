//! Whose a skill is.

use game_common::Localized;
use sanguopai_schema::{Bond, BossRule, Content, General, Relic, Scheme, TierRule};
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

/// What a skill belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    General(Id<General>),
    Bond(Id<Bond>),
    Relic(Id<Relic>),
    Scheme(Id<Scheme>),
    TierRule(Id<TierRule>),
    BossRule(Id<BossRule>),
}

impl Source {
    /// The name of its row. A saved round can hold a bonus from a row that is gone.
    pub fn name(self, content: &Content) -> Option<Localized> {
        Some(match self {
            Self::General(id) => content.generals.get(id)?.name,
            Self::Bond(id) => content.bonds.get(id)?.name,
            Self::Relic(id) => content.relics.get(id)?.name,
            Self::Scheme(id) => content.schemes.get(id)?.name,
            Self::TierRule(id) => content.tier_rules.get(id)?.name,
            Self::BossRule(id) => content.boss_rules.get(id)?.name,
        })
    }
}
