//! What the balance page has after its win rates.

use playtest::report::{figures_table, rate_cell};
use survivors_schema::Content;

use crate::{
    simulation::Ending,
    summary::{self, win_rate},
};

pub fn sections(content: &Content, endings: &[Ending]) -> String {
    let groups = summary::groups(content, endings).markdown(&["Runs", "Wins"], |runs| {
        vec![runs.len().to_string(), rate_cell(win_rate(endings, runs))]
    });
    let waves = summary::waves(endings).into_iter().map(|it| {
        vec![
            it.wave.to_string(),
            format!("{:.0}", it.mean_seconds),
            format!("{:.0}", it.mean_crowd),
            format!("{:.0}", it.mean_kills),
            format!("{:.1}", it.mean_hits),
            format!("{:.0}", it.mean_crystals),
            format!("{:.1}", it.mean_purchases),
            it.lost.to_string(),
        ]
    });
    let headers = ["Wave", "Seconds", "Crowd", "Kills", "Hits", "Crystals", "Buys", "Runs lost"];
    let (waves, killers) =
        (figures_table(&headers, waves), summary::killers(endings).markdown("Enemy"));
    format!(
        "{groups}\n## Waves\n\n\
         Means over the runs that began the wave. The crowd is the most demons on the map at once, hits are points of health and \
         shield lost, and buys are those of the shop that follows. A boss that still stands after ten minutes counts as a loss.\n\n\
         {waves}\n## What ended the most runs\n\n{killers}\n{}",
        include_str!("guide.md")
    )
}
