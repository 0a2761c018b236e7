//! Rates and their 95% intervals.

use serde::Serialize;

use crate::simulation::Ending;

const Z: f64 = 1.959_964;

/// A measured figure and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// Wins out of runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub wins: usize,
    pub runs: usize,
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(results: I) -> Self {
        let count = |rate: Self, is_won| Self {
            wins: rate.wins + usize::from(is_won),
            runs: rate.runs + 1,
        };
        results.into_iter().fold(Self::default(), count)
    }
}

impl Rate {
    pub fn of(endings: &[Ending]) -> Self {
        endings.iter().map(|ending| ending.is_won).collect()
    }

    /// With Wilson's interval, which stays honest near 0 and 1.
    pub fn estimate(self) -> Estimate {
        if self.runs == 0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (runs, value) = (self.runs as f64, self.wins as f64 / self.runs as f64);
        let centre = value + Z * Z / (2.0 * runs);
        let reach = Z * (value * (1.0 - value) / runs + Z * Z / (4.0 * runs * runs)).sqrt();
        let scale = 1.0 + Z * Z / runs;
        Estimate {
            value,
            low: ((centre - reach) / scale).max(0.0),
            high: ((centre + reach) / scale).min(1.0),
        }
    }

    /// How much higher this rate is than that of other, independent runs, with Newcombe's interval.
    pub fn above(self, other: Self) -> Estimate {
        let (one, other) = (self.estimate(), other.estimate());
        let value = one.value - other.value;
        Estimate {
            value,
            low: value - (one.value - one.low).hypot(other.high - other.value),
            high: value + (one.high - one.value).hypot(other.value - other.low),
        }
    }
}

/// How many runs were lost at each stage.
pub fn losses_by_stage(endings: &[Ending], stages: usize) -> Vec<usize> {
    let mut losses = vec![0; stages];
    endings.iter().filter(|ending| !ending.is_won).for_each(|ending| losses[ending.stage] += 1);
    losses
}

/// How many generals a run ends with.
pub fn mean_generals(endings: &[Ending]) -> f64 {
    endings.iter().map(|ending| ending.generals).sum::<usize>() as f64 / endings.len() as f64
}

/// The values that these shares of `values` lie below. `None` if there are none.
pub fn quantiles<const N: usize>(mut values: Vec<f64>, shares: [f64; N]) -> Option<[f64; N]> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(shares.map(|share| values[(share * last as f64).round() as usize]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> [f64; 3] {
        [estimate.value, estimate.low, estimate.high].map(|it| (it * 1e4).round() / 1e4)
    }

    #[test]
    fn intervals_match_worked_examples() {
        assert_eq!(rounded(Rate { wins: 81, runs: 263 }.estimate()), [0.308, 0.2553, 0.3662]);
        assert_eq!(rounded(Rate { wins: 0, runs: 20 }.estimate()), [0.0, 0.0, 0.1611]);
        let difference = Rate { wins: 56, runs: 70 }.above(Rate { wins: 48, runs: 80 });
        assert_eq!(rounded(difference), [0.2, 0.0524, 0.3339]);
    }

    #[test]
    fn quantiles_need_no_order() {
        assert_eq!(
            quantiles(vec![5.0, 1.0, 4.0, 2.0, 3.0], [0.0, 0.5, 1.0]),
            Some([1.0, 3.0, 5.0])
        );
        assert_eq!(quantiles(Vec::new(), [0.5]), None);
    }
}
