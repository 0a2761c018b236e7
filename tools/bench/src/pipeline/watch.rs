//! How soon `sheetbake build --watch` answers one save, beside a full build of the same project.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use serde_json::Value;

use super::{OUTPUTS, build, workload};
use crate::measure::{Cost, median};

const WORKBOOKS: u32 = 300;
const SAVED: &str = "items_1";
/// Saves come at uneven moments, so that they do not keep step with the watcher's polling.
const PAUSE: Duration = Duration::from_millis(107);

pub fn compare(sizes: &[u32], repeats: usize) -> anyhow::Result<()> {
    println!("\nOne save among {WORKBOOKS} workbooks, median of {repeats}\n");
    println!("| Rows in each | Full build, seconds | `--watch`, seconds | Against a full build |");
    println!("|--:|--:|--:|--:|");
    for &rows in sizes {
        let folder = tempfile::tempdir()?;
        let mut project = Project { folder: folder.path(), rows };
        project.write()?;
        let full = project.time_full_builds(repeats)?;
        let watched = project.time_watching(repeats)?;
        println!("| {rows} | {full:.3} | {watched:.3} | {:.2} |", watched / full);
    }
    Ok(())
}

struct Project<'a> {
    folder: &'a Path,
    /// How many rows the table that is saved has by now.
    rows: u32,
}

impl Project<'_> {
    fn write(&self) -> anyhow::Result<()> {
        for number in 1..WORKBOOKS {
            workload::items(&format!("items_{number}"), self.rows).add_to(self.folder)?;
        }
        workload::makers().add_to(self.folder)?;
        Cost::of(&mut self.build()?).map(drop)
    }

    fn build(&self) -> anyhow::Result<Command> {
        let mut command = build("json,rust,md")?;
        command.current_dir(self.folder);
        Ok(command)
    }

    /// Adds a row and renames the workbook into place, as Excel does. Returns when that was.
    fn save(&mut self) -> anyhow::Result<Instant> {
        self.rows += 1;
        let (table, file) = (workload::items(SAVED, self.rows), format!("{SAVED}.xlsx"));
        table.save(self.folder, std::slice::from_ref(&table.header), 0)?;
        let now = Instant::now();
        fs::rename(self.folder.join(&file), self.folder.join("content").join(&file))?;
        Ok(now)
    }

    fn time_full_builds(&mut self, repeats: usize) -> anyhow::Result<f64> {
        let once = |_| self.save().and_then(|_| Ok(Cost::of(&mut self.build()?)?.seconds));
        Ok(median((0..repeats).map(once).collect::<anyhow::Result<_>>()?))
    }

    fn time_watching(&mut self, repeats: usize) -> anyhow::Result<f64> {
        let mut watcher = self.build()?.arg("--watch").stdout(Stdio::piped()).spawn()?;
        let summaries = watcher.stdout.take().context("the watcher has no output");
        let seconds = summaries.and_then(|it| self.time_answers(it, repeats));
        watcher.kill()?;
        watcher.wait()?;
        let seconds = seconds?;
        Cost::of(self.build()?.arg("--check")).context("the outputs are not a full build's")?;
        Ok(seconds)
    }

    fn time_answers(&mut self, summaries: ChildStdout, repeats: usize) -> anyhow::Result<f64> {
        let mut summaries = BufReader::new(summaries).lines();
        let mut await_build = || {
            let summary = summaries.next().context("the watcher has stopped")??;
            ensure!(serde_json::from_str::<Value>(&summary)?["errors"] == 0, "a build has failed");
            Ok(())
        };
        await_build()?;
        let (mut seconds, output) = (Vec::new(), self.folder.join(OUTPUTS).join(SAVED));
        for round in 1..=repeats {
            thread::sleep(PAUSE * round as u32);
            let saved = self.save()?;
            await_build()?;
            seconds.push(saved.elapsed().as_secs_f64());
            let has_row = workload::mentions_row(&output.with_extension("json"), self.rows)?;
            ensure!(has_row, "the watcher did not write the new row");
        }
        Ok(median(seconds))
    }
}
