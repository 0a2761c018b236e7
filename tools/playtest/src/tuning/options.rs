//! The command line of `tune`.

use sheetbake_spelling::to_half_width;
use sheetbake_types::message;

use super::scale::tidy;
use crate::{Failure, request::PlayOptions};

/// Finds the value of a cell that gives a win rate, confirms it on fresh seeds, and shows what it does to every tier
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tune sanguopai/tiers heaven morale_factor --win-rate 50%    a cell of a table
  tune rpg/settings starting_health --write                   a setting, to the middle of its target
  tune sanguopai/enemies growth --tier earth                  a defined name that formulas read
  tune sanguopai/enemies 'curve!B2' --sweep 1.5..1.8          a sheet's cell, over a range")]
pub(crate) struct TuneOptions {
    /// The game and the table, such as sanguopai/tiers. Before a name or SHEET!CELL, a workbook will do
    #[arg(value_name = "GAME/TABLE")]
    pub table: String,

    /// A row's id or name, and a column; a setting; a defined name; or SHEET!CELL
    #[arg(value_name = "CELL", required = true, num_args = 1..=2)]
    pub words: Vec<String>,

    /// The win rate to aim at, such as 50% [default: the middle of the tier's target]
    #[arg(long, value_name = "RATE", conflicts_with = "sweep")]
    pub win_rate: Option<String>,

    /// Put the value in the workbook, if it is confirmed
    #[arg(long, conflicts_with = "sweep")]
    pub write: bool,

    /// Look only between these values, such as 1..3
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, conflicts_with = "sweep")]
    pub range: Option<String>,

    /// Instead of searching, play values across this range, and make a table and a chart of them
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    pub sweep: Option<String>,

    /// Try only multiples of this; with --sweep, the distance between values
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub step: Option<String>,

    #[command(flatten)]
    pub play: PlayOptions,
}

impl TuneOptions {
    /// The game, and what follows it.
    pub fn scope(&self) -> (&str, Option<&str>) {
        let (game, rest) = self.table.split_once(['/', '\\']).unwrap_or((&self.table, ""));
        (game, Some(rest).filter(|it| !it.is_empty()))
    }

    /// `50%`, `0.5` and `50` are the same.
    pub(super) fn aim(&self) -> Result<Option<f64>, Failure> {
        let read = |typed: &String| {
            let is_bare = !typed.contains(['%', '％']);
            let share = number(typed).map(|it| if is_bare && it > 1.0 { it / 100.0 } else { it });
            share.filter(|&it| 0.0 < it && it < 1.0).ok_or_else(|| {
                Failure::Usage(message!(
                    "--win-rate must be above 0% and below 100%, such as 50%, and not \"{typed}\"",
                    "--win-rate 必須大於 0% 且小於 100%，例如 50%，不能是「{typed}」"
                ))
            })
        };
        self.win_rate.as_ref().map(read).transpose()
    }

    /// Of `--range` or `--sweep`.
    pub(super) fn ends(&self) -> Result<Option<[f64; 2]>, Failure> {
        let read = |typed: &String| {
            let text = String::from_iter(typed.chars().map(to_half_width));
            let ends = text.split_once("..").or_else(|| text.split_once('~'));
            let ends = ends.and_then(|(low, high)| number(low).zip(number(high)));
            let ends = ends.filter(|(one, other)| one != other);
            ends.map(|(one, other)| [one.min(other), one.max(other)]).ok_or_else(|| {
                Failure::Usage(message!(
                    "\"{typed}\" is not a range; write two different numbers, as in 1..2.5",
                    "「{typed}」不是範圍；請寫兩個不同的數字，例如 1..2.5"
                ))
            })
        };
        self.range.as_ref().or(self.sweep.as_ref()).map(read).transpose()
    }

    /// `own` is the step of the column.
    pub(super) fn step(&self, own: Option<f64>) -> Result<Option<f64>, Failure> {
        let Some(typed) = &self.step else { return Ok(None) };
        match (number(typed).filter(|&it| it > 0.0), own) {
            (Some(step), Some(own)) if tidy(step / own).fract() != 0.0 => {
                Err(Failure::Usage(message!(
                    "this column takes only multiples of {own}, so --step must be one too",
                    "這一欄只能填 {own} 的倍數，所以 --step 也必須是"
                )))
            }
            (Some(step), _) => Ok(Some(step)),
            (None, _) => Err(Failure::Usage(message!(
                "--step must be a number above 0, and not \"{typed}\"",
                "--step 必須是大於 0 的數字，不能是「{typed}」"
            ))),
        }
    }
}

/// No cell keeps more digits than a number below this has.
const LARGEST: f64 = 1e15;

fn number(typed: &str) -> Option<f64> {
    let text = String::from_iter(typed.trim().chars().map(to_half_width));
    let (digits, whole) = text.strip_suffix('%').map_or((&*text, 1.0), |it| (it, 100.0));
    let number: f64 = digits.trim().parse().ok()?;
    (number.abs() <= LARGEST).then(|| tidy(number / whole))
}
