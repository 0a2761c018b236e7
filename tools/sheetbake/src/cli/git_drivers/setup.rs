use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::builder::{PathBufValueParser, TypedValueParser};
use sheetbake_types::{Language, Message, message};

use crate::{
    Code, Diagnostic, Place, Report, ReportStyle,
    cli::{existing_folder, games::games_in},
    git,
};

const BEGIN: &str = "# sheetbake: begin\n";
const END: &str = "# sheetbake: end\n";

/// Makes `git diff` show cells, and `git merge` merge workbooks by key and column
///
/// Changes only this clone's .git folder. Run it again after upgrading.
#[derive(clap::Args)]
pub(in crate::cli) struct SetupCommand {
    /// The folder of <table>.schema.json files, or of one such folder for each game
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    schemas: PathBuf,

    /// The folder of spreadsheets, in a git repository
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: PathBuf,

    /// A generated file or folder, which must never stop a merge; may be repeated
    #[arg(long, value_name = "PATH")]
    generated: Vec<PathBuf>,
}

impl SetupCommand {
    pub fn run(&self, style: &ReportStyle) -> ExitCode {
        setup_git(&self.schemas, &self.content, &self.generated, style)
    }
}

/// The `setup-git` command. The running program must offer [`GitDriver`](super::GitDriver) as
/// its subcommand `git-driver`.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let root = folder.path();
/// # let git = |line: &str| std::process::Command::new("git").current_dir(root).args(line.split(' ')).output();
/// # git("init")?;
/// // `root` is that of a git repository.
/// let [schemas, content, generated] = ["schemas", "content", "generated"].map(|it| root.join(it));
/// # std::fs::create_dir(&schemas)?;
/// # std::fs::create_dir(&content)?;
/// sheetbake::setup_git(&schemas, &content, &[generated], &sheetbake::ReportStyle::default());
///
/// let attributes = std::fs::read_to_string(root.join(".git/info/attributes"))?;
/// assert!(attributes.contains(r#""/content/**/*.xls[xm]" -text diff=sheetbake merge=sheetbake"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn setup_git(
    schemas: &Path,
    content: &Path,
    generated: &[PathBuf],
    style: &ReportStyle,
) -> ExitCode {
    let mut report = Report::default();
    match install(schemas, content, generated, style.language()) {
        Ok(()) => {
            let done = message!(
                "In this clone, `git diff` now shows cells and `git merge` merges workbooks.",
                "在這個儲存庫裡，`git diff` 現在會顯示儲存格，`git merge` 也會合併活頁簿。"
            );
            let _ = writeln!(io::stdout(), "{}", done.text(style.language()));
        }
        Err(why) => report.extend([Diagnostic::error(Code::GitFailed, why, Place::file(content))]),
    }
    report.print_diagnostics(style)
}

fn install(
    schemas: &Path,
    content: &Path,
    generated: &[PathBuf],
    language: Language,
) -> Result<(), Message> {
    let git_folder =
        git::line(content, &["rev-parse", "--path-format=absolute", "--git-common-dir"])?;
    let git_folder = PathBuf::from(git_folder);
    let mut attributes = generated_attributes(generated)?;
    // A copy, because the program cannot be rebuilt from sources that are half merged.
    let program = format!("sheetbake/driver{}", env::consts::EXE_SUFFIX);
    let copy = git_folder.join(&program);
    replace(&copy, |draft| fs::copy(env::current_exe()?, draft).map(drop))?;
    let language = if language == Language::English { "en" } else { "zh-Hant" };
    let configure = |key: &str, value: &str| git::run(content, &["config", "--local", key, value]);
    configure("merge.sheetbake-generated.driver", "true")?;
    // A driver for each game, since git does not tell `show` where its file came from.
    for (position, game) in games_in(schemas, content).iter().enumerate() {
        let name = if position == 0 { "sheetbake".into() } else { format!("sheetbake-{position}") };
        let schemas = format!("./{}", from_root(&game.schemas)?).replace('\'', r"'\''");
        let driver = format!(
            "\"$(git rev-parse --git-common-dir)/{program}\" git-driver --lang {language} --schemas '{schemas}'"
        );
        configure(&format!("diff.{name}.textconv"), &format!("{driver} show"))?;
        let merge = format!("{} merge -- %O %A %B %P %Y", driver.replace('%', "%%"));
        configure(&format!("merge.{name}.driver"), &merge)?;
        let workbooks = pattern(&from_root(&game.content)?, "**/*.xls[xm]");
        attributes += &format!("{workbooks} -text diff={name} merge={name}\n");
    }
    let file = git_folder.join("info/attributes");
    replace(&file, |draft| {
        let old = if file.exists() { fs::read_to_string(&file)? } else { String::new() };
        fs::write(draft, with_block(&old, &attributes))
    })
}

fn generated_attributes(generated: &[PathBuf]) -> Result<String, Message> {
    let mut lines = String::new();
    for path in generated {
        let (path, rule) = (from_root(path)?, "merge=sheetbake-generated");
        let path = path.trim_end_matches('/');
        lines += &format!("{} {rule}\n{} {rule}\n", pattern(path, ""), pattern(path, "/**"));
    }
    Ok(lines)
}

/// A path as git names it. Only its parent need exist.
fn from_root(path: &Path) -> Result<String, Message> {
    let prefix = |folder: &Path| git::line(folder, &["rev-parse", "--show-prefix"]);
    match path.parent().zip(path.file_name()).filter(|_| !path.is_dir()) {
        Some((parent, name)) => Ok(prefix(&Path::new(".").join(parent))? + &name.to_string_lossy()),
        None => prefix(path),
    }
}

/// A quoted pattern, in which `path` stands for itself.
fn pattern(path: &str, wildcards: &str) -> String {
    let literal = |it: char| match it {
        '*' | '?' | '[' => format!(r"\\{it}"),
        '"' => r#"\""#.to_owned(),
        _ => it.to_string(),
    };
    format!("\"/{}{wildcards}\"", String::from_iter(path.chars().map(literal)))
}

/// Puts these lines in the place of an earlier run's, and keeps all others.
fn with_block(old: &str, lines: &str) -> String {
    let earlier =
        old.split_once(BEGIN).and_then(|(before, it)| Some((before, it.split_once(END)?.1)));
    let (before, after) = earlier.unwrap_or((old, ""));
    let gap = if before.is_empty() || before.ends_with('\n') { "" } else { "\n" };
    [before, gap, BEGIN, lines, END, after].concat()
}

fn replace(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Message> {
    let draft = path.with_extension("new");
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| write(&draft)).and_then(|()| fs::rename(&draft, path)).map_err(|cause| {
        let path = path.display();
        message!("{path} cannot be written: {cause}", "無法寫入 {path}：{cause}")
    })
}
