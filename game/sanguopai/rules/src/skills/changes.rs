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
    pub promotion_price: f64,
    pub goods_price: f64,
    pub rarity: f64,
    pub offers: f64,
    pub slots: f64,
    pub scheme_slots: f64,
    pub is_hole_card_shown: bool,
    pub deck_shown: u32,
    pub deck_movable: u32,
}

impl Changes {
    /// Records the change, peek or right to reorder that a skill makes.
    pub fn record(&mut self, effect: Effect, target: Option<Target>, amount: f64) {
        use Effect::*;
        match effect {
            Peek if target == Some(Target::HoleCard) => self.is_hole_card_shown = true,
            Peek => self.deck_shown = self.deck_shown.max(shifted(0, amount)),
            Reorder => self.deck_movable = self.deck_movable.max(shifted(0, amount)),
            Change => {
                if let Some(limit) = target.and_then(|target| self.limit_mut(target)) {
                    *limit += amount;
                }
            }
            Add | Multiply | Grow | Strike | Gain | Turn | Swap | Transform | MatchSuit
            | Remove | Draw | Halt | Copy | Disable | Repeat | Count | Reset | Leave | Destroy
            | Promote | Remake | Dye | Burn | Duplicate | Inscribe => {}
        }
    }

    fn limit_mut(&mut self, target: Target) -> Option<&mut f64> {
        use Target::*;
        Some(match target {
            Hands => &mut self.hands,
            Discards => &mut self.discards,
            Hits => &mut self.hits,
            BustLine => &mut self.bust_line,
            EnemyBustLine => &mut self.enemy_bust_line,
            Threshold => &mut self.threshold,
            Price => &mut self.price,
            RerollPrice => &mut self.reroll_price,
            PromotionPrice => &mut self.promotion_price,
            GoodsPrice => &mut self.goods_price,
            Rarity => &mut self.rarity,
            Offers => &mut self.offers,
            Slots => &mut self.slots,
            SchemeSlots => &mut self.scheme_slots,
            Damage | Base | Morale | Money | Spoils | Schemes | Win | Push | Lose | Deck
            | HoleCard | UpCard | EnemyHand | Hand | HighestCard | LowestCard | LastCard | Left
            | Right | Leftmost | Rightmost | Relics | Training | Discarded | ThisCard | Own => {
                return None;
            }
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
            promotion_price: self.promotion_price + other.promotion_price,
            goods_price: self.goods_price + other.goods_price,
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
