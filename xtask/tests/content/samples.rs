//! Workbooks that no edit of `content` can change.

use std::{fs, path::Path};

use calamine::{Reader, open_workbook_auto};
use rust_xlsxwriter::Workbook;
use walkdir::WalkDir;

/// Each has the tables and columns of the first version of a game's workbooks. Never edit them.
const SAMPLES: [(&str, &str); 3] =
    [("sanguopai", "v1.xlsx"), ("survivors", "survivors-v1.xlsx"), ("rpg", "rpg-v1.xlsx")];
const HEADER_ROWS: usize = 2;

/// Fills `content` under `root`. A game's sample becomes its `sample.xlsx`.
///
/// The tables that a sample lacks are its wording and those added since. The code decides which
/// rows they need, so they come from the real workbooks; but one that refers to another stays empty.
pub fn write_content(root: &Path) {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    for schemas in fs::read_dir(xtask.join("../game/tables/schemas")).unwrap().flatten() {
        let game = Path::new("content").join(schemas.file_name());
        let (folder, mut sampled) = (root.join(&game), Vec::new());
        fs::create_dir_all(&folder).unwrap();
        if let Some((_, sample)) = SAMPLES.iter().find(|(name, _)| game.ends_with(name)) {
            let sample = xtask.join("tests/samples").join(sample);
            fs::copy(&sample, folder.join("sample.xlsx")).unwrap();
            sampled = open_workbook_auto(sample).unwrap().sheet_names();
        }
        let schema_if_lacking = |table: &str| {
            let schema = fs::read_to_string(schemas.path().join(format!("{table}.schema.json")));
            schema.ok().filter(|_| !sampled.iter().any(|name| name == table))
        };
        let mut rest = Workbook::new();
        for file in WalkDir::new(xtask.join("..").join(game)).into_iter().flatten() {
            let table = file.file_name().to_str().unwrap().strip_suffix(".csv");
            // What became of the real rows says nothing of a sample's.
            if table.filter(|it| *it != "id_changes").and_then(schema_if_lacking).is_some() {
                fs::copy(file.path(), folder.join(file.file_name())).unwrap();
            }
            let Ok(mut real) = open_workbook_auto(file.path()) else { continue };
            for table in real.sheet_names() {
                let Some(schema) = schema_if_lacking(&table) else { continue };
                let refers =
                    schema.replace(&format!(r#""x-ref": "{table}""#), "").contains("x-ref");
                let kept = if refers { HEADER_ROWS } else { usize::MAX };
                let cells = real.worksheet_range(&table).unwrap();
                let rows = cells.rows().take(kept).map(|row| row.iter().map(ToString::to_string));
                let sheet = rest.add_worksheet().set_name(table).unwrap();
                sheet.write_row_matrix(0, 0, rows).unwrap();
            }
        }
        rest.save(folder.join("rest.xlsx")).unwrap();
    }
}
