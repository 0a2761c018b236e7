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
mod deck;
pub mod describe;
mod enemy;
mod formation;
mod general;
mod goods;
mod lord;
pub mod pictures;
mod portrait;
mod progress;
#[cfg(feature = "schemars")]
mod rooms;
mod settings;
mod ui_text;

pub use bond::Bond;
pub use check::{check, grammar, slips};
pub use deck::{Edit, EditAction, FEWEST_CARDS, Inscription, MOST_CARDS, Spread, Suit};
pub use describe::{Idiom, Phrase, PhraseRow, StatPhrase, TargetPhrase, TriggerPhrase};
pub use enemy::{BossRule, Campaign, Enemy, Reward, Temperament, TemperamentRow};
pub use formation::Formation;
pub use game_common::{IdChange, Localized, TextRow};
pub use general::{Faction, FactionRow, General, Rank, Rarity, RarityRow};
pub use goods::{Relic, Scheme};
pub use lord::{Lord, LordRule};
pub use portrait::Portrait;
pub use progress::{Achievement, Lockable, Tier, TierRule};
pub use settings::Settings;
use sheetbake_types::{Id, List, Table, Text, row};
pub use skill::{
    Also, AnyOf, Clause, Comparator, Comparison, Condition, Effect, EffectKind, HasSkill, Limit,
    Scope, Skill, Span, Stat, Target, Timing, Trigger,
};
pub use ui_text::UiKey;

record! {
    /// Every table of the game. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub generals: Table<General>,
        pub rarities: Table<RarityRow>,
        pub ranks: Table<Rank>,
        pub factions: Table<FactionRow>,
        pub bonds: Table<Bond>,
        pub schemes: Table<Scheme>,
        pub relics: Table<Relic>,
        pub formations: Table<Formation>,
        pub edits: Table<Edit>,
        pub inscriptions: Table<Inscription>,
        pub lords: Table<Lord>,
        pub lord_rules: Table<LordRule>,
        pub enemies: Table<Enemy>,
        pub campaigns: Table<Campaign>,
        pub temperaments: Table<TemperamentRow>,
        pub boss_rules: Table<BossRule>,
        pub rewards: Table<Reward>,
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
    /// Every enemy, in the order of their stages.
    pub fn chronicle(&self) -> Vec<&'static Enemy> {
        let mut enemies = Vec::from_iter(self.enemies);
        enemies.sort_by_key(|enemy| (enemy.order, enemy.id));
        enemies
    }

    /// For each stage, the enemies who may hold it.
    pub fn stages(&self) -> Vec<Vec<&'static Enemy>> {
        self.chronicle().chunk_by(|one, next| one.order == next.order).map(Vec::from).collect()
    }

    /// A lord's own portrait, or else that of the general who is the same person.
    pub fn portrait_of_lord(&self, lord: &Lord) -> Option<Portrait> {
        lord.portrait.or_else(|| self.generals.find(&lord.id.key())?.portrait)
    }

    /// An enemy's own portrait, or else that of the general who is the same person.
    pub fn portrait_of(&self, enemy: &Enemy) -> Option<Portrait> {
        let namesake = || self.generals.find(&enemy.id.key())?.portrait;
        enemy.portrait.or_else(namesake).or_else(|| self.generals.get(enemy.recruit?)?.portrait)
    }

    /// The clauses of every row that has a skill.
    pub fn clauses(&self) -> Vec<Clause> {
        fn of<T: HasSkill>(table: Table<T>) -> Vec<Clause> {
            table.iter().flat_map(|row| row.skill().clauses()).collect()
        }
        let own = [of(self.generals), of(self.bonds), of(self.schemes), of(self.relics)];
        let built = [of(self.formations), of(self.inscriptions), of(self.lord_rules)];
        let met = [of(self.boss_rules), of(self.rewards), of(self.tier_rules)];
        own.into_iter().chain(built).chain(met).flatten().collect()
    }

    /// The ranks, lowest first.
    pub fn ranks_in_order(&self) -> Vec<&'static Rank> {
        let mut ranks = Vec::from_iter(self.ranks);
        ranks.sort_by_key(|rank| (rank.order, rank.id));
        ranks
    }

    /// The lords, the usual one first.
    pub fn lords_in_order(&self) -> Vec<&'static Lord> {
        let mut lords = Vec::from_iter(self.lords);
        lords.sort_by_key(|lord| (lord.order, lord.id));
        lords
    }

    /// The tiers, easiest first.
    pub fn ladder(&self) -> Vec<&'static Tier> {
        let mut tiers = Vec::from_iter(self.tiers);
        tiers.sort_by_key(|tier| (tier.order, tier.id));
        tiers
    }
}
