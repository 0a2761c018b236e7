//! The choices for a new run, and which of them are open to the player.

use serde::{Deserialize, Serialize};
use sheetbake_types::Id;
use survivors_rules::{Progress, Run, Setup};
use survivors_schema::{
    Changes, Character, Content, Difficulty, HasEffect, Place, Relic, Settings, Stats, Unlock,
    Weapon,
};

use super::action::Pick;

#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub content: &'static Content,
    pub progress: &'a Progress,
    pub is_all_open: bool,
}

impl Access<'_> {
    /// What would open a character, weapon or relic that is locked.
    pub fn lock(self, pick: Pick) -> Option<&'static Unlock> {
        let Self { content, progress, is_all_open } = self;
        match pick {
            _ if is_all_open => None,
            Pick::Character(id) => progress.character_lock(content, id),
            Pick::Weapon(id) => progress.weapon_lock(content, id),
            Pick::Relic(id) => progress.relic_lock(content, id),
            Pick::Place(_) | Pick::Difficulty(_) => None,
        }
    }

    pub fn allows(self, place: &Place, difficulty: &Difficulty) -> bool {
        self.is_all_open || self.progress.is_open(self.content, place.id, difficulty.id)
    }

    pub fn has_pages_of(self, place: &Place) -> bool {
        self.is_all_open || self.progress.has_cleared(place.id)
    }

    pub fn starting_relics(self, character: &Character) -> Vec<&'static Relic> {
        character.relics.iter().filter_map(|&id| self.content.relics.get(id)).collect()
    }
}

/// What the player last asked for. Any of it may be locked, gone, or another character's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Picks {
    pub place: Option<Id<Place>>,
    pub difficulty: Option<Id<Difficulty>>,
    pub character: Option<Id<Character>>,
    pub weapon: Option<Id<Weapon>>,
    pub relic: Option<Id<Relic>>,
}

/// Picks that can be played.
#[derive(Clone, Copy)]
pub struct Chosen {
    pub place: &'static Place,
    pub difficulty: &'static Difficulty,
    pub character: &'static Character,
    pub weapon: &'static Weapon,
    pub relic: Option<&'static Relic>,
}

impl Picks {
    pub fn of(run: &Run) -> Self {
        Self {
            place: Some(run.place().id),
            difficulty: Some(run.difficulty().id),
            character: Some(run.character().id),
            weapon: Some(run.weapon().id),
            relic: run.relics().next().map(|relic| relic.id),
        }
    }

    pub fn take(&mut self, pick: Pick) {
        match pick {
            Pick::Place(id) => self.place = Some(id),
            Pick::Difficulty(id) => self.difficulty = Some(id),
            Pick::Character(id) => self.character = Some(id),
            Pick::Weapon(id) => self.weapon = Some(id),
            Pick::Relic(id) => self.relic = Some(id),
        }
    }

    /// The first open row stands in for a pick that cannot be played.
    pub fn settle(self, access: Access) -> Option<Chosen> {
        let content = access.content;
        let is_open = |pick| access.lock(pick).is_none();
        let weapons_of = |character: &Character| {
            let weapons = content.weapons_of(character.id).into_iter();
            weapons.filter(move |row| is_open(Pick::Weapon(row.id)))
        };
        let place = wanted(content.places.into_iter(), |row| Some(row.id) == self.place)?;
        let ladder = content.ladder().into_iter().filter(|row| access.allows(place, row));
        let difficulty = wanted(ladder, |row| Some(row.id) == self.difficulty)?;
        let characters = content.characters.into_iter();
        let characters = characters
            .filter(|row| is_open(Pick::Character(row.id)) && weapons_of(row).next().is_some());
        let character = wanted(characters, |row| Some(row.id) == self.character)?;
        let weapon = wanted(weapons_of(character), |row| Some(row.id) == self.weapon)?;
        let relics = access.starting_relics(character).into_iter();
        let relics = relics.filter(|row| is_open(Pick::Relic(row.id)));
        let relic = wanted(relics, |row| Some(row.id) == self.relic);
        Some(Chosen { place, difficulty, character, weapon, relic })
    }
}

fn wanted<T: Copy>(rows: impl Iterator<Item = T>, is_wanted: impl Fn(T) -> bool) -> Option<T> {
    rows.min_by_key(|&row| !is_wanted(row))
}

impl Chosen {
    pub fn setup(self, access: Access, seed: u64) -> Setup {
        let Self { place, difficulty, character, weapon, relic } = self;
        let relics = access.content.relics.iter().map(|row| row.id);
        Setup {
            relics: Vec::from_iter(relic.map(|row| row.id)),
            locked_relics: relics.filter(|&id| access.lock(Pick::Relic(id)).is_some()).collect(),
            ..Setup::new(place.id, difficulty.id, character.id, weapon.id, seed)
        }
    }

    pub fn is(self, pick: Pick) -> bool {
        match pick {
            Pick::Place(id) => id == self.place.id,
            Pick::Difficulty(id) => id == self.difficulty.id,
            Pick::Character(id) => id == self.character.id,
            Pick::Weapon(id) => id == self.weapon.id,
            Pick::Relic(id) => self.relic.is_some_and(|row| row.id == id),
        }
    }

    /// The stats with which the run would begin.
    pub fn stats(self, content: &Content, settings: &Settings) -> Stats {
        let mut changes = Changes::default();
        let effects = [self.character.effect(), self.weapon.effect()].into_iter();
        for effect in effects.chain(self.relic.map(HasEffect::effect)) {
            changes.add(effect.changes(), effect.changes_are_permanent().into());
        }
        Stats::base(self.character, self.weapon, settings).changed(&changes, content.stats)
    }
}
