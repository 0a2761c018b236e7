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
            visit(&column.field().holds, &mut |holds, target| {
                if let Some(message) = misfit(holds, target, schemas) {
                    let fault = schema.fault(&column.name(), "x-ref", &target.into(), message);
                    add_new(&mut errors, [fault]);
                }
            });
        }
    }
    errors
}

fn visit(holds: &Type, on_reference: &mut impl FnMut(&Type, &str)) {
    holds.reference.iter().for_each(|target| on_reference(holds, target));
    holds.children().for_each(|child| visit(child, on_reference));
}

fn misfit(holds: &Type, target: &str, schemas: &[Schema]) -> Option<Message> {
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
    (is_numeric(&key.holds) != is_numeric(holds)).then(|| {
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
