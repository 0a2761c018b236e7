//! Columns that hold the keys of a table.

use std::collections::HashSet;

use sheetbake_import::Reading;
use sheetbake_model::workbook::loosely;

use super::is_prose;
use crate::{
    sheets::Value,
    words::{without_ending, without_number},
};

const KEY_ENDINGS: &str = "ids id keys key list 編號 编号 代號 列表";
const TABLE_ENDINGS: &str = "config cfg table data info 配置表 数据表 資料表 表";

/// A table that has a key of one column.
pub(crate) struct Target {
    pub name: String,
    pub is_numeric: bool,
    pub keys: HashSet<String>,
}

/// A table that a column seems to refer to.
pub(super) struct Found<'t, 'a> {
    pub target: &'t Target,
    /// The values that are none of its keys.
    pub strays: Vec<Value<'a>>,
    /// The numbers that stand for no row.
    pub blank_words: Vec<String>,
}

pub(super) fn key_text(value: &Value, is_numeric: bool) -> String {
    match value.reading {
        Reading::Number(number) if is_numeric => match value.text.parse::<i128>() {
            Ok(exact) => exact.to_string(),
            Err(_) => number.to_string(),
        },
        _ => value.text.to_owned(),
    }
}

pub(super) fn says_key(name: &str) -> bool {
    without_ending(name, KEY_ENDINGS).is_some()
}

/// The table that Luban calls `shop.TbItem`, and Sora `Item`.
pub(super) fn stated<'t>(targets: &'t [Target], name: &str) -> Option<&'t Target> {
    let name = name.rsplit('.').next().unwrap_or(name);
    let wanted = subject(name.strip_prefix("Tb").unwrap_or(name), TABLE_ENDINGS);
    targets.iter().find(|it| subject(&it.name, TABLE_ENDINGS) == wanted)
}

pub(super) fn compare<'t, 'a>(target: &'t Target, values: &[Value<'a>]) -> Found<'t, 'a> {
    let mut found = Found { target, strays: Vec::new(), blank_words: Vec::new() };
    for value in values {
        let key = key_text(value, target.is_numeric);
        match key.as_str() {
            _ if target.keys.contains(&key) || found.blank_words.contains(&key) => {}
            "0" | "-1" => found.blank_words.push(key),
            _ => found.strays.push(*value),
        }
    }
    found
}

/// The header must name the table, or the values must be such as chance would not make its keys.
pub(super) fn guess<'t, 'a>(
    targets: &'t [Target],
    name: &str,
    values: &[Value<'a>],
    is_numeric: bool,
    is_item: bool,
) -> Option<Found<'t, 'a>> {
    let mut seen = HashSet::new();
    let is_some = |it: &&Value<'a>| !matches!(it.text, "0" | "-1") && seen.insert(it.text);
    let distinct = Vec::from_iter(values.iter().filter(is_some).copied());
    let says_key = says_key(name);
    let all = |test: fn(f64) -> bool| {
        distinct.iter().all(|it| matches!(it.reading, Reading::Number(it) if test(it)))
    };
    // Small numbers are keys of many a table by chance, and round ones are amounts.
    let are_large = all(|it| it >= 1000.0);
    let are_odd = all(|it| it >= 100.0) && !all(|it| it % 10.0 == 0.0);
    let own = subject(name, KEY_ENDINGS);
    let rank = |target: &'t Target| {
        let strays = compare(target, &distinct).strays.len();
        let (known, table) = (distinct.len() - strays, subject(&target.name, TABLE_ENDINGS));
        let is_named = !own.is_empty()
            && !table.is_empty()
            && (own.ends_with(&table) || (says_key && table.ends_with(&own)));
        let is_telling = match is_numeric {
            true => (says_key && are_large) || ((says_key || is_item) && are_odd && known > 2),
            false => !is_prose(name) && (known > 1 || says_key),
        };
        // A column called `level` holds a number, though there be a table of levels.
        let is_meant = is_named && (!is_numeric || says_key || is_item || are_large);
        let rank = match () {
            () if known == 0 => return None,
            () if is_meant && known >= strays => 1 + table.len(),
            () if is_telling && known >= 20 * strays => 0,
            () => return None,
        };
        Some(((rank, known), target))
    };
    let fitting = targets.iter().filter(|it| it.is_numeric == is_numeric);
    let mut ranked: Vec<_> = fitting.filter_map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let (best, target) = ranked.pop()?;
    ranked.last().is_none_or(|(next, _)| *next < best).then(|| compare(target, values))
}

/// `weapon` for `WeaponId2`, `weapons` and `WeaponConfig`.
fn subject(name: &str, endings: &str) -> String {
    let bare = loosely(without_ending(name, endings).unwrap_or(without_number(name)));
    match bare.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None => bare.strip_suffix('s').unwrap_or(&bare).to_owned(),
    }
}
