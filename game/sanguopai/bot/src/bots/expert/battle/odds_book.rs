use std::rc::Rc;

use rustc_hash::FxHashMap;
use sanguopai_rules::{Card, Odds, Outcome, Prospect, Stance};

use super::draws::HIGHEST_TOTAL;

/// Few stances come again after their battle, and a larger book is slower to read than to refill.
const MOST_ENTRIES: usize = 1500;

/// The rules' odds, remembered. An entry follows from its key alone, so the book changes no decision.
#[derive(Default)]
pub struct OddsBook(FxHashMap<(Stance, u32), Rc<[Odds]>>);

impl OddsBook {
    /// The odds of each total up to `line`.
    pub fn against(&mut self, stance: Stance, line: u32) -> Rc<[Odds]> {
        if self.0.len() >= MOST_ENTRIES {
            self.0.clear();
        }
        let line = line.min(HIGHEST_TOTAL);
        Rc::clone(self.0.entry((stance, line)).or_insert_with(|| stance.odds(line).into()))
    }

    /// The odds of a hand that is played, when the deck starts with `deck`.
    pub fn of(&mut self, prospect: &Prospect, deck: &[Card], line: u32) -> Odds {
        match prospect.outcome {
            Some(outcome) => Odds { win: f64::from(u8::from(outcome == Outcome::Win)), push: 0.0 },
            None => {
                let odds = self.against(prospect.stance.facing(deck), line);
                odds[(prospect.total as usize).min(odds.len() - 1)]
            }
        }
    }
}
