//! The tables that decide how a run goes. On-screen texts and phrases are not among them.

use sanguopai_schema::*;
use sheetbake_types::Table;

macro_rules! rule_tables {
    ($($name:ident: $row:ty,)*) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        pub struct RuleTables {
            $($name: Table<$row>,)*
        }

        impl RuleTables {
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub fn of(content: &Content) -> Self {
                Self { $($name: content.$name,)* }
            }

            /// These rules in the words of `other`. Every field is named, so that a new table must
            /// be put on one side or the other.
            pub fn worded_as(self, other: &Content) -> Content {
                Content {
                    $($name: self.$name,)*
                    texts: other.texts,
                    phrases: other.phrases,
                    trigger_phrases: other.trigger_phrases,
                    target_phrases: other.target_phrases,
                    stat_phrases: other.stat_phrases,
                    idioms: other.idioms,
                }
            }
        }
    };
}

rule_tables! {
    generals: General,
    rarities: RarityRow,
    factions: FactionRow,
    bonds: Bond,
    schemes: Scheme,
    relics: Relic,
    enemies: Enemy,
    campaigns: Campaign,
    temperaments: TemperamentRow,
    boss_rules: BossRule,
    tiers: Tier,
    tier_rules: TierRule,
    achievements: Achievement,
    settings: Settings,
}
