//! Puts the findings into `docs/balance.md` and its charts.

mod effects_chart;
mod page;
mod stage_charts;
mod svg;

use sanguopai_schema::Content;

use crate::sanguopai::studies::Findings;

/// Each file's path in the checkout, and its text. The page comes first.
pub fn files(content: &Content, findings: &Findings) -> [(&'static str, String); 4] {
    [
        ("docs/balance.md", page::markdown(content, findings)),
        ("docs/images/balance-endings.svg", stage_charts::endings(&findings.tiers)),
        ("docs/images/balance-damage.svg", stage_charts::damage(&findings.tiers)),
        (
            "docs/images/balance-generals.svg",
            effects_chart::chart(content, &findings.effects.generals),
        ),
    ]
}
