use std::ops::Add;

use sanguopai_schema::{Effect, Target};
use serde::{Deserialize, Serialize};

use crate::damage::shifted;

/// How far skills have bent the rules. Passive skills, the battle, the round and the market each keep their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Changes {
    pub hands: f64,
    pub discards: f64,
    pub hits: f64,
    pub bust_line: f64,
    pub enemy_bust_line: f64,
    pub threshold: f64,
    pub price: f64,
    pub reroll_price: f64,
    pub rarity: f64,
    pub offers: f64,
    pub slots: f64,
    pub scheme_slots: f64,
    pub is_hole_card_shown: bool,
    pub deck_shown: u32,
    pub deck_movable: u32,
}

impl Changes {
    /// Records a change, a peek or a right to reorder. Other effects leave nothing here.
    pub fn record(&mut self, effect: Effect, target: Option<Target>, amount: f64) {
        match (effect, target) {
            (Effect::Peek, Some(Target::HoleCard)) => self.is_hole_card_shown = true,
            (Effect::Peek, _) => self.deck_shown = self.deck_shown.max(shifted(0, amount)),
            (Effect::Reorder, _) => self.deck_movable = self.deck_movable.max(shifted(0, amount)),
            (Effect::Change, Some(target)) => {
                if let Some(limit) = self.limit_mut(target) {
                    *limit += amount;
                }
            }
            _ => {}
        }
    }

    fn limit_mut(&mut self, target: Target) -> Option<&mut f64> {
        Some(match target {
            Target::Hands => &mut self.hands,
            Target::Discards => &mut self.discards,
            Target::Hits => &mut self.hits,
            Target::BustLine => &mut self.bust_line,
            Target::EnemyBustLine => &mut self.enemy_bust_line,
            Target::Threshold => &mut self.threshold,
            Target::Price => &mut self.price,
            Target::RerollPrice => &mut self.reroll_price,
            Target::Rarity => &mut self.rarity,
            Target::Offers => &mut self.offers,
            Target::Slots => &mut self.slots,
            Target::SchemeSlots => &mut self.scheme_slots,
            _ => return None,
        })
    }
}

impl Add for Changes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            hands: self.hands + other.hands,
            discards: self.discards + other.discards,
            hits: self.hits + other.hits,
            bust_line: self.bust_line + other.bust_line,
            enemy_bust_line: self.enemy_bust_line + other.enemy_bust_line,
            threshold: self.threshold + other.threshold,
            price: self.price + other.price,
            reroll_price: self.reroll_price + other.reroll_price,
            rarity: self.rarity + other.rarity,
            offers: self.offers + other.offers,
            slots: self.slots + other.slots,
            scheme_slots: self.scheme_slots + other.scheme_slots,
            is_hole_card_shown: self.is_hole_card_shown || other.is_hole_card_shown,
            deck_shown: self.deck_shown.max(other.deck_shown),
            deck_movable: self.deck_movable.max(other.deck_movable),
        }
    }
}
