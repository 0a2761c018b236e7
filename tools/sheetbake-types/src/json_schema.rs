//! How the types appear in a row's JSON Schema.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Id, List, Row, Table, Text};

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
        if let Some(column) = T::KEY_COLUMN {
            schema.insert("x-key".into(), column.trim_start_matches("r#").into());
        }
        schema
    }
}
