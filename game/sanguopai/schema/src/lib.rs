//! The tables of 三國派, the blackjack game.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

#[macro_use]
extern crate game_common;

#[macro_use]
mod skill;

#[cfg(feature = "schemars")]
mod authored;
mod bond;
mod check;
pub mod describe;
mod enemy;
mod general;
mod goods;
pub mod pictures;
mod portrait;
mod progress;
#[cfg(feature = "schemars")]
mod rooms;
mod settings;
mod ui_text;

pub use bond::Bond;
pub use check::{check, grammar, slips};
pub use describe::{Idiom, Phrase, PhraseRow, StatPhrase, TargetPhrase, TriggerPhrase};
pub use enemy::{BossRule, Campaign, Enemy, Temperament, TemperamentRow};
pub use game_common::{IdChange, Localized, TextRow};
pub use general::{Faction, FactionRow, General, Rarity, RarityRow};
pub use goods::{Relic, Scheme};
pub use portrait::Portrait;
pub use progress::{Achievement, Lockable, Tier, TierRule};
pub use settings::Settings;
use sheetbake_types::{Id, List, Table, Text, row};
pub use skill::{
    Comparator, Comparison, Condition, Effect, EffectKind, HasSkill, Limit, Scope, Skill, Span,
    Stat, Target, Timing, Trigger,
};
pub use ui_text::UiKey;

record! {
    /// Every table of the game. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub generals: Table<General>,
        pub rarities: Table<RarityRow>,
        pub factions: Table<FactionRow>,
        pub bonds: Table<Bond>,
        pub schemes: Table<Scheme>,
        pub relics: Table<Relic>,
        pub enemies: Table<Enemy>,
        pub campaigns: Table<Campaign>,
        pub temperaments: Table<TemperamentRow>,
        pub boss_rules: Table<BossRule>,
        pub tiers: Table<Tier>,
        pub tier_rules: Table<TierRule>,
        pub achievements: Table<Achievement>,
        pub settings: Table<Settings>,
        pub texts: Table<TextRow>,
        pub phrases: Table<PhraseRow>,
        pub trigger_phrases: Table<TriggerPhrase>,
        pub target_phrases: Table<TargetPhrase>,
        pub stat_phrases: Table<StatPhrase>,
        pub idioms: Table<Idiom>,
        pub id_changes: Table<IdChange>,
    }
}

impl Content {
    /// The enemies in the order in which a run meets them.
    pub fn chronicle(&self) -> Vec<&'static Enemy> {
        let mut enemies = Vec::from_iter(self.enemies);
        enemies.sort_by_key(|enemy| (enemy.order, enemy.id));
        enemies
    }

    /// An enemy's own portrait, or else that of the general who is the same person.
    pub fn portrait_of(&self, enemy: &Enemy) -> Option<Portrait> {
        let namesake = || self.generals.find(&enemy.id.key())?.portrait;
        enemy.portrait.or_else(namesake).or_else(|| self.generals.get(enemy.recruit?)?.portrait)
    }

    /// The skill of every row that has one.
    pub(crate) fn skills(&self) -> Vec<Skill> {
        fn of<T: HasSkill>(table: Table<T>) -> Vec<Skill> {
            table.iter().map(T::skill).collect()
        }
        let own = [of(self.generals), of(self.bonds), of(self.schemes), of(self.relics)].concat();
        [own, of(self.boss_rules), of(self.tier_rules)].concat()
    }

    /// The tiers, easiest first.
    pub fn ladder(&self) -> Vec<&'static Tier> {
        let mut tiers = Vec::from_iter(self.tiers);
        tiers.sort_by_key(|tier| (tier.order, tier.id));
        tiers
    }
}
