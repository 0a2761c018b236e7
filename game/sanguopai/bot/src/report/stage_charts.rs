//! The charts that run along the stages, with a panel for each tier.

use crate::studies::TierStudy;
use playtest::output::svg::{Anchor, BLUE, FAINT, GREY, INK, Point, RED, Scale, Svg};

const PANEL: Point = (440.0, 250.0);
const COLUMNS: usize = 2;

/// One tier's part of a chart.
struct Panel {
    stages: Scale,
    /// From the bottom up.
    heights: (f64, f64),
}

impl Panel {
    fn new(svg: &mut Svg, place: usize, stages: usize, heading: &str) -> Self {
        let (left, top) = ((place % COLUMNS) as f64 * PANEL.0, (place / COLUMNS) as f64 * PANEL.1);
        let scale =
            Scale { from: (-0.5, stages as f64 - 0.5), to: (left + 52.0, left + PANEL.0 - 14.0) };
        let bottom = top + PANEL.1 - 42.0;
        svg.heading((left + 52.0, top + 24.0), heading);
        for stage in
            (1..=stages).filter(|&stage| stage == 1 || stage % (5 * stages.div_ceil(60)) == 0)
        {
            let x = scale.at(stage as f64 - 1.0);
            svg.text((x, bottom + 11.0), Anchor::Middle, GREY, &stage.to_string());
        }
        svg.text((scale.to.0.midpoint(scale.to.1), bottom + 27.0), Anchor::Middle, GREY, "stage");
        Self { stages: scale, heights: (bottom, top + 40.0) }
    }

    fn rule(&self, svg: &mut Svg, y: f64, label: &str) {
        svg.line(&[(self.stages.to.0, y), (self.stages.to.1, y)], FAINT, 1.0);
        svg.text((self.stages.to.0 - 6.0, y), Anchor::End, GREY, label);
    }
}

fn sheet(tiers: usize, title: &str) -> Svg {
    Svg::new(PANEL.0 * COLUMNS as f64, PANEL.1 * tiers.div_ceil(COLUMNS) as f64, title)
}

/// Each stage's share of the lost runs.
pub fn endings(tiers: &[TierStudy]) -> String {
    let mut svg = sheet(tiers.len(), "Where runs end");
    let lost = |study: &TierStudy| study.expert.runs - study.expert.wins;
    let shares = |study: &TierStudy| {
        Vec::from_iter(study.losses.iter().map(|&it| 100.0 * it as f64 / lost(study).max(1) as f64))
    };
    let step = (tiers.iter().flat_map(shares).fold(1.0, f64::max) / 25.0).ceil() * 5.0;
    let top = (tiers.iter().flat_map(shares).fold(1.0, f64::max) / step).ceil();
    for (place, study) in tiers.iter().enumerate() {
        let heading = format!("{}: share of {} lost runs", study.tier.name.en, lost(study));
        let panel = Panel::new(&mut svg, place, study.losses.len(), &heading);
        let height = Scale { from: (0.0, top * step), to: panel.heights };
        for share in (0..=top as u32).map(|line| f64::from(line) * step) {
            panel.rule(&mut svg, height.at(share), &format!("{share}%"));
        }
        for (stage, share) in shares(study).into_iter().enumerate() {
            let [left, right] = [-0.4, 0.4].map(|side| panel.stages.at(stage as f64 + side));
            let top = height.at(share);
            svg.rectangle((left, top), (right - left, height.at(0.0) - top), RED);
        }
    }
    svg.finish()
}

/// The damage of a win and the enemy's morale, on a logarithmic scale.
pub fn damage(tiers: &[TierStudy]) -> String {
    let mut svg = sheet(tiers.len(), "Damage against morale");
    for (place, study) in tiers.iter().enumerate() {
        let panel = Panel::new(&mut svg, place, study.morales.len(), study.tier.name.en.as_str());
        let figures = study.blows.iter().flatten().flatten().chain(&study.morales);
        let (least, most) =
            figures.fold((f64::MAX, 1.0_f64), |(least, most), &it| (least.min(it), most.max(it)));
        let (bottom, top) = (least.max(1.0).log10().floor(), most.log10().ceil());
        let height = Scale { from: (bottom, top), to: panel.heights };
        for power in (bottom as usize..=top as usize).step_by(1 + (top - bottom) as usize / 9) {
            panel.rule(&mut svg, height.at(power as f64), &power_of_ten(power));
        }
        let point = |stage: usize, figure: f64| {
            (panel.stages.at(stage as f64), height.at(figure.max(1.0).log10()))
        };
        let blows = |part: usize| {
            let stages = study.blows.iter().enumerate();
            stages.filter_map(move |(stage, blows)| Some(point(stage, (*blows)?[part])))
        };
        svg.area(&Vec::from_iter(blows(0).chain(blows(2).rev())), BLUE);
        svg.line(&Vec::from_iter(blows(1)), BLUE, 2.0);
        let morales = study.morales.iter().enumerate().map(|(stage, &morale)| point(stage, morale));
        svg.line(&Vec::from_iter(morales), RED, 2.0);
        for (row, (label, colour)) in
            [("damage of a win", BLUE), ("morale", RED)].into_iter().enumerate()
        {
            let (x, y) = (panel.stages.to.0 + 8.0, panel.heights.1 + 11.0 + 16.0 * row as f64);
            svg.line(&[(x, y), (x + 16.0, y)], colour, 2.0);
            svg.text((x + 22.0, y), Anchor::Start, INK, label);
        }
    }
    svg.finish()
}

fn power_of_ten(power: usize) -> String {
    match ["", "k", "M", "B", "T"].get(power / 3) {
        Some(unit) => format!("1{}{unit}", "0".repeat(power % 3)),
        None => format!("1e{power}"),
    }
}
