//! Draws a sweep, with a panel for each tier.

use super::search::Point;
use crate::{
    Target,
    output::svg::{Anchor, BLUE, FAINT, GREY, INK, RED, Scale, Svg},
    statistics::Estimate,
};

const WIDTH: f64 = 720.0;
const TOP: f64 = 52.0;
const PANEL: f64 = 290.0;
/// The room that a character of a label takes.
const CHARACTER: f64 = 7.5;

pub struct Series {
    pub name: String,
    pub target: Option<Target>,
    /// By rising value.
    pub points: Vec<Point>,
}

pub struct Chart<'a> {
    pub title: &'a str,
    pub caption: &'a str,
    pub present: Option<f64>,
    pub series: &'a [Series],
}

impl Chart<'_> {
    pub fn svg(&self) -> String {
        let mut svg = Svg::new(WIDTH, TOP + PANEL * self.series.len() as f64, self.title);
        svg.heading((16.0, 24.0), self.title);
        svg.text((16.0, 40.0), Anchor::Start, GREY, self.caption);
        for (at, series) in self.series.iter().enumerate() {
            self.panel(&mut svg, series, TOP + PANEL * at as f64);
        }
        svg.finish()
    }

    fn panel(&self, svg: &mut Svg, Series { name, target, points }: &Series, top: f64) {
        let Some((first, last)) = points.first().zip(points.last()) else { return };
        let (left, right) = (56.0, WIDTH - 48.0);
        let across = Scale { from: (first.value, last.value), to: (left, right) };
        let up = Scale { from: (0.0, 1.0), to: (top + PANEL - 36.0, top + 32.0) };
        svg.heading((left, top + 20.0), name);
        if let Some([low, high]) = target.map(|it| it.ends().map(|share| up.at(share))) {
            svg.area(&[(left, low), (right, low), (right, high), (left, high)], GREY);
        }
        for percent in (0..=100).step_by(20) {
            let y = up.at(f64::from(percent) / 100.0);
            svg.line(&[(left, y), (right, y)], FAINT, 1.0);
            svg.text((left - 8.0, y), Anchor::End, GREY, &format!("{percent}%"));
        }
        if let Some(present) = self.present.filter(|it| (first.value..=last.value).contains(it)) {
            let x = across.at(present);
            svg.line(&[(x, up.to.0), (x, up.to.1)], RED, 1.5);
        }
        let line = |of: fn(Estimate) -> f64| {
            points.iter().map(move |it| (across.at(it.value), up.at(of(it.rate.estimate()))))
        };
        svg.area(&Vec::from_iter(line(|it| it.low).chain(line(|it| it.high).rev())), BLUE);
        svg.line(&Vec::from_iter(line(|it| it.value)), BLUE, 2.0);
        let mut free_from = f64::MIN;
        for (point, (x, y)) in points.iter().zip(line(|it| it.value)) {
            svg.dot((x, y), BLUE);
            let label = point.value.to_string();
            let reach = CHARACTER * (label.len() + 1) as f64 / 2.0;
            if x - reach >= free_from {
                svg.text((x, up.to.0 + 14.0), Anchor::Middle, INK, &label);
                free_from = x + reach;
            }
        }
    }
}
