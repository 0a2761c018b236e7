//! A throw-away git repository that holds a copy of the workbooks.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use calamine::{Reader, Xlsx};
use rust_xlsxwriter::Workbook;
use tempfile::TempDir;

use crate::workbooks::root;

pub struct Repository(TempDir);

/// Cells as text, with the keys in the first column, under two rows of headers.
pub struct Sheet(pub Vec<Vec<String>>);

impl Repository {
    /// Its one commit has the workbooks, and neither pictures nor font.
    pub fn new() -> Self {
        let repository = Self(TempDir::new().unwrap());
        repository.copy(Path::new("game/assets"));
        repository.restore();
        repository.git(&["init"]);
        repository.commit();
        repository
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// One of the flagship's, unless the name starts with a game's folder.
    pub fn workbook(&self, name: &str) -> PathBuf {
        let game = if name.contains('/') { "" } else { "sanguopai/" };
        self.path().join(format!("content/{game}{name}.xlsx"))
    }

    /// Puts the game's own workbooks back, uncommitted.
    pub fn restore(&self) {
        self.copy(Path::new("content"));
    }

    /// From the project to the same path here.
    fn copy(&self, path: &Path) {
        let (from, to) = (root().join(path), self.path().join(path));
        match fs::read_dir(&from) {
            Ok(entries) => {
                fs::create_dir_all(to).unwrap();
                entries.for_each(|entry| self.copy(&path.join(entry.unwrap().file_name())));
            }
            Err(_) => _ = fs::copy(from, to).unwrap(),
        }
    }

    pub fn commit(&self) {
        self.git(&["add", "--all", "content"]);
        self.git(&["commit", "--message", "Edit the workbooks"]);
    }

    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        forget_git(&mut git);
        git.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.path().join("absent"));
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
        let output = git.current_dir(self.path()).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn edit(&self, workbook: &str, table: &str, mut edit: impl FnMut(&mut Sheet)) {
        let (path, mut workbook) = (self.workbook(workbook), Workbook::new());
        for (name, range) in calamine::open_workbook::<Xlsx<_>, _>(&path).unwrap().worksheets() {
            let rows = range.rows().map(|row| row.iter().map(ToString::to_string).collect());
            let mut sheet = Sheet(rows.collect());
            if name == table {
                edit(&mut sheet);
            }
            let written = workbook.add_worksheet().set_name(name).unwrap();
            written.write_row_matrix(0, 0, sheet.0).unwrap();
        }
        workbook.save(path).unwrap();
    }
}

impl Sheet {
    pub fn set(&mut self, key: &str, column: &str, text: &str) {
        let column = self.0[0].iter().position(|header| header == column).unwrap();
        self.0.iter_mut().find(|row| row[0] == key).unwrap()[column] = text.to_owned();
    }

    pub fn copy_row(&mut self, key: &str, new_key: &str) {
        let mut row = self.0.iter().find(|row| row[0] == key).unwrap().clone();
        row[0] = new_key.to_owned();
        self.0.push(row);
    }
}

/// In a git hook, these variables would point every command at the project's own repository.
pub fn forget_git(command: &mut Command) {
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        command.env_remove(name);
    }
}
