//! `cargo xtask balance --game rpg`.

mod json;
mod text;

use rpg_rules::{Rules, SetupError};
use rpg_schema::Content;
use serde_json::Value;
use sheetbake_types::{Message, message};

use super::{
    bot::BotKind,
    simulation::{Batch, Ending},
    summary,
};
use crate::{
    cli::{self, BotName, Failure, Playtest, Request, names},
    output::{Groups, Heading, Voice},
    workers::Workers,
};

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
        if request.tier.is_some() {
            return Err(Failure::Usage(message!(
                "--game rpg has no difficulties, so leave out --tier",
                "--game rpg 沒有難度之分，請去掉 --tier"
            )));
        }
        let ((content, _), heading) = (&cli::load::<Content>()?, &request.heading(None));
        request.answer(&self.batch(content, bot, heading)?, content, heading, voice)
    }

    fn batch(&self, content: &Content, bot: BotKind, heading: &Heading) -> Result<Batch, Failure> {
        // This refuses content without a job, a race or a background.
        Rules::new(content).map_err(Failure::cannot_start)?;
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
            seed: heading.seed,
            runs: heading.runs,
        })
    }
}

impl Playtest for Batch {
    type Content = Content;
    type Ending = Ending;
    type Error = SetupError;

    fn play(&self, content: &Content, workers: &Workers) -> Result<Vec<Ending>, SetupError> {
        self.endings(content, workers)
    }

    fn is_won(ending: &Ending) -> bool {
        ending.is_won()
    }

    fn groups(content: &Content, endings: &[Ending]) -> Groups {
        summary::groups(content, endings)
    }

    fn lines(content: &Content, endings: &[Ending], voice: Voice) -> Vec<String> {
        text::details(content, endings, voice)
    }

    fn json(content: &Content, endings: &[Ending]) -> Value {
        json::details(content, endings)
    }

    fn mismatch(revision: &str, error: SetupError) -> Message {
        message!(
            "{revision} cannot make these heroes ({error}); choose a revision with today's jobs, races and backgrounds",
            "版本 {revision} 無法建立這些英雄（{error}）；請改選職業、種族與背景和目前相同的版本"
        )
    }
}
