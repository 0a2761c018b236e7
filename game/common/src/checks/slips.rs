//! What the games' searches for slips share: values that are allowed, but are probably not meant.

use sheetbake_types::{Finding, Message, Row, Slip, Table, message};

use super::Column;

/// Under this, a factor is likelier to be a number typed into a cell that shows percentages.
const LEAST_FACTOR: f64 = 0.05;
/// The same for a share.
const LEAST_SHARE: f64 = 0.005;
const LEAST_CHANCE: f64 = 0.01;

/// A slip whose cell is not yet known.
pub struct Doubt {
    slip: Slip,
    /// What the cell does.
    message: Message,
    /// What was probably meant.
    help: Message,
}

impl Doubt {
    pub fn new(slip: Slip, message: Message, help: Message) -> Self {
        Self { slip, message, help }
    }

    pub fn slip(&self) -> Slip {
        self.slip
    }

    pub fn finding<T: Row>(self, position: usize, column: Column) -> Finding {
        column.finding::<T>(position, self.message).with_help(self.help).into_slip(self.slip)
    }
}

/// `judge` gives each column of a row that it looks at, with its doubt if it has one.
pub fn each_cell<T: Row, Cells: IntoIterator<Item = (Column, Option<Doubt>)>>(
    table: Table<T>,
    judge: impl Fn(&T) -> Cells,
) -> Vec<Finding> {
    let rows = table.iter().map(judge).enumerate();
    let cells = rows.flat_map(|(position, cells)| cells.into_iter().map(move |it| (position, it)));
    cells.filter_map(|(at, (column, doubt))| Some(doubt?.finding::<T>(at, column))).collect()
}

/// A doubt, if the test is true: `doubt!(count == 0, NoEffect, ("does", "作用"), ("meant", "本意"))`.
#[macro_export]
macro_rules! doubt {
    ($test:expr, $slip:ident, ($($message:tt)+), ($($help:tt)+) $(,)?) => {
        bool::then($test, || {
            $crate::checks::slips::Doubt::new(
                sheetbake_types::Slip::$slip,
                sheetbake_types::message!($($message)+),
                sheetbake_types::message!($($help)+),
            )
        })
    };
}

/// A number as it would be typed: to six digits, which a column of `f32` keeps too.
pub fn typed(number: f64) -> f64 {
    format!("{number:.5e}").parse().unwrap_or(number)
}

/// A factor of `too_large` or more, or next to nothing, is a percentage gone astray.
pub fn factor(value: impl Into<f64>, too_large: f64) -> Option<Doubt> {
    let value: f64 = value.into();
    let meant = match value {
        _ if value > 0.0 && value < LEAST_FACTOR => value * 100.0,
        _ if value < too_large => return None,
        ..=100.0 => 1.0 + value / 100.0,
        _ => value / 100.0,
    };
    let (value, percent, meant) = (typed(value), typed(value * 100.0), typed(meant));
    Some(Doubt::new(
        Slip::Hundredfold,
        message!(
            "this multiplies by {value}, which is {percent}%",
            "這一格會乘以 {value}，也就是 {percent}%"
        ),
        message!("for ×{meant}, type {meant}", "若要 ×{meant}，請填 {meant}"),
    ))
}

/// A share of `too_large` or more has lost its percent sign, and one of next to nothing has two.
pub fn share(value: impl Into<f64>, too_large: f64) -> Option<Doubt> {
    share_within(value.into(), LEAST_SHARE, too_large)
}

/// Like [`share`], for one that is applied many times and so may be tiny.
pub fn repeated_share(value: impl Into<f64>, too_large: f64) -> Option<Doubt> {
    share_within(value.into(), 0.0, too_large)
}

pub fn chance(chance: Option<impl Into<f64>>) -> Option<Doubt> {
    let chance: f64 = chance?.into();
    let never = doubt!(
        chance == 0.0,
        NoEffect,
        ("with a chance of 0 it never happens", "機率是 0，永遠不會發生"),
        ("leave it blank for always", "要必定發生，請留空"),
    );
    never.or_else(|| share_within(chance, LEAST_CHANCE, f64::INFINITY))
}

