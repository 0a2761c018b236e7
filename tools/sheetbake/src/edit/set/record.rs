//! Finds the record that a command names, in whichever sheet holds it.

use serde_json::Value as Json;
use sheetbake_import::{ImportedTable, Interpreter, RowAt};
use sheetbake_model::{
    Schema, Source,
    workbook::{Area, CellAddress, parse_row},
};
use sheetbake_types::{Message, message};
use sheetbake_xlsx::Sheet;

use crate::edit::{Refusal, layout::Layout};

/// The table that `set` edits, as it stood before.
pub(super) struct Target<'a> {
    pub schema: &'a Schema,
    pub table: &'a ImportedTable,
    pub layouts: Vec<Layout<'a>>,
    pub interpreter: Interpreter<'a>,
}

impl Target<'_> {
    pub fn refuse(&self, message: Message) -> Refusal {
        Refusal::new(message, self.table.source().clone())
    }

    pub fn is_vertical(&self) -> bool {
        self.layouts.iter().all(|layout| layout.heading.is_vertical)
    }

    /// Where each record starts, in the table's order.
    pub fn starts(&self) -> Vec<RowAt> {
        let sheets = self.table.sheets().iter().enumerate();
        let rows = sheets.flat_map(|(sheet, it)| it.readings.iter().map(move |it| (sheet, it.row)));
        rows.map(|(sheet, row)| RowAt { sheet, row }).collect()
    }

    /// The text for each column of the key.
    pub fn key_parts(&self, key: &str) -> Result<Vec<String>, Refusal> {
        let names = &self.schema.key;
        let parts = if names.len() == 1 { vec![key.to_owned()] } else { split_key(key) };
        if parts.len() != names.len() {
            let names = names.join(",");
            let message = message!("\"{key}\" is not a whole key", "「{key}」不是完整的主鍵");
            return Err(self.refuse(message).with_help(message!(
                "write it as {names}, and put a part that holds a comma in double quotes",
                "請寫成 {names}；含有逗號的部分請加上雙引號"
            )));
        }
        Ok(parts)
    }

    /// A key may be spelt in any way that its cells may.
    pub fn with_key(&self, key: &str) -> Result<Option<RowAt>, Refusal> {
        let keys = self.table.keys();
        let find = |key: &str| keys.iter().find(|it| it.0 == key).map(|it| it.1);
        if let Some(start) = find(key) {
            return Ok(Some(start));
        }
        let fields = self.schema.key_fields().zip(self.key_parts(key)?);
        let row = fields.filter_map(|(field, text)| {
            Some((field.name.clone(), self.interpreter.read(&field.holds, "", &text).ok()?))
        });
        Ok(self.schema.key_text(&Json::Object(row.collect())).and_then(|key| find(&key)))
    }

    fn in_other_script(&self, key: &str) -> Result<RowAt, Refusal> {
        let keys = self.table.keys().into_iter().map(|it| (it.0, it));
        let help = match &sheetbake_spelling::named_in_either_script(key, keys)[..] {
            [(_, start)] => return Ok(*start),
            [] => message!(
                "check the key, or add the row with --add",
                "請檢查主鍵，或用 --add 新增這一列"
            ),
            several => {
                let all = Vec::from_iter(several.iter().map(|it| it.0)).join(", ");
                message!(
                    "in the other script it may be any of {all}; write the one that you mean",
                    "經過簡繁轉換，它可能是 {all}；請寫明是哪一個"
                )
            }
        };
        let table = &self.schema.name;
        let message = message!("{table} has no row \"{key}\"", "{table} 沒有「{key}」這一列");
        Err(self.refuse(message).with_help(help))
    }

    pub fn find(&self, key: Option<&str>) -> Result<RowAt, Refusal> {
        let table = &self.schema.name;
        if let Some(key) = key.filter(|_| !self.schema.key.is_empty()) {
            return self.with_key(key)?.map_or_else(|| self.in_other_script(key), Ok);
        }
        let mut starts = self.starts();
        starts.retain(|start| key.is_none_or(|key| self.is_numbered(*start, key)));
        match (&starts[..], key) {
            (&[start], _) => Ok(start),
            ([.., last], Some(key)) => {
                let (source, row) = (&self.layouts[last.sheet].read.source, last.row + 1);
                let file = source.file.as_deref().and_then(|it| it.file_name()).unwrap_or_default();
                let (file, sheet) = (file.display(), self.layouts[last.sheet].name());
                let message = message!(
                    "several sheets of {table} have a row {key}",
                    "{table} 有好幾張工作表都有第 {key} 列"
                );
                Err(self.refuse(message).with_help(message!(
                    "name one, as in {sheet}!{row} or {file}#{sheet}!{row}",
                    "請指明是哪一張，例如 {sheet}!{row} 或 {file}#{sheet}!{row}"
                )))
            }
            _ => Err(self.refuse(message!(
                "{table} has no key, so give the number of a row that it has",
                "{table} 沒有主鍵，請指定現有資料列的列號"
            ))),
        }
    }

    /// By `3`, `sheet!3` or `file#sheet!3`. Settings are one record, whichever row is named.
    fn is_numbered(&self, start: RowAt, text: &str) -> bool {
        let (home, number) = text.rsplit_once('!').map_or((None, text), |it| (Some(it.0), it.1));
        let layout = &self.layouts[start.sheet];
        let is_home = |home: &str| {
            let source = Source::parse(&format!("*/{home}"));
            let file = layout.read.source.file.as_ref().map(|it| it.to_string_lossy());
            home == layout.name()
                || (file.is_some_and(|it| source.has_file(&it)) && source.has_sheet(layout.name()))
        };
        parse_row(number).is_some_and(|row| row == start.row || layout.heading.is_vertical)
            && home.is_none_or(is_home)
    }
}

