//! Rates and their 95% intervals.

mod shift;

pub use shift::{Direction, Shift};

const Z: f64 = 1.959_964;

/// A measured figure and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// With Wilson's interval, which stays honest near 0 and 1.
    pub fn estimate(self) -> Estimate {
        if self.runs == 0 {
            return Estimate { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (runs, value) = (self.runs as f64, self.wins as f64 / self.runs as f64);
        let centre = value + Z * Z / (2.0 * runs);
        let reach = Z * (value * (1.0 - value) / runs + Z * Z / (4.0 * runs * runs)).sqrt();
        let scale = 1.0 + Z * Z / runs;
        let (low, high) = ((centre - reach) / scale, (centre + reach) / scale);
        Estimate { value, low: low.max(0.0), high: high.min(1.0) }
    }

    /// How much higher this rate is than that of other, independent runs, with Newcombe's interval.
    pub fn above(self, other: Self) -> Estimate {
        let (one, other) = (self.estimate(), other.estimate());
        let value = one.value - other.value;
        let low = value - (one.value - one.low).hypot(other.high - other.value);
        let high = value + (one.high - one.value).hypot(other.value - other.low);
        Estimate { value, low, high }
    }
}

/// How often something happened in one version alone, among pairs of runs that share a seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs {
    pub only_before: usize,
    pub only_after: usize,
    pub all: usize,
}

impl Pairs {
    /// The rise in the rate, with Tango's score interval, which stays honest when few pairs differ.
    pub fn change(self) -> Estimate {
        if self.all == 0 {
            return Estimate { value: 0.0, low: -1.0, high: 1.0 };
        }
        let [lost, gained, all] = [self.only_before, self.only_after, self.all].map(|it| it as f64);
        let is_plausible = |change: f64| {
            // The likeliest share of pairs that are lost, if this were the true change.
            let slope = (2.0 * all - gained + lost) * change - gained - lost;
            let square = slope * slope + 8.0 * all * lost * change * (1.0 - change);
            let share = (square.max(0.0).sqrt() - slope) / (4.0 * all);
            let variance = all * (2.0 * share + change * (1.0 - change));
            (gained - lost - all * change).powi(2) <= Z * Z * variance
        };
        let value = (gained - lost) / all;
        let [low, high] = [-1.0, 1.0].map(|mut outside: f64| {
            let mut inside = value;
            for _ in 0..f64::MANTISSA_DIGITS {
                let middle = inside.midpoint(outside);
                *(if is_plausible(middle) { &mut inside } else { &mut outside }) = middle;
            }
            inside
        });
        Estimate { value, low, high }
    }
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

    fn paired(only_before: usize, only_after: usize, all: usize) -> Estimate {
        Pairs { only_before, only_after, all }.change()
    }

    #[test]
    fn paired_intervals_meet_wilsons_where_they_must() {
        // With no pair that differs, either end is Wilson's bound for 0 of 20.
        assert_eq!(rounded(paired(0, 0, 20)), [0.0, -0.1611, 0.1611]);
        // When every pair differs, the change is twice the share of gains, less one.
        let Estimate { value, low, high } = Rate { wins: 81, runs: 263 }.estimate();
        let [value, low, high] = [value, low, high].map(|share| 2.0 * share - 1.0);
        assert_eq!(rounded(paired(182, 81, 263)), rounded(Estimate { value, low, high }));
        assert_eq!(rounded(paired(0, 20, 20)), [1.0, 0.6777, 1.0]);
    }

    #[test]
    fn paired_intervals_hold_the_true_change_about_19_times_in_20() {
        const ALL: usize = 60;
        let factorial = |of: usize| (1..=of).map(|it| it as f64).product::<f64>();
        let term = |chance: f64, times: usize| chance.powi(times as i32) / factorial(times);
        for (loss, gain) in [(0.15, 0.15), (0.05, 0.2), (0.3, 0.02), (0.0, 0.1), (0.01, 0.02)] {
            let mut coverage = 0.0;
            for (lost, gained) in (0..=ALL).flat_map(|it| (0..=ALL - it).map(move |up| (it, up))) {
                let Estimate { low, high, .. } = paired(lost, gained, ALL);
                if (low..=high).contains(&(gain - loss)) {
                    let rest = term(1.0 - loss - gain, ALL - lost - gained);
                    coverage += factorial(ALL) * term(loss, lost) * term(gain, gained) * rest;
                }
            }
            assert!((0.94..0.999).contains(&coverage), "{loss} {gain}: {coverage}");
        }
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