fn share_within(value: f64, least: f64, too_large: f64) -> Option<Doubt> {
    // A column of `f32` holds 1% as a little less.
    let meant = match value.abs() {
        0.0 => return None,
        size if size < least * 0.999 => value * 10_000.0,
        size if size >= too_large => value,
        _ => return None,
    };
    let (value, percent, meant) = (typed(value), typed(value * 100.0), typed(meant));
    Some(Doubt::new(
        Slip::Hundredfold,
        message!(
            "this is a share, so {value} is {percent}%",
            "這一格是比例，所以 {value} 代表 {percent}%"
        ),
        message!("for {meant}%, type {meant}%", "若要 {meant}%，請填 {meant}%"),
    ))
}

/// A row that nothing brings into the game. `help` says where it could be named.
pub fn unused(is_used: bool, help: Message) -> Option<Doubt> {
    let message =
        message!("nothing brings this row into the game", "沒有任何地方讓這一列出現在遊戲中");
    (!is_used).then(|| Doubt::new(Slip::UnusedRow, message, help))
}

/// Two steps of a series that should rise, by their places in it.
#[derive(Debug, PartialEq, Eq)]
pub enum Reversal {
    /// This step is above the next peak.
    TooHigh { step: usize, peak: usize },
    /// This peak is below both of the steps before it, so it is likelier to be the slip.
    TooLow { peak: usize, step: usize },
}

/// Takes each step's strength, and whether it is a peak, such as a boss, which nothing since the
/// last peak should top.
pub fn reversals(steps: &[(f64, bool)]) -> Vec<Reversal> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (peak, &(top, _)) in steps.iter().enumerate().filter(|(_, step)| step.1) {
        let is_above = |step: &usize| steps[*step].0 > top;
        if peak >= 2 && (peak - 2..peak).all(|step| is_above(&step)) && !is_told(&found, peak - 2) {
            found.push(Reversal::TooLow { peak, step: peak - 1 });
        } else {
            let above = (start..peak).filter(is_above);
            found.extend(above.map(|step| Reversal::TooHigh { step, peak }));
        }
        start = peak;
    }
    found
}

fn is_told(found: &[Reversal], at: usize) -> bool {
    found.iter().any(|it| matches!(it, Reversal::TooHigh { step, .. } if *step == at))
}

#[cfg(test)]
mod tests {
    use super::{Reversal::*, *};

    #[test]
    fn the_help_gives_the_likeliest_value() {
        let help = |doubt: Option<Doubt>| doubt.map(|it| it.help.en().to_owned());
        assert_eq!(help(factor(150.0, 15.0)).unwrap(), "for ×1.5, type 1.5");
        assert_eq!(help(factor(30.0, 15.0)).unwrap(), "for ×1.3, type 1.3");
        assert_eq!(help(factor(0.012_f32, 15.0)).unwrap(), "for ×1.2, type 1.2");
        assert_eq!(help(share(-10.0, 5.0)).unwrap(), "for -10%, type -10%");
        assert_eq!(help(chance(Some(0.0025))).unwrap(), "for 25%, type 25%");
        for sound in [factor(7.0, 15.0), share(0.005_f32, 5.0), chance(Some(0.01_f32))] {
            assert_eq!(help(sound), None);
        }
    }

    #[test]
    fn a_reversal_blames_the_one_step_that_is_out_of_line() {
        let series = |steps: [f64; 5]| {
            reversals(&Vec::from_iter(steps.into_iter().zip([false, false, true, false, true])))
        };
        assert_eq!(series([1.0, 2.0, 3.0, 4.0, 4.0]), []);
        assert_eq!(series([1.0, 90.0, 3.0, 4.0, 5.0]), [TooHigh { step: 1, peak: 2 }]);
        assert_eq!(series([1.0, 2.0, 90.0, 4.0, 5.0]), [TooHigh { step: 2, peak: 4 }]);
        assert_eq!(series([1.0, 2.0, 3.0, 4.0, 0.5]), [TooLow { peak: 4, step: 3 }]);
    }
}
