//! Whether a kit still fits the checkout that it works on.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use flate2::Crc;
use sheetbake_types::{Message, message};
use walkdir::WalkDir;

use super::{Kit, incomplete};
use crate::games::SCHEMAS;

/// Among the kit's parts: the schemas of the checkout that it was built from.
pub const OWN_SCHEMAS: &str = "schemas";
/// Among the kit's parts: the [`code_checksum`] of that checkout.
pub const OWN_CODE: &str = "code.crc32";
const CODE_FOLDERS: [&str; 3] = ["game", "tools", "xtask"];
const TABLES_NAMED: usize = 5;

impl Kit {
    /// A kit with other columns would drop the checkout's from all that it reads and writes.
    pub fn check_columns(&self) -> Result<(), Message> {
        let own = schemas(&self.part(OWN_SCHEMAS));
        if own.is_empty() {
            return Err(incomplete(&self.part(OWN_SCHEMAS)));
        }
        let theirs = schemas(Path::new(SCHEMAS));
        let tables = BTreeSet::from_iter(own.keys().chain(theirs.keys()));
        let differing = tables.into_iter().filter(|&it| own.get(it) != theirs.get(it));
        let mut differing = Vec::from_iter(differing.map(String::as_str));
        if differing.is_empty() {
            return Ok(());
        }
        if differing.len() > TABLES_NAMED {
            differing.splice(TABLES_NAMED.., ["…"]);
        }
        let tables = differing.join(", ");
        Err(message!(
            "this kit is older or newer than the checkout's columns ({tables}), so nothing was \
             changed. Update the checkout and get the kit built from it. If files in {SCHEMAS} \
             were edited or deleted, restore them with git",
            "工具包與專案的欄位版本不同（{tables}），因此沒有更動任何檔案。請更新專案，並取得同一版的\
             工具包。如果 {SCHEMAS} 裡的檔案被改過或刪掉了，請用 git 還原"
        ))
    }

    /// Rules can change while the columns stay.
    pub fn code_warning(&self) -> Option<Message> {
        let own = fs::read_to_string(self.part(OWN_CODE)).unwrap_or_default();
        (own != code_checksum(Path::new(""))).then(|| {
            message!(
                "the checkout's code is not what this kit was built from, so rules and generated \
                 pages may differ. Get a new kit when you can",
                "專案的程式與建置這個工具包時不同，規則和產生的文件可能有出入。請找時間更新工具包"
            )
        })
    }
}

/// Of the Rust that programs are built from, leaving out files of tests.
pub fn code_checksum(root: &Path) -> String {
    let mut checksum = Crc::new();
    for folder in CODE_FOLDERS {
        for (name, text) in texts(&root.join(folder), ".rs") {
            if !name.split('/').any(|it| it == "tests") {
                checksum.update(text.as_bytes());
            }
        }
    }
    format!("{:08x}", checksum.sum())
}

fn schemas(folder: &Path) -> BTreeMap<String, String> {
    texts(folder, ".schema.json")
}

/// Each such file by its path without `suffix`. Names and texts are the same on every system.
fn texts(folder: &Path, suffix: &str) -> BTreeMap<String, String> {
    let read = |path: &Path| {
        let name = path.strip_prefix(folder).ok()?.to_str()?.strip_suffix(suffix)?;
        Some((name.replace('\\', "/"), fs::read_to_string(path).ok()?.replace("\r\n", "\n")))
    };
    let entries = WalkDir::new(folder).into_iter().filter_entry(|it| it.file_name() != "target");
    entries.flatten().filter_map(|entry| read(entry.path())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_checksum_follows_the_code_but_not_tests_data_or_line_ends() {
        let root = tempfile::tempdir().unwrap();
        let after = |path: &str, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            code_checksum(root.path())
        };
        let first = after("game/src/lib.rs", "one\n");
        assert_eq!(after("game/src/lib.rs", "one\r\n"), first);
        for ignored in ["game/src/tests.rs", "game/tests/a.rs", "game/a.json", "tools/target/a.rs"]
        {
            assert_eq!(after(ignored, "two"), first, "{ignored}");
        }
        assert_ne!(after("game/src/lib.rs", "two\n"), first);
    }
}
