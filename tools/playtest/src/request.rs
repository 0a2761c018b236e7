//! What `cargo xtask balance` asks of a game.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::Path,
    thread,
};

use clap::{ArgMatches, FromArgMatches};
use game_common::{Authored, Localized};
use sheetbake::{Report, Tables};
use sheetbake_types::{Message, Text, message};

use crate::{
    BotName, Failure, Game, Playtest, Revision, Target, cli, names,
    output::{Output, Style, chart, json},
    statistics::Rate,
    workers::Workers,
};

// Who plays what. A doc comment would become the help of each command that has these.
#[derive(clap::Args)]
pub(crate) struct PlayOptions {
    /// The difficulty, by id or name, or `all` to show each against its target [default: the easiest]
    #[arg(long, visible_alias = "difficulty", value_name = "ID")]
    pub tier: Option<String>,

    #[arg(long)]
    bot: Option<String>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub runs: Option<u32>,

    /// The same seed gives the same result, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl PlayOptions {
    pub fn is_every_tier(&self) -> bool {
        self.tier.as_ref().is_some_and(|it| it.eq_ignore_ascii_case("all") || it == "全部")
    }
}

/// Has a bot play whole runs of one game, with everything unlocked, and prints its win rate
#[derive(clap::Args)]
pub(crate) struct SharedOptions {
    #[command(flatten)]
    play: PlayOptions,

    /// Also play the workbooks of this git revision, such as HEAD, on the same seeds, and show what changed
    #[arg(long, value_name = "REV")]
    against: Option<String>,

    /// Play every tier with every bot, and write the game's balance page in docs. --runs is then for each of those, and other studies keep in proportion
    #[arg(long, conflicts_with_all = ["bot", "tier", "against"])]
    report: bool,
}

/// Some runs of one game by one bot.
#[derive(Clone)]
pub struct Request<P: Playtest> {
    pub options: P,
    /// The workbooks as they are now.
    pub content: P::Content,
    pub bot: P::BotKind,
    pub bot_name: BotName,
    /// The id and name of the difficulty, in a game that has any.
    pub tier: Option<(Text, Localized)>,
    pub seed: u64,
    pub runs: usize,
    pub workers: Workers,
    pub style: Style,
}

/// A game's workbooks in the checkout at `root`.
pub fn load<C: Authored>(root: &Path) -> Result<(C, Tables), Failure> {
    let mut report = Report::default();
    game_workbooks::load(root, &mut report).ok_or_else(|| Failure::Workbooks(Box::new(report)))
}

pub(crate) fn answer<P: Playtest>(
    root: &Path,
    matches: &ArgMatches,
    style: Style,
) -> Result<String, Failure> {
    let (content, tables) = load(root)?;
    let shared = SharedOptions::from_arg_matches(matches)?;
    let request = Request::<P>::new(content, &shared.play, P::DEFAULT_RUNS, matches, style)?;
    let output = match shared.against {
        Some(name) => {
            let revision = Revision::load(&name, root, &request, &tables)?;
            match shared.play.is_every_tier() {
                true => request.compare_every_tier(&revision)?,
                false => request.compare(&revision)?,
            }
        }
        None if shared.play.is_every_tier() => request.against_targets()?,
        None if shared.report => request.write_report(root)?,
        None => request.summary()?,
    };
    Ok(output.printed(style))
}

impl<P: Playtest> Request<P> {
    /// What these options of `balance` ask of content that comes from no workbook, as a test's does.
    pub fn parse(content: P::Content, options: &str) -> Result<Self, Failure> {
        let words = ["balance"; 2].into_iter().chain(options.split_whitespace());
        let matches = cli::command(&[Game::of::<P>()]).try_get_matches_from(words)?;
        let own = matches.subcommand_matches("balance").unwrap_or(&matches);
        let play = PlayOptions::from_arg_matches(own)?;
        Self::new(content, &play, P::DEFAULT_RUNS, own, Style::of(&matches))
    }

