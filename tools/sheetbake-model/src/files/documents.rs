//! The JSON of a folder's files, each read once.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::Value;
use sheetbake_types::{Message, message};

use super::name_of;
use crate::{SchemaError, parse::document};

#[derive(Debug)]
pub(super) struct Documents {
    pub folder: PathBuf,
    by_file: HashMap<String, Document>,
}

#[derive(Debug)]
struct Document {
    text: Option<String>,
    json: Result<Arc<Value>, Message>,
}

impl Documents {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), by_file: HashMap::new() }
    }

    /// `file` is a path within the folder.
    pub fn get(&mut self, file: &str) -> Result<Arc<Value>, SchemaError> {
        let known = self.by_file.entry(file.to_owned()).or_insert_with(|| {
            let text = fs::read_to_string(self.folder.join(file));
            let json = text.as_deref().map_err(unreadable).and_then(document).map(Arc::new);
            Document { text: text.ok(), json }
        });
        known.json.clone().map_err(|message| SchemaError::new(name_of(file), "", message))
    }

    /// Whether there is such a file, even one that cannot be read.
    pub fn has(&mut self, file: &str) -> bool {
        self.get(file).is_ok() || self.folder.join(file).exists()
    }

    pub fn are_current(&self) -> bool {
        let text_of = |file| fs::read_to_string(self.folder.join(file)).ok();
        self.by_file.iter().all(|(file, known)| text_of(file) == known.text)
    }
}

pub(super) fn unreadable(cause: &io::Error) -> Message {
    message!("this cannot be read: {cause}", "無法讀取：{cause}")
}
