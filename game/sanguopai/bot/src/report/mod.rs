//! Puts the findings into `docs/balance.md` and its charts.

mod effects_chart;
mod page;
mod stage_charts;

use playtest::{
    Strength,
    output::json::{change, merged, rate},
    report::Pages,
};
use sanguopai_schema::{Content, General, Tier};
use serde_json::{Value, json};
use sheetbake_types::Row;

use crate::studies::Findings;

/// The page comes first, and then its charts.
pub fn pages(opening: &str, content: &Content, findings: &Findings) -> Pages {
    let effects = effects_chart::chart(content, &findings.effects.generals);
    let files = vec![
        ("docs/balance.md", page::markdown(opening, content, findings)),
        ("docs/images/balance-endings.svg", stage_charts::endings(&findings.tiers)),
        ("docs/images/balance-damage.svg", stage_charts::damage(&findings.tiers)),
        ("docs/images/balance-generals.svg", effects),
    ];
    Pages { files, json: json(content, findings), strengths: strengths(findings) }
}

fn strengths(Findings { tiers, effects, .. }: &Findings) -> Vec<Strength> {
    let tiers = tiers.iter().map(|it| Strength::win_rate(Tier::TABLE, it.tier.key(), it.expert));
    let generals = effects.generals.iter().map(|it| {
        Strength::win_rate_change(General::TABLE, it.general.key(), it.effect, effects.overall.runs)
    });
    tiers.chain(generals).collect()
}

fn json(content: &Content, findings: &Findings) -> Value {
    let tiers = findings.tiers.iter().map(|study| {
        let stages = content.chronicle().into_iter().zip(&study.losses).zip(&study.blows);
        let stages = stages.map(|((enemy, lost), blows)| {
            let damage = blows.map(|[p10, p50, p90]| json!({ "p10": p10, "p50": p50, "p90": p90 }));
            json!({ "enemy": enemy.id, "lost": lost, "first_damage": damage })
        });
        let stages = json!({ "stages": Value::from_iter(stages) });
        merged([json!({ "tier": study.tier.id }), rate(study.expert), stages])
    });
    let generals = findings.effects.generals.iter();
    let generals =
        generals.map(|it| merged([json!({ "general": it.general.id }), change(it.effect)]));
    json!({ "tiers": Value::from_iter(tiers), "generals": Value::from_iter(generals) })
}
