//! Keeps a release from going out with balance pages that describe other content.

use std::path::Path;

use anyhow::bail;
use game_common::Authored;
use game_workbooks::{measured, pages::Pages};
use sheetbake::Report;
use sheetbake_types::Message;

use crate::kit::{command_name, in_both_languages};

macro_rules! checks {
    ($({ pages: $pages:ident, $($rest:tt)* })*) => {
        [$(|root| stale(&$pages::PAGES, root)),*]
    };
}

pub fn require_fresh(root: &Path) -> anyhow::Result<()> {
    let checks: &[fn(&Path) -> Option<Message>] = &crate::game_list::with_games!(checks);
    let stale = checks.iter().filter_map(|check| check(root));
    match Vec::from_iter(stale.map(|why| in_both_languages(why).to_string())).join("\n") {
        all if all.is_empty() => Ok(()),
        all => bail!(all),
    }
}

/// Content that was never measured is stale too.
fn stale<C: Authored>(_: &Pages<C>, root: &Path) -> Option<Message> {
    let (content, _) = game_workbooks::load::<C>(root, &mut Report::default())?;
    let is_fresh = measured::last(root, C::NAME) == Some(measured::fingerprint(&content));
    (!is_fresh).then(|| measured::stale(C::NAME, command_name()))
}
