//! `cargo xtask sync`: brings the workbooks up to the row structs.

use std::{fs, process::ExitCode};

use game_common::Authored;
use game_workbooks::{CONTENT, SNAPSHOTS};
use serde_json::{Value, json};
use sheetbake::ReportStyle;

use crate::games::GAMES;

#[derive(clap::Args)]
pub struct SyncWorkbooks {
    #[command(flatten)]
    style: ReportStyle,
}

impl SyncWorkbooks {
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        let statuses = GAMES.map(|game| {
            println!("{CONTENT}/{}", game.name);
            (game.editing.sync)(&self.style)
        });
        Ok(statuses.into_iter().find(|&status| status != ExitCode::SUCCESS).unwrap_or_default())
    }
}

/// The wording that the code asks for, as the snapshot has it. Other languages are left to the
/// translators, as a sheet may have no column for them.
pub(super) fn needed_rows<C: Authored>() -> Vec<(&'static str, Vec<Value>)> {
    let rows_of = |(table, keys): (&'static str, Vec<&str>)| {
        let snapshot = fs::read(format!("{SNAPSHOTS}/{}/{table}.json", C::NAME)).ok()?;
        let mut rows: Vec<Value> = serde_json::from_slice(&snapshot).ok()?;
        rows.retain(|row| keys.iter().any(|key| row["id"] == *key));
        let cells = rows.iter_mut().filter_map(Value::as_object_mut).flat_map(|it| it.values_mut());
        for text in cells.filter(|cell| cell.is_object()) {
            *text = json!({ "zh": text["zh"], "en": text["en"] });
        }
        Some((table, rows))
    };
    C::needed_rows().into_iter().filter_map(rows_of).collect()
}
