//! The sheet that a table starts with, as a workbook of its own.

use rust_xlsxwriter::{Color, Format, Workbook, Worksheet, XlsxError};
use sheetbake_model::{Kind, Schema, Step, Vertical};

use super::parts::{Meaning, meanings, usual_cells};
use crate::edit::layout::header_of;

const REQUIRED: Color = Color::RGB(0xF4_CC_CC);
const OPTIONAL: Color = Color::RGB(0xE7_E6_E6);

/// A column, or a setting.
struct Entry<'a> {
    name: String,
    meaning: Meaning<'a>,
    /// By `x-column`.
    fixed: Option<u32>,
}

pub(super) fn bytes(schema: &Schema, name: &str) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(name)?;
    match &schema.layout.vertical {
        Some(vertical) => settings(sheet, schema, vertical)?,
        None => header(sheet, schema)?,
    }
    workbook.save_to_buffer()
}

fn entries(schema: &Schema) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for field in &schema.row.fields {
        let path = vec![Step::Field(field.name.clone())];
        let fixed = field.sheet_column.filter(|_| field.group().is_none());
        for path in if fixed.is_some() { vec![path] } else { usual_cells(&field.holds, &path) } {
            let meaning = meanings(&schema.row, &path).into_iter().next();
            entries.extend(meaning.map(|meaning| Entry { name: header_of(&path), meaning, fixed }));
        }
    }
    entries
}

fn header(sheet: &mut Worksheet, schema: &Schema) -> Result<(), XlsxError> {
    let (entries, rows) = (entries(schema), schema.layout.header_rows);
    let names = schema.layout.stated.map_or(0, |it| it.names);
    let labels = if rows > 1 { Some(names + 1) } else { names.checked_sub(1) };
    sheet.set_freeze_panes(names + rows, 1)?;
    let mut free = (0..).filter(|column| entries.iter().all(|it| it.fixed != Some(*column)));
    for entry in &entries {
        let column = narrowed(entry.fixed.or_else(|| free.next()).unwrap_or(0))?;
        let (name, label, format) = (&entry.name, &entry.meaning.label, entry.format());
        for row in names..names + rows {
            sheet.write_blank(row, column, &format)?;
        }
        for (row, text) in [(names, name)].into_iter().chain(labels.map(|row| (row, label))) {
            sheet.write_string_with_format(row, column, text, &format)?;
        }
        sheet.set_column_width(column, width([name, label]))?;
        if let Some(format) = entry.value_format() {
            sheet.set_column_format(column, &format)?;
        }
    }
    Ok(())
}

/// Each setting has its name, a cell for its value, its label and its help.
fn settings(sheet: &mut Worksheet, schema: &Schema, vertical: &Vertical) -> Result<(), XlsxError> {
    let (entries, layout) = (entries(schema), &schema.layout);
    let (titles, letters) = ([&vertical.names, &vertical.values], vertical.letters());
    let mut free = (0..).filter(|column| !letters.contains(&Some(*column)));
    let [names, values] = letters.map(|it| it.or_else(|| free.next()).unwrap_or(0));
    let [labels, helps] = [1, 2].map(|it| names.max(values) + it);
    let [names, values, labels, helps] =
        [narrowed(names)?, narrowed(values)?, narrowed(labels)?, narrowed(helps)?];
    // With both columns given by their letters, a row of titles would be read as a setting.
    let has_titles = letters.contains(&None);
    let top = layout.stated.map_or(if has_titles { layout.header_rows } else { 0 }, |it| it.data);
    for ((title, column), letters) in titles.into_iter().zip([names, values]).zip(letters) {
        if letters.is_none() {
            let (row, format) = (layout.stated.map_or(0, |it| it.names), Format::new().set_bold());
            sheet.write_string_with_format(row, column, title, &format)?;
        }
    }
    sheet.set_freeze_panes(top, 0)?;
    for (row, entry) in (top..).zip(&entries) {
        let Entry { name, meaning, .. } = entry;
        sheet.write_string_with_format(row, names, name, &entry.format())?;
        sheet.write_blank(row, values, &entry.value_format().unwrap_or_default())?;
        sheet.write_string(
            row,
            labels,
            if meaning.label == *name { "" } else { &meaning.label },
        )?;
        sheet.write_string(row, helps, meaning.help.map_or("", |help| help.zh()))?;
    }
    sheet.set_column_width(names, width(entries.iter().map(|it| &it.name)))?;
    sheet.set_column_width(labels, width(entries.iter().map(|it| &it.meaning.label)))?;
    sheet.set_column_width(values, 20).map(drop)
}

impl Entry<'_> {
    fn format(&self) -> Format {
        let colour = if self.meaning.is_required { REQUIRED } else { OPTIONAL };
        Format::new().set_bold().set_background_color(colour)
    }

    /// So that a spreadsheet program does not turn 1-2 into a date, or 7,500 into a number.
    fn value_format(&self) -> Option<Format> {
        let kind = &self.meaning.holds.kind;
        let is_text = matches!(kind, Kind::Text | Kind::VerbatimText) || kind.is_compound();
        is_text.then(|| Format::new().set_num_format("@"))
    }
}

fn narrowed(column: u32) -> Result<u16, XlsxError> {
    column.try_into().map_err(|_| XlsxError::RowColumnLimitError)
}

fn width<'t>(texts: impl IntoIterator<Item = &'t String>) -> f64 {
    let of = |text: &String| text.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum::<u32>();
    f64::from(texts.into_iter().map(of).max().unwrap_or(0).clamp(10, 40) + 2)
}
