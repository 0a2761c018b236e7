//! How the types appear in a row's JSON Schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Id, List, Map, Row, Table, Text};

/// Writes a type's schema in place, so that `$defs` holds only a game's own structs and enums.
macro_rules! inline_schema {
    ($name:literal) => {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            $name.into()
        }
    };
}

impl JsonSchema for Text {
    inline_schema!("Text");

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}

impl<T: JsonSchema> JsonSchema for List<T> {
    inline_schema!("List");

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": generator.subschema_for::<T>() })
    }
}

impl<K: JsonSchema, V: JsonSchema> JsonSchema for Map<K, V> {
    inline_schema!("Map");

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "object",
            "propertyNames": generator.subschema_for::<K>(),
            "additionalProperties": generator.subschema_for::<V>(),
        })
    }
}

impl<T: Row<Key: JsonSchema>> JsonSchema for Id<T> {
    inline_schema!("Id");

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = generator.subschema_for::<T::Key>();
        schema.insert("x-ref".into(), T::TABLE.into());
        schema
    }
}

impl<T: Row + JsonSchema> JsonSchema for Table<T> {
    inline_schema!("Table");

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = List::<T>::json_schema(generator);
        let columns = Vec::from_iter(T::KEY_COLUMNS.iter().map(|it| it.trim_start_matches("r#")));
        match columns[..] {
            [] => None,
            [column] => schema.insert("x-key".into(), column.into()),
            _ => schema.insert("x-key".into(), columns.into()),
        };
        schema
    }
}
