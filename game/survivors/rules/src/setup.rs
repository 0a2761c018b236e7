use sheetbake_types::{Id, Row};
use survivors_schema::{Card, Character, Difficulty, Place, Relic, Wave, Weapon};

use crate::{Rules, SetupError, endless::Pressure, rules::row};

/// What a run starts with. [`Setup::new`] gives a plain start; the rest is for trying things out.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub place: Id<Place>,
    pub difficulty: Id<Difficulty>,
    pub character: Id<Character>,
    pub weapon: Id<Weapon>,
    pub seed: u64,
    /// The starting relic that the player picked, and any others to be held.
    pub relics: Vec<Id<Relic>>,
    /// Relics that are never offered or found: see [`Progress`](crate::Progress).
    pub locked_relics: Vec<Id<Relic>>,
    /// The first wave, from 1. Beyond the place's last, the run is endless.
    pub wave: u32,
    /// One level each time that a card is named, up to its cap.
    pub cards: Vec<Id<Card>>,
    /// Besides those of the settings.
    pub crystals: u32,
}

impl Setup {
    pub fn new(
        place: Id<Place>,
        difficulty: Id<Difficulty>,
        character: Id<Character>,
        weapon: Id<Weapon>,
        seed: u64,
    ) -> Self {
        let (relics, locked_relics, cards) = Default::default();
        let (wave, crystals) = (1, 0);
        Self {
            place,
            difficulty,
            character,
            weapon,
            seed,
            relics,
            locked_relics,
            wave,
            cards,
            crystals,
        }
    }
}

/// The rows that say which run this is, and where it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub place: &'static Place,
    pub difficulty: &'static Difficulty,
    pub character: &'static Character,
    pub weapon: &'static Weapon,
    pub wave: &'static Wave,
    /// The wave's own, until endless play brings its row round again.
    pub number: u32,
    pub next_wave: Option<&'static Wave>,
    pub wave_count: u32,
    pub is_endless: bool,
    pub pressure: Pressure,
}

pub(crate) type StageIds = (Id<Place>, Id<Difficulty>, Id<Character>, Id<Weapon>);

impl Stage {
    pub fn find(
        rules: &Rules,
        ids: StageIds,
        number: u32,
        is_endless: bool,
    ) -> Result<Self, SetupError> {
        let content = rules.content();
        let place = row(content.places, &ids.0.key())?;
        let difficulty = row(content.difficulties, &ids.1.key())?;
        let character = row(content.characters, &ids.2.key())?;
        let weapon = row(content.weapons, &ids.3.key())?;
        if weapon.character != character.id {
            let (table, id) = (Weapon::TABLE, weapon.id.to_string());
            return Err(SetupError::NotForCharacter { table, id });
        }
        let waves = content.waves_of(place.id);
        let missing = || SetupError::missing::<Wave>(format!("{} {number}", place.id));
        let last = waves.last().ok_or_else(missing)?;
        let (again, beyond) =
            (content.endless_waves_of(place.id), number.saturating_sub(last.number));
        let is_endless = is_endless || beyond > 0;
        let in_turn =
            |turn: u32| again.get((turn as usize).checked_rem(again.len())?).filter(|_| is_endless);
        let wave = waves
            .iter()
            .find(|wave| wave.number == number)
            .or_else(|| in_turn(beyond.checked_sub(1)?));
        let wave = *wave.ok_or_else(missing)?;
        let next_wave =
            waves.iter().find(|later| later.number > number).or_else(|| in_turn(beyond)).copied();
        let pressure =
            Pressure::new(rules.settings(), if beyond > 0 { last } else { wave }, beyond);
        let wave_count = waves.len() as u32;
        Ok(Self {
            place,
            difficulty,
            character,
            weapon,
            wave,
            number,
            next_wave,
            wave_count,
            is_endless,
            pressure,
        })
    }

    /// The stage of the wave that follows.
    pub fn next(&self, rules: &Rules) -> Option<Self> {
        let number = self.next_wave?.number.max(self.number.saturating_add(1));
        Self::find(rules, self.ids(), number, self.is_endless).ok()
    }

    pub fn ids(&self) -> StageIds {
        let Self { place, difficulty, character, weapon, .. } = self;
        (place.id, difficulty.id, character.id, weapon.id)
    }
}
