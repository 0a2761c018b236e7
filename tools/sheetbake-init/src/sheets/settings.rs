//! Settings that stand one to a row.

use sheetbake_import::{GridCell, GridRow, Reading};
use sheetbake_model::workbook::column_letters;

use super::{
    Column, Declared, Definitions, Header, Part, Sheet, Strip, Style, Value, declared::option,
    sheet::cell_in,
};
use crate::words::{ends_with, is_among, is_short};

const NAMES: &str = "name names key id field setting parameter variable constant 字段名 字段 欄位 \
    名稱 名称 鍵 键 參數 参数 參數名 参数名 項目 项目 設定 设置 代號 常量";
const VALUES: &str = "value values val 值 數值 数值 參數值 参数值 設定值 设置值 配置值";
const LABELS: &str =
    "label description desc comment note notes 注释 註解 标识名 描述 說明 说明 備註 备注";
const SHEET_NAMES: &str = "settings setting config constants const consts global globals \
    設定 设定 设置 常數 常量 參數 参数 全局";

/// The sheet columns of a list of settings.
#[derive(Default)]
struct Columns {
    names: u32,
    values: u32,
    types: Option<u32>,
    labels: Option<u32>,
    options: Option<u32>,
    separators: Option<u32>,
}

pub(super) fn find<'a>(sheet: &'a Sheet, definitions: &Definitions) -> Option<Part<'a>> {
    let (mut header, at) = luban(sheet).or_else(|| headed(sheet))?;
    definitions.add_to(&mut header, sheet);
    let setting = |row: &'a GridRow| {
        let text = |column: Option<u32>| column.map_or("", |it| sheet.text(row.number, it));
        let name = text(Some(at.names));
        let declared = Declared::parse(text(at.types)).map(|it| match text(at.separators) {
            "" => definitions.resolve(it.with_options(text(at.options))),
            marks => {
                Declared { separators: marks.to_owned(), ..super::Form::List(it.into()).into() }
            }
        });
        let values = cell_in(&row.cells, at.values).map(|it| Value::new(sheet, row.number, it));
        let strip =
            Strip { lines: vec![(sheet, row.number)], label: "", values: Vec::from_iter(values) };
        (!name.is_empty() && !name.starts_with(['#', '/'])).then(|| Column {
            header: name,
            declared,
            label: text(at.labels),
            default: option(text(at.options), "Default"),
            strips: vec![strip],
            ..Column::default()
        })
    };
    let rows = sheet.rows_from(header.data);
    let columns: Vec<_> = rows.iter().filter_map(setting).collect();
    let used = [Some(at.names), Some(at.values), at.types, at.labels, at.options, at.separators];
    let mut unread: Vec<_> = rows.iter().flat_map(|it| &it.cells).map(|it| it.column).collect();
    unread.retain(|it| !used.contains(&Some(*it)));
    unread.sort_unstable();
    unread.dedup();
    (!columns.is_empty()).then_some(Part {
        sheet,
        header,
        columns,
        rows: 1,
        tags: None,
        ignored: Vec::new(),
        unread,
    })
}

/// A1 is `##column`, and row 1 says what each column is as column A otherwise does for rows.
fn luban(sheet: &Sheet) -> Option<(Header, Columns)> {
    let marks = sheet.cells(0);
    marks.first().filter(|it| it.column == 0 && it.text.starts_with("##column"))?;
    let marked =
        |test: fn(&str) -> bool| marks.iter().find(|it| test(&it.text)).map(|it| it.column);
    let values = marks.iter().take_while(|it| it.text.starts_with("##")).last()?.column + 1;
    let header = Header {
        style: Style::Luban,
        data: sheet.rows_from(1).iter().find(|it| it.cells[0].column == 0)?.number,
        vertical: Some((column_letters(0), column_letters(values))),
        ..Header::default()
    };
    let (types, labels) =
        (marked(|it| it == "##type"), marked(|it| matches!(it, "##" | "##comment")));
    Some((header, Columns { values, types, labels, ..Columns::default() }))
}

fn headed(sheet: &Sheet) -> Option<(Header, Columns)> {
    let among = |row: &GridRow, words| {
        row.cells.iter().find(|it| is_among(&it.text, words)).map(|it| it.column)
    };
    let has_both = |row| Some((row, among(row, NAMES)?, among(row, VALUES)?));
    let (row, names, values) = sheet.top().iter().take(3).find_map(has_both)?;
    let below = sheet.rows_from(row.number + 1);
    let column = |at| below.iter().filter_map(move |it| cell_in(&it.cells, at));
    let is_type = |it: &GridCell| Declared::parse(&it.text).is_some_and(|it| it.is_known());
    let mut others =
        row.cells.iter().map(|it| it.column).filter(|it| ![names, values].contains(it));
    let types = others.find(|&at| 2 * column(at).filter(|it| is_type(it)).count() > below.len());
    let at = Columns {
        names,
        values,
        types,
        labels: among(row, LABELS),
        options: among(row, "特性"),
        separators: among(row, "数组切割"),
    };
    // Texts by their keys and prices by their items look the same, and are better off as rows.
    let is_named_so = [sheet.name(), &sheet.stem].iter().any(|it| ends_with(it, SHEET_NAMES));
    let has_labels = column(values).next().is_some_and(|it| is_among(&it.text, VALUES));
    let below_labels = |at| column(at).skip(usize::from(has_labels));
    let is_bare = row.cells.len() == 2 + usize::from(at.labels.is_some());
    let mut seen = std::collections::HashSet::new();
    let has_names = below_labels(names)
        .all(|it| it.reading == Reading::Text && is_short(&it.text) && seen.insert(&it.text));
    let (numbers, others): (Vec<_>, Vec<_>) =
        below_labels(values).partition(|it| matches!(it.reading, Reading::Number(_)));
    let percentages = numbers.iter().filter(|it| it.text.ends_with('%')).count();
    let is_mixed = (others.len() > 1 && 2 * numbers.len() >= others.len())
        || (1..numbers.len()).contains(&percentages);
    let header = Header {
        style: if types.is_some() { Style::Typed } else { Style::Plain },
        names: row.number,
        data: below
            .get(usize::from(has_labels))?
            .number
            .min(row.number + 1 + u32::from(has_labels)),
        vertical: Some((
            sheet.text(row.number, names).into(),
            sheet.text(row.number, values).into(),
        )),
        ..Header::default()
    };
    (has_names && (types.is_some() || (is_bare && (is_named_so || is_mixed))))
        .then_some((header, at))
}
