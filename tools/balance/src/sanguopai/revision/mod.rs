//! The flagship's rules as a git revision has them.

mod rule_tables;

use game_common::Authored;
use game_workbooks::workbooks;
pub(crate) use rule_tables::RuleTables;
use sanguopai_schema::{Condition, Content};
use sheetbake::Pipeline;

use crate::{cli::Failure, revision::Revision};

/// Reads and checks only the rules, so that texts and pictures that today's game wants may be
/// missing. The wording is `today`'s.
pub fn load(name: &str, today: &Content) -> Result<Revision<Content>, Failure> {
    let Revision { commit, content } =
        Revision::load(name, &workbooks::<Content>(), pipeline(*today))?;
    Ok(Revision { commit, content: content.worded_as(today) })
}

fn pipeline(today: Content) -> Pipeline<RuleTables> {
    let check = move |rules: &RuleTables| {
        let mut findings = sanguopai_schema::check(&rules.worded_as(&today));
        findings.retain(|finding| RuleTables::NAMES.contains(&finding.table));
        findings
    };
    Pipeline::new(Content::CRATE).header_rows(2).notation::<Condition>().check(check)
}
