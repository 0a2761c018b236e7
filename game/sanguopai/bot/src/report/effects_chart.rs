//! Each general's effect with its interval, with a column for each rarity.

use sanguopai_schema::Content;

use crate::studies::{GeneralEffect, Verdict};
use playtest::output::svg::{Anchor, BLUE, FAINT, GREY, INK, RED, Scale, Svg};

const COLUMN: f64 = 300.0;
const COLUMNS: usize = 3;
const ROW: f64 = 15.0;
/// Above a rarity's first general, and below its last.
const MARGINS: (f64, f64) = (52.0, 10.0);

pub fn chart(content: &Content, generals: &[GeneralEffect]) -> String {
    // Each rarity goes under the shortest column so far.
    let mut heights = [0.0_f64; COLUMNS];
    let mut blocks = Vec::new();
    for group in generals.chunk_by(|one, other| one.general.rarity == other.general.rarity) {
        let column = (0..COLUMNS)
            .min_by(|&one, &other| heights[one].total_cmp(&heights[other]))
            .unwrap_or(0);
        blocks.push((group, column as f64 * COLUMN, heights[column]));
        heights[column] += MARGINS.0 + ROW * group.len() as f64 + MARGINS.1;
    }
    let height = heights.into_iter().fold(ROW, f64::max);
    let mut svg =
        Svg::new(COLUMN * COLUMNS as f64, height, "Each general's effect on the win rate");
    let least = generals.iter().map(|it| it.effect.low).fold(0.0, f64::min);
    let most = generals.iter().map(|it| it.effect.high).fold(0.1, f64::max);
    for (group, left, top) in blocks {
        let rarity = content.rarities.find(&group[0].general.rarity);
        svg.heading((left + 12.0, top + 22.0), rarity.map_or("", |row| row.name.en.as_str()));
        let scale = Scale { from: (least, most), to: (left + 128.0, left + COLUMN - 12.0) };
        draw_group(&mut svg, group, scale, top + MARGINS.0);
    }
    svg.finish()
}

fn draw_group(svg: &mut Svg, group: &[GeneralEffect], scale: Scale, top: f64) {
    let bottom = top + ROW * group.len() as f64;
    let step = if scale.from.1 - scale.from.0 > 0.5 { 20 } else { 10 };
    for points in (-100..=100).step_by(step) {
        let share = f64::from(points) / 100.0;
        if (scale.from.0..=scale.from.1).contains(&share) {
            let (x, label) =
                (scale.at(share), if points == 0 { "0".into() } else { format!("{points:+}") });
            svg.line(&[(x, top - 4.0), (x, bottom)], if points == 0 { INK } else { FAINT }, 1.0);
            svg.text((x, top - 13.0), Anchor::Middle, GREY, &label);
        }
    }
    for (row, each) in group.iter().enumerate() {
        let y = top + ROW * (row as f64 + 0.5);
        let (mark, name) = match each.verdict() {
            Verdict::DeadWeight => (RED, RED),
            Verdict::Sound => (GREY, INK),
            Verdict::Dominant => (BLUE, BLUE),
        };
        svg.text((scale.to.0 - 8.0, y), Anchor::End, name, each.general.name.en.as_str());
        svg.line(&[(scale.at(each.effect.low), y), (scale.at(each.effect.high), y)], mark, 1.5);
        svg.dot((scale.at(each.effect.value), y), name);
    }
}
