//! The command line. Results go to standard output, progress and diagnostics to standard error.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches, builder::PossibleValue, parser::ValueSource,
};
use game_common::Authored;
use sheetbake::ReportStyle;
use sheetbake_types::message;

use crate::{
    BotName, Failure, Playtest,
    output::Style,
    request::{self, SharedOptions},
};

/// The command that `cargo xtask content --thorough` runs.
const CONTENT_FAULTS: &str = "content-faults";

/// Runs a command on the checkout at a path, and gives what is to be printed.
type Run = fn(&Path, &ArgMatches, Style) -> Result<String, Failure>;

/// A command that only one game has.
pub struct GameCommand {
    pub name: &'static str,
    pub add_options: fn(Command) -> Command,
    pub run: Run,
}

/// What the command line can do with a game, whatever its types.
pub struct Game {
    name: &'static str,
    about: &'static str,
    bots: Vec<BotName>,
    default_runs: u32,
    options: Vec<Arg>,
    commands: &'static [GameCommand],
    balance: Run,
    content_faults: fn(&Path) -> Result<String, Failure>,
}

impl Game {
    pub fn of<P: Playtest>() -> Self {
        Self {
            name: P::Content::NAME,
            about: P::ABOUT,
            bots: P::BOTS.iter().map(|&(name, _)| name).collect(),
            default_runs: P::DEFAULT_RUNS,
            options: P::augment_args(Command::default()).get_arguments().cloned().collect(),
            commands: P::COMMANDS,
            balance: request::answer::<P>,
            content_faults: |root| {
                let findings = P::content_faults(&request::load(root)?.0)?;
                Ok(game_workbooks::thorough::lines(P::Content::NAME, findings))
            },
        }
    }

    fn has_option(&self, option: &Arg) -> bool {
        self.options.iter().any(|it| it.get_id() == option.get_id())
    }
}

/// Works on the checkout in the current folder. The first game is played unless `--game` names another.
pub fn main(games: &[Game]) -> ExitCode {
    // The designer's kit gives its own name.
    let name = std::env::var("XTASK_NAME").unwrap_or("cargo xtask".into());
    let matches = command(games).bin_name(name).get_matches();
    let report_style = ReportStyle::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let style = Style::of(&matches);
    let (message, status) = match run(games, Path::new(""), &matches) {
        Ok(text) => {
            // A closed pipe is no reason to fail work that is done.
            _ = writeln!(io::stdout(), "{}", text.trim_end());
            return ExitCode::SUCCESS;
        }
        Err(Failure::Workbooks(faults)) => return faults.print(&report_style),
        Err(Failure::Usage(message)) => (message, ExitCode::from(2)),
        Err(Failure::Other(message)) => (message, ExitCode::FAILURE),
        Err(Failure::CannotStart(why)) => {
            (message!("a run cannot be started: {why}", "無法開局：{why}"), ExitCode::FAILURE)
        }
        Err(Failure::Content(message, faults)) => (message, faults.print(&report_style)),
    };
    let message = style.translate(message);
    match style.is_json {
        true => eprintln!("{}", serde_json::json!({ "severity": "error", "message": message })),
        false => eprintln!("{}", style.translate(message!("error: {message}", "錯誤：{message}"))),
    }
    status
}

pub(crate) fn command(games: &[Game]) -> Command {
    let own = games.iter().flat_map(|game| game.commands);
    ReportStyle::augment_args(Command::new("balance"))
        .mut_arg("format", |it| it.help("How results and diagnostics are written"))
        .mut_arg("lang", |it| it.help("The language: en or zh-Hant [default: the system's]"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(balance_command(games))
        .subcommand(Command::new(CONTENT_FAULTS).hide(true))
        .subcommands(own.map(|it| (it.add_options)(Command::new(it.name))))
}

fn balance_command(games: &[Game]) -> Command {
    let names = Vec::from_iter(games.iter().map(|it| PossibleValue::new(it.name).help(it.about)));
    let game = Arg::new("game").long("game").value_name("GAME").help("Which game to play");
    let command =
        Command::new("balance").arg(game.value_parser(names).default_value(games[0].name));
    let runs =
        Vec::from_iter(games.iter().map(|it| format!("{} for {}", it.default_runs, it.name)));
    let bots = String::from_iter(games.iter().flat_map(|game| {
        game.bots.iter().map(|bot| format!("\n- {}, in {}: {}", bot.id, game.name, bot.about))
    }));
    let mut command = SharedOptions::augment_args(command)
        .mut_arg("runs", |it| {
            it.help(format!("How many runs to play [default: {}]", runs.join(", ")))
        })
        .mut_arg("bot", |it| it.help(format!("Who plays [default: the game's first]{bots}")));
    for (at, game) in games.iter().enumerate() {
        let heading: &str = format!("Options of --game {}", game.name).leak();
        // Two games may have an option of the same name, which clap must be told of only once.
        let new =
            game.options.iter().filter(|it| !games[..at].iter().any(|game| game.has_option(it)));
        command =
            command.args(new.map(|it| it.clone().help_heading(heading).conflicts_with("report")));
    }
    command
}

pub(crate) fn run(games: &[Game], root: &Path, matches: &ArgMatches) -> Result<String, Failure> {
    let style = Style::of(matches);
    let (task, matches) = matches.subcommand().expect("clap requires a command");
    if task == CONTENT_FAULTS {
        return games.iter().map(|game| (game.content_faults)(root)).collect();
    }
    if let Some(own) = games.iter().flat_map(|game| game.commands).find(|it| it.name == task) {
        return (own.run)(root, matches, style);
    }
    let is_named =
        |game: &&Game| matches.get_one::<String>("game").is_some_and(|it| it == game.name);
    let game = games.iter().find(is_named).unwrap_or(&games[0]);
    let is_given =
        |it: &Arg| matches.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine);
    for owner in games {
        if let Some(option) = owner.options.iter().find(|it| is_given(it) && !game.has_option(it)) {
            let (option, owner, game) =
                (option.get_long().unwrap_or_default(), owner.name, game.name);
            return Err(Failure::Usage(message!(
                "--{option} is an option of --game {owner}, but the game is {game}",
                "--{option} 是 --game {owner} 的選項，但現在試玩的是 {game}"
            )));
        }
    }
    (game.balance)(root, matches, style)
}
