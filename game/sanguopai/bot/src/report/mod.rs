//! Puts the findings into `docs/balance.md` and its charts.

mod effects_chart;
mod page;
mod stage_charts;

use playtest::{
    Strength,
    output::json::{change, merged, rate},
    report::Pages,
};
use sanguopai_schema::{Content, General, Lord, Tier};
use serde_json::{Value, json};
use sheetbake_types::Row;

use crate::{simulation::stage_holders, studies::Findings};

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

fn strengths(Findings { tiers, effects, lords, .. }: &Findings) -> Vec<Strength> {
    let tiers = tiers.iter().map(|it| Strength::win_rate(Tier::TABLE, it.tier.key(), it.expert));
    let generals = effects.generals.iter().map(|it| {
        Strength::win_rate_change(General::TABLE, it.general.key(), it.effect, effects.overall.runs)
    });
    let lords = lords.iter().map(|(lord, rate)| Strength::win_rate(Lord::TABLE, lord.key(), *rate));
    tiers.chain(generals).chain(lords).collect()
}

fn json(content: &Content, findings: &Findings) -> Value {
    let tiers = findings.tiers.iter().map(|study| {
        let stages = stage_holders(content).into_iter().zip(&study.losses).zip(&study.blows);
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
    let lords =
        findings.lords.iter().map(|(it, wins)| merged([json!({ "lord": it.id }), rate(*wins)]));
    let factions =
        findings.factions.iter().map(|(it, wins)| merged([json!({ "faction": it }), rate(*wins)]));
    json!({
        "tiers": Value::from_iter(tiers), "generals": Value::from_iter(generals),
        "lords": Value::from_iter(lords), "factions": Value::from_iter(factions),
    })
}
