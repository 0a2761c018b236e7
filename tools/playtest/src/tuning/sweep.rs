//! `--sweep`: the win rate at each of a range of values, on the same seeds.

use game_common::Authored;
use serde_json::{Value, json};
use sheetbake_types::message;

use super::{
    Tuning, point_json,
    scale::{Scale, tidy},
    search::Point,
    sweep_chart::{Chart, Series},
    trials::win_rate,
};
use crate::{
    Failure, Playtest, Target,
    output::{Output, chart, json},
    report::write_file,
};

/// Without `--step`, a range is cut into about this many parts.
const PARTS: f64 = 8.0;
const MOST_VALUES: usize = 101;
/// Without `--runs`, a sweep plays this many times the runs of a confirmation, as a search does.
const BUDGET: usize = 7;

impl<P: Playtest> Tuning<'_, P> {
    pub(super) fn sweep(&mut self, ends: [f64; 2]) -> Result<Output, Failure> {
        let (values, style) = (self.values(ends)?, self.request.style);
        let tiers = match self.options.play.is_every_tier() {
            true => self.request.on_every_tier(),
            false => vec![self.request.clone()],
        };
        let batches = values.len() * tiers.len();
        if self.options.play.runs.is_none() {
            self.request.runs = (BUDGET * self.request.runs / batches).clamp(1, self.request.runs);
        }
        let runs = self.request.runs;
        self.request.workers.progress.set_length((batches * runs) as u64);
        let (mut lines, mut list, mut series) = (Vec::new(), Vec::new(), Vec::new());
        for tier in &tiers {
            let (name, target) = (tier.tier_name(), tier.target());
            let points = Vec::from_iter(values.iter().filter_map(|&value| {
                Some(Point { value, rate: win_rate(&self.player.try_value(tier, value, 0..runs)?) })
            }));
            lines.push(style.translate(message!(
                "\n{name}: wins at each value, with 95% intervals",
                "\n{name}：各數值的勝率與 95% 信賴區間"
            )));
            for &Point { value, rate } in &points {
                let standing = target.map(|it| Target::text(Some(it), rate, style));
                let line =
                    format!("{}  {}", chart::value_bar(value, rate), standing.unwrap_or_default());
                lines.push(line.trim_end().to_owned());
            }
            let figures =
                |it: &Point| json::merged([point_json(it), Target::json(target, it.rate)]);
            let figures = Value::from_iter(points.iter().map(figures));
            list.push(json!({ "tier": tier.tier.map(|(id, _)| id), "values": figures }));
            series.push(Series { name, target, points });
        }
        let refusal = |value: &f64| self.player.refusals.iter().find(|it| it.0 == *value);
        let refusals = Vec::from_iter(values.iter().filter_map(refusal));
        if let Some((_, why)) = refusals.first().filter(|_| refusals.len() == values.len()) {
            return Err(Failure::Other(message!(
                "no value in that range can be played: {why}",
                "這個範圍裡沒有可以試玩的值：{why}"
            )));
        }
        lines.extend(refusals.iter().map(|(value, why)| {
            style.translate(message!("{value} is refused: {why}", "{value} 無法使用：{why}"))
        }));
        if self.player.changes_no_rule() && values.len() > refusals.len() + 1 {
            lines.push(style.translate(message!(
                "This cell does not matter: these values change nothing that the rules read.",
                "這一格不影響勝率：這些值沒有改變規則會讀取的任何數值。"
            )));
        }
        let path = self.draw(&series)?;
        lines.push(style.translate(message!(
            "\nThe chart is {path}; a browser opens it. No workbook was changed.",
            "\n圖表在 {path}，可用瀏覽器開啟。沒有更動任何活頁簿。"
        )));
        let refused = Value::from_iter(
            refusals.iter().map(|(value, why)| json!({ "value": value, "why": why })),
        );
        Ok(Output { lines, json: json!({ "sweep": list, "refused": refused, "chart": path }) })
    }

    /// Both ends, as far as the schema allows, and the steps between.
    fn values(&mut self, ends: [f64; 2]) -> Result<Vec<f64>, Failure> {
        // A sweep's step counts from the start of its range, so the scale must not know of it.
        let typed = self.options.step.take();
        let Scale { low, high, step: own, .. } = self.scale(Some(ends))?;
        self.options.step = typed;
        let (step, first) = match self.options.step(own)? {
            Some(step) => (step, low),
            None => {
                let step = round_step((high - low) / PARTS);
                let step = own.map_or(step, |own| (step / own).ceil() * own);
                (step, (low / step).ceil() * step)
            }
        };
        let steps = (0..=MOST_VALUES).map(|at| {
            let (offset, size) = (at as f64 * step, first.abs().max(step));
            // A sum near zero keeps the noise of its larger terms.
            Some(tidy(first + offset)).filter(|it| it.abs() > size * 1e-9).unwrap_or(0.0)
        });
        let inner = steps.filter(|&it| low < it && it < high);
        let mut values = Vec::from_iter([low].into_iter().chain(inner).chain([high]));
        values.dedup();
        if values.len() > MOST_VALUES {
            return Err(Failure::Usage(message!(
                "that makes more than {MOST_VALUES} values; take a larger --step",
                "這樣會超過 {MOST_VALUES} 個值；請加大 --step"
            )));
        }
        Ok(values)
    }

    fn draw(&self, series: &[Series]) -> Result<String, Failure> {
        let (parameter, runs) = (self.parameter(), self.request.runs);
        let words = parameter.name.split(|it: char| !it.is_alphanumeric() && it != '_');
        let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
        let path = format!("target/tune/{}-{}.svg", P::Content::NAME, words.join("-"));
        let caption = self.request.style.translate(message!(
            "Win rate in {runs} runs, with its 95% interval. Grey is the target, and red the present value.",
            "{runs} 局的勝率與 95% 信賴區間。灰色是目標，紅線是目前的值。"
        ));
        let chart =
            Chart { title: &parameter.name, caption: &caption, present: parameter.value, series };
        write_file(self.root, &path, &chart.svg()).map(|()| path)
    }
}

/// The nearest of 1, 2, 2.5 and 5 times a power of ten that is not much smaller.
fn round_step(rough: f64) -> f64 {
    let power = 10_f64.powf(rough.max(f64::MIN_POSITIVE).log10().floor());
    let mut steps = [1.0, 2.0, 2.5, 5.0].into_iter().map(|it| tidy(it * power));
    steps.find(|&it| it >= 0.8 * rough).unwrap_or(10.0 * power)
}
