//! The win rates that the workbooks aim at, and how each tier stands against its own.

use game_common::Localized;
use serde_json::{Value, json};
use sheetbake_types::{Text, message};

use crate::{
    Failure, Playtest, Request,
    output::{Output, Style, chart, json},
    statistics::{Estimate, Rate},
};

/// The least and the most share of runs that a game's first bot should win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    Below,
    Within,
    Above,
}

impl Target {
    /// `None` if both cells are blank.
    pub fn new(low: Option<f64>, high: Option<f64>) -> Option<Self> {
        low.or(high).map(|_| Self { low: low.unwrap_or(0.0), high: high.unwrap_or(1.0) })
    }

    pub(crate) fn ends(self) -> [f64; 2] {
        [self.low, self.high]
    }

    pub(crate) fn standing(self, share: f64) -> Standing {
        match share {
            _ if share < self.low => Standing::Below,
            _ if share > self.high => Standing::Above,
            _ => Standing::Within,
        }
    }

    /// Whether the whole interval stands where its estimate does.
    fn is_sure(self, Estimate { low, high, .. }: Estimate) -> bool {
        self.standing(low) == self.standing(high)
    }

    pub(crate) fn text(target: Option<Self>, rate: Rate, style: Style) -> String {
        let Some(target) = target else {
            return style.translate(message!("no target", "沒有目標"));
        };
        let [low, high] = target.ends().map(|share| (share * 1000.0).round() / 10.0);
        let estimate = rate.estimate();
        let standing = style.translate(match target.standing(estimate.value) {
            Standing::Below => message!("BELOW {low}–{high}%", "低於目標 {low}–{high}%"),
            Standing::Within => message!("within {low}–{high}%", "符合目標 {low}–{high}%"),
            Standing::Above => message!("ABOVE {low}–{high}%", "高於目標 {low}–{high}%"),
        });
        match target.is_sure(estimate) {
            true => standing,
            false => {
                style.translate(message!("{standing}, but not surely", "{standing}，但不確定"))
            }
        }
    }

    pub(crate) fn json(target: Option<Self>, rate: Rate) -> Value {
        let estimate = rate.estimate();
        let target = target.map(|it| {
            json!({
                "min": it.low, "max": it.high,
                "standing": it.standing(estimate.value), "sure": it.is_sure(estimate),
            })
        });
        json!({ "target": target })
    }
}

impl<P: Playtest> Request<P> {
    /// Other bots than the first are there to be compared with it, and have none.
    pub(crate) fn target(&self) -> Option<Target> {
        let is_first = self.bot_name.id == P::BOTS[0].0.id;
        P::target(&self.content, self.tier.map(|(id, _)| id)).filter(|_| is_first)
    }

    /// The same runs on each tier, the easiest first. A game without tiers has just the one.
    pub(crate) fn on_every_tier(&self) -> Vec<Self> {
        let tiers = P::tiers(&self.content).into_iter();
        let all = Vec::from_iter(tiers.map(|it| Self { tier: Some(it), ..self.clone() }));
        if all.is_empty() { vec![self.clone()] } else { all }
    }

    pub(crate) fn tier_name(&self) -> String {
        let name = |(_, name): (Text, Localized)| name.get(self.style.lang()).to_owned();
        self.tier.map_or_else(|| self.style.translate(message!("All runs", "全部")), name)
    }

    /// `--tier all`.
    pub(crate) fn against_targets(&self) -> Result<Output, Failure> {
        let (tiers, style) = (self.on_every_tier(), self.style);
        self.workers.progress.set_length((tiers.len() * self.runs) as u64);
        let mut heading = Self { tier: None, ..self.clone() }.heading();
        heading.lines.push(style.translate(message!(
            "Wins on each tier, with the 95% interval, against its target:",
            "各難度的勝率、95% 信賴區間與目標："
        )));
        let (mut lines, mut list) = (Vec::new(), Vec::new());
        for tier in &tiers {
            let (rate, target) = (tier.win_rate(&P::play(tier, &self.content)?), tier.target());
            let (name, standing) = (tier.tier_name(), Target::text(target, rate, style));
            let figures = chart::rate(rate);
            lines.push(style.translate(message!(
                "{figures}  {name}: {standing}",
                "{figures}  {name}：{standing}"
            )));
            let id = json!({ "tier": tier.tier.map(|(id, _)| id) });
            list.push(json::merged([id, json::rate(rate), Target::json(target, rate)]));
        }
        let json = json!({ "tier": "all", "tiers": list });
        Ok(Output::joined([heading, Output { lines, json }]))
    }
}
