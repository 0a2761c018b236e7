//! Where a `$ref` to a shared definition leads.
//!
//! A table's schema keeps its copy of `common.schema.json#/$defs/X` at
//! `#/$defs/common.schema.json/$defs/X`, so that no two files' names can meet.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sheetbake_types::{Message, message};

use crate::SCHEMA_SUFFIX;

const SECTIONS: [&str; 2] = ["$defs", "definitions"];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// One definition of one file.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Address {
    /// A path within the schemas folder.
    pub file: String,
    pub section: &'static str,
    pub name: String,
}

impl Address {
    /// The definition that a `$ref` in the file `from` leads to or into, and the pointer within it.
    pub fn parse(reference: &str, from: &str) -> Result<(Self, String), Message> {
        let (path, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let file = if path.is_empty() { from.to_owned() } else { file(&decoded(path), from)? };
        let pointer = decoded(pointer);
        let definition = SECTIONS.into_iter().find_map(|section| {
            let rest = pointer.strip_prefix('/')?.strip_prefix(section)?.strip_prefix('/')?;
            Some((section, rest.split_at(rest.find('/').unwrap_or(rest.len()))))
        });
        let Some((section, (name, within))) = definition else {
            return Err(message!(
                "only a definition can be shared; write \"{file}#/$defs/Name\"",
                "只有定義可以共用；請寫成 \"{file}#/$defs/名稱\""
            ));
        };
        let name = name.replace("~1", "/").replace("~0", "~");
        Ok((Self { file, section, name }, within.to_owned()))
    }

    /// The `$ref` to a table's own copy.
    pub fn to_copy(&self, within: &str) -> String {
        let encoded = |step: &str| utf8_percent_encode(step, ESCAPED).to_string();
        let [file, name] =
            [&self.file, &self.name].map(|it| encoded(&it.replace('~', "~0").replace('/', "~1")));
        let within = Vec::from_iter(within.split('/').map(encoded)).join("/");
        format!("#/$defs/{file}/{}/{name}{within}", self.section)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}#/{}/{}", self.file, self.section, self.name)
    }
}

/// A path starts from the file that it stands in, and never leaves the schemas folder.
fn file(path: &str, from: &str) -> Result<String, Message> {
    if path.contains(':') || path.starts_with(['/', '\\']) {
        return Err(outside());
    }
    let mut steps = Vec::from_iter(from.split('/'));
    steps.pop();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop().ok_or_else(outside)?),
            step => steps.push(step),
        }
    }
    if !path.ends_with(SCHEMA_SUFFIX) {
        return Err(message!(
            "write \"#/$defs/Name\", or \"common{SCHEMA_SUFFIX}#/$defs/Name\" for a file whose name ends so",
            "請寫成 \"#/$defs/名稱\"，或 \"common{SCHEMA_SUFFIX}#/$defs/名稱\"（檔名必須以 {SCHEMA_SUFFIX} 結尾）"
        ));
    }
    Ok(steps.join("/"))
}

fn outside() -> Message {
    message!(
        "nothing is fetched, and a path may not leave the schemas folder; put the file in that \
         folder, and write \"common{SCHEMA_SUFFIX}#/$defs/Name\"",
        "不會下載任何檔案，路徑也不能離開結構描述的資料夾；請把檔案放進該資料夾，並寫成 \"common{SCHEMA_SUFFIX}#/$defs/名稱\""
    )
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// A definition's own name, from the part of a `$ref` after `#/$defs/`.
pub(crate) fn without_file(definition: &str) -> &str {
    match definition.splitn(3, '/').collect::<Vec<_>>()[..] {
        [file, _, name] if file.ends_with(SCHEMA_SUFFIX) => name,
        _ => definition,
    }
}
