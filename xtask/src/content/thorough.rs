//! `--thorough`: asks other programs for the faults that take the screens or the bots to find, so
//! that a plain `content` compiles neither.

use std::process::Stdio;

use anyhow::ensure;
use game_workbooks::{CONTENT, thorough::Faults};
use sheetbake::{Code, Diagnostic, Place, Report};
use sheetbake_types::message;

use crate::{
    cargo::{QUIET_WITH_PROGRESS, cargo},
    games::GAMES,
    kit::{self, Kit},
    play::LIVE_GAME,
};

pub fn check(report: &mut Report) {
    match find() {
        Ok(mut faults) => {
            GAMES.iter().for_each(|game| (game.report_faults)(&mut faults, report));
            faults.report_files(report);
        }
        Err(why) => {
            let why =
                message!("the thorough checks could not run: {why}", "無法執行完整檢查：{why}");
            report.extend([Diagnostic::error(
                Code::FailedCheck,
                why,
                Place::file(CONTENT.as_ref()),
            )]);
        }
    }
}

fn find() -> anyhow::Result<Faults> {
    let scratch = tempfile::tempdir()?;
    let mut game = match Kit::current() {
        Some(kit) => kit.program(kit::LIVE_GAME)?,
        None => cargo(&format!("run {QUIET_WITH_PROGRESS} {LIVE_GAME} --")),
    };
    game.args(["--live", "--tool-task", "proofread", "--data-dir"]).arg(scratch.path());
    // Not the release build of `balance`, which takes minutes to compile and would save seconds.
    let mut bots = match Kit::current() {
        Some(kit) => kit.program(kit::BALANCE)?,
        None => cargo(&format!("run {QUIET_WITH_PROGRESS} --package balance --")),
    };
    bots.arg("content-faults");
    let mut printed = String::new();
    for mut program in [game, bots] {
        let output = program.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{program:?} ({})", output.status);
        printed += str::from_utf8(&output.stdout)?;
    }
    Ok(Faults::new(&printed)?)
}
