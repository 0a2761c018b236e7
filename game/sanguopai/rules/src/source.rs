//! Whose a skill is.

use game_common::Localized;
use sanguopai_schema::{
    Bond, BossRule, Content, Formation, General, HasSkill, Inscription, LordRule, Relic, Reward,
    Scheme, Skill, TierRule,
};
use serde::{Deserialize, Serialize};
use sheetbake_types::Id;

macro_rules! sources {
    ($($row:ident in $table:ident,)*) => {
        /// What a skill belongs to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Source {
            $($row(Id<$row>),)*
        }

        impl Source {
            /// The name of its row. A saved round can hold a bonus from a row that is gone.
            pub fn name(self, content: &Content) -> Option<Localized> {
                Some(match self {
                    $(Self::$row(id) => content.$table.get(id)?.name,)*
                })
            }

            /// The skill as its row has it, before any rank or training.
            pub fn skill(self, content: &Content) -> Option<Skill> {
                Some(match self {
                    $(Self::$row(id) => content.$table.get(id)?.skill(),)*
                })
            }
        }
    };
}

sources! {
    General in generals,
    Bond in bonds,
    Relic in relics,
    Scheme in schemes,
    TierRule in tier_rules,
    BossRule in boss_rules,
    LordRule in lord_rules,
    Reward in rewards,
    Formation in formations,
    Inscription in inscriptions,
}
