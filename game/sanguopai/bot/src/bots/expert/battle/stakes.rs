//! What each way of ending a round is worth: about the chance of then winning the battle.

use std::sync::LazyLock;

use sanguopai_rules::{Fate, Odds, Prospect, View};

/// How later rounds are expected to go, as measured with no generals.
const WIN_WITH_DISCARD: f64 = 0.82;
const WIN_WITHOUT: f64 = 0.45;
const DISCARD_USED: f64 = 0.7;
/// Later blows vary: each entry is a factor on the wins needed, and its weight.
const SPREAD: [(f64, f64); 4] = [(0.55, 0.08), (0.9, 0.42), (1.1, 0.38), (1.8, 0.12)];
/// Overkill is money. A blow e times as large is worth this much chance.
const GREED: f64 = 0.02;
/// Makes more damage better even where it changes no chance.
const PROGRESS: f64 = 0.002;
/// More hands, discards or wins than this count as this many.
const MOST: usize = 9;

/// The chance of getting enough wins, by hands left, discards left and wins needed.
static CHANCES: LazyLock<[[[f64; MOST + 2]; MOST + 1]; MOST + 1]> = LazyLock::new(|| {
    let mut table = [[[0.0; MOST + 2]; MOST + 1]; MOST + 1];
    table.iter_mut().flatten().for_each(|by_wins| by_wins[0] = 1.0);
    for hands in 1..=MOST {
        for discards in 0..=MOST {
            let win = if discards > 0 { WIN_WITH_DISCARD } else { WIN_WITHOUT };
            let (kept, spent) = (table[hands - 1][discards], table[hands - 1][discards.max(1) - 1]);
            let after = |wins: usize| kept[wins] + DISCARD_USED * (spent[wins] - kept[wins]);
            for (wins, chance) in table[hands][discards].iter_mut().enumerate().skip(1) {
                *chance = win * after(wins - 1) + (1.0 - win) * after(wins);
            }
        }
    }
    table
});

/// The worth of a hand's three outcomes.
#[derive(Clone, Copy)]
pub struct Worths {
    pub win: f64,
    pub push: f64,
    pub loss: f64,
}

impl Worths {
    pub fn at(self, odds: Odds) -> f64 {
        self.loss + odds.win * (self.win - self.loss) + odds.push * (self.push - self.loss)
    }

    pub fn highest(self) -> f64 {
        self.win.max(self.push).max(self.loss)
    }

    pub fn blend(self, other: Self) -> Self {
        Self {
            win: self.win.midpoint(other.win),
            push: self.push.midpoint(other.push),
            loss: self.loss.midpoint(other.loss),
        }
    }
}

pub struct Stakes {
    morale: f64,
    typical_damage: f64,
    /// Damage past this pays nothing.
    payout: f64,
}

impl Stakes {
    pub fn new(view: View<'_>, typical_damage: f64) -> Self {
        let morale = view.morale().max(1) as f64;
        let payout = view.payout_left().map_or(f64::MAX, |left| morale.max(left as f64));
        Self { morale, typical_damage, payout }
    }

    pub fn of(&self, prospect: &Prospect) -> Worths {
        let worth = |fate| self.worth(fate, prospect.discards_left);
        let loss = worth(prospect.on_loss);
        let push =
            if prospect.on_push == prospect.on_loss { loss } else { worth(prospect.on_push) };
        Worths { win: worth(prospect.on_win), push, loss }
    }

    fn worth(&self, fate: Fate, discards_left: u32) -> f64 {
        let damage = fate.damage as f64;
        if damage >= self.morale {
            return 1.0 + GREED * (damage.min(self.payout) / self.morale).ln();
        }
        let wins = (self.morale - damage) / self.typical_damage;
        let chances =
            &CHANCES[MOST.min(fate.hands_left as usize)][MOST.min(discards_left as usize)];
        let chance = |(factor, weight): (f64, f64)| {
            weight * chances[usize::from((wins * factor) as u8).min(MOST) + 1]
        };
        let progress = PROGRESS * damage / self.morale;
        SPREAD.map(chance).iter().sum::<f64>() * (1.0 - progress) + progress
    }
}
