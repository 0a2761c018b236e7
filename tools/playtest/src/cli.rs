//! The command line. Results go to standard output, progress and diagnostics to standard error.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{
    Arg, ArgMatches, Args, Command, FromArgMatches,
    builder::{PossibleValue, Resettable},
    parser::ValueSource,
};
use game_common::Authored;
use sheetbake::ReportStyle;
use sheetbake_types::message;

use crate::{
    BotName, Failure, Playtest,
    output::Style,
    request::{self, SharedOptions},
    tuning::{self, TuneOptions},
};

/// The command that `cargo xtask content --thorough` runs.
const CONTENT_FAULTS: &str = "content-faults";
const TUNE: &str = "tune";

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
    tuning_runs: u32,
    options: Vec<Arg>,
    commands: &'static [GameCommand],
    balance: Run,
    tune: Run,
    content_faults: fn(&Path) -> Result<String, Failure>,
}

impl Game {
    pub fn of<P: Playtest>() -> Self {
        Self {
            name: P::Content::NAME,
            about: P::ABOUT,
            bots: P::BOTS.iter().map(|&(name, _)| name).collect(),
            default_runs: P::DEFAULT_RUNS,
            tuning_runs: P::TUNING_RUNS,
            options: P::augment_args(Command::default()).get_arguments().cloned().collect(),
            commands: P::COMMANDS,
            balance: request::answer::<P>,
            tune: tuning::answer::<P>,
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

/// What the user types before a task's name. The designer's kit gives its own.
pub(crate) fn command_name() -> String {
    std::env::var("XTASK_NAME").unwrap_or("cargo xtask".into())
}

/// Works on the checkout in the current folder. The first game is played unless `--game` names another.
pub fn main(games: &[Game]) -> ExitCode {
    let matches = command(games).bin_name(command_name()).get_matches();
    let report_style = ReportStyle::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let style = Style::of(&matches);
    // A closed pipe is no reason to fail work that is done.
    let print = |text: &str, status| {
        _ = writeln!(io::stdout(), "{}", text.trim_end());
        status
    };
    let failure = match run(games, Path::new(""), &matches) {
        Ok(text) => return print(&text, ExitCode::SUCCESS),
        Err(failure) => failure,
    };
    let status = match &failure {
        Failure::Unmet(text) => return print(text, ExitCode::FAILURE),
        Failure::Workbooks(faults) => return faults.print(&report_style),
        Failure::Usage(_) => ExitCode::from(2),
        Failure::Other(_) | Failure::CannotStart(_) => ExitCode::FAILURE,
        Failure::Content(_, faults) => faults.print(&report_style),
    };
    let message = style.translate(failure.message());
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
        .subcommand(tune_command(games))
        .subcommand(Command::new(CONTENT_FAULTS).hide(true))
        .subcommands(own.map(|it| (it.add_options)(Command::new(it.name))))
}

fn balance_command(games: &[Game]) -> Command {
    let names = Vec::from_iter(games.iter().map(|it| PossibleValue::new(it.name).help(it.about)));
    let game = Arg::new("game").long("game").value_name("GAME").help("Which game to play");
    let command =
        Command::new("balance").arg(game.value_parser(names).default_value(games[0].name));
    let runs = for_each(games, |it| it.default_runs);
    let command = SharedOptions::augment_args(command)
        .mut_arg("runs", |it| it.help(format!("How many runs to play [default: {runs}]")));
    with_options_of(games, command, |option| option.conflicts_with("report"))
}

fn tune_command(games: &[Game]) -> Command {
    let runs = for_each(games, |it| it.tuning_runs);
    let runs = format!(
        "The runs that confirm a value; the search keeps in proportion [default: {runs}]. With --sweep, the runs of each value"
    );
    let tier = "The difficulty to aim at, by id or name; --sweep also takes `all` [default: the row's own, or the easiest]";
    let command = TuneOptions::augment_args(Command::new(TUNE))
        .mut_arg("runs", |it| it.help(runs))
        .mut_arg("tier", |it| it.help(tier));
    // What needs --against in `balance` stands alone here.
    with_options_of(games, command, |option| option.requires(Resettable::Reset))
}

fn for_each(games: &[Game], runs: fn(&Game) -> u32) -> String {
    Vec::from_iter(games.iter().map(|it| format!("{} for {}", runs(it), it.name))).join(", ")
}

/// Adds each game's bots to the help, and its own options to the command.
fn with_options_of(games: &[Game], command: Command, adapt: fn(Arg) -> Arg) -> Command {
    let bots = String::from_iter(games.iter().flat_map(|game| {
        game.bots.iter().map(|bot| format!("\n- {}, in {}: {}", bot.id, game.name, bot.about))
    }));
    let mut command = command
        .mut_arg("bot", |it| it.help(format!("Who plays [default: the game's first]{bots}")));
    for (at, game) in games.iter().enumerate() {
        let heading: &str = format!("Options of the game {}", game.name).leak();
        // Two games may have an option of the same name, which clap must be told of only once.
        let new =
            game.options.iter().filter(|it| !games[..at].iter().any(|game| game.has_option(it)));
        command = command.args(new.map(|it| adapt(it.clone().help_heading(heading))));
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
    let name = match task {
        TUNE => TuneOptions::from_arg_matches(matches)?.scope().0.to_owned(),
        _ => matches.get_one::<String>("game").cloned().unwrap_or_default(),
    };
    let game = games.iter().find(|game| game.name == name).ok_or_else(|| {
        let all = Vec::from_iter(games.iter().map(|it| it.name)).join(", ");
        Failure::Usage(message!(
            "there is no game \"{name}\"; write GAME/TABLE, where GAME is one of {all}",
            "沒有「{name}」這款遊戲；請寫成 遊戲/資料表，遊戲是 {all} 之一"
        ))
    })?;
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
    (if task == TUNE { game.tune } else { game.balance })(root, matches, style)
}
