//! Where `init` looks and writes, and the project file that says so.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use serde_json::Value;
use sheetbake_import::TextEncoding;

use crate::{
    cli::{Project, Stop},
    report::portable,
};

const SPREADSHEETS: [&str; 7] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "csv", "tsv"];

#[derive(clap::Args)]
pub(super) struct Flags {
    /// The folder of spreadsheets [default: content, or this one if spreadsheets lie in it]
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,

    /// The folder for the schemas [default: schemas]
    #[arg(long, value_name = "DIR")]
    schemas: Option<PathBuf>,

    /// The folder that a build is to write to [default: generated]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// The encoding of text files, such as big5, gb18030 or shift-jis [default: detected]
    #[arg(long)]
    encoding: Option<TextEncoding>,
}

pub(super) struct Settings {
    pub content: PathBuf,
    pub schemas: PathBuf,
    pub encoding: Option<TextEncoding>,
    /// Its text, unless there is one already.
    pub project_file: Option<String>,
    /// What builds the tables, with the flags that an existing project file lacks.
    pub command: String,
}

impl Flags {
    pub fn settings(&self, project: &Project) -> Result<Settings, Stop> {
        // Other spreadsheets, in a folder below a project, start a project of their own.
        let is_above = project.folder() != Path::new("");
        let [content, ..] = project.folders();
        let is_other = self.content.as_deref().is_some_and(|it| !is_same(Some(it), content));
        let project = if is_above && is_other { &Project::default() } else { project };

        let usual = [usual_content(), "schemas", "generated"];
        let flags = [("content", &self.content), ("schemas", &self.schemas), ("out", &self.out)];
        let (mut lines, mut command, mut folders) =
            (String::new(), "sheetbake build".to_owned(), Vec::new());
        let mut add = |key: &str, value: String, is_news: bool| {
            lines += &format!("{key} = {}\n", Value::from(value.as_str()));
            if is_news && project.file.is_some() {
                let quote = if value.contains(' ') { "\"" } else { "" };
                command += &format!(" --{key} {quote}{value}{quote}");
            }
        };
        for (((key, flag), set), usual) in flags.into_iter().zip(project.folders()).zip(usual) {
            let folder = tidy(flag.as_deref().or(set).unwrap_or(Path::new(usual)));
            if folder.exists() && !folder.is_dir() {
                let file = folder.display();
                return Err(Stop::WrongCall(format!(
                    "--{key} needs a folder, and {file} is a file"
                )));
            }
            add(key, portable(&folder), flag.is_some() && !is_same(Some(&folder), set));
            folders.push(folder);
        }
        if let Some(encoding) = self.encoding {
            add("encoding", encoding.to_string(), self.encoding != project.encoding);
        }
        Ok(Settings {
            schemas: folders.remove(1),
            content: folders.remove(0),
            encoding: self.encoding.or(project.encoding),
            project_file: project.file.is_none().then_some(lines),
            command,
        })
    }
}

fn usual_content() -> &'static str {
    let is_spreadsheet = |entry: fs::DirEntry| {
        let extension = entry.path().extension().map(|it| it.to_ascii_lowercase());
        extension.is_some_and(|extension| SPREADSHEETS.iter().any(|it| extension == *it))
    };
    let has_any = fs::read_dir(".").into_iter().flatten().flatten().any(is_spreadsheet);
    if has_any && !Path::new("content").is_dir() { "." } else { "content" }
}

fn is_same(left: Option<&Path>, right: Option<&Path>) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| tidy(path));
    left.map(real) == right.map(real)
}

/// From the current folder where it lies below that, as the project file goes to other computers.
fn tidy(path: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    let parts = path.strip_prefix(here).unwrap_or(path).components();
    let path = PathBuf::from_iter(parts.filter(|it| *it != Component::CurDir));
    if path.as_os_str().is_empty() { ".".into() } else { path }
}