    /// `matches` has the game's own options.
    pub(crate) fn new(
        content: P::Content,
        shared: &PlayOptions,
        default_runs: u32,
        matches: &ArgMatches,
        style: Style,
    ) -> Result<Self, Failure> {
        let (bot_name, bot) = find_bot::<P>(shared.bot.as_deref())?;
        let runs = shared.runs.unwrap_or(default_runs) as usize;
        let asked = shared.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let (options, seed) = (P::from_arg_matches(matches)?, shared.seed);
        let tier =
            find_tier::<P>(&content, shared.tier.as_deref().filter(|_| !shared.is_every_tier()))?;
        let workers = Workers::with_progress(threads, runs);
        Ok(Self { options, content, bot, bot_name, tier, seed, runs, workers, style })
    }

    /// Plays the runs, and tells how they went.
    pub fn summary(&self) -> Result<Output, Failure> {
        let endings = P::play(self, &self.content)?;
        let rate = self.win_rate(&endings);
        let wins = Output { lines: vec![chart::wins(rate, self.style)], json: json::rate(rate) };
        let (target, style) = (self.target(), self.style);
        let standing = target.map(|it| Target::text(Some(it), rate, style));
        let line = standing.map(|it| style.translate(message!("Target: {it}", "{it}")));
        let target = Output { lines: Vec::from_iter(line), json: Target::json(target, rate) };
        Ok(Output::joined([self.heading(), wins, target, P::details(self, &endings)]))
    }

    /// Says how the work goes, to a person. A program expects only diagnostics there.
    pub(crate) fn tell(&self, news: Message) {
        if !self.style.is_json {
            let news = self.style.translate(news);
            _ = self.workers.progress.suspend(|| writeln!(io::stderr(), "{news}"));
        }
    }

    pub(crate) fn win_rate(&self, endings: &[P::Ending]) -> Rate {
        endings.iter().map(|ending| P::outcome(&self.content, ending).is_won).collect()
    }

    /// Who played what, with which every result opens.
    pub(crate) fn heading(&self) -> Output {
        let (BotName { id, chinese, .. }, seed) = (self.bot_name, self.seed);
        let bot = Message::fixed(id, chinese);
        let line = match self.tier.map(|(_, name)| name.get(self.style.lang())) {
            Some(tier) => message!(
                "The {bot} bot on {tier}, seed {seed}",
                "{bot}機器人，難度「{tier}」，種子 {seed}"; bot
            ),
            None => message!("The {bot} bot, seed {seed}", "{bot}機器人，種子 {seed}"; bot),
        };
        let json = serde_json::json!({
            "game": P::Content::NAME, "bot": id, "tier": self.tier.map(|(id, _)| id),
            "seed": seed, "runs": self.runs,
        });
        Output { lines: vec![self.style.translate(line)], json }
    }
}

fn find_bot<P: Playtest>(typed: Option<&str>) -> Result<(BotName, P::BotKind), Failure> {
    let found = P::BOTS.iter().find(|(name, _)| typed.is_none_or(|typed| typed == name.id));
    found.copied().ok_or_else(|| {
        let (game, typed) = (P::Content::NAME, typed.unwrap_or_default());
        let known = Vec::from_iter(P::BOTS.iter().map(|(name, _)| name.id));
        let (en, zh) = (known.join(" or "), known.join(" 或 "));
        Failure::Usage(message!(
            "{game} has no bot \"{typed}\"; choose --bot {en}, or another --game",
            "{game} 沒有「{typed}」這個機器人；請選 --bot {zh}，或改用其他 --game"
        ))
    })
}

fn find_tier<P: Playtest>(
    content: &P::Content,
    typed: Option<&str>,
) -> Result<Option<(Text, Localized)>, Failure> {
    let (game, tiers) = (P::Content::NAME, P::tiers(content));
    match typed {
        None => Ok(tiers.first().copied()),
        Some(_) if tiers.is_empty() => Err(Failure::Usage(message!(
            "--game {game} has no difficulties, so leave out --tier",
            "--game {game} 沒有難度之分，請去掉 --tier"
        ))),
        Some(typed) => Ok(Some(tiers[names::position(&tiers, message!("tier", "難度"), typed)?])),
    }
}
