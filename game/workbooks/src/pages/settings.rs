//! A game's one row of settings, as a table with a line for each.

use game_common::format_number;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use sheetbake::markdown::escape;

use super::page::{
    Column::{Number, Text},
    NOTHING, Page, Subject,
};

/// In a column's help, the Chinese follows this.
const CHINESE_HELP: &str = "zh:";

/// Every game's page of settings has the same names.
pub const fn subject<Content>(write: fn(&mut Page, &Content)) -> Subject<Content> {
    let title = ("規則數值表", "Settings");
    Subject { title, english_file: "settings.md", workbook: Some("settings.xlsx"), write }
}

/// Reads the struct's schema, so that a new setting needs no edit here. `notation` words a value
/// that is of the game's own kind.
pub fn list_settings<Settings: JsonSchema + Serialize>(
    page: &mut Page,
    rows: &[Settings],
    notation: fn(&Value) -> Option<String>,
) {
    let Some(settings) = rows.first() else { return };
    let (schema, values) = (schemars::schema_for!(Settings), json!(settings));
    let row = |(key, column): (&String, &Value)| {
        let help = column["description"].as_str().unwrap_or_default().replace('\n', " ");
        let (english, chinese) = help.split_once(CHINESE_HELP).unwrap_or((&help, &help));
        let label = escape(page.pick((column["title"].as_str().unwrap_or_default(), "")));
        let name = format!("{label} `{key}`").trim_start().into();
        [
            name,
            notation(&values[key]).unwrap_or_else(|| setting(page, &values[key])),
            escape(page.pick((chinese, english)).trim()),
        ]
    };
    let columns = schema.get("properties").and_then(Value::as_object);
    let rows = columns.into_iter().flatten().map(row).collect();
    page.section(page.pick(("基本規則", "Basic rules")));
    page.table([Text("設定", "Setting"), Number("數值", "Value"), Text("說明", "Meaning")], rows);
}

fn setting(page: &Page, value: &Value) -> String {
    match value {
        Value::Null => NOTHING.into(),
        Value::Object(text) => {
            page.list(text.get(page.pick(("zh", "en"))).map(|it| setting(page, it)))
        }
        Value::String(text) => escape(text),
        _ => value.as_f64().map_or_else(|| escape(&value.to_string()), format_number),
    }
}
