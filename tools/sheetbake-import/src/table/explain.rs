//! jsonschema's verdicts in a designer's words, at a designer's cells.

use std::collections::HashSet;

use jsonschema::{ValidationError, error::ValidationErrorKind as Broken};
use serde_json::Value;
use sheetbake_types::message;

use super::{
    assemble::{Assembled, blank_cell, trace},
    filled::{Filled, Spot},
    shape::Shape,
};
use crate::{
    Code,
    diagnostic::Fault,
    names::{listed, shortened},
    value::number_text,
};

/// What the schema finds wrong with a record, beyond the cells that could not be read.
pub(super) fn broken_rules(
    shape: &Shape,
    rows: &[u32],
    cells: &[Filled],
    assembled: &Assembled,
) -> Vec<(Spot, Fault)> {
    let plan = shape.plan;
    let Some(validator) = plan.validator.as_ref().filter(|it| !it.is_valid(&assembled.row)) else {
        return Vec::new();
    };
    let (origins, mut explained) = (trace(shape, rows, cells), Vec::new());
    let mut take = |error: &ValidationError| {
        let mut path: Vec<String> =
            error.instance_path().segments().map(|it| it.to_string()).collect();
        if let Broken::Required { property } = error.kind() {
            path.extend(property.as_str().map(str::to_owned));
        }
        if let Broken::PropertyNames { error } = error.kind() {
            path.extend(error.instance().as_str().map(str::to_owned));
        }
        let on_path = plan.columns.iter().position(|plan| {
            plan.column.path().zip(&path).all(|(field, step)| field.name == *step)
        });
        let column = on_path.unwrap_or(0);
        let described = &plan.columns[column];
        let inner = path.get(described.column.path().count()..).unwrap_or_default();
        let mut prefixes = (0..=inner.len()).rev().map(|end| (column, inner[..end].to_vec()));
        let origin = prefixes.find_map(|prefix| origins.get(&prefix));
        // A cell that could not be read is absent from the row, which breaks rules in its turn.
        let is_echo = origin.is_none_or(|origin| !origin.is_read)
            && assembled.faults.iter().any(|(at, _)| at.column == column || path.is_empty());
        let name = match inner {
            [_, ..] if described.column.field().holds.item().kind.is_compound() => {
                let known = origin.map_or(&[][..], |it| &it.steps);
                part_name(&described.name, described.column.value(&assembled.row), inner, known)
            }
            _ => described.titled(),
        };
        let spot = origin.map_or_else(|| shape.spot(rows[0], column), |origin| origin.spot);
        explained.extend((!is_echo).then(|| (spot, explain(error, &name))));
    };
    validator.iter_errors(&assembled.row).for_each(|error| causes(&error, &mut take));
    explained
}

/// A union that breaks a rule is said to be none of its variants. The cause lies in its own.
fn causes(error: &ValidationError, take: &mut impl FnMut(&ValidationError)) {
    let depth = error.instance_path().segments().count();
    let branches = match error.kind() {
        Broken::OneOfNotValid { context } | Broken::AnyOf { context } if depth > 0 => &context[..],
        _ => &[],
    };
    let rules_out = |cause: &ValidationError| {
        let below = cause.instance_path().segments().count().saturating_sub(depth);
        matches!(
            (cause.kind(), below),
            (Broken::Type { .. }, 0) | (Broken::Constant { .. } | Broken::Enum { .. }, 1)
        )
    };
    let meant = Vec::from_iter(branches.iter().filter(|causes| !causes.iter().any(rules_out)));
    match meant[..] {
        [own] => own.iter().for_each(|cause| causes(cause, take)),
        _ => take(error),
    }
}

/// Such as `rewards.2.count`. Designers count items from 1. `known` names the first steps.
fn part_name(column: &str, mut value: Option<&Value>, path: &[String], known: &[String]) -> String {
    let mut name = column.to_owned();
    for (at, step) in path.iter().enumerate() {
        let index = step.parse::<usize>().ok().filter(|_| value.is_some_and(Value::is_array));
        value = value.and_then(|it| index.map_or_else(|| it.get(step), |index| it.get(index)));
        let counted = || index.map_or_else(|| shortened(step), |it| (it + 1).to_string());
        name = format!("{name}.{}", known.get(at).cloned().unwrap_or_else(counted));
    }
    name
}

fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => format!("\"{}\"", shortened(text)),
        Value::Number(number) if number.is_f64() => {
            number_text(number.as_f64().unwrap_or_default())
        }
        other => shortened(&other.to_string()),
    }
}

fn explain(error: &ValidationError, column: &str) -> Fault {
    let found = shown(error.instance());
    match error.kind() {
        Broken::Required { .. } => blank_cell(column),
        Broken::PropertyNames { error } => explain(error, column).with_help(message!(
            "it is the name that must change, and not its value",
            "要修改的是名稱，不是它的值"
        )),
        kind => out_of_range(kind, &found, column)
            .or_else(|| wrong_length(kind, error.instance(), column))
            .unwrap_or_else(|| broken_rule(error, &found, column)),
    }
}