/// A part in quotes is a JSON string, as in [`Schema::key_text`].
fn split_key(mut key: &str) -> Vec<String> {
    const COMMAS: [char; 2] = [',', '，'];
    let mut parts = Vec::new();
    loop {
        let mut strings = serde_json::Deserializer::from_str(key).into_iter::<String>();
        let quoted = strings.next().and_then(Result::ok);
        let start = if quoted.is_some() { strings.byte_offset() } else { 0 };
        let (part, rest) = key[start..].split_once(COMMAS).unzip();
        parts.push(quoted.unwrap_or_default() + part.unwrap_or(&key[start..]));
        let Some(rest) = rest else { return parts };
        key = rest;
    }
}

/// The rows that the importer read as one record, before the next one starts.
pub(in crate::edit) fn read_rows(layout: &Layout, first: u32) -> Vec<u32> {
    let (starts, further) = (&layout.read.data_rows, &layout.read.further_rows);
    let next = starts.get(starts.partition_point(|row| *row <= first)).map_or(u32::MAX, |it| *it);
    let own = further[further.partition_point(|row| *row <= first)..].iter().copied();
    [first].into_iter().chain(own.take_while(|row| *row < next)).collect()
}

/// Those rows, and the empty ones that its key is merged over.
pub(super) fn rows_of(schema: &Schema, layout: &Layout, sheet: &Sheet, first: u32) -> Vec<u32> {
    let mut rows = read_rows(layout, first);
    let key = schema.columns().iter().position(|it| schema.key.last() == Some(&it.name()));
    let merged = key.and_then(|key| sheet.merged_area(layout.read.cell(first, key)?));
    if let Some(Area { last: CellAddress { row: end, .. }, .. }) = merged
        && !layout.heading.is_vertical
    {
        let is_empty = |row: &u32| sheet.row(*row).all(|(_, slot)| slot.cell().is_empty());
        let own =
            (first + 1..=end).take_while(|it| layout.read.data_rows.binary_search(it).is_err());
        rows.extend(own.filter(is_empty));
        rows.sort_unstable();
    }
    rows
}
