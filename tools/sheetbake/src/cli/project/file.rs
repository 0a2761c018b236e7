//! Reads the project file, and gives each fault its line.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use sheetbake_spelling::nearest;
use sheetbake_types::{Message, message};
use toml::de::{DeTable, DeValue};

use super::{
    Folder, Project,
    values::{self, Refused},
};
use crate::{Code, Diagnostic, Place};

const KEYS: &[&str] = &[
    "schemas",
    "content",
    "out",
    "emit",
    "encoding",
    "lang",
    "md-lang",
    "group",
    "key-constants",
    "serde",
    "allow",
];

impl Project {
    /// What is sound in the file, and its faults.
    pub fn read(path: &Path) -> (Self, Vec<Diagnostic>) {
        let mut project = Project { file: Some(path.to_owned()), ..Project::default() };
        [project.schemas, project.content, project.out] = ["schemas", "content", "generated"]
            .map(|name| Some(Folder { path: joined(project.folder(), name), line: None }));
        let faults = match fs::read(path) {
            Ok(bytes) => {
                // This heeds the byte-order marks that Notepad writes, those of UTF-16 too.
                let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
                project.take_all(&text)
            }
            Err(cause) => {
                let message = message!("this cannot be read: {cause}", "無法讀取：{cause}");
                vec![Diagnostic::error(Code::BadProjectFile, message, Place::file(path))]
            }
        };
        (project, faults)
    }

    fn take_all(&mut self, text: &str) -> Vec<Diagnostic> {
        let line_of = |at: usize| 1 + text.bytes().take(at).filter(|&it| it == b'\n').count();
        let mut refused = Vec::new();
        match DeTable::parse(text) {
            Ok(table) => {
                for (key, value) in table.get_ref() {
                    let line = line_of(key.span().start);
                    let taken = self.take(key.get_ref(), value.get_ref(), line);
                    refused.extend(taken.err().map(|it| (it.at.map_or(line, line_of), it.why)));
                }
            }
            Err(error) => {
                let line = line_of(error.span().map_or(0, |span| span.start));
                refused.push((line, not_toml(error.message())));
            }
        }
        refused.sort_by_key(|(line, _)| *line);
        let fault = |(line, why): (usize, Message)| {
            let fault = self.fault(Some(line), why);
            match text.lines().nth(line - 1).and_then(likely_cause) {
                Some(help) => fault.with_help(help),
                None => fault,
            }
        };
        refused.into_iter().map(fault).collect()
    }

    fn take(&mut self, key: &str, value: &DeValue, line: usize) -> Result<(), Refused> {
        let root = self.folder().to_owned();
        let folder = || -> Result<_, Refused> {
            Ok(Some(Folder { path: joined(&root, &values::path(key, value)?), line: Some(line) }))
        };
        match key {
            "schemas" => self.schemas = folder()?,
            "content" => self.content = folder()?,
            "out" => self.out = folder()?,
            "emit" => self.emit = Some(values::outputs(value)?),
            "encoding" => self.encoding = Some(values::encoding(value)?),
            "lang" => self.lang = Some(values::language(key, value)?),
            "md-lang" => self.md_lang = Some(values::language(key, value)?),
            "group" => self.group = Some(values::name(key, value)?),
            "key-constants" => self.key_constants = Some(values::switch(key, value)?),
            "serde" => self.serde = Some(values::switch(key, value)?),
            "allow" => self.allow = values::warnings(value)?,
            _ => return Err(unknown_key(key, value).into()),
        }
        Ok(())
    }
}

/// Without needless dots, as messages show these paths.
fn joined(root: &Path, path: &str) -> PathBuf {
    let path = root.join(path);
    let path = PathBuf::from_iter(path.components().filter(|it| *it != Component::CurDir));
    if path.as_os_str().is_empty() { ".".into() } else { path }
}

fn unknown_key(key: &str, value: &DeValue) -> Message {
    let all = KEYS.join(", ");
    match nearest(key, KEYS.iter().map(|it| (*it, it))) {
        _ if value.is_table() => message!(
            "there is no section [{key}]; every setting stands at the top of the file",
            "沒有 [{key}] 這個區段；所有設定都直接寫在檔案的最上層"
        ),
        Some(meant) => message!(
            "there is no setting `{key}`; did you mean `{meant}`?",
            "沒有 `{key}` 這項設定；是不是要寫 `{meant}`？"
        ),
        None => message!(
            "there is no setting `{key}`; the settings are {all}",
            "沒有 `{key}` 這項設定；可用的設定有 {all}"
        ),
    }
}

fn not_toml(cause: &str) -> Message {
    message!(
        "this is not valid TOML ({cause}); a setting looks like content = \"content\"",
        "這不是有效的 TOML（{cause}）；設定的寫法像這樣：content = \"content\""
    )
}

/// What in a faulty line comes from how it was typed or saved.
fn likely_cause(line: &str) -> Option<Message> {
    if line.contains(char::REPLACEMENT_CHARACTER) {
        Some(message!("save this file as UTF-8", "請把這個檔案存成 UTF-8"))
    } else if line.contains('\\') {
        Some(message!("write / between folders, not \\", "資料夾之間請用 /，不要用 \\"))
    } else if line.contains(['“', '”', '「', '＂', '＝', '，', '\u{3000}']) {
        Some(message!(
            "type quotes, commas, spaces and = as plain half-width marks",
            "引號、逗號、空格和 = 請用半形"
        ))
    } else {
        None
    }
}
