//! The command line. Results go to standard output, progress and diagnostics to standard error.

mod balance;
mod failure;
pub(crate) mod names;
mod playtest;
mod request;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use game_common::Authored;
use sheetbake::{Report, ReportStyle, Tables};
use sheetbake_types::message;

pub(crate) use self::{
    failure::Failure,
    playtest::Playtest,
    request::{BotName, Request},
};
use crate::{output::Voice, sanguopai};

#[derive(Parser)]
#[command(mut_arg("format", |it| it.help("How results and diagnostics are written")))]
#[command(mut_arg("lang", |it| it.help("The language: en or zh-Hant [default: the system's]")))]
struct Arguments {
    #[command(subcommand)]
    task: Task,

    #[command(flatten)]
    style: ReportStyle,
}

#[derive(Subcommand)]
enum Task {
    Score(sanguopai::Score),
    Balance(balance::Balance),
}

/// A game's workbooks in the current folder, as they are.
pub(crate) fn load<C: Authored>() -> Result<(C, Tables), Failure> {
    let mut report = Report::default();
    game_workbooks::load(Path::new(""), &mut report)
        .ok_or_else(|| Failure::Workbooks(Box::new(report)))
}

/// Works on the checkout in the current folder.
pub fn main() -> ExitCode {
    // The designer's kit gives its own name.
    let name = std::env::var("XTASK_NAME").unwrap_or("cargo xtask".into());
    let matches = Arguments::command().bin_name(name).get_matches();
    let Arguments { task, style } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_json = matches.get_raw("format").into_iter().flatten().any(|format| format == "json");
    let voice = Voice { language: style.language(), is_json };
    let result = match task {
        Task::Score(score) => load().and_then(|(content, _)| score.run(&content, voice)),
        Task::Balance(balance) => balance.run(voice),
    };
    let (message, status) = match result {
        Ok(text) => {
            // A closed pipe is no reason to fail work that is done.
            _ = writeln!(io::stdout(), "{}", text.trim_end());
            return ExitCode::SUCCESS;
        }
        Err(Failure::Workbooks(faults)) => return faults.print(&style),
        Err(Failure::Usage(message)) => (voice.say(message), ExitCode::from(2)),
        Err(Failure::Other(message)) => (voice.say(message), ExitCode::FAILURE),
        Err(Failure::Content(message, faults)) => (voice.say(message), faults.print(&style)),
    };
    match is_json {
        true => eprintln!("{}", serde_json::json!({ "severity": "error", "message": message })),
        false => eprintln!("{}", voice.say(message!("error: {message}", "錯誤：{message}"))),
    }
    status
}