fn out_of_range(kind: &Broken, found: &str, column: &str) -> Option<Fault> {
    let (limit, bound) = match kind {
        Broken::Minimum { limit } => (limit, message!("at least", "大於或等於")),
        Broken::Maximum { limit } => (limit, message!("at most", "小於或等於")),
        Broken::ExclusiveMinimum { limit } => (limit, message!("more than", "大於")),
        Broken::ExclusiveMaximum { limit } => (limit, message!("less than", "小於")),
        _ => return None,
    };
    let limit_text = shown(limit);
    let message = message!(
        "{column} is {found}, but must be {bound} {limit_text}",
        "{column} 是 {found}，但必須{bound} {limit_text}"; bound
    );
    let fault = Fault::new(Code::OutOfRange, message);
    let is_share = matches!(kind, Broken::Maximum { .. }) && limit.as_f64() == Some(1.0);
    Some(if is_share && found.parse().is_ok_and(|number: f64| number <= 100.0) {
        fault.with_help(message!(
            "for a percentage, write {found}%",
            "如果是百分比，請寫成 {found}%"
        ))
    } else {
        fault
    })
}

fn wrong_length(kind: &Broken, found: &Value, column: &str) -> Option<Fault> {
    let (limit, bound) = match kind {
        Broken::MinLength { limit }
        | Broken::MinItems { limit }
        | Broken::MinProperties { limit } => (limit, message!("at least", "至少")),
        Broken::MaxLength { limit }
        | Broken::MaxItems { limit }
        | Broken::MaxProperties { limit } => (limit, message!("at most", "最多")),
        _ => return None,
    };
    let message = match found {
        Value::String(text) => {
            let length = text.chars().count();
            message!(
                "the number of characters in {column} is {length}, but must be {bound} {limit}",
                "{column} 有 {length} 個字，但{bound} {limit} 個字"; bound
            )
        }
        list => {
            let entries = list.as_object().map_or(0, |it| it.len());
            let length = list.as_array().map_or(entries, Vec::len);
            message!(
                "the number of items in {column} is {length}, but must be {bound} {limit}",
                "{column} 有 {length} 個項目，但{bound} {limit} 個"; bound
            )
        }
    };
    Some(Fault::new(Code::WrongLength, message))
}

fn broken_rule(error: &ValidationError, found: &str, column: &str) -> Fault {
    let message = match error.kind() {
        Broken::MultipleOf { multiple_of: step } => message!(
            "{column} is {found}, but must go in steps of {step}",
            "{column} 是 {found}，但必須是 {step} 的倍數"
        ),
        Broken::Pattern { pattern } => message!(
            "{column} is {found}, but must be written in the form {pattern}",
            "{column} 是 {found}，但寫法必須符合 {pattern}"
        ),
        Broken::Format { format } => message!(
            "{column} is {found}, but must be written as a proper {format}",
            "{column} 是 {found}，但必須是正確的 {format} 寫法"
        ),
        Broken::UniqueItems => {
            let items = error.instance().as_array().map_or(&[][..], Vec::as_slice);
            let mut seen = HashSet::new();
            let twice = items.iter().find(|item| !seen.insert(*item));
            let twice = twice.map_or_else(|| found.to_owned(), shown);
            message!(
                "{column} lists {twice} more than once",
                "{column} 裡的 {twice} 出現了不只一次"
            )
        }
        Broken::Constant { expected_value } => {
            let only = shown(expected_value);
            message!(
                "{column} is {found}, but in this row it must be {only}",
                "{column} 是 {found}，但在這一列必須是 {only}"
            )
        }
        Broken::Enum { options } => {
            let all = listed(options.as_array().into_iter().flatten().map(shown));
            message!(
                "{column} is {found}, but in this row it must be among {all}",
                "{column} 是 {found}，但在這一列必須是 {all} 之一"
            )
        }
        _ => return other_rule(error, found, column),
    };
    Fault::new(Code::BrokenRule, message)
}

fn other_rule(error: &ValidationError, found: &str, column: &str) -> Fault {
    let message = if error.instance().is_object() {
        message!(
            "these cells are a combination that the table does not allow",
            "這一列的內容是這張表不允許的組合"
        )
    } else {
        message!(
            "{column} is {found}, which the table does not allow in this row",
            "{column} 是 {found}，這張表不允許在這一列這樣填"
        )
    };
    let rule = error.schema_path().as_str();
    Fault::new(Code::BrokenRule, message).with_help(message!(
        "a programmer will find the rule in the table's schema, at {rule}",
        "程式設計師可以在這張表的結構描述裡找到這條規則：{rule}"
    ))
}
