//! `cargo xtask balance --game rpg`.

mod against;
mod json;
mod text;

use sanguopai_schema::rpg::Content;
use sheetbake_types::message;

use super::{bot::BotKind, simulation::Batch};
use crate::cli::{self, BotName, Failure, Request, Voice, names};

/// Once round five jobs, eight races and five backgrounds.
const USUAL_RUNS: usize = 200;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Play only this job, by id or name [default: each in turn]
    #[arg(long, value_name = "ID")]
    job: Option<String>,
}

impl Options {
    pub fn first_given(&self) -> Option<&'static str> {
        self.job.as_ref().map(|_| "--job")
    }

    pub fn run(&self, request: &Request, voice: Voice) -> Result<String, Failure> {
        let bot = match request.bot {
            BotName::Expert => BotKind::Expert,
            BotName::Thorough => BotKind::Thorough,
            _ => return Err(request.no_such_bot([BotName::Expert, BotName::Thorough])),
        };
        let (content, _) = &cli::load::<Content>()?;
        let batch = self.batch(content, bot, request)?;
        let workers = request.workers(batch.runs);
        let answer = match &request.against {
            Some(revision) => against::compare(revision, content, &batch, &workers, voice),
            None => {
                batch.endings(content, &workers).map_err(Failure::cannot_start).map(|endings| {
                    match voice.is_json {
                        true => json::result(content, &batch, &endings).to_string(),
                        false => text::result(content, &batch, &endings, voice),
                    }
                })
            }
        };
        workers.progress.finish_and_clear();
        answer
    }

    fn batch(&self, content: &Content, bot: BotKind, request: &Request) -> Result<Batch, Failure> {
        // This refuses content without a job, a race or a background.
        sanguopai_rpg::Rules::new(content).map_err(Failure::cannot_start)?;
        let jobs = match &self.job {
            Some(typed) => {
                vec![names::find(content.jobs, |it| it.name, message!("job", "職業"), typed)?.id]
            }
            None => content.jobs.iter().map(|it| it.id).collect(),
        };
        Ok(Batch {
            bot,
            jobs,
            races: content.races.iter().map(|it| it.id).collect(),
            backgrounds: content.backgrounds.iter().map(|it| it.id).collect(),
            seed: request.seed,
            runs: request.runs_or(USUAL_RUNS),
        })
    }
}
