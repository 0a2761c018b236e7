//! Dice as the pages show them, with their means.

use game_workbooks::pages::{
    cells::decimal,
    page::{NOTHING, Page},
};
use rpg_schema::{Content, Dice};

use super::wording::names;

/// Dice with their mean and their status: "1d8 (4.5) + Poisoned".
pub fn roll(page: &Page, content: &Content, dice: Option<Dice>) -> String {
    let Some(dice) = dice else { return NOTHING.into() };
    let figure = match (dice.max(), dice.count) {
        (..=0, _) => None,
        (fixed, 0) => Some(fixed.to_string()),
        _ => Some(format!("{} ({})", Dice { status: None, ..dice }, decimal(mean_from(0, dice)))),
    };
    let status = dice.status.map(|status| names(page, content.statuses, &[status]));
    Vec::from_iter(figure.into_iter().chain(status)).join(" + ")
}

/// The mean of a roll in which anything lower counts as `least`.
pub fn mean_from(least: i32, dice: Dice) -> f64 {
    // The odds of each sum of the dice less their number, as far as such a sum falls short.
    let mut odds = vec![0.0; usize::try_from(least - dice.min()).unwrap_or(0)];
    let Some(lowest) = odds.first_mut() else { return dice.mean() };
    *lowest = 1.0;
    let sides = dice.sides as usize;
    for _ in 0..dice.count {
        let mut window = 0.0;
        let next = |sum: usize| {
            window += odds[sum] - sum.checked_sub(sides).map_or(0.0, |gone| odds[gone]);
            window / f64::from(dice.sides)
        };
        odds = (0..odds.len()).map(next).collect();
    }
    let made_up = odds.iter().rev().zip(1..).map(|(odds, short)| odds * f64::from(short));
    dice.mean() + made_up.sum::<f64>()
}
