//! What `--against` adds for this game: how the edited generals are used, and runs that start with
//! one of them. Whatever comes in twos is the version before, then the version after.

mod record;
mod text;

use playtest::{
    Failure, Request, Revision,
    comparison::{PairedRuns, both},
    names,
    output::{
        Output, Style,
        json::{merged, shift},
    },
    statistics::Shift,
};
use sanguopai_rules::Setup;
use sanguopai_schema::{Content, Effect, General, HasSkill, Trigger};
use serde_json::{Value, json};
use sheetbake_types::{Id, Row, Table, message};

use crate::{Options, bots::Ratings, options::setup, simulation::Batch};

struct Figures {
    pairs: PairedRuns,
    /// The mean damage of a run's first winning hand, over the seeds that have one in both versions.
    /// Two runs have seldom differed by then, so this shows edits too small for the win rate.
    first_damage: Option<[f64; 2]>,
    /// Counts for a version the seeds on which that hand did more damage than in the other.
    stronger: Shift,
    generals: Vec<Usage>,
}

struct Usage {
    id: Id<General>,
    /// The general's row in each version that has one.
    rows: [Option<&'static General>; 2],
    bought: Shift,
    /// Battles that began with the general on the roster, over all runs.
    battles: [u64; 2],
    firings: [u64; 2],
}

pub fn compare(
    request: &Request<Options>,
    revision: &Revision<Content>,
) -> Result<Output, Failure> {
    let (before, after, style) =
        (revision.content.generals, request.content.generals, request.style);
    // Of either version, since the edit may be a general's removal.
    let removed = before.into_iter().filter(|it| after.get(it.id).is_none());
    let everyone = Table::from_iter(after.into_iter().chain(removed).copied());
    let find = |typed| names::find(everyone, |it| it.name, message!("general", "武將"), typed);
    let focus = request.options.general.as_deref().map(find).transpose()?.map(|it| it.id);
    let edits = revision.edits.iter().filter(|edit| edit.table == General::TABLE);
    let edited = edits.filter_map(|edit| Some(everyone.find(edit.key.as_deref()?)?.id));
    let watched = focus.map_or_else(|| edited.collect(), |general| vec![general]);
    if focus.is_some() {
        request.workers.progress.set_length(4 * request.runs as u64);
    }
    let play = |gift| Figures::play(request, revision, gift, &watched);
    let (usual, given) = (play(None)?, focus.map(|it| play(Some(it))).transpose()?);
    Ok(Output {
        lines: text::lines(&request.content, &usual, given.as_ref(), style),
        json: json!({ "usual": usual.json(style), "given": given.map(|it| it.json(style)) }),
    })
}

impl Figures {
    /// The runs start with the `gift` in each version that has that general.
    fn play(
        request: &Request<Options>,
        revision: &Revision<Content>,
        gift: Option<Id<General>>,
        watched: &[Id<General>],
    ) -> Result<Self, Failure> {
        let played = revision.play_both(&request.content, |content| {
            let gifts = Vec::from_iter(gift.filter(|&it| content.generals.get(it).is_some()));
            let (kind, ratings, usual) =
                (request.bot, &Ratings::new(content), setup(request, content)?);
            let setup = &|run| Setup { generals: gifts.clone(), ..usual(run) };
            let batch =
                Batch { content, runs: request.runs, setup, bot: &|| kind.build(ratings, &gifts) };
            let played = batch
                .map(&request.workers, |run, events, bot| record::play(run, events, bot, watched));
            played.map_err(Failure::cannot_start)
        })?;
        let [(old_endings, old), (new_endings, new)]: [(Vec<_>, Vec<_>); 2] =
            played.map(|it| it.into_iter().unzip());
        let (pairs, records) =
            (PairedRuns::new(request, revision, [&old_endings, &new_endings]), [&old, &new]);
        let damage = |run: usize| Some([old[run].first_damage?, new[run].first_damage?]);
        let hands = Vec::from_iter((0..request.runs).filter_map(damage));
        let mean =
            |at: usize| hands.iter().map(|it| it[at] as f64).sum::<f64>() / hands.len() as f64;
        let usage = |(at, &id): (usize, _)| Usage {
            id,
            rows: [&revision.content, &request.content].map(|it| it.generals.get(id)),
            bought: pairs.shift(|version, run| records[version][run].generals[at].is_bought),
            battles: records.map(|runs| runs.iter().map(|it| it.generals[at].battles).sum()),
            firings: records.map(|runs| runs.iter().map(|it| it.generals[at].firings).sum()),
        };
        Ok(Self {
            first_damage: (!hands.is_empty()).then(|| [0, 1].map(mean)),
            stronger: pairs.shift(|at, run| damage(run).is_some_and(|it| it[at] > it[1 - at])),
            generals: watched.iter().enumerate().map(usage).collect(),
            pairs,
        })
    }

    fn json(&self, style: Style) -> Value {
        let own = json!({
            "stronger": shift(&self.stronger),
            "mean_first_damage": both(|version| json!(self.first_damage.map(|it| it[version]))),
            "generals": Value::from_iter(self.generals.iter().map(Usage::json)),
        });
        merged([self.pairs.output(style).json, own])
    }
}

impl Usage {
    /// Whether the skill is in force all the time, and so has no firings to count.
    fn is_always_on(&self, version: usize) -> bool {
        self.rows[version].is_some_and(|row| {
            row.skill()
                .clauses()
                .all(|it| it.trigger == Trigger::Passive && it.effect != Effect::Copy)
        })
    }

    fn json(&self) -> Value {
        json!({
            "general": self.id,
            "exists": both(|version| json!(self.rows[version].is_some())),
            "bought": shift(&self.bought),
            "battles": both(|version| json!(self.battles[version])),
            "firings": both(|version| json!(self.firings[version])),
            "always_on": both(|version| json!(self.is_always_on(version))),
        })
    }
}
