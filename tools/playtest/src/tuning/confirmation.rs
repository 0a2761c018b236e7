//! Plays the value that a search found on fresh seeds, on every tier, and writes it if asked.

use game_workbooks::workbooks;
use serde_json::{Value, json};
use sheetbake::Report;
use sheetbake_types::message;

use super::{
    Tuning,
    search::Point,
    trials::{first_error, on_one_line, win_rate},
};
use crate::{
    Failure, Playtest, Request, Target,
    cli::command_name,
    comparison::{edits, more_line, shift_text},
    output::{Output, chart, json},
    revision::changed_rules,
    statistics::{Estimate, Rate, Shift},
    target::Standing,
};

/// The search has its own error, so a sound value may miss by this many half intervals.
const TOLERANCE: f64 = 1.5;
/// However many the runs, a miss of this share is none.
const LEAST_MISS: f64 = 0.02;
const MOST_WARNINGS: usize = 5;

impl<P: Playtest> Tuning<'_, P> {
    /// The other tiers share as many runs as the tier that is aimed at has.
    fn tiers(&self) -> Vec<Request<P>> {
        let (mut tiers, Request { tier, runs, .. }) = (self.request.on_every_tier(), &self.request);
        let share = runs.div_ceil(tiers.len().max(2) - 1);
        tiers.iter_mut().filter(|it| it.tier != *tier).for_each(|it| it.runs = share);
        tiers
    }

    pub(super) fn confirming_runs(&self) -> usize {
        self.tiers().iter().map(|it| 2 * it.runs).sum()
    }

    /// Also says whether the value meets the aim, and was written if that was asked.
    pub(super) fn confirm(
        &mut self,
        value: f64,
        aim: f64,
        points: &[Point],
    ) -> Result<(Output, bool), Failure> {
        self.request.tell(message!(
            "Confirming {value} on fresh seeds, and playing every tier",
            "正在用新的種子驗證 {value}，並試玩每個難度"
        ));
        let Some((content, _, warnings)) = self.player.load(value) else {
            let why = self.player.refusals.pop().unwrap_or_default().1;
            return Err(Failure::Other(message!(
                "the best value, {value}, is refused: {why}",
                "最合適的值 {value} 無法使用：{why}"
            )));
        };
        let changes = self.changes(&warnings);
        let rate = win_rate(&self.player.play(&self.request, content, 0..self.request.runs)?);
        let Estimate { value: share, low, high } = rate.estimate();
        let target = self.request.target().filter(|_| self.options.win_rate.is_none());
        let is_met = (share - aim).abs() <= (TOLERANCE * (high - low) / 2.0).max(LEAST_MISS)
            || target.is_some_and(|it| it.standing(share) == Standing::Within);
        let found = self.finding(value, aim, rate, is_met, points);
        let tiers = self.effects(content)?;
        let (ending, is_done) = self.write(value, is_met);
        let gap = Output { lines: vec![String::new()], json: Value::Null };
        Ok((Output::joined([found, tiers, changes, gap, ending]), is_done))
    }

    fn finding(&self, value: f64, aim: f64, rate: Rate, is_met: bool, points: &[Point]) -> Output {
        let (style, name, present) = (self.request.style, &self.parameter().name, self.present());
        let (Estimate { value: share, low, high }, wins) =
            (rate.estimate(), chart::wins(rate, style));
        let (miss, more) = ((share - aim).abs() * 100.0, 4 * rate.runs);
        let mut lines = vec![
            match (is_met, self.parameter().value == Some(value)) {
                (true, true) => {
                    message!("{name} is right as it is: {value}", "{name} 維持 {value} 即可")
                }
                (true, false) => message!(
                    "Found: {name} {present} → {value}",
                    "找到了：{name} {present} → {value}"
                ),
                (false, _) => message!(
                    "No value was found that gives this win rate. The nearest is {value}.",
                    "找不到能達到這個勝率的值。最接近的是 {value}。"
                ),
            },
            message!("On fresh seeds: {wins}", "用新的種子驗證：{wins}"),
        ];
        if is_met && !(low..=high).contains(&aim) {
            lines.push(message!(
                "That is {miss:.1} points from the aim, which lies outside the interval.",
                "與目標相差 {miss:.1} 個百分點，目標不在區間內。"
            ));
        }
        if is_met && high - low > 0.1 {
            lines.push(message!(
                "The interval is wide, so take the value as rough. --runs {more} would halve it, in four times as long.",
                "區間很寬，這個值只是大概。改用 --runs {more} 可讓區間減半，但要花四倍的時間。"
            ));
        }
        let mut lines = Vec::from_iter(lines.into_iter().map(|it| style.translate(it)));
        if !is_met {
            lines.extend(self.tried(points));
        }
        let status = if is_met { "found" } else { "missed" };
        Output {
            lines,
            json: json!({ "status": status, "value": value, "confirmed": json::rate(rate) }),
        }
    }

    /// Each tier before and after, on the same seeds.
    fn effects(&mut self, content: P::Content) -> Result<Output, Failure> {
        let style = self.request.style;
        let mut lines = vec![style.translate(message!(
            "\nEach tier before → after, on the same seeds, and against its target:",
            "\n各難度調整前 → 調整後（同一批種子），以及與目標的比較："
        ))];
        let (mut list, mut alarms) = (Vec::new(), Vec::new());
        for tier in self.tiers() {
            let (runs, name, target) = (tier.runs, tier.tier_name(), tier.target());
            let before = self.player.play(&tier, tier.content, 0..runs)?;
            let after = self.player.play(&tier, content, 0..runs)?;
            let shift = Shift::of(before.iter().zip(&after).map(|(a, b)| (a.is_won, b.is_won)));
            let rates = [&before, &after].map(|it| win_rate(it));
            let (standing, share) =
                (Target::text(target, rates[1], style), chart::percent(shift.shares()[1]));
            let change = match before == after {
                true => {
                    style.translate(message!("{share}, no run changed", "{share}，每一局都沒有變"))
                }
                false => shift_text(&shift, style),
            };
            lines.push(style.translate(message!(
                "  {name}, {runs} runs: {change}; {standing}",
                "  {name}，{runs} 局：{change}；{standing}"
            )));
            let is_within = |share| target.is_some_and(|it| it.standing(share) == Standing::Within);
            let leaves_target = shift.shares().map(is_within) == [true, false];
            alarms.extend(leaves_target.then(|| {
                style.translate(message!(
                    "Take care: this takes {name} out of its target.",
                    "請注意：這會讓「{name}」偏離目標。"
                ))
            }));
            let figures = json!({
                "tier": tier.tier.map(|(id, _)| id),
                "before": json::rate(rates[0]), "after": json::rate(rates[1]),
                "unchanged": before == after, "leaves_target": leaves_target,
            });
            list.push(json::merged([
                figures,
                json::change(shift.change),
                Target::json(target, rates[1]),
            ]));
        }
        Ok(Output { lines: [lines, alarms].concat(), json: json!({ "tiers": list }) })
    }

    /// The cells that differ in the copy, and the warnings that they bring.
    fn changes(&self, warnings: &Report) -> Output {
        let (style, folder) = (self.request.style, self.root.join(workbooks::<P::Content>()));
        let folders = [&*folder, self.player.trials.copy()];
        let rows = changed_rules::<P::Content>(
            self.root,
            &self.tables,
            folders,
            style,
            &mut Report::default(),
        );
        let mut output = edits(&rows.unwrap_or_default(), style);
        let new =
            warnings.diagnostics().iter().filter(|it| !self.warnings.diagnostics().contains(it));
        let new = Vec::from_iter(new.map(|it| on_one_line(it, style)));
        if !new.is_empty() {
            output.lines.push(style.translate(message!(
                "\nWith this value, `content` warns of these:",
                "\n用這個值，`content` 會有以下警告："
            )));
        }
        output.lines.extend(new.iter().take(MOST_WARNINGS).map(|it| format!("  {it}")));
        output.lines.extend(more_line(new.len(), MOST_WARNINGS, style));
        output.json["warnings"] = new.into();
        output
    }

    fn write(&self, value: f64, is_met: bool) -> (Output, bool) {
        let (style, command, mut report) = (self.request.style, command_name(), Report::default());
        let is_new = self.parameter().value != Some(value);
        let is_due = self.options.write && is_met && is_new;
        if is_due {
            self.player.pipeline.keep_value(&self.player.trials, value, &mut report);
        }
        let refusal = first_error(&report, style);
        let line = match &refusal {
            Some(why) => message!(
                "Not written, so type {value} in yourself. {why}",
                "沒有寫入，請自行填入 {value}。{why}"
            ),
            None if is_due => message!(
                "Wrote {value} in the workbook. Now run `{command} content`.",
                "已把 {value} 寫入活頁簿。接著請執行 `{command} content`。"
            ),
            None if is_met && is_new => message!(
                "Nothing was changed. Type {value} in, or run this again with --write.",
                "沒有更動任何檔案。請自行填入 {value}，或加上 --write 再執行一次。"
            ),
            None => message!("Nothing was changed.", "沒有更動任何檔案。"),
        };
        let json = json!({ "written": is_due && refusal.is_none(), "refusal": refusal });
        (Output { lines: vec![style.translate(line)], json }, is_met && refusal.is_none())
    }
}
