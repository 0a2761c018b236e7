//! Looks for the value that gives a win rate, when all that it can see is noisy batches of runs.
//!
//! It steps away from the start, ever further, until two values lie clearly on either side of the
//! aim. Then it plays wherever the line between the nearest such two meets the aim. A batch that
//! chance could explain never narrows that window, so one unlucky batch cannot lose the answer.

use std::ops::Range;

use super::scale::{Scale, tidy};
use crate::{Outcome, statistics::Rate};

/// How far from the start each step outwards goes, as a logarithm.
const REACHES: [f64; 5] = [0.2, 0.7, 2.0, 6.0, f64::INFINITY];
/// Standard errors from the aim at which a win rate is clearly not it.
const CLEAR: f64 = 2.5;
/// Standard errors between two win rates, among many, at which they clearly differ.
const DIFFERENT: f64 = 3.3;
/// The search plays this many times the runs of the confirmation.
pub const BUDGET: usize = 3;
/// However much the way there cost, so many large batches are played near the aim,
const LEAST_LARGE_BATCHES: usize = 3;
/// unless the slope is so steep that this many batches do not get there.
const MOST_ROUNDS: usize = 14;
const SMALLEST_BATCH: usize = 24;
/// Halvings towards the last value that the checks allow.
const WALL_ROUNDS: usize = 7;

/// How the runs of these numbers end with a value, or `None` if the value is refused.
pub type Play<'a> = &'a mut dyn FnMut(f64, Range<usize>) -> Option<Vec<Outcome>>;

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub value: f64,
    pub rate: Rate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conclusion {
    /// The likeliest value, which has yet to be confirmed.
    Best(f64),
    /// Every win rate is clearly on one side of the aim.
    OutOfReach,
    /// The win rates differ by no more than chance would have them.
    NoClearEffect,
    /// The same seeds ended alike with every value.
    NoEffect,
    /// No two values could be played.
    Refused,
}

pub struct Search<'a> {
    scale: Scale,
    aim: f64,
    /// Those of the confirmation. Runs with lower numbers than this are left for it.
    runs: usize,
    play: Play<'a>,
    /// By rising value.
    points: Vec<Point>,
    next_run: usize,
    spent: usize,
    /// How the shared seeds of the steps outwards ended, at the first value.
    first: Option<Vec<Outcome>>,
    has_differed: bool,
}

impl<'a> Search<'a> {
    /// What it concludes, and all that it played.
    pub fn run(scale: Scale, aim: f64, runs: usize, play: Play<'a>) -> (Conclusion, Vec<Point>) {
        let (points, first) = (Vec::new(), None);
        let mut search = Self {
            scale,
            aim,
            runs,
            play,
            points,
            next_run: 0,
            spent: 0,
            first,
            has_differed: false,
        };
        search.next_run = runs + search.small_batch();
        search.explore();
        let conclusion = match (search.points.len(), search.has_differed) {
            (0 | 1, _) => Conclusion::Refused,
            (_, false) => Conclusion::NoEffect,
            _ => {
                search.refine();
                search.conclusion()
            }
        };
        (conclusion, search.points)
    }

    fn small_batch(&self) -> usize {
        (self.runs / 8).max(self.runs.min(SMALLEST_BATCH))
    }

    fn large_batch(&self) -> usize {
        (self.runs / 3).max(self.small_batch())
    }

    fn probe(&mut self, value: f64, runs: Range<usize>) -> Option<Vec<Outcome>> {
        let outcomes = (self.play)(value, runs)?;
        let at = self.points.partition_point(|it| it.value < value);
        if self.points.get(at).is_none_or(|it| it.value != value) {
            self.points.insert(at, Point { value, rate: Rate::default() });
        }
        self.points[at].rate.wins += outcomes.iter().filter(|it| it.is_won).count();
        self.points[at].rate.runs += outcomes.len();
        self.spent += outcomes.len();
        Some(outcomes)
    }

    /// On the same seeds every time, which shows a cell that changes nothing for what it is.
    fn step_to(&mut self, value: f64) -> bool {
        let Some(outcomes) = self.probe(value, self.runs..self.runs + self.small_batch()) else {
            return false;
        };
        self.has_differed |= self.first.as_ref().is_some_and(|first| *first != outcomes);
        self.first.get_or_insert(outcomes);
        true
    }

