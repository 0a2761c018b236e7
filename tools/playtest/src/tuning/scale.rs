//! The values that a parameter may take, and how far apart they count as being.

use sheetbake::Parameter;

/// Where the schema sets no limit, values are tried up to this many times the first.
const FURTHEST: f64 = 1000.0;
/// Cells keep 15 digits, and no designer wants more than these.
const MOST_DIGITS: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    /// Where a search begins.
    pub start: f64,
    /// Every value is a multiple of it.
    pub step: Option<f64>,
}

impl Scale {
    /// `range` and `step` are the designer's. `None` if they leave no value.
    pub fn of(parameter: &Parameter, range: Option<[f64; 2]>, step: Option<f64>) -> Option<Self> {
        let start = parameter.value.or(parameter.usual).unwrap_or(1.0);
        // A number with no limits keeps its sign.
        let usual = match start * FURTHEST {
            0.0 => [-FURTHEST, FURTHEST],
            far => [far.min(0.0), far.max(0.0)],
        };
        let ([least, most], [low, high]) = (parameter.limits, range.unwrap_or(usual));
        let (low, high) = match range {
            Some(_) => (least.map_or(low, |it| it.max(low)), most.map_or(high, |it| it.min(high))),
            None => (least.unwrap_or(low), most.unwrap_or(high)),
        };
        Self::new(low, high, start, step.or(parameter.step))
    }

    pub fn new(low: f64, high: f64, start: f64, step: Option<f64>) -> Option<Self> {
        let [low, high] = step.map_or([low, high], |step| {
            [tidy(low / step).ceil(), tidy(high / step).floor()].map(|it| tidy(it * step))
        });
        (low <= high).then(|| Self { low, high, start: start.clamp(low, high), step })
    }

    /// The logarithm of a value, as a game's numbers mostly act by their ratios, except that it
    /// runs on through zero.
    pub fn place(&self, value: f64) -> f64 {
        (value / self.unit()).asinh()
    }

    fn unit(&self) -> f64 {
        match self.start {
            0.0 => self.step.unwrap_or(((self.high - self.low) / 10.0).clamp(1e-9, 1.0)),
            start => start.abs() / 100.0,
        }
    }

    /// The allowed value of the fewest digits that lies within `slack` of a place.
    pub fn round(&self, place: f64, slack: f64) -> f64 {
        let [low, value, high] = [place - slack, place, place + slack]
            .map(|it| (it.sinh() * self.unit()).clamp(self.low, self.high));
        let to = |unit: f64| tidy((value / unit).round() * unit);
        let largest = value.abs().max(f64::MIN_POSITIVE).log10().ceil() as i32;
        let mut rounded = (0..=MOST_DIGITS).map(|digits| to(10_f64.powi(largest - digits)));
        let value = rounded.find(|it| (low..=high).contains(it)).unwrap_or(value);
        let value = self.step.map_or(value, |step| tidy((value / step).round() * step));
        tidy(value).clamp(self.low, self.high)
    }

    /// The same, strictly between two values. `None` if there is none.
    pub fn round_between(&self, [low, high]: [f64; 2], place: f64, slack: f64) -> Option<f64> {
        let value = self.round(place, slack);
        let value = self.step.map_or(value, |step| tidy(value.max(low + step).min(high - step)));
        (low < value && value < high).then_some(value)
    }
}

/// Without the last digits that arithmetic leaves, or the sign of a zero.
pub fn tidy(value: f64) -> f64 {
    format!("{value:.14e}").parse().unwrap_or(value) + 0.0
}
