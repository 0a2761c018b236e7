//! `cargo xtask balance --against`.

mod edit_lines;
mod json;
mod text;

use sanguopai_schema::{Content, General};
use sheetbake::Tables;
use sheetbake_types::{Id, Table, message};

use crate::{
    cli::{Failure, names},
    output::{Heading, Voice},
    revision::Revision,
    sanguopai::{comparison::Trial, revision},
};

pub struct Against<'a> {
    pub revision: &'a str,
    pub general: Option<&'a str>,
    pub heading: &'a Heading,
    pub trial: Trial<'a>,
}

impl Against<'_> {
    pub fn run(&self, today: &Content, tables: &Tables, voice: Voice) -> Result<String, Failure> {
        let Revision { commit, content: before } = revision::load(self.revision, today)?;
        let (revision, tier) = (self.revision, self.trial.tier);
        if before.tiers.get(tier).is_none() {
            return Err(Failure::Usage(message!(
                "{revision} has no tier {tier}; with --tier, choose one that both versions have",
                "版本 {revision} 沒有 {tier} 這個難度；請用 --tier 選一個兩個版本都有的難度"
            )));
        }
        let focus = self.general.map(|typed| find_general(&before, today, typed)).transpose()?;
        let comparison = self.trial.compare([before, *today], focus)?;
        Ok(match voice.is_json {
            true => json::comparison(self, &commit, &comparison).to_string(),
            false => text::comparison(self, &commit, &comparison, tables, voice),
        })
    }
}

/// In either version, since the edit may be the general's removal.
fn find_general(before: &Content, after: &Content, typed: &str) -> Result<Id<General>, Failure> {
    let removed = before.generals.into_iter().filter(|it| after.generals.get(it.id).is_none());
    let everyone = Table::from_iter(after.generals.into_iter().chain(removed).copied());
    Ok(names::find(everyone, |it| it.name, message!("general", "武將"), typed)?.id)
}
