//! The annotations of a whole table: its key, its sources and the layout of its sheets.

use serde_json::Value;
use sheetbake_types::{Message, message};

use super::{Parser, keywords::Keywords, refusals::not_a_row};
use crate::{
    Blank, Column, Kind, Layout, Record, Schema, Source, StatedHeader, Type, Vertical,
    workbook::MAX_ROWS,
};

const MAX_HEADER_ROWS: u64 = 100;

impl Parser<'_> {
    pub(super) fn schema(&mut self) -> Result<Schema, Message> {
        let mut keywords = Keywords::gather(self.root, self.root)?;
        if keywords.peek("type").is_some_and(|name| name == "array") {
            return Err(not_a_row());
        }
        let title = keywords.take_text("title")?;
        let help = keywords.take_help()?;
        let key = keywords.take_one_or_more("x-key", "\"id\" or [\"hero\", \"level\"]")?;
        let indexes = keywords.take_one_or_more("x-index", "[\"faction\"]")?;
        let sources = keywords.take_one_or_more("x-source", "[\"items*.xlsx#Sheet*\"]")?;
        let is_optional = keywords.take_as("x-optional", "true", Value::as_bool)? == Some(true);
        let groups = keywords.take_one_or_more("x-groups", "[\"server\"]")?;
        let row_groups = keywords.take_text("x-row-groups")?;
        let is_referenced = keywords.take_as("x-referenced", "true", Value::as_bool)? == Some(true);
        if is_referenced && key.len() != 1 {
            return Err(message!(
                "`x-referenced` needs an `x-key` of one column, as no other can be referred to",
                "`x-referenced` 需要只有一欄的 `x-key`，其他主鍵無法被參照"
            ));
        }
        let layout = take_layout(&mut keywords)?;
        let (row, shared_row) = match self.holds(keywords, 0)?.0 {
            Type { kind: Kind::Record(row), notation: None, pattern: None, shared, .. } => {
                (row, shared)
            }
            _ => return Err(not_a_row()),
        };
        let mut schema = Schema {
            name: self.table.to_owned(),
            json: self.root.clone(),
            sources: sources.iter().map(|text| Source::parse(text)).collect(),
            title,
            help,
            row,
            shared_row,
            key,
            indexes,
            is_optional,
            groups,
            row_groups,
            is_referenced,
            layout,
        };
        if self.errors.is_empty() {
            schema.key.iter().try_for_each(|name| require_key(&mut schema.row, name))?;
            schema.check_headers()?;
            check_named_columns(&schema)?;
            check_rows(&schema)?;
        }
        Ok(schema)
    }
}

fn take_layout(keywords: &mut Keywords) -> Result<Layout, Message> {
    let header_rows = keywords.take_as("x-header-rows", "2", |rows| {
        u32::try_from(rows.as_u64().filter(|rows| (1..=MAX_HEADER_ROWS).contains(rows))?).ok()
    })?;
    let stated = keywords.take_as("x-header", "{\"names\": 4, \"data\": 6}", |rows| {
        let row = |it: &Value| u32::try_from(it.as_u64()?).ok()?.checked_sub(1);
        let names =
            row(only(rows, ["names", "data"])?.get("names")?).filter(|it| *it < MAX_ROWS)?;
        let data = rows.get("data").map_or(Some(names + 1), row)?;
        (data > names).then_some(StatedHeader { names, data })
    })?;
    let example = "{\"names\": \"名稱\", \"values\": \"值\"}";
    let vertical = keywords.take_as("x-vertical", example, |columns| {
        let text = |name| Some(only(columns, ["names", "values"])?.get(name)?.as_str()?.to_owned());
        Some(Vertical { names: text("names")?, values: text("values")? })
            .filter(|it| it.names != it.values)
    })?;
    Ok(Layout {
        header_rows: stated.map(|it| it.data - it.names).or(header_rows).unwrap_or(1),
        stated,
        vertical,
        ignored: keywords.take_one_or_more("x-ignore", "[\"Desc\"]")?,
        blank_words: keywords.take_one_or_more("x-blank", "[\"null\"]")?,
        comment_mark: keywords.take_as("x-comment-mark", "\"#\"", |mark| {
            mark.as_str().filter(|mark| !mark.trim().is_empty()).map(str::to_owned)
        })?,
    })
}

/// The object, if it has no other keys than these.
fn only<'a>(object: &'a Value, keys: [&str; 2]) -> Option<&'a Value> {
    object.as_object()?.keys().all(|key| keys.contains(&key.as_str())).then_some(object)
}

fn no_property(keyword: &str, name: &str) -> Message {
    message!(
        "`{keyword}` names `{name}`, which is not under `properties`",
        "`{keyword}` 提到的 `{name}` 不在 `properties` 之中"
    )
}

/// Every row needs its key, whether or not `required` says so.
fn require_key(row: &mut Record, key: &str) -> Result<(), Message> {
    let field = row.fields.iter_mut().find(|field| field.name == key);
    let field = field.ok_or_else(|| no_property("x-key", key))?;
    if !field.holds.kind.can_be_key() || field.is_nullable {
        return Err(message!(
            "`x-key` names `{key}`, but a key must be text, a whole number or a choice",
            "`x-key` 提到的 `{key}` 必須是文字、整數或選項"
        ));
    }
    if !field.groups.is_empty() {
        return Err(message!(
            "the key `{key}` belongs to every group, so it cannot have `x-groups`",
            "主鍵 `{key}` 屬於每個群組，不能有 `x-groups`"
        ));
    }
    field.blank = Blank::Refused;
    Ok(())
}

fn check_named_columns(schema: &Schema) -> Result<(), Message> {
    let columns = schema.columns();
    let indexed = |name: &String| schema.row.path(name)?.pop();
    let column = |name: &String| columns.iter().find(|it| it.name() == *name).map(Column::field);
    let indexes = schema.indexes.iter().map(|name| ("x-index", name, indexed(name)));
    let groups = schema.row_groups.iter().map(|name| ("x-row-groups", name, column(name)));
    for (keyword, name, field) in indexes.chain(groups) {
        let kind = &field.ok_or_else(|| no_property(keyword, name))?.holds.item().kind;
        if !kind.can_be_key() && *kind != Kind::Boolean {
            return Err(message!(
                "`{keyword}` names `{name}`, which must hold text, whole numbers, choices or yes and no",
                "`{keyword}` 提到的 `{name}` 必須是文字、整數、選項或是非"
            ));
        }
    }
    for (keyword, names) in [("x-key", &schema.key), ("x-index", &schema.indexes)] {
        if let Some((_, name)) = names.iter().enumerate().find(|(at, it)| names[..*at].contains(it))
        {
            return Err(message!(
                "`{keyword}` names `{name}` twice",
                "`{keyword}` 提到了兩次 `{name}`"
            ));
        }
    }
    Ok(())
}

fn check_rows(schema: &Schema) -> Result<(), Message> {
    let has_rows = schema.row.fields.iter().any(|field| field.holds.has_rows());
    if has_rows && (schema.key.is_empty() || schema.layout.vertical.is_some()) {
        return Err(message!(
            "`x-layout: \"rows\"` needs an `x-key`, which shows where each record starts, and no `x-vertical`",
            "`x-layout: \"rows\"` 需要 `x-key` 來標示每筆資料的開頭，而且不能與 `x-vertical` 並用"
        ));
    }
    Ok(())
}
