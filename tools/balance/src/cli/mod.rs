//! The command line. Results go to standard output, progress and diagnostics to standard error.

mod against;
mod cards;
mod names;
mod report;
mod runs;
mod score;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use sanguopai_blackjack::SetupError;
use sanguopai_schema::Lang;
use sheetbake::{Report, ReportStyle};
use sheetbake_types::{Language, Message, message};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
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
    Score(score::Score),
    Balance(runs::Runs),
}

/// How results are to be written.
#[derive(Clone, Copy)]
struct Voice {
    language: Language,
    is_json: bool,
}

impl Voice {
    fn say(self, message: Message) -> String {
        message.text(self.language).to_owned()
    }

    fn lang(self) -> Lang {
        if self.language == Language::TraditionalChinese { Lang::Zh } else { Lang::En }
    }
}

enum Failure {
    /// The command line names something that is not there.
    Usage(Message),
    Other(Message),
    /// Other workbooks than those of the checkout have these faults.
    Content(Message, Box<Report>),
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Other(message!("a run cannot be started: {error}", "無法開局：{error}"))
    }
}

/// Works on the checkout in the current folder.
pub fn main() -> ExitCode {
    let matches = Arguments::command().get_matches();
    let Arguments { task, style } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_json = matches.get_raw("format").into_iter().flatten().any(|format| format == "json");
    let voice = Voice { language: style.language(), is_json };
    let mut report = Report::default();
    let Some((content, tables)) =
        sanguopai_content::load::<sanguopai_schema::sanguopai::Content>(Path::new(""), &mut report)
    else {
        return report.print(&style);
    };
    let result = match task {
        Task::Score(score) => score.run(&content, voice),
        Task::Balance(runs) => runs.run(&content, &tables, voice),
    };
    let (message, status) = match result {
        Ok(text) => {
            // A closed pipe is no reason to fail work that is done.
            _ = writeln!(io::stdout(), "{}", text.trim_end());
            return ExitCode::SUCCESS;
        }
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
