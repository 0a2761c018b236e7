//! The player's options, which every game in this package shares.

use serde::{Deserialize, Serialize};
use sheetbake_types::Text;

use crate::storage::Format;

pub const LOUDEST: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The tag of a language. With none, or one that is gone, the system decides.
    pub lang: Option<Text>,
    /// From 0 to [`LOUDEST`].
    pub music_volume: u8,
    pub sound_volume: u8,
    pub speed: Speed,
    /// No shake, flash, particles or idle movement.
    pub reduced_motion: bool,
    pub four_colour_suits: bool,
    pub damage_numbers: bool,
    pub fullscreen: bool,
}

impl Format for Preferences {
    const FILE_STEM: &'static str = "options";
    const VERSION: u64 = 1;
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            lang: None,
            music_volume: 7,
            sound_volume: 8,
            speed: Speed::Normal,
            reduced_motion: false,
            four_colour_suits: false,
            damage_numbers: true,
            fullscreen: false,
        }
    }
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Half,
    Normal,
    Double,
    Quadruple,
    Instant,
}

impl Speed {
    const ALL: [Self; 5] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Instant];

    /// `None` when nothing is animated.
    pub fn factor(self) -> Option<f32> {
        match self {
            Self::Half => Some(0.5),
            Self::Normal => Some(1.0),
            Self::Double => Some(2.0),
            Self::Quadruple => Some(4.0),
            Self::Instant => None,
        }
    }
}

/// One step of one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    MusicVolume(i8),
    SoundVolume(i8),
    Speed(i8),
    ReducedMotion,
    FourColourSuits,
    DamageNumbers,
    Fullscreen,
}

impl Preferences {
    /// `None` if the option is already at that end of its range.
    pub fn after(mut self, change: Change) -> Option<Self> {
        let louder = |volume: u8, step| {
            volume.min(LOUDEST).checked_add_signed(step).filter(|&it| it <= LOUDEST)
        };
        match change {
            Change::MusicVolume(step) => self.music_volume = louder(self.music_volume, step)?,
            Change::SoundVolume(step) => self.sound_volume = louder(self.sound_volume, step)?,
            Change::Speed(step) => {
                let position = Speed::ALL.iter().position(|&speed| speed == self.speed)?;
                self.speed = *Speed::ALL.get(position.checked_add_signed(step.into())?)?;
            }
            Change::ReducedMotion => self.reduced_motion ^= true,
            Change::FourColourSuits => self.four_colour_suits ^= true,
            Change::DamageNumbers => self.damage_numbers ^= true,
            Change::Fullscreen => self.fullscreen ^= true,
        }
        Some(self)
    }
}
