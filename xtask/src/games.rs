//! The folders of workbooks, and what each command does with one.

use std::{path::Path, process::ExitCode};

use sanguopai_content::{Authored, Gallery, workbooks};
use sanguopai_schema::{common, rpg, sanguopai, survivors};
use sheetbake::{Pipeline, Report, ReportStyle, Set};

use crate::{
    content::{self, Generated},
    designer_tables::Documented,
};

/// The folder that holds a folder of schemas for each game.
pub const SCHEMAS: &str = "game/tables/schemas";
pub const SNAPSHOTS: &str = "game/tables/data";

pub const GAMES: [Game; 4] = [
    Game::of::<sanguopai::Content>(),
    Game::of::<survivors::Content>(),
    Game::of::<rpg::Content>(),
    Game::of::<common::Content>(),
];

#[derive(Clone, Copy)]
pub struct Game {
    pub name: &'static str,
    pub generate: fn(&Gallery, &mut Report) -> Option<Generated>,
    pub set: fn(&str, &Set, &ReportStyle) -> ExitCode,
    pub sync: fn(&ReportStyle) -> ExitCode,
}

impl Game {
    const fn of<C: Documented>() -> Self {
        Self {
            name: C::NAME,
            generate: content::generate::<C>,
            set: |table, set, style| {
                edit::<C>(style, |it, folder| it.set(folder, table, set, style))
            },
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
    match sanguopai_content::pipeline(root, &Gallery::open(root), &mut report) {
        Some(pipeline) => change(pipeline, workbooks::<C>().as_ref()),
        None => report.print(style),
    }
}
