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
    cli::{Project, Stop, build, existing_folder, games::games_in},
    git,
    report::portable,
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
    schemas: Option<PathBuf>,

    /// The folder of spreadsheets, in a git repository
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    content: Option<PathBuf>,

    /// A generated file or folder, which must never stop a merge; may be repeated
    /// [default: the files that the project's build writes]
    #[arg(long, value_name = "PATH")]
    generated: Vec<PathBuf>,
}

impl SetupCommand {
    pub fn run(&self, project: &Project, flags: &ReportStyle) -> Result<ExitCode, Stop> {
        let schemas = project.schemas(self.schemas.as_deref())?;
        // File by file, as the project's `out` may also hold files that people write and merge.
        let out = project.out(None).ok().filter(|_| self.generated.is_empty());
        let built = out.map(|out| (out, build::output_names(&schemas, project)));
        let project_file = project.file.as_deref().filter(|_| self.schemas.is_none());
        let setup = Setup {
            schemas: &schemas,
            content: &project.content(self.content.as_deref())?,
            generated: &self.generated,
            built,
            // A project file above the repository is none of its branches' concern.
            project_file: project_file.and_then(|it| from_root(it).ok()),
            has_language_flag: flags.lang.is_some(),
        };
        Ok(setup.run(&project.style(flags)))
    }
}

struct Setup<'a> {
    schemas: &'a Path,
    content: &'a Path,
    generated: &'a [PathBuf],
    /// A folder, and the names of the generated files in it.
    built: Option<(PathBuf, Vec<String>)>,
    /// Where the drivers are to look their settings up, as git names it.
    project_file: Option<String>,
    has_language_flag: bool,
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
    let has_language_flag = style.lang.is_some();
    Setup { schemas, content, generated, built: None, project_file: None, has_language_flag }
        .run(style)
}

impl Setup<'_> {
    fn run(&self, style: &ReportStyle) -> ExitCode {
        let mut report = Report::default();
        match self.install(style.language()) {
            Ok(()) => {
                let done = message!(
                    "In this clone, `git diff` now shows cells and `git merge` merges workbooks.",
                    "在這個儲存庫裡，`git diff` 現在會顯示儲存格，`git merge` 也會合併活頁簿。"
                );
                let _ = writeln!(io::stdout(), "{}", done.text(style.language()));
            }
            Err(why) => {
                report.extend([Diagnostic::error(Code::GitFailed, why, Place::file(self.content))])
            }
        }
        report.print_diagnostics(style)
    }

    fn install(&self, language: Language) -> Result<(), Message> {
        let Self { schemas, content, .. } = *self;
        let git_folder =
            git::line(content, &["rev-parse", "--path-format=absolute", "--git-common-dir"])?;
        let git_folder = PathBuf::from(git_folder);
        let mut attributes = self.generated_attributes()?;
        // A copy, because the program cannot be rebuilt from sources that are half merged.
        let program = format!("sheetbake/driver{}", env::consts::EXE_SUFFIX);
        let copy = git_folder.join(&program);
        replace(&copy, |draft| fs::copy(env::current_exe()?, draft).map(drop))?;
        let language = language.tag();
        let configure =
            |key: &str, value: &str| git::run(content, &["config", "--local", key, value]);
        configure("merge.sheetbake-generated.driver", "true")?;
        // A driver for each game, since git does not tell `show` where its file came from.
        for (position, game) in games_in(schemas, content).iter().enumerate() {
            let name =
                if position == 0 { "sheetbake".into() } else { format!("sheetbake-{position}") };
            let schemas = quoted(&format!("./{}", from_root(&game.schemas)?));
            let mut driver = format!(
                "\"$(git rev-parse --git-common-dir)/{program}\" git-driver --schemas {schemas}"
            );
            if let Some(file) = &self.project_file {
                driver += &format!(" --project={} --game={}", quoted(file), quoted(&game.name));
            }
            if self.has_language_flag || self.project_file.is_none() {
                driver += &format!(" --lang {language}");
            }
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

    fn generated_attributes(&self) -> Result<String, Message> {
        let mut patterns = Vec::new();
        for path in self.generated {
            let path = from_root(path)?;
            patterns.extend(["", "/**"].map(|below| pattern(path.trim_end_matches('/'), below)));
        }
        // The project's outputs may lie outside the repository.
        if let Some((out, names)) = &self.built
            && let Ok(out) = from_root(out)
        {
            let out = Path::new(&out);
            patterns.extend(names.iter().map(|name| pattern(&portable(&out.join(name)), "")));
        }
        Ok(patterns.into_iter().map(|it| it + " merge=sheetbake-generated\n").collect())
    }
}

/// A path as git names it. It need not exist.
fn from_root(path: &Path) -> Result<String, Message> {
    match path.parent().zip(path.file_name()).filter(|_| !path.is_dir()) {
        Some((parent, name)) => {
            let parent = from_root(&Path::new(".").join(parent))?;
            Ok(portable(&Path::new(&parent).join(name)))
        }
        None => git::line(path, &["rev-parse", "--show-prefix"]),
    }
}

/// As one word of a shell command.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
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
