//! A scratch folder of schemas and content in which to run the command.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const BUILD: &str = "build --schemas schemas --content content --out generated";

pub struct Project(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// The diagnostics of a run with `--format json`.
    pub fn diagnostics(&self) -> Vec<Value> {
        self.stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Two sound tables, of which `heroes` refers to `items`.
    pub fn heroes() -> Self {
        let project = Self::new();
        let items = json!({ "x-key": "id", "required": ["price"], "properties": {
            "id": { "type": "string" },
            "price": { "type": "integer", "minimum": 1 },
        }});
        let heroes = json!({ "x-key": "id", "required": ["side"], "properties": {
            "id": { "type": "string" },
            "side": { "oneOf": [{ "const": "shu", "title": "蜀" }, { "const": "wei" }] },
            "item": { "type": "string", "x-ref": "items" },
        }});
        project.table("items", &items, "id,price\nspear,30\nhorse,500\n");
        project.table("heroes", &heroes, "id,side,item\nzhang_fei,蜀,spear\ncao_cao,wei,\n");
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn schema(&self, table: &str, schema: &Value) {
        self.write(&format!("schemas/{table}.schema.json"), schema.to_string());
    }

    pub fn table(&self, table: &str, schema: &Value, csv: &str) {
        self.schema(table, schema);
        self.write(&format!("content/{table}.csv"), csv);
    }

    /// Each sheet is a name, and lines of text cells between commas.
    pub fn workbook(&self, file: &str, sheets: &[(&str, &str)]) {
        let mut workbook = Workbook::new();
        for (name, lines) in sheets {
            let sheet = workbook.add_worksheet().set_name(*name).unwrap();
            sheet.write_row_matrix(0, 0, lines.lines().map(|line| line.split(','))).unwrap();
        }
        self.write(file, workbook.save_to_buffer().unwrap());
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sheetbake"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        if !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }

    pub fn build(&self, flags: &str) -> Run {
        self.run(&format!("{BUILD} {flags}"))
    }

    /// Builds, and gives `code file cell` of each diagnostic.
    pub fn faults(&self) -> Vec<String> {
        let brief = |it: &Value| {
            ["code", "file", "cell"]
                .iter()
                .filter_map(|key| it[key].as_str())
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.build("--format json").diagnostics().iter().map(brief).collect()
    }

    /// The name and text of each generated file.
    pub fn outputs(&self) -> BTreeMap<String, String> {
        files_in(&self.path("generated"))
    }
}

pub fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let file = |entry: fs::DirEntry| {
        Some((entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).ok()?))
    };
    entries.filter_map(file).collect()
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

pub fn repository_file(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

/// A copy of the example's schemas and content.
pub fn example() -> Project {
    copy_of("tools/sheetbake/example")
}

/// A copy of the schemas and content in a folder of the repository.
pub fn copy_of(root: &str) -> Project {
    let project = Project::new();
    for folder in ["schemas", "content"] {
        for (name, text) in files_in(&in_repository(root).join(folder)) {
            project.write(&format!("{folder}/{name}"), text);
        }
    }
    project
}
