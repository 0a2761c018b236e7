//! The file that lists each rename and retirement, the oldest first.

use std::{collections::BTreeMap, path::Path};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::Details;
use crate::{Code, Diagnostic, Importer, Place, formats::quoted, survey::sheet_text};

pub(super) const COLUMNS: [&str; 4] = ["table", "id", "new_id", "stand_in"];

/// A row was renamed or retired. [`History`](crate::History) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdChange {
    /// The row's table.
    pub table: String,
    /// The key that it had.
    pub id: String,
    /// The key that it was given. `None` if it was retired.
    pub new_id: Option<String>,
    /// The row that takes a retired one's place.
    pub stand_in: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Changes {
    pub all: Vec<IdChange>,
    /// The header first. Columns that others have added are kept.
    lines: Vec<Vec<String>>,
}

impl Default for Changes {
    fn default() -> Self {
        Self { all: Vec::new(), lines: vec![COLUMNS.map(str::to_owned).into()] }
    }
}

impl Changes {
    /// It is read as any table's file is, since a spreadsheet program may have saved it.
    pub fn read(importer: &Importer, path: &Path) -> Result<Self, Box<Diagnostic>> {
        let contents = importer.contents_of(path);
        if !contents.exists() {
            return Ok(Self::default());
        }
        let book = importer.open(contents, &[]).map_err(|fault| fault.at(Place::file(path)))?;
        let (mut faults, mut rows) = (Vec::new(), BTreeMap::<u32, Vec<String>>::new());
        for (at, text) in sheet_text(path, &*book, 0, &mut faults).cells {
            let line = rows.entry(at.row).or_default();
            line.resize(at.column as usize, String::new());
            line.push(text.trim().to_owned());
        }
        if let Some(fault) = faults.pop() {
            return Err(fault.into());
        }
        let header = rows.values().next().cloned().unwrap_or_default();
        let change = |(&row, line): (&u32, &Vec<String>)| {
            let [table, id, new_id, stand_in] = COLUMNS.map(|name| {
                let text = line.get(header.iter().position(|it| it == name)?);
                text.filter(|it| !it.is_empty()).cloned()
            });
            let (table, id) = table.zip(id).ok_or_else(|| malformed(path, row))?;
            Ok(IdChange { table, id, new_id, stand_in })
        };
        if !COLUMNS[..3].iter().all(|name| header.iter().any(|it| it == name)) {
            return Err(malformed(path, 0));
        }
        let all = rows.iter().skip(1).map(change).collect::<Result<_, Box<Diagnostic>>>()?;
        Ok(Self { all, lines: rows.into_values().collect() })
    }

    pub fn push(&mut self, change: IdChange, details: Details) {
        let IdChange { table, id, new_id, stand_in } = change.clone();
        let own = COLUMNS.into_iter().zip([Some(table), Some(id), new_id, stand_in]);
        let details = details.iter().map(|(name, value)| {
            (&**name, Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
        });
        let (header, mut line) = (&mut self.lines[0], Vec::new());
        for (name, text) in own.chain(details) {
            let column = header.iter().position(|it| it == name).unwrap_or_else(|| {
                header.push(name.to_owned());
                header.len() - 1
            });
            line.resize(line.len().max(column + 1), String::new());
            line[column] = text.unwrap_or_default();
        }
        self.lines.push(line);
        self.all.push(change);
    }

    /// With the mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> String {
        let field = |text: &String| match text.starts_with(['=', '+', '-', '@']) {
            // A spreadsheet program would take it for a formula.
            true => quoted(&format!("=\"{}\"", text.replace('"', "\"\"")), ','),
            false => quoted(text, ','),
        };
        let lines = self.lines.iter().map(|line| {
            let mut fields = Vec::from_iter(line.iter().map(field));
            fields.resize(fields.len().max(self.lines[0].len()), String::new());
            fields.join(",") + "\n"
        });
        ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
    }
}

fn malformed(path: &Path, row: u32) -> Box<Diagnostic> {
    let message = message!(
        "this file needs the columns table, id and new_id, and each line a table and an id",
        "這個檔案必須有 table、id、new_id 三欄，而且每一行都要有 table 與 id"
    );
    let help = message!(
        "only `rename` and `retire` write it; after a merge, keep the lines of both sides and remove git's marks",
        "只有 `rename` 與 `retire` 會寫入它；合併之後，請保留雙方的每一行，並刪除 git 的標記"
    );
    let place = Place::file(path).at(CellAddress::new(row, 0));
    Diagnostic::error(Code::BadIdHistory, message, place).with_help(help).into()
}
