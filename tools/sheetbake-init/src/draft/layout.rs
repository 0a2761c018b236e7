//! JSON for a person to edit: a column to a line, where it fits.

use serde_json::Value;

const LINE: usize = 110;

pub(super) fn text(schema: &Value) -> String {
    broken(schema, 0) + "\n"
}

fn broken(value: &Value, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let line = |(key, value): (String, &Value)| {
        let whole = format!("{indent}  {key}{}", inline(value));
        let is_columns = depth == 0 && key == "\"properties\": ";
        let fits = whole.chars().count() <= LINE && !is_columns;
        if fits { whole } else { format!("{indent}  {key}{}", broken(value, depth + 1)) }
    };
    let Some((open, members, close)) = members(value) else { return value.to_string() };
    let lines = Vec::from_iter(members.into_iter().map(line)).join(",\n");
    format!("{}\n{lines}\n{indent}{}", open.trim(), close.trim())
}

fn inline(value: &Value) -> String {
    let Some((open, members, close)) = members(value) else { return value.to_string() };
    let members = members.into_iter().map(|(key, value)| key + &inline(value));
    format!("{open}{}{close}", Vec::from_iter(members).join(", "))
}

/// What stands before a member, and its value.
type Member<'a> = (String, &'a Value);

fn members(value: &Value) -> Option<(&'static str, Vec<Member<'_>>, &'static str)> {
    match value {
        Value::Array(items) => {
            Some(("[", items.iter().map(|it| (String::new(), it)).collect(), "]"))
        }
        Value::Object(entries) => {
            let keyed = entries.iter().map(|(key, it)| (format!("{}: ", Value::from(&**key)), it));
            Some(("{ ", keyed.collect(), " }"))
        }
        _ => None,
    }
}
