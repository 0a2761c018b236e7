//! The tables of 淨化者 Purifier, the survivors game.
//!
//! Distances are in pixels of the 640×360 canvas, times in seconds and angles in degrees.
// So that the compiler lists each place that a new effect, trigger or stat must be added to.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

#[macro_use]
extern crate game_common;

#[macro_use]
mod columns;

mod arithmetic;
mod attack;
#[cfg(feature = "schemars")]
mod authored;
mod character;
mod check;
pub mod describe;
mod effect;
mod enemy;
mod evolution;
mod furnishing;
mod goods;
mod map;
pub mod pictures;
mod place;
mod progress;
#[cfg(feature = "schemars")]
mod rooms;
mod settings;
mod stat;
mod stat_properties;
mod taunt;
mod ui_text;
mod weapon;

pub use arithmetic::{Changes, Stats};
pub use attack::{Attack, AttackPattern};
pub use character::Character;
pub use check::{check, slips};
pub use describe::{ActionPhrase, GoalPhrase, Phrase, PhraseRow, StatRow, TriggerPhrase};
pub use effect::{Action, Change, Effect, HasEffect, Operation, Trigger};
pub use enemy::{Behaviour, Enemy, EnemyKind};
pub use evolution::Evolution;
pub use furnishing::Furnishing;
pub use game_common::{IdChange, Localized, TextRow};
pub use goods::{Card, Goal, Pool, Quest, Rarity, RarityRow, Relic};
pub use map::{Gamble, MapObject, ObjectKind, Pickup, PickupKind};
pub use place::{Difficulty, Formation, Place, Spawn, Wave};
pub use progress::{Achievement, Measure, Unlock};
pub use settings::Settings;
use sheetbake_types::{Id, List, Table, Text, row};
pub use stat::Stat;
pub use stat_properties::{Better, StatProperties, Unit};
pub use taunt::{Occasion, Taunt};
pub use ui_text::UiKey;
pub use weapon::{Aim, Pattern, Weapon};

record! {
    /// Every table of the game. A field's name is the name of its sheet.
    #[derive(Default)]
    pub struct Content {
        pub characters: Table<Character>,
        pub weapons: Table<Weapon>,
        #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
        pub evolutions: Table<Evolution>,
        pub places: Table<Place>,
        #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
        pub furnishings: Table<Furnishing>,
        pub difficulties: Table<Difficulty>,
        pub waves: Table<Wave>,
        pub spawns: Table<Spawn>,
        pub enemies: Table<Enemy>,
        pub attacks: Table<Attack>,
        #[cfg_attr(feature = "schemars", schemars(extend("x-optional" = true)))]
        pub taunts: Table<Taunt>,
        pub cards: Table<Card>,
        pub relics: Table<Relic>,
        pub rarities: Table<RarityRow>,
        pub quests: Table<Quest>,
        pub objects: Table<MapObject>,
        pub pickups: Table<Pickup>,
        pub gambles: Table<Gamble>,
        pub unlocks: Table<Unlock>,
        pub achievements: Table<Achievement>,
        pub settings: Table<Settings>,
        pub stats: Table<StatRow>,
        pub texts: Table<TextRow>,
        pub phrases: Table<PhraseRow>,
        pub trigger_phrases: Table<TriggerPhrase>,
        pub action_phrases: Table<ActionPhrase>,
        pub goal_phrases: Table<GoalPhrase>,
        pub id_changes: Table<IdChange>,
    }
}

impl Content {
    /// The difficulties, easiest first.
    pub fn ladder(&self) -> Vec<&'static Difficulty> {
        let mut ladder = Vec::from_iter(self.difficulties);
        ladder.sort_by_key(|difficulty| (difficulty.order, difficulty.id));
        ladder
    }

    /// A place's waves, in the order in which they are fought.
    pub fn waves_of(&self, place: Id<Place>) -> Vec<&'static Wave> {
        let mut waves = Vec::from_iter(self.waves.into_iter().filter(|wave| wave.place == place));
        waves.sort_by_key(|wave| (wave.number, wave.id));
        waves
    }

    /// Those that come round again and again in endless play, in order.
    pub fn endless_waves_of(&self, place: Id<Place>) -> Vec<&'static Wave> {
        self.waves_of(place).into_iter().filter(|wave| wave.endless).collect()
    }

    /// Each obstacle that a place's plan sets down, and where.
    pub fn furniture_of(&self, place: Id<Place>) -> Vec<(&'static Enemy, [f32; 2])> {
        let rows = self.furnishings.iter().filter(|row| row.place == place);
        let rows = rows.filter_map(|row| Some((self.enemies.get(row.obstacle?)?, row.spots())));
        rows.flat_map(|(obstacle, spots)| spots.map(move |spot| (obstacle, spot))).collect()
    }

    pub fn evolution_of(&self, weapon: Id<Weapon>) -> Option<&'static Evolution> {
        self.evolutions.into_iter().find(|row| row.weapon == weapon)
    }

    /// A character's weapons, in the sheet's order.
    pub fn weapons_of(&self, character: Id<Character>) -> Vec<&'static Weapon> {
        self.weapons.into_iter().filter(|weapon| weapon.character == character).collect()
    }
}

/// The default of a column that counts or multiplies.
fn one<T: From<u8>>() -> T {
    T::from(1)
}

/// The default of a setting in seconds or pixels.
fn whole<const NUMBER: u8>() -> f32 {
    NUMBER.into()
}

fn yes() -> bool {
    true
}
