//! From cells to tables: where each has its header and columns, and which sheets belong together.

mod column;
mod declared;
mod definitions;
mod header;
mod join;
mod naming;
mod part;
mod reader;
mod settings;
mod sheet;

pub(crate) use column::{Column, Strip, Value};
pub(crate) use declared::{Declared, Form};
use definitions::Definitions;
pub(crate) use header::{Header, Style, known_groups};
pub(crate) use join::Table;
pub(crate) use part::Part;
pub(crate) use sheet::{Sheet, is_txt};
use sheetbake_model::Schema;
use sheetbake_types::{Message, message};

use crate::PassedOver;

/// The tables that have no schema yet, and the sheets that are in none.
pub(crate) fn tables<'a>(
    sheets: &'a [Sheet],
    existing: &[Schema],
    taken: &[String],
) -> (Vec<Table<'a>>, Vec<PassedOver>) {
    let definitions = Definitions::gather(sheets);
    let (mut parts, mut passed_over) = (Vec::new(), Vec::new());
    for workbook in sheets.chunk_by(|left, right| left.path == right.path) {
        for sheet in workbook.iter().filter(|it| !it.grid.rows.is_empty()) {
            if existing.iter().any(|schema| sheet.is_read_by(schema, workbook)) {
                continue;
            }
            match part(sheet, workbook, &definitions) {
                Ok(part) => parts.push(part),
                Err(why) => passed_over.push(PassedOver { place: sheet.grid.place.clone(), why }),
            }
        }
    }
    let mut tables = join::join(parts);
    naming::name(&mut tables, taken);
    (tables, passed_over)
}

fn part<'a>(
    sheet: &'a Sheet,
    workbook: &[Sheet],
    definitions: &Definitions,
) -> Result<Part<'a>, Message> {
    let is_marked = Header::is_marked(sheet);
    let is_aside = |name: &str| name.starts_with(['#', '＃']);
    // NoahGameFrame gives the size of a table that the game fills as it runs.
    let is_record = [sheet.text(1, 0), sheet.text(2, 0)] == ["Row", "Col"];
    if Definitions::are_in(sheet) || is_record {
        Err(message!("it holds definitions, and no data", "裡面是定義，不是資料"))
    } else if is_aside(sheet.name()) || (is_aside(&sheet.stem) && !is_marked) {
        Err(message!("its name starts with #", "名稱以 # 開頭"))
    } else if !sheet.grid.is_visible && !is_marked {
        Err(message!("it is hidden", "它是隱藏的"))
    } else if !is_marked && workbook.iter().any(Header::is_marked) {
        Err(message!(
            "it lacks the mark in A1 that the workbook's tables have",
            "同一個活頁簿的資料表在 A1 都有標記，它沒有"
        ))
    } else {
        let found = settings::find(sheet, definitions).or_else(|| {
            let mut header = Header::find(sheet)?;
            definitions.add_to(&mut header, sheet);
            Some(Part::new(sheet, header, definitions)).filter(Part::is_table)
        });
        found.ok_or_else(|| message!("no table was found in it", "裡面找不到資料表"))
    }
}
