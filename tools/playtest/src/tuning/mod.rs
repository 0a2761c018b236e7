//! `tune`: finds the value of a cell that gives a win rate, or plays a range of its values.

mod confirmation;
mod options;
mod scale;
mod search;
mod shortfall;
mod sweep;
mod sweep_chart;
mod trials;

use std::path::Path;

use clap::{ArgMatches, FromArgMatches};
use game_common::{Authored, Localized};
use game_workbooks::{Gallery, workbooks};
use serde_json::{Value, json};
use sheetbake::{Parameter, Report, Tables, place_text};
use sheetbake_types::{Text, message};

pub(crate) use self::options::TuneOptions;
use self::{
    scale::Scale,
    search::{BUDGET, Conclusion, Point, Search},
    trials::Player,
};
use crate::{
    Failure, Playtest, Request, names,
    output::{Output, Style, chart, json},
};

/// One use of the command.
struct Tuning<'a, P: Playtest> {
    root: &'a Path,
    options: TuneOptions,
    request: Request<P>,
    /// The workbooks as they are now, and what they already warn of.
    tables: Tables,
    warnings: Report,
    player: Player<P>,
}

pub(crate) fn answer<P: Playtest>(
    root: &Path,
    matches: &ArgMatches,
    style: Style,
) -> Result<String, Failure> {
    let mut tuning = Tuning::<P>::new(root, matches, style)?;
    let (output, is_met) = match tuning.options.ends()?.filter(|_| tuning.options.sweep.is_some()) {
        Some(ends) => (tuning.sweep(ends)?, true),
        None => tuning.search()?,
    };
    let text = Output::joined([tuning.heading(), output]).printed(style);
    if is_met { Ok(text) } else { Err(Failure::Unmet(text)) }
}

impl<'a, P: Playtest> Tuning<'a, P> {
    fn new(root: &'a Path, matches: &ArgMatches, style: Style) -> Result<Self, Failure> {
        let (mut options, mut warnings) =
            (TuneOptions::from_arg_matches(matches)?, Report::default());
        let folder = root.join(workbooks::<P::Content>());
        let pipeline = game_workbooks::pipeline(root, &Gallery::open(root), &mut warnings);
        let loaded = pipeline.and_then(|it| Some((it.load(&folder, &mut warnings)?, it)));
        let Some(((content, tables), pipeline)) = loaded else {
            return Err(Failure::Workbooks(Box::new(warnings)));
        };
        let row = named_row(&content, &options)?;
        if let Some(id) = row {
            options.words[0] = id.to_string();
            if options.play.tier.is_none() && options.scope().1 == Some(P::TIER_TABLE) {
                options.play.tier = Some(id.to_string());
            }
        }
        let request = Request::new(content, &options.play, P::TUNING_RUNS, matches, style)?;
        let mut faults = Report::default();
        let trials = pipeline.trials(&folder, options.scope().1, &options.words, &mut faults);
        if let Some(trials) = trials.as_ref().filter(|_| options.write) {
            trials.refuse_if_open(&mut faults);
        }
        let trials = trials.filter(|_| !faults.has_errors());
        let trials = trials.ok_or_else(|| Failure::Workbooks(Box::new(faults)))?;
        // What is wrong with the game's own options must not pass for a fault of some value.
        P::play(&Request { runs: 0, ..request.clone() }, &content)?;
        let player = Player::new(pipeline, trials, style);
        Ok(Self { root, options, request, tables, warnings, player })
    }

    fn parameter(&self) -> &Parameter {
        &self.player.trials.parameter
    }

    fn present(&self) -> String {
        let blank = || self.request.style.translate(message!("blank", "空白"));
        self.parameter().value.map_or_else(blank, |it| it.to_string())
    }

    fn heading(&self) -> Output {
        let (Parameter { name, place, value, .. }, present) = (self.parameter(), self.present());
        let mut cell = place.clone();
        (cell.key, cell.column) = (None, None);
        let at = place_text(&cell);
        let line = message!("{name} is now {present} ({at})", "{name} 目前是 {present}（{at}）");
        let json = json!({ "parameter": {
            "name": name, "value": value,
            "file": place.file.as_ref().map(|it| it.to_string_lossy().replace('\\', "/")),
            "sheet": place.sheet, "cell": place.cell.map(|it| it.to_string()),
        }});
        let tier = self.request.tier.filter(|_| !self.options.play.is_every_tier());
        let played = Request { tier, ..self.request.clone() }.heading();
        Output::joined([played, Output { lines: vec![self.request.style.translate(line)], json }])
    }