    fn explore(&mut self) {
        let Scale { low, high, start, step } = self.scale;
        self.step_to(start);
        // Downwards, then upwards: the furthest value so far, and how many steps that took.
        let (limits, mut ends, mut steps) = ([low, high], [start; 2], [0; 2]);
        while self.window().is_none() {
            let likelier = self.likelier_side().unwrap_or(usize::from(steps[1] <= steps[0]));
            let is_open = |&side: &usize| ends[side] != limits[side] && steps[side] < REACHES.len();
            let Some(side) = [likelier, 1 - likelier].into_iter().find(is_open) else { return };
            let (sign, reach) = ([-1.0, 1.0][side], REACHES[steps[side]]);
            let far = match reach.is_finite() {
                true => self.scale.round(self.scale.place(start) + sign * reach, reach / 4.0),
                false => limits[side],
            };
            let least = tidy(ends[side] + sign * step.unwrap_or(0.0)).clamp(low, high);
            let value = if side == 0 { far.min(least) } else { far.max(least) };
            steps[side] += 1;
            if value != ends[side] && !self.step_to(value) {
                self.step_to_wall(ends[side], value);
                steps[side] = REACHES.len();
            }
            ends[side] = value;
        }
    }

    /// The game's checks may allow less than the schema does.
    fn step_to_wall(&mut self, from: f64, mut refused: f64) {
        let mut allowed = from;
        for _ in 0..WALL_ROUNDS {
            let ends = [allowed.min(refused), allowed.max(refused)];
            let [low, high] = ends.map(|it| self.scale.place(it));
            let middle = self.scale.round_between(ends, low.midpoint(high), (high - low) / 8.0);
            let Some(middle) = middle else { break };
            *(if (self.play)(middle, 0..0).is_some() { &mut allowed } else { &mut refused }) =
                middle;
        }
        if allowed != from {
            self.step_to(allowed);
        }
    }

    /// The side on which to look for the kind of win rate that has not been seen, once the slope shows.
    fn likelier_side(&self) -> Option<usize> {
        let rise = errors_between(self.points.first()?, self.points.last()?);
        let seen = self.points.iter().find_map(|it| self.is_above(it))?;
        (rise.abs() > CLEAR / 2.0).then_some(usize::from((rise > 0.0) != seen))
    }

    /// `None` if chance could explain its distance from the aim.
    fn is_above(&self, point: &Point) -> Option<bool> {
        let error = (self.aim * (1.0 - self.aim) / point.rate.runs as f64).sqrt();
        let gap = point.rate.estimate().value - self.aim;
        // Near 0 and 1, a rate on the short side of the aim would take very many runs to be clear.
        let is_at_end = point.rate.wins == 0 || point.rate.wins == point.rate.runs;
        (gap.abs() > error * if is_at_end { CLEAR / 1.5 } else { CLEAR }).then_some(gap > 0.0)
    }

    fn distance_from_start(&self, point: &Point) -> f64 {
        (self.scale.place(point.value) - self.scale.place(self.scale.start)).abs()
    }

