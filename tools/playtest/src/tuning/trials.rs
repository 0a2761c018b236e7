//! Plays the game as it would be with other values in one cell.

use std::{collections::HashMap, ops::Range};

use game_workbooks::measured::fingerprint;
use sheetbake::{Diagnostic, Pipeline, Report, Tables, Trials, place_text};
use sheetbake_types::{Text, message};

use crate::{
    Failure, Outcome, Playtest, Request,
    output::{Style, chart},
    statistics::Rate,
};

/// A batch: the fingerprint of its content, its tier and the numbers of its runs.
type Batch = (String, Option<Text>, Range<usize>);

pub struct Player<P: Playtest> {
    pub pipeline: Pipeline<P::Content>,
    pub trials: Trials,
    /// The values that the checks refused, each with their first reason.
    pub refusals: Vec<(f64, String)>,
    /// Values that give the same rules are played only once.
    played: HashMap<Batch, Vec<Outcome>>,
    style: Style,
}

impl<P: Playtest> Player<P> {
    pub fn new(pipeline: Pipeline<P::Content>, trials: Trials, style: Style) -> Self {
        Self { pipeline, trials, refusals: Vec::new(), played: HashMap::new(), style }
    }

    /// The content with this value, and its warnings. `None` if the checks refuse it.
    pub fn load(&mut self, value: f64) -> Option<(P::Content, Tables, Report)> {
        let mut report = Report::default();
        let loaded = self.pipeline.try_value(&self.trials, value, &mut report);
        self.refusals.extend(first_error(&report, self.style).map(|why| (value, why)));
        loaded.map(|(content, tables)| (content, tables, report))
    }

    /// Plays the runs of these numbers on the request's tier.
    pub fn play(
        &mut self,
        request: &Request<P>,
        content: P::Content,
        runs: Range<usize>,
    ) -> Result<Vec<Outcome>, Failure> {
        let batch = (fingerprint(&content), request.tier.map(|(id, _)| id), runs.clone());
        if let Some(outcomes) = self.played.get(&batch) {
            request.workers.progress.inc(runs.len() as u64);
            return Ok(outcomes.clone());
        }
        let workers = request.workers.starting_at(runs.start);
        let endings =
            P::play(&Request { content, workers, runs: runs.len(), ..request.clone() }, &content)?;
        let outcomes = Vec::from_iter(endings.iter().map(|it| P::outcome(&content, it)));
        self.played.insert(batch, outcomes.clone());
        Ok(outcomes)
    }

    /// Loads and plays, and tells how it went as it goes. `None` if the value is refused.
    pub fn try_value(
        &mut self,
        request: &Request<P>,
        value: f64,
        runs: Range<usize>,
    ) -> Option<Vec<Outcome>> {
        let (content, ..) = self.load(value)?;
        if runs.is_empty() {
            return Some(Vec::new());
        }
        match self.play(request, content, runs) {
            Ok(outcomes) => {
                let (rate, tier) = (chart::rate(win_rate(&outcomes)), request.tier_name());
                request.tell(message!(
                    "Tried {value:>10}: {rate}  {tier}",
                    "試了 {value:>10}：{rate}  {tier}"
                ));
                Some(outcomes)
            }
            Err(failure) => {
                self.refusals.push((value, self.style.translate(failure.message())));
                None
            }
        }
    }

    /// Whether all that was played had the same rules.
    pub fn changes_no_rule(&self) -> bool {
        let mut all = self.played.keys().map(|(rules, ..)| rules);
        all.next().is_some_and(|first| all.all(|it| it == first))
    }
}

pub fn win_rate(outcomes: &[Outcome]) -> Rate {
    outcomes.iter().map(|it| it.is_won).collect()
}

pub fn first_error(report: &Report, style: Style) -> Option<String> {
    report.diagnostics().iter().find(|it| it.is_error()).map(|it| on_one_line(it, style))
}

pub fn on_one_line(diagnostic: &Diagnostic, style: Style) -> String {
    let help = diagnostic.help.as_ref().map(|it| format!(" ({})", it.text(style.language)));
    let (place, message) = (place_text(&diagnostic.place), diagnostic.message.text(style.language));
    format!("{place}: {message}{}", help.unwrap_or_default()).replace(char::is_control, " ")
}
