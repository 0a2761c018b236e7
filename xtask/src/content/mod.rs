//! `cargo xtask content`: from the workbooks to everything that is generated from them.

mod thorough;

use std::{env, panic, path::Path, process::ExitCode, thread};

use game_workbooks::{
    CONTENT, Gallery,
    cache::{Cache, Generated, Program},
    languages::{self, Coverage},
    measured,
};
use sheetbake::{Code, Diagnostic, Outputs, Place, Report, ReportStyle, Watcher};

use crate::{
    games::{GAMES, SCHEMAS},
    kit::{self, Kit},
};

/// Validates content/, then writes the schemas, the snapshot, typed Rust and the docs
#[derive(clap::Args)]
pub struct Content {
    /// Write nothing; fail on errors, on warnings other than slips, and on committed outputs that are stale
    #[arg(long)]
    check: bool,

    /// Keep running, and write again whenever a workbook is saved
    #[arg(long, conflicts_with = "check")]
    watch: bool,

    /// Also find text that overflows its box, skills that never fire and art off the palette
    #[arg(long, conflicts_with = "watch")]
    thorough: bool,

    #[command(flatten)]
    style: ReportStyle,
}

impl Content {
    #[cfg(feature = "full")]
    pub fn check() -> ExitCode {
        Self { check: true, watch: false, thorough: false, style: ReportStyle::default() }.run()
    }

    pub fn run(&self) -> ExitCode {
        if self.watch {
            Watcher::new([CONTENT]).keep_writing(&self.style, |report| self.generate(report));
        }
        let mut report = Report::default();
        let outputs = self.generate(&mut report);
        if self.thorough && !report.has_errors() {
            thorough::check(&mut report);
        }
        if self.check {
            report.deny_warnings();
            outputs.check(&format!("{} content", kit::command_name()), &mut report);
        } else {
            outputs.write(&mut report);
        }
        report.print(&self.style)
    }

    fn generate(&self, report: &mut Report) -> Outputs {
        let program = env::current_exe().ok().filter(|_| !self.check);
        let kind = if Kit::current().is_some() { Program::Unpacked } else { Program::Built };
        let cache = &program.as_deref().map(|path| Cache::open(Path::new(""), kind(path)));
        let (gallery, mut outputs) = (&Gallery::open(Path::new("")), Outputs::default());
        // New columns can arrive while `--watch` runs.
        if let Some(Err(why)) = Kit::current().map(Kit::check_columns) {
            report.extend([Diagnostic::error(
                Code::StaleOutput,
                why,
                Place::file(Path::new(SCHEMAS)),
            )]);
            return outputs;
        }
        // Every game needs these, and would tell of their faults again.
        let Some(languages) = languages::read(Path::new(""), report) else { return outputs };
        let mut coverage = Coverage::new(languages);
        thread::scope(|scope| {
            let jobs = GAMES.map(|game| {
                let mut report = Report::default();
                let job = move || match cache {
                    Some(cache) => {
                        (cache.generate(game.name, game.generate, gallery, &mut report), report)
                    }
                    None => ((game.generate)(gallery, &mut report), report),
                };
                (game.name, scope.spawn(job))
            });
            for (game, job) in jobs {
                let (generated, own) = job.join().unwrap_or_else(|it| panic::resume_unwind(it));
                report.append(game, own);
                generated.iter().for_each(|generated| coverage.add(game, generated));
                let Some(Generated { pages, folders, rust, rules }) = generated else { continue };
                if measured::last(Path::new(""), game).is_some_and(|it| it != rules) {
                    report.add_note(measured::stale(game, kit::command_name()));
                }
                pages.into_iter().for_each(|(path, page)| outputs.add(path, page));
                folders.into_iter().for_each(|(path, files)| outputs.add_folder(path, files));
                // Only there to be read: the build script generates its own copy.
                if !self.check {
                    outputs.add(format!("target/content/{game}.rs"), rust);
                }
            }
        });
        coverage.lines(kit::command_name()).into_iter().for_each(|line| report.add_note(line));
        outputs
    }
}
