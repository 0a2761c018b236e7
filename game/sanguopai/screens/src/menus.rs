//! What the player has chosen in the menus. None of it is saved.

use game_host::{screens::paging::Pages, seed};
use sanguopai_schema::{Lord, Tier};
use sheetbake_types::Id;

use super::{CollectionTab, Paged, SeedEdit};

pub struct Menus {
    /// `None` is the first.
    pub lord: Option<Id<Lord>>,
    /// `None` is the easiest.
    pub tier: Option<Id<Tier>>,
    pub seed: SeedField,
    pub tab: CollectionTab,
    /// The place in the deck of the card that an edit or inscription would be made on.
    pub picked_card: Option<usize>,
    pub pages: Pages<Paged>,
}

impl Menus {
    pub fn new(seed: u64) -> Self {
        let (seed, pages) = (SeedField::offering(seed), Pages::default());
        Self {
            lord: None,
            tier: None,
            seed,
            tab: CollectionTab::Generals,
            picked_card: None,
            pages,
        }
    }
}

/// The seed of the next run. The first digit typed replaces one that the game offered.
#[derive(Clone, Copy)]
pub struct SeedField {
    pub value: u64,
    pub is_typed: bool,
}

impl SeedField {
    pub fn offering(value: u64) -> Self {
        Self { value, is_typed: false }
    }

    /// `None` if the seed would grow too long.
    pub fn after(self, edit: SeedEdit) -> Option<Self> {
        let value = match edit {
            SeedEdit::Randomize => return Some(Self::offering(seed::after(self.value))),
            SeedEdit::Erase => self.value / 10,
            SeedEdit::Digit(digit) if !self.is_typed => digit.into(),
            SeedEdit::Digit(digit) => self.value.checked_mul(10)?.checked_add(digit.into())?,
        };
        Some(Self { value, is_typed: true })
    }
}
