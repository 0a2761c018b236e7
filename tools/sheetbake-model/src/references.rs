//! Whether the tables' `x-ref`s fit one another.

use sheetbake_types::{Message, message};

use crate::{Kind, Schema, SchemaError, Type, files::add_new};

/// Lists each `x-ref` that names no table, a table with no key, or a key of another type.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::{Schema, check_references};
///
/// let column = json!({ "type": "string", "x-ref": "items" });
/// let schema = Schema::new("heroes", json!({ "properties": { "a": column } })).unwrap();
/// let errors = check_references(&[schema]);
/// assert!(errors[0].to_string().ends_with("\"items\", which has no schema"));
/// ```
pub fn check_references(schemas: &[Schema]) -> Vec<SchemaError> {
    let mut errors = Vec::new();
    for schema in schemas {
        for column in schema.columns() {
            visit(&column.field().holds, false, &mut |holds, target, is_map_key| {
                if let Some(message) = misfit(holds, target, is_map_key, schemas) {
                    let fault = schema.fault(&column.name(), "x-ref", &target.into(), message);
                    add_new(&mut errors, [fault]);
                }
            });
        }
    }
    errors
}

fn visit(holds: &Type, is_in_union: bool, on_reference: &mut impl FnMut(&Type, &str, bool)) {
    holds.reference.iter().for_each(|target| on_reference(holds, target, false));
    match &holds.kind {
        // Within a tagged enum, serde cannot read a map's key as a number.
        Kind::Map(map) if !is_in_union => {
            map.key.reference.iter().for_each(|target| on_reference(&map.key, target, true));
            visit(&map.value, false, on_reference);
        }
        kind => {
            let is_in_union = is_in_union || matches!(kind, Kind::Union(_));
            holds.children().for_each(|child| visit(child, is_in_union, on_reference));
        }
    }
}

fn misfit(holds: &Type, target: &str, is_map_key: bool, schemas: &[Schema]) -> Option<Message> {
    let Some(schema) = schemas.iter().find(|schema| schema.name == target) else {
        return Some(message!(
            "`x-ref` names the table \"{target}\", which has no schema",
            "`x-ref` 提到的資料表「{target}」沒有結構描述"
        ));
    };
    let Some(key) = schema.key_field() else {
        return Some(message!(
            "`x-ref` names the table \"{target}\", which has no `x-key` of one column",
            "`x-ref` 提到的資料表「{target}」沒有單一欄位的 `x-key`"
        ));
    };
    // JSON has only text for a map's key, so there a number is spelt out.
    let is_spelt = is_map_key && matches!(key.holds.kind, Kind::Integer(_));
    (is_numeric(&key.holds) != is_numeric(holds) && !is_spelt).then(|| {
        message!(
            "`x-ref` names the table \"{target}\", whose key has another `type`",
            "`x-ref` 提到的資料表「{target}」，其主鍵的 `type` 與本欄不同"
        )
    })
}

fn is_numeric(holds: &Type) -> bool {
    match &holds.kind {
        Kind::Choice(choices) => choices.all.iter().all(|choice| choice.value.is_number()),
        kind => matches!(kind, Kind::Integer(_)),
    }
}
