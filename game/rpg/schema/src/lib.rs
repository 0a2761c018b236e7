//! The tables of 文字冒險, the text RPG.
//!
//! The sheets give money in gold; the rules count it in the smallest coin.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

#[macro_use]
extern crate game_common;

mod ability;
#[cfg(feature = "schemars")]
mod authored;
mod check;
mod dice;
#[macro_use]
mod gate;
mod goods;
mod hero;
mod lookup;
mod monster;
mod narration;
mod nickname;
mod people;
pub mod pictures;
mod place;
mod quest;
#[cfg(feature = "schemars")]
mod rooms;
mod saving_throw;
mod scenery;
mod settings;
mod skill;
mod spell;
mod status;
mod traits;
mod ui_text;
mod vocabulary;

pub use ability::{Abilities, Ability, AbilityRow, modifier};
pub use check::{check, slips};
pub use dice::Dice;
pub use game_common::{IdChange, Localized, TextRow};
pub use gate::Gate;
pub use goods::{Coin, Item, ItemKind, Shop, Slot};
pub use hero::{Background, Job, Level, Race};
pub use monster::{Attack, Loot, Monster, Treasure};
pub use narration::{Narration, UiKey as Saying, variants};
pub use nickname::{Nickname, listed_words};
pub use people::{Line, Npc};
pub use place::{Direction, DirectionRow, Encounter, Lock, Place, TimeOfDay};
pub use quest::{Goal, Quest, QuestKind, Step};
pub use saving_throw::{SaveKind, SaveRow, Saves};
pub use scenery::{Aftermath, Scenery};
pub use settings::Settings;
use sheetbake_types::{Id, List, Table, Text, row};
pub use skill::{Skill, SkillRow};
pub use spell::{Spell, SpellTarget, Wonder};
pub use status::{Status, StatusRow};
pub use traits::{Trait, TraitEffect};
pub use ui_text::UiKey;
pub use vocabulary::{Meaning, Vocabulary, amount};

record! {
    /// Every table of the game. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub abilities: Table<AbilityRow>,
        pub skills: Table<SkillRow>,
        pub saves: Table<SaveRow>,
        pub jobs: Table<Job>,
        pub races: Table<Race>,
        pub backgrounds: Table<Background>,
        pub levels: Table<Level>,
        pub traits: Table<Trait>,
        pub statuses: Table<StatusRow>,
        pub monsters: Table<Monster>,
        pub attacks: Table<Attack>,
        pub treasures: Table<Treasure>,
        pub loot: Table<Loot>,
        pub items: Table<Item>,
        pub shops: Table<Shop>,
        pub coins: Table<Coin>,
        pub spells: Table<Spell>,
        pub places: Table<Place>,
        pub scenery: Table<Scenery>,
        pub aftermaths: Table<Aftermath>,
        pub directions: Table<DirectionRow>,
        pub locks: Table<Lock>,
        pub encounters: Table<Encounter>,
        pub npcs: Table<Npc>,
        pub dialogue: Table<Line>,
        pub quests: Table<Quest>,
        pub steps: Table<Step>,
        pub settings: Table<Settings>,
        pub narration: Table<Narration>,
        pub vocabulary: Table<Vocabulary>,
        pub nicknames: Table<Nickname>,
        pub texts: Table<TextRow>,
        pub id_changes: Table<IdChange>,
    }
}

/// The default of a bonus to a d20.
fn four() -> i32 {
    4
}

/// The default of a share.
fn half() -> f64 {
    0.5
}

/// The default of a column that counts or multiplies.
fn one<T: From<u8>>() -> T {
    T::from(1)
}
