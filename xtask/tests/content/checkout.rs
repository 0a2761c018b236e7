//! A throw-away checkout that holds the sample workbooks.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use calamine::{Reader, Xlsx};
use rust_xlsxwriter::{Workbook, utility::row_col_to_cell};
use tempfile::TempDir;

pub struct Checkout(TempDir);

pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Checkout {
    /// With every output up to date.
    pub fn generated() -> Self {
        let checkout = Self(TempDir::new().unwrap());
        fs::create_dir(checkout.0.path().join("xtask")).unwrap();
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        copy_folder(&repository.join("game/assets"), &checkout.path("game/assets"));
        crate::samples::write_content(checkout.0.path());
        let run = checkout.content(&[]);
        assert_eq!(run.status, 0, "{}", run.stderr);
        checkout
    }

    pub fn content(&self, arguments: &[&str]) -> Finished {
        self.run("content", arguments)
    }

    pub fn run(&self, task: &str, arguments: &[&str]) -> Finished {
        let mut xtask = self.command(env!("CARGO_BIN_EXE_xtask"));
        xtask.env("CARGO_MANIFEST_DIR", self.0.path().join("xtask"));
        let output = xtask.arg(task).args(arguments).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Finished { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Makes it a git repository whose one commit has the workbooks and their schemas.
    pub fn commit(&self) {
        let identity = "-c user.name=Test -c user.email=test@example.invalid";
        for line in ["init", "add content game/tables", &format!("{identity} commit -m Start")] {
            let output = self.command("git").args(line.split(' ')).output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
    }

    /// Free of the user's git settings, and of a git hook's pointers to the project's repository.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("GIT_CONFIG_NOSYSTEM", "1").env("GIT_CONFIG_GLOBAL", self.path("absent"));
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        command.current_dir(self.0.path());
        command
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::write(self.0.path().join(path), text).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn edit_generals(&self, edit: impl FnMut(&mut Sheet)) {
        self.edit("sanguopai", "generals", edit);
    }

    /// Saves a game's sample anew, with one of its sheets changed.
    pub fn edit(&self, game: &str, table: &str, mut edit: impl FnMut(&mut Sheet)) {
        let path = self.path("content").join(game).join("sample.xlsx");
        let sheets = calamine::open_workbook::<Xlsx<_>, _>(&path).unwrap().worksheets();
        let mut workbook = Workbook::new();
        for (name, range) in sheets {
            let rows = range.rows().map(|row| row.iter().map(ToString::to_string).collect());
            let mut sheet = Sheet(rows.collect());
            if name == table {
                edit(&mut sheet);
            }
            workbook
                .add_worksheet()
                .set_name(name)
                .unwrap()
                .write_row_matrix(0, 0, sheet.0)
                .unwrap();
        }
        workbook.save(path).unwrap();
    }
}

/// Cells as text, with the keys in the first column.
pub struct Sheet(Vec<Vec<String>>);

impl Sheet {
    pub fn set(&mut self, key: &str, column: &str, text: &str) {
        let (row, column) = self.position(key, column);
        self.0[row][column] = text.to_owned();
    }

    /// Every row gets the same text.
    pub fn add_column(&mut self, column: &str, text: &str) {
        let texts = [column, ""].into_iter().chain(std::iter::repeat(text));
        self.0.iter_mut().zip(texts).for_each(|(row, text)| row.push(text.to_owned()));
    }

    pub fn copy_row(&mut self, key: &str, new_key: &str) {
        let mut row = self.0[self.position(key, "id").0].clone();
        row[0] = new_key.to_owned();
        self.0.push(row);
    }

    pub fn address(&self, key: &str, column: &str) -> String {
        let (row, column) = self.position(key, column);
        row_col_to_cell(row as u32, column as u16)
    }

    fn position(&self, key: &str, column: &str) -> (usize, usize) {
        let row = self.0.iter().position(|row| row[0] == key).unwrap();
        (row, self.0[0].iter().position(|header| header == column).unwrap())
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
