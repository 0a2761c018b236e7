//! What a game tells this library.

use std::path::Path;

use game_common::{Authored, Localized};
use serde_json::Value;
use sheetbake::Report;
use sheetbake_types::{Finding, Message, Text};

use crate::{
    Failure, GameCommand, Request, Revision, Target, comparison,
    output::{Groups, Output},
    report::Pages,
    revision,
};

/// A game that bots can play. The type that implements it holds the game's own options.
pub trait Playtest: clap::Args + Clone {
    type Content: Authored;
    type BotKind: Copy + 'static;
    /// How a run went.
    type Ending;

    /// What `--help` says of the game.
    const ABOUT: &'static str;
    /// The first one plays unless `--bot` names another.
    const BOTS: &'static [(BotName, Self::BotKind)];
    const DEFAULT_RUNS: u32;
    /// The runs on which `tune` confirms a value. It plays about seven times as many in all, which
    /// should take a minute on two cores.
    const TUNING_RUNS: u32;
    /// The table whose rows are the tiers, in a game that has any.
    const TIER_TABLE: &'static str = "";
    /// The JSON key of a stage's id.
    const STAGE_KEY: &'static str;
    /// Its commands beside `balance`.
    const COMMANDS: &'static [GameCommand] = &[];

    /// The id and name of each difficulty, the easiest first.
    fn tiers(_content: &Self::Content) -> Vec<(Text, Localized)> {
        Vec::new()
    }

    /// Where a run can be lost, in the order of play.
    fn stages(content: &Self::Content) -> Vec<Stage>;

    /// What the workbooks want the first bot to win on a tier, or in a game without tiers.
    fn target(content: &Self::Content, tier: Option<Text>) -> Option<Target>;

    /// Plays the request's runs by the rules of `content`, which may be an earlier revision's.
    fn play(request: &Request<Self>, content: &Self::Content)
    -> Result<Vec<Self::Ending>, Failure>;

    fn outcome(content: &Self::Content, ending: &Self::Ending) -> Outcome;

    /// The runs by the rows that they were played with.
    fn groups(_content: &Self::Content, _endings: &[Self::Ending]) -> Groups {
        Groups(Vec::new())
    }

    /// What follows the heading and the win rate.
    fn details(request: &Request<Self>, endings: &[Self::Ending]) -> Output;

    /// The faults that only play can find, for `cargo xtask content --thorough`.
    fn content_faults(_content: &Self::Content) -> Result<Vec<Finding>, Failure> {
        Ok(Vec::new())
    }

    /// The pages of `--report`.
    fn report(request: &Request<Self>) -> Result<Pages, Failure>;

    /// Reads a copy of an earlier revision's workbooks. By default they must pass every check.
    fn read_revision(
        root: &Path,
        folder: &Path,
        _today: &Self::Content,
        report: &mut Report,
    ) -> Option<Self::Content> {
        revision::read_with_every_check(root, folder, report)
    }

    /// What follows the heading and the edits of `--against`.
    fn compare(
        request: &Request<Self>,
        revision: &Revision<Self::Content>,
    ) -> Result<Output, Failure> {
        comparison::by_groups(request, revision)
    }
}

#[derive(Clone, Copy)]
pub struct BotName {
    /// As `--bot` spells it.
    pub id: &'static str,
    pub chinese: &'static str,
    /// What `--help` says of it.
    pub about: &'static str,
}

pub struct Stage {
    /// It is the same in every revision that has the stage.
    pub id: Value,
    pub name: Message,
}

impl Stage {
    pub fn of_row(id: Text, name: Localized) -> Self {
        Self { id: id.as_str().into(), name: name.into() }
    }
}

/// What every game can say of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub is_won: bool,
    pub stages_cleared: usize,
    /// A position in [`Playtest::stages`], if the run was lost at one.
    pub lost_at: Option<usize>,
}
