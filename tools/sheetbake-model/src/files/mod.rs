//! Schemas as files in a folder, which may share definitions.

mod address;
mod bundle;
mod documents;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub(crate) use address::without_file;
use serde_json::Value;
use sheetbake_types::{Message, message};

use self::{
    bundle::Bundle,
    documents::{Documents, unreadable},
};
use crate::{SCHEMA_SUFFIX, Schema, SchemaError};

/// All that a file of shared definitions has at its top.
const NOT_OF_A_TABLE: &[&str] =
    &["$schema", "$id", "$comment", "$defs", "definitions", "title", "description", "type"];

/// The schemas of a folder. Each holds a copy of the shared definitions that it uses.
///
/// ```
/// use sheetbake_model::SchemaFolder;
///
/// let folder = tempfile::tempdir()?;
/// let write = |name, text| std::fs::write(folder.path().join(name), text);
/// write("common.schema.json", r#"{ "$defs": { "Side": { "enum": ["shu", "wei"] } } }"#)?;
/// let heroes = r#"{ "properties": { "side": { "$ref": "common.schema.json#/$defs/Side" } } }"#;
/// write("heroes.schema.json", heroes)?;
///
/// let schemas = SchemaFolder::read(folder.path());
/// assert!(schemas.tables.len() == 1 && schemas.faults.is_empty() && schemas.is_current());
/// write("common.schema.json", "{}")?;
/// assert!(!schemas.is_current());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct SchemaFolder {
    /// The tables whose schemas are sound, in order of name.
    pub tables: Vec<Schema>,
    /// Each names the file that is at fault as its table, which may be a shared one.
    pub faults: Vec<SchemaError>,
    names: Option<Vec<String>>,
    documents: Documents,
}

impl SchemaFolder {
    /// Reads each `<table>.schema.json`. A file that has only definitions is no table.
    pub fn read(folder: &Path) -> Self {
        let (mut tables, mut faults) = (Vec::new(), Vec::new());
        let (mut documents, names) = (Documents::new(folder), names_in(folder));
        for file in names.iter().flatten() {
            if documents.get(file).is_ok_and(|json| has_only_definitions(&json)) {
                continue;
            }
            match table(&mut documents, file) {
                Ok(schema) => tables.push(schema),
                Err(found) => add_new(&mut faults, found),
            }
        }
        if let Err(cause) = &names {
            faults.push(SchemaError::new(&folder.display().to_string(), "", unreadable(cause)));
        }
        Self { tables, faults, names: names.ok(), documents }
    }

    /// Whether reading the folder again would give the same.
    pub fn is_current(&self) -> bool {
        names_in(&self.documents.folder).ok() == self.names && self.documents.are_current()
    }

    /// The tables, unless any schema has a fault.
    pub fn into_tables(self) -> Result<Vec<Schema>, Vec<SchemaError>> {
        if self.faults.is_empty() { Ok(self.tables) } else { Err(self.faults) }
    }

    /// Each schema file of a folder, shared ones too, in order of name. None is opened.
    pub fn files(folder: &Path) -> Vec<PathBuf> {
        names_in(folder).into_iter().flatten().map(|name| folder.join(name)).collect()
    }
}

impl Schema {
    /// Reads one table's schema, with the definitions that it takes from the files beside it.
    pub fn read(path: &Path) -> Result<Self, Vec<SchemaError>> {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
        let mut documents = Documents::new(folder.unwrap_or(Path::new(".")));
        if documents.get(&file).is_ok_and(|json| has_only_definitions(&json)) {
            let message = message!(
                "this file has only shared definitions, and describes no table",
                "這個檔案只有共用的定義，沒有描述任何資料表"
            );
            return Err(vec![SchemaError::new(name_of(&file), "", message)]);
        }
        table(&mut documents, &file)
    }

    /// The file and the name of the shared definition from which the table has a keyword with this
    /// value, unless its own file has that too.
    fn origin(&self, keyword: &str, value: &Value) -> Option<(&str, &str)> {
        let copies = members(&self.json["$defs"]).filter(|(file, _)| file.ends_with(SCHEMA_SUFFIX));
        let copies = copies.flat_map(|(file, sections)| {
            let definitions = members(sections).flat_map(|(_, it)| members(it));
            definitions.map(move |(name, it)| (file, name, count(it, keyword, value)))
        });
        let copies = Vec::from_iter(copies.filter(|(.., count)| *count > 0));
        let shared: usize = copies.iter().map(|(.., count)| count).sum();
        let first = copies.first().filter(|_| shared == count(&self.json, keyword, value));
        first.map(|(file, name, _)| (name_of(file), name.as_str()))
    }

    /// A fault that a keyword causes in a column, put down to the file that has the keyword.
    pub fn fault(&self, column: &str, keyword: &str, value: &Value, why: Message) -> SchemaError {
        let (file, column) = self.origin(keyword, value).unwrap_or((&self.name, column));
        SchemaError::new(file, column, why)
    }

    /// The name of the table that a schema file describes.
    pub fn name_from(path: &Path) -> String {
        name_of(&path.file_name().unwrap_or_default().to_string_lossy()).to_owned()
    }
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// How often a keyword has this value, in `node` and below it.
fn count(node: &Value, keyword: &str, value: &Value) -> usize {
    let children = members(node).map(|(_, it)| it).chain(node.as_array().into_iter().flatten());
    let below: usize = children.map(|child| count(child, keyword, value)).sum();
    below + usize::from(node.get(keyword) == Some(value))
}

fn table(documents: &mut Documents, file: &str) -> Result<Schema, Vec<SchemaError>> {
    let bundle = Bundle::of(documents, file)?;
    Schema::new(name_of(file), bundle.json.clone()).map_err(|faults| bundle.blame(faults))
}

/// A fault in a shared file is met by every table that uses it.
pub(crate) fn add_new(faults: &mut Vec<SchemaError>, found: impl IntoIterator<Item = SchemaError>) {
    for fault in found {
        if !faults.contains(&fault) {
            faults.push(fault);
        }
    }
}

fn name_of(file: &str) -> &str {
    file.strip_suffix(SCHEMA_SUFFIX).or(file.strip_suffix(".json")).unwrap_or(file)
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    let names = entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names =
        Vec::from_iter(names.filter(|it| it.ends_with(SCHEMA_SUFFIX) && !it.starts_with('.')));
    names.sort_by(|one, other| name_of(one).cmp(name_of(other)));
    Ok(names)
}

fn has_only_definitions(json: &Value) -> bool {
    let mut keywords = json.as_object().into_iter().flat_map(|it| it.keys());
    json.get("$defs").or(json.get("definitions")).is_some()
        && keywords.all(|keyword| NOT_OF_A_TABLE.contains(&keyword.as_str()))
}
