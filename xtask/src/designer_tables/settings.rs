//! 規則數值表: the basic rules' numbers and the market's.

use sanguopai_schema::sanguopai::{Content, RarityRow, Settings, describe::format_number};
use serde_json::{Value, json};
use sheetbake::markdown::escape;

use super::page::{
    Column::{Number, Text},
    NOTHING, Page, Subject, money, share,
};

pub const SUBJECT: Subject = Subject {
    title: ("規則數值表", "Settings"),
    english_file: "settings.md",
    workbook: "settings.xlsx",
    write,
};

/// In a column's help, the Chinese follows this.
const CHINESE_HELP: &str = "zh:";

fn write(page: &mut Page, content: &Content) {
    if let Some(settings) = content.settings.first() {
        rules(page, settings);
    }
    rarities(page, content);
}

/// Reads the struct's schema, so that a new setting needs no edit here.
fn rules(page: &mut Page, settings: &Settings) {
    let (schema, values) = (schemars::schema_for!(Settings), json!(settings));
    let row = |(key, column): (&String, &Value)| {
        let help = column["description"].as_str().unwrap_or_default().replace('\n', " ");
        let (english, chinese) = help.split_once(CHINESE_HELP).unwrap_or((&help, &help));
        let label = escape(page.pick((column["title"].as_str().unwrap_or_default(), "")));
        let name = format!("{label} `{key}`").trim_start().into();
        [name, setting(&values[key]), escape(page.pick((chinese, english)).trim())]
    };
    let columns = schema.get("properties").and_then(Value::as_object);
    let rows = columns.into_iter().flatten().map(row).collect();
    page.section(page.pick(("基本規則", "Basic rules")));
    page.table([Text("設定", "Setting"), Number("數值", "Value"), Text("說明", "Meaning")], rows);
}

fn setting(value: &Value) -> String {
    match value {
        Value::Null => NOTHING.into(),
        Value::String(text) => escape(text),
        _ => value.as_f64().map_or_else(|| escape(&value.to_string()), format_number),
    }
}

fn rarities(page: &mut Page, content: &Content) {
    let total_weight = content.rarities.iter().map(|rarity| rarity.weight).sum();
    let row = |rarity: &RarityRow| {
        let pool =
            content.generals.iter().filter(|each| each.rarity == rarity.id && !each.recruit_only);
        [
            page.text(rarity.name),
            money(rarity.price as f64),
            format_number(rarity.weight),
            share(rarity.weight, total_weight),
            pool.count().to_string(),
        ]
    };
    let rows = content.rarities.iter().map(row).collect();
    page.section(page.pick(("市集", "The market")));
    let columns = [
        Text("稀有度", "Rarity"),
        Number("價格", "Price"),
        Number("權重", "Weight"),
        Number("出現機率", "Share of offers"),
        Number("可招募人數", "Generals in the pool"),
    ];
    page.table(columns, rows);
}
