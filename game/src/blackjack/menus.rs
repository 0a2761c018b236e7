//! What the player has chosen in the menus. None of it is saved.

use std::collections::BTreeMap;

use sanguopai_schema::sanguopai::Tier;
use sheetbake_types::Id;

use super::{Paged, SeedEdit, Shelf, Towards};
use crate::seed;

pub struct Menus {
    /// `None` is the easiest.
    pub tier: Option<Id<Tier>>,
    pub seed: SeedField,
    pub shelf: Shelf,
    page_turns: BTreeMap<Paged, isize>,
}

impl Menus {
    pub fn new(seed: u64) -> Self {
        let (seed, page_turns) = (SeedField::offering(seed), BTreeMap::new());
        Self { tier: None, seed, shelf: Shelf::Generals, page_turns }
    }

    pub fn turn_page(&mut self, list: Paged, towards: Towards) {
        *self.page_turns.entry(list).or_default() += if towards == Towards::Left { -1 } else { 1 };
    }

    /// The open page, from 0. Turning past either end goes round.
    pub fn page(&self, list: Paged, pages: usize) -> usize {
        self.page_turns
            .get(&list)
            .map_or(0, |turns| turns.rem_euclid(pages.max(1) as isize) as usize)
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
