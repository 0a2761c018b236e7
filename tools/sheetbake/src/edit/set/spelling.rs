//! Writes a value as a designer would have typed it into its column.

use serde_json::Value as Json;
use sheetbake_import::Interpreter;
use sheetbake_model::{Choice, Choices, Kind, Type};
use sheetbake_xlsx::Value;

use super::asked::is_nothing;

/// A cell keeps 15 digits, so a longer whole number is written as text.
const LARGEST_EXACT: u64 = 999_999_999_999_999;
const YES_AND_NO: [[&str; 2]; 3] = [["是", "否"], ["yes", "no"], ["y", "n"]];

/// One column, with the cells that it already has.
pub(super) struct Spelling<'a> {
    pub interpreter: &'a Interpreter<'a>,
    pub holds: &'a Type,
    pub neighbours: Vec<&'a Value>,
}

impl Spelling<'_> {
    /// `typed` is how the command has the value. `None` if no cell reads as it.
    pub fn cell(&self, value: &Json, typed: Option<&str>) -> Option<Value> {
        let is_fieldless = value.is_object() && !matches!(self.holds.kind, Kind::Map(_));
        if is_nothing(value) && !is_fieldless && (value.is_null() || self.holds.notation.is_none())
        {
            return Some(Value::Empty);
        }
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let plain = match (values, self.holds.item()) {
            (_, item) if item.notation.is_some() || self.holds.notation.is_some() => None,
            (_, Type { kind: Kind::Choice(choices), .. }) => self.chosen(choices, values),
            ([Json::Bool(flag)], _) => Some(self.flag(*flag)),
            ([number], _) => exact(number),
            _ => None,
        };
        let reads_back = |cell: &Value| {
            self.interpreter.read(self.holds, "", &cell.to_string()).is_ok_and(|it| it == *value)
        };
        plain.filter(reads_back).or_else(|| self.text(value, typed).map(Value::Text))
    }

    /// JSON gives way to the column's pattern, which is what designers read.
    fn text(&self, value: &Json, typed: Option<&str>) -> Option<String> {
        let is_json = |text: &str| {
            serde_json::from_str(text).is_ok_and(|it: Json| it.is_array() || it.is_object())
        };
        let Some(typed) = typed else { return self.interpreter.text_of(self.holds, value) };
        let is_typed_json = self.holds.kind.is_compound() && is_json(typed);
        let spelt = is_typed_json.then(|| self.interpreter.text_of(self.holds, value)).flatten();
        Some(spelt.filter(|text| !is_json(text)).unwrap_or_else(|| typed.to_owned()))
    }

    fn chosen(&self, choices: &Choices, values: &[Json]) -> Option<Value> {
        let name_of = naming(choices, &self.neighbours);
        let names =
            values.iter().map(|value| Some(name_of(&choices.all[choices.position(value)?])));
        let separator = self.holds.separator.as_deref().unwrap_or("; ");
        let text = names.collect::<Option<Vec<_>>>()?.join(separator);
        let number = values.first().and_then(exact).filter(|number| number.to_string() == text);
        Some(number.unwrap_or(Value::Text(text)))
    }

    fn flag(&self, flag: bool) -> Value {
        let like = |cell: &&Value| match cell {
            Value::Bool(_) => Some(Value::Bool(flag)),
            Value::Number(_) => Some(Value::Number(f64::from(flag))),
            Value::Text(text) => {
                let pair = YES_AND_NO.iter().find(|pair| pair.contains(&&*text.to_lowercase()))?;
                Some(Value::Text(pair[usize::from(!flag)].to_owned()))
            }
            _ => None,
        };
        self.neighbours.iter().find_map(like).unwrap_or(Value::Bool(flag))
    }
}

fn exact(number: &Json) -> Option<Value> {
    let is_exact = number.is_f64() || number.as_i64()?.unsigned_abs() <= LARGEST_EXACT;
    number.as_f64().filter(|_| is_exact).map(Value::Number)
}

/// A choice goes by its title, unless more of the column's cells use values.
pub(in crate::edit) fn naming(choices: &Choices, cells: &[&Value]) -> fn(&Choice) -> String {
    let by_title: fn(&Choice) -> String = |it| it.title.clone().unwrap_or_else(|| it.text());
    let texts: Vec<_> = cells.iter().map(ToString::to_string).collect();
    let uses = |name: fn(&Choice) -> String| {
        let names: Vec<_> = choices.all.iter().map(name).collect();
        let items = texts.iter().flat_map(|text| text.split([';', '|', ',', '、', '；', '，']));
        items.filter(|item| names.iter().any(|name| name == item.trim())).count()
    };
    if uses(Choice::text) > uses(by_title) { Choice::text } else { by_title }
}
