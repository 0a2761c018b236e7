//! The folders of workbooks, and what each command does with one.

use std::{path::Path, process::ExitCode};

use game_common::Authored;
use game_workbooks::{Gallery, pages::Pages, thorough::Faults, workbooks};
use sheetbake::{Pipeline, Report, ReportStyle, Set};

use crate::{
    content::{self, Generated},
    diff::Diff,
};

/// The folder that holds a folder of schemas for each game.
pub const SCHEMAS: &str = "game/tables/schemas";
pub const SNAPSHOTS: &str = "game/tables/data";

/// A folder of workbooks, from its pages if it has any.
macro_rules! game {
    ($pages:expr) => {
        Game::of($pages, |gallery, report| content::generate($pages, gallery, report))
    };
}

/// Each game of the list, and then what they all share.
macro_rules! games {
    ($({ pages: $pages:ident, $($rest:tt)* })*) => {
        pub const GAMES: [Game; [$(stringify!($pages)),*].len() + 1] =
            [$(game!(Some(&$pages::PAGES)),)* game!(None::<&Pages<game_common::Content>>)];
    };
}
crate::game_list::with_games!(games);

type Generate = fn(&Gallery, &mut Report) -> Option<Generated>;

#[derive(Clone, Copy)]
pub struct Game {
    pub name: &'static str,
    /// The folder of the pictures that are made for its pages.
    pub picture_folder: Option<&'static str>,
    pub generate: Generate,
    pub report_faults: fn(&mut Faults, &mut Report),
    pub set: fn(&str, &Set, &ReportStyle) -> ExitCode,
    pub add_notations: fn(Diff) -> Diff,
    pub sync: fn(&ReportStyle) -> ExitCode,
}

impl Game {
    const fn of<C: Authored>(pages: Option<&Pages<C>>, generate: Generate) -> Self {
        Self {
            name: C::NAME,
            picture_folder: if let Some(pages) = pages { Some(pages.picture_folder) } else { None },
            generate,
            report_faults: Faults::report_cells::<C>,
            set: |table, set, style| {
                edit::<C>(style, |it, folder| it.set(folder, table, set, style))
            },
            add_notations: C::notations,
            sync: |style| edit::<C>(style, |it, folder| it.sync(folder, style)),
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        GAMES.into_iter().find(|game| game.name == name).ok_or_else(|| {
            format!("the game must be one of {}", GAMES.map(|game| game.name).join(", "))
        })
    }
}

fn edit<C: Authored>(
    style: &ReportStyle,
    change: impl FnOnce(Pipeline<C>, &Path) -> ExitCode,
) -> ExitCode {
    let (root, mut report) = (Path::new(""), Report::default());
    match game_workbooks::pipeline(root, &Gallery::open(root), &mut report) {
        Some(pipeline) => change(pipeline, workbooks::<C>().as_ref()),
        None => report.print(style),
    }
}
