//! A `default` that its column cannot hold is the schema's fault, not a blank cell's.

use serde_json::{Map, Value};
use sheetbake_types::{Message, message};

use crate::{Blank, Field, Kind, NumberType, Record, Type};

pub(super) fn check_default(default: &Value, holds: &Type) -> Result<(), Message> {
    (fits(default, holds) && is_in_bounds(default, holds)).then_some(()).ok_or_else(|| {
        message!(
            "`default` is {default}, which is not a value that this column can hold",
            "`default` 是 {default}，但這一欄不能存放這個值"
        )
    })
}

fn is_in_bounds(value: &Value, holds: &Type) -> bool {
    let Some(number) = value.as_f64() else { return true };
    let bound = |keyword| holds.limits.get(keyword).and_then(Value::as_f64);
    bound("minimum").is_none_or(|least| number >= least)
        && bound("maximum").is_none_or(|most| number <= most)
}

fn fits(value: &Value, holds: &Type) -> bool {
    match (&holds.kind, value) {
        (
            Kind::Text | Kind::VerbatimText | Kind::Date | Kind::DateTime | Kind::Time,
            Value::String(_),
        )
        | (Kind::Boolean, Value::Bool(_))
        | (Kind::Number(NumberType::F64), Value::Number(_)) => true,
        (Kind::Number(NumberType::F32), _) => {
            value.as_f64().is_some_and(|number| number.abs() <= f32::MAX.into())
        }
        (Kind::Integer(integer), _) => integer.of(value).is_some(),
        (Kind::Choice(choices), _) => choices.position(value).is_some(),
        (Kind::List(item), Value::Array(items)) => items.iter().all(|value| fits(value, item)),
        (Kind::Record(record), Value::Object(object)) => fits_record(object, record, None),
        (Kind::Map(map), Value::Object(entries)) => entries
            .iter()
            .all(|(key, value)| fits(&key.as_str().into(), &map.key) && fits(value, &map.value)),
        (Kind::Union(union), Value::Object(object)) => union
            .variant_of(value)
            .is_some_and(|(_, it)| fits_record(object, &it.record, Some(&union.tag.name))),
        _ => false,
    }
}

fn fits_record(object: &Map<String, Value>, record: &Record, tag: Option<&String>) -> bool {
    object.keys().all(|name| record.field(name).is_some() || Some(name) == tag)
        && record.fields.iter().all(|field| fills(object.get(&field.name), field))
}

fn fills(value: Option<&Value>, field: &Field) -> bool {
    match value {
        None => field.blank != Blank::Refused,
        Some(Value::Null) => field.is_nullable,
        Some(value) => fits(value, &field.holds),
    }
}
