//! The tables that decide how a run goes. On-screen texts and phrases are not among them.

use std::path::Path;

use game_common::Authored;
use sanguopai_schema::*;
use sheetbake::{Pipeline, Report};
use sheetbake_types::Table;

macro_rules! rule_tables {
    ($($name:ident: $row:ty,)*) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        pub struct RuleTables {
            $($name: Table<$row>,)*
        }

        impl RuleTables {
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            /// These rules in the words of `other`. Every field is named, so that a new table must
            /// be put on one side or the other.
            fn worded_as(self, other: &Content) -> Content {
                Content {
                    $($name: self.$name,)*
                    texts: other.texts,
                    phrases: other.phrases,
                    trigger_phrases: other.trigger_phrases,
                    target_phrases: other.target_phrases,
                    stat_phrases: other.stat_phrases,
                    idioms: other.idioms,
                    id_changes: other.id_changes,
                }
            }
        }
    };
}

rule_tables! {
    generals: General,
    rarities: RarityRow,
    ranks: Rank,
    factions: FactionRow,
    bonds: Bond,
    schemes: Scheme,
    relics: Relic,
    formations: Formation,
    edits: Edit,
    inscriptions: Inscription,
    lords: Lord,
    lord_rules: LordRule,
    enemies: Enemy,
    campaigns: Campaign,
    temperaments: TemperamentRow,
    boss_rules: BossRule,
    rewards: Reward,
    tiers: Tier,
    tier_rules: TierRule,
    achievements: Achievement,
    settings: Settings,
}

impl RuleTables {
    /// Reads and checks only the rules, so that an earlier revision may lack texts and pictures
    /// that today's game wants. The wording is `today`'s.
    pub fn read(folder: &Path, today: Content, report: &mut Report) -> Option<Content> {
        let check = move |rules: &Self| {
            let mut findings = sanguopai_schema::check(&rules.worded_as(&today));
            findings.retain(|finding| Self::NAMES.contains(&finding.table));
            findings
        };
        let pipeline = Pipeline::new(Content::CRATE).header_rows(2).notation::<Condition>();
        Some(pipeline.check(check).load(folder, report)?.0.worded_as(&today))
    }
}