    /// From a point that is clearly on one side of the aim to the next that is on the other. Of
    /// several, it is the one nearest to the start.
    fn window(&self) -> Option<&[Point]> {
        let sides =
            self.points.iter().enumerate().filter_map(|(at, it)| Some((at, self.is_above(it)?)));
        let sides = Vec::from_iter(sides);
        let crossings = sides.windows(2).filter(|pair| pair[0].1 != pair[1].1);
        let distance = |window: &[Point]| {
            window.iter().map(|it| self.distance_from_start(it)).fold(f64::MAX, f64::min)
        };
        let windows = crossings.map(|pair| &self.points[pair[0].0..=pair[1].0]);
        windows.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Where the aim lies in a window, and the slope of the log odds there. Each point gives a guess
    /// along the slope between the ends, and those near the aim count most.
    fn crossing(&self, window: &[Point]) -> (f64, f64) {
        let (first, last) = (&window[0], &window[window.len() - 1]);
        let [low, high] = [first, last].map(|it| self.scale.place(it.value));
        let slope = (log_odds(last.rate) - log_odds(first.rate)) / (high - low);
        let (mut sum, mut weights) = (0.0, 0.0);
        for point in window {
            let gap = (self.aim / (1.0 - self.aim)).ln() - log_odds(point.rate);
            let weight = point.rate.runs as f64 / (1.0 + (gap / 0.5).powi(2)).powi(2);
            sum += weight * (self.scale.place(point.value) + gap / slope);
            weights += weight;
        }
        ((sum / weights).max(low).min(high), slope)
    }

    fn refine(&mut self) {
        let (mut rounds, mut large) = (0, 0);
        while (self.spent < BUDGET * self.runs
            || (large < LEAST_LARGE_BATCHES && rounds < MOST_ROUNDS))
            && let Some((value, runs)) = self.next_batch()
            && self.probe(value, self.next_run..self.next_run + runs).is_some()
        {
            self.next_run += runs;
            rounds += 1;
            large += usize::from(runs == self.large_batch());
        }
    }

    fn next_batch(&self) -> Option<(f64, usize)> {
        let Some(window) = self.window() else {
            let ends = [self.points.first(), self.points.last()].into_iter().flatten();
            let doubted = match self.matters() {
                true => self.hopeful_point().or(self.unclear_point()),
                false => ends.min_by_key(|it| it.rate.runs),
            };
            return doubted
                .filter(|it| it.rate.runs < self.runs)
                .map(|it| (it.value, self.large_batch()));
        };
        let ends = [&window[0], &window[window.len() - 1]];
        let [low, high] = ends.map(|it| self.scale.place(it.value));
        // While the ends are far from the aim, the line between them is a poor guide.
        let spread = (log_odds(ends[0].rate) - log_odds(ends[1].rate)).abs();
        let is_rough = window.len() == 2 && spread > 1.2;
        let (margin, runs) = match is_rough {
            true => (0.3 * (high - low), self.small_batch()),
            false => (0.1 * (high - low), self.large_batch()),
        };
        let place = self.crossing(window).0.max(low + margin).min(high - margin);
        Some((self.scale.round_between(ends.map(|it| it.value), place, margin / 4.0)?, runs))
    }

    fn matters(&self) -> bool {
        let differs = |one| self.points.iter().any(|other| errors_between(one, other) > DIFFERENT);
        self.points.iter().any(differs)
    }

    /// The point that lies furthest past the aim, though not yet clearly, and so may close a window.
    fn hopeful_point(&self) -> Option<&Point> {
        let sign = if self.points.iter().find_map(|it| self.is_above(it))? { -1.0 } else { 1.0 };
        let past = |point: &Point| sign * (point.rate.estimate().value - self.aim);
        let open = self.points.iter().filter(|it| it.rate.runs < self.runs / 2 && past(it) > 0.0);
        open.max_by(|one, other| past(one).total_cmp(&past(other)))
    }

    /// Of those that may be at the aim, the one nearest to the start.
    fn unclear_point(&self) -> Option<&Point> {
        let unclear = self.points.iter().filter(|it| self.is_above(it).is_none());
        unclear.min_by(|a, b| self.distance_from_start(a).total_cmp(&self.distance_from_start(b)))
    }

    fn conclusion(&self) -> Conclusion {
        let Some(window) = self.window() else {
            return match self.unclear_point() {
                _ if !self.matters() => Conclusion::NoClearEffect,
                Some(point) => Conclusion::Best(point.value),
                None => Conclusion::OutOfReach,
            };
        };
        let (place, slope) = self.crossing(window);
        // Digits that the confirmation could not tell apart would only claim a precision that is not there.
        let error = (self.runs as f64 * self.aim * (1.0 - self.aim)).sqrt().recip() / slope.abs();
        let (start, [low, high]) =
            (self.scale.start, [window[0].value, window[window.len() - 1].value]);
        let value = match (self.scale.place(start) - place).abs() < error / 2.0 {
            true => start,
            false => self.scale.round(place, error / 3.0),
        };
        let is_at_end = value <= low || high <= value;
        Conclusion::Best(
            nearest(window, self.aim).filter(|_| is_at_end).map_or(value, |it| it.value),
        )
    }
}

/// The point whose win rate is nearest to the aim.
pub fn nearest(points: &[Point], aim: f64) -> Option<&Point> {
    let gap = |point: &Point| (point.rate.estimate().value - aim).abs();
    points.iter().min_by(|one, other| gap(one).total_cmp(&gap(other)))
}

/// With half a win and half a loss more, so that it is finite.
fn log_odds(Rate { wins, runs }: Rate) -> f64 {
    ((wins as f64 + 0.5) / ((runs - wins) as f64 + 0.5)).ln()
}

/// By how many standard errors the second win rate is the higher.
fn errors_between(Point { rate: one, .. }: &Point, Point { rate: other, .. }: &Point) -> f64 {
    let pooled = (one.wins + other.wins) as f64 / (one.runs + other.runs) as f64;
    let variance = pooled * (1.0 - pooled) * (1.0 / one.runs as f64 + 1.0 / other.runs as f64);
    other.above(*one).value / variance.sqrt().max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests;