    fn scale(&mut self, ends: Option<[f64; 2]>) -> Result<Scale, Failure> {
        let own = self.parameter().step.or_else(|| self.takes_only_whole_numbers().then_some(1.0));
        let step = self.options.step(own)?.or(own);
        Scale::of(self.parameter(), ends, step).ok_or_else(|| {
            let [low, high] = self.parameter().limits.map(|it| it.map_or("…".into(), |it| it.to_string()));
            Failure::Usage(message!(
                "that range and step hold no value that the cell can take; its limits are {low} and {high}",
                "這個範圍與間隔裡沒有這一格能填的值；它的上下限是 {low} 和 {high}"
            ))
        })
    }

    /// A cell outside a table has no schema, but formulas may hand it to a column of whole numbers.
    fn takes_only_whole_numbers(&mut self) -> bool {
        let Parameter { value, place, .. } = self.parameter();
        let Some(value) = value.filter(|it| it.fract() == 0.0 && place.column.is_none()) else {
            return false;
        };
        let mut takes_either =
            |by: f64| [value + by, value - by].into_iter().any(|it| self.player.load(it).is_some());
        let is_whole = !takes_either(0.137) && takes_either(1.0);
        self.player.refusals.clear();
        is_whole
    }

    fn aim(&self) -> Result<f64, Failure> {
        let middle =
            self.request.target().map(|it| it.ends()).map(|[low, high]| low.midpoint(high));
        let middle = middle.map(scale::tidy).filter(|&it| 0.0 < it && it < 1.0);
        self.options.aim()?.or(middle).ok_or_else(|| {
            Failure::Usage(message!(
                "give --win-rate, such as 50%: the columns min_win_rate and max_win_rate have no target for this tier and bot",
                "請加上 --win-rate，例如 50%：min_win_rate 和 max_win_rate 欄沒有這個難度與機器人的目標"
            ))
        })
    }

    /// Also says whether the aim was met, and the value written if that was asked.
    fn search(&mut self) -> Result<(Output, bool), Failure> {
        if self.options.play.is_every_tier() && self.request.tier.is_some() {
            return Err(Failure::Usage(message!(
                "choose one --tier to aim at; the result shows the others, and --sweep takes --tier all",
                "請用 --tier 選一個要調整的難度；結果會列出其他難度，而 --sweep 可以搭配 --tier all"
            )));
        }
        let (aim, scale) = (self.aim()?, self.scale(self.options.ends()?)?);
        let (runs, progress) = (self.request.runs, self.request.workers.progress.clone());
        progress.set_length((BUDGET * runs + self.confirming_runs()) as u64);
        let mut play = |value, runs| self.player.try_value(&self.request, value, runs);
        let (conclusion, points) = Search::run(scale, aim, runs, &mut play);
        progress.set_length(progress.position() + self.confirming_runs() as u64);
        let (output, is_met) = match conclusion {
            Conclusion::Best(value) => self.confirm(value, aim, &points)?,
            _ => (self.shortfall(conclusion, aim, scale, &points), false),
        };
        let percent = chart::percent(aim);
        let line =
            self.request.style.translate(message!("Aiming at {percent}\n", "目標勝率 {percent}\n"));
        let tried = Value::from_iter(points.iter().map(point_json));
        let opening = Output { lines: vec![line], json: json!({ "aim": aim, "tried": tried }) };
        Ok((Output::joined([opening, output]), is_met))
    }
}

fn point_json(point: &Point) -> Value {
    json::merged([json!({ "value": point.value }), json::rate(point.rate)])
}

/// The id of the row that the first of two words names, in a table whose rows have an id and a name.
fn named_row(content: &impl Authored, options: &TuneOptions) -> Result<Option<Text>, Failure> {
    #[derive(serde::Deserialize)]
    struct Named {
        id: Text,
        name: Localized,
    }
    let (Some(table), [typed, _]) = (options.scope().1, &options.words[..]) else {
        return Ok(None);
    };
    let rows = json!(content).get_mut(table).map(Value::take).unwrap_or_default();
    let rows: Vec<Named> = serde_json::from_value(rows).unwrap_or_default();
    let rows = Vec::from_iter(rows.into_iter().map(|it| (it.id, it.name)));
    if rows.is_empty() {
        return Ok(None);
    }
    Ok(Some(rows[names::position(&rows, message!("row", "資料列"), typed)?].0))
}
