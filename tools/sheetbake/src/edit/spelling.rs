//! Writes a value as a designer would have typed it into its column.

use serde_json::Value as Json;
use sheetbake_import::Interpreter;
use sheetbake_model::{Choice, Choices, Kind, Type};
use sheetbake_xlsx::Value;

/// A cell keeps 15 digits, so a longer whole number is written as text.
const LARGEST_EXACT: u64 = 999_999_999_999_999;
const YES_AND_NO: [[&str; 2]; 3] = [["是", "否"], ["yes", "no"], ["y", "n"]];

/// One column, with the cells that it already has.
pub(super) struct Spelling<'a> {
    pub interpreter: &'a Interpreter<'a>,
    pub column: usize,
    pub holds: &'a Type,
    pub neighbours: Vec<&'a Value>,
}

impl Spelling<'_> {
    /// Text that the column cannot read stays as it is, for validation to explain.
    pub fn cell(&self, typed: &str) -> Value {
        let as_typed = || Value::Text(typed.to_owned());
        let Some(values) = self.interpreter.values(self.column, typed) else { return as_typed() };
        let spelt = match (&values[..], self.item()) {
            ([], _) => Some(Value::Empty),
            (_, item) if item.notation.is_some() || self.holds.notation.is_some() => None,
            (_, Type { kind: Kind::Choice(choices), .. }) => self.chosen(choices, &values),
            ([Json::Bool(flag)], _) => Some(self.flag(*flag)),
            ([number], _) => exact(number),
            _ => None,
        };
        spelt.unwrap_or_else(as_typed)
    }

    /// One item of a list, for a cell of its own. There, its separators separate nothing.
    pub fn item_cell(&self, typed: &str) -> Value {
        let is_one =
            self.interpreter.items(self.column, typed).is_some_and(|items| items == [typed]);
        if is_one { self.cell(typed) } else { Value::Text(typed.to_owned()) }
    }

    /// The column's type, or that of its items.
    fn item(&self) -> &Type {
        match &self.holds.kind {
            Kind::List(item) => item,
            _ => self.holds,
        }
    }

    fn chosen(&self, choices: &Choices, values: &[Json]) -> Option<Value> {
        let name_of = naming(choices, self.neighbours.iter().copied());
        let names =
            values.iter().map(|value| Some(name_of(&choices.all[choices.position(value)?])));
        let text = names.collect::<Option<Vec<_>>>()?.join("; ");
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
pub(super) fn naming<'a>(
    choices: &Choices,
    cells: impl Iterator<Item = &'a Value>,
) -> fn(&Choice) -> String {
    let by_title: fn(&Choice) -> String = |it| it.title.clone().unwrap_or_else(|| it.text());
    let texts: Vec<_> = cells.map(Value::to_string).collect();
    let uses = |name: fn(&Choice) -> String| {
        let names: Vec<_> = choices.all.iter().map(name).collect();
        let items = texts.iter().flat_map(|text| text.split([';', ',', '、', '；', '，']));
        items.filter(|item| names.iter().any(|name| name == item.trim())).count()
    };
    if uses(Choice::text) > uses(by_title) { Choice::text } else { by_title }
}
