//! From the model's types to Rust's.

use std::rc::Rc;

use proc_macro2::Ident;
use sheetbake_model::{
    Blank, Choice, Choices, Field, Kind, Record, Schema, SchemaError, Type, TypeName,
};
use sheetbake_types::{Message, message};

use super::{Enum, Lookup, Member, RustName, Shape, Shapes, Struct, TableShape, Union, Variant};
use crate::names::{self, collision};

/// Names that the generated file uses for itself.
const RESERVED: &[&str] = &["Id", "List", "Row", "Table", "Text", "Option", "Some", "None"];
/// The longest tuple that the standard library orders.
const MAX_KEY_COLUMNS: usize = 12;

impl<'a> Shapes<'a> {
    pub fn of(schemas: &'a [Schema]) -> Result<Self, Vec<SchemaError>> {
        let (tables, enums, structs, unions) = Default::default();
        let mut shapes = Self { schemas, tables, enums, structs, unions };
        let mut faults = Vec::new();
        for schema in schemas {
            if let Err(message) = shapes.add_table(schema) {
                faults.push(SchemaError::new(&schema.name, "", message));
            }
        }
        for at in 0..shapes.tables.len() {
            if let Err(message) = shapes.add_lookups(at) {
                faults.push(SchemaError::new(&shapes.tables[at].schema.name, "", message));
            }
        }
        if faults.is_empty() { Ok(shapes) } else { Err(faults) }
    }

    fn add_table(&mut self, schema: &'a Schema) -> Result<(), Message> {
        let constant = names::constant(&schema.name);
        if let Some(other) = self.tables.iter().find(|table| table.constant == constant) {
            return Err(collision(&other.schema.name, &schema.name, &constant));
        }
        if schema.key.len() > MAX_KEY_COLUMNS {
            return Err(message!(
                "in Rust, `x-key` can name at most {MAX_KEY_COLUMNS} columns",
                "在 Rust 中，`x-key` 最多只能有 {MAX_KEY_COLUMNS} 個欄位"
            ));
        }
        let name = row_name(schema)?;
        let mut members = self.members(&schema.row, row_place(schema))?;
        let key = members.iter_mut().find(|member| schema.key == [member.field.name.as_str()]);
        if let Some(key) = key.filter(|key| matches!(key.shape, Shape::Text | Shape::Integer(_))) {
            key.shape = Shape::Id { row: name.clone(), key: Box::new(key.shape.clone()) };
        }
        self.claim(&name)?;
        let row = Rc::new(Struct { name, record: &schema.row, members });
        self.structs.push(Rc::clone(&row));
        self.tables.push(TableShape { schema, constant, row, lookups: Vec::new() });
        Ok(())
    }

    fn add_lookups(&mut self, table: usize) -> Result<(), Message> {
        let schema = self.tables[table].schema;
        for name in &schema.indexes {
            let fields = schema.row.path(name).expect("the model has found each of these");
            let path = Vec::from_iter(fields.iter().map(|field| field.name.clone()));
            let constant = names::constant(&format!("{} by {}", schema.name, path.join(" ")));
            if self.statics().any(|known| *known == constant) {
                return Err(message!(
                    "the look-up by `{name}` collides in Rust with another table or look-up: both would be `{constant}`; rename one",
                    "依 `{name}` 的查詢在 Rust 中與另一個資料表或查詢衝突：都會是 `{constant}`；請更改其中一個"
                ));
            }
            self.tables[table].lookups.push(Lookup { constant, path });
        }
        Ok(())
    }

    fn members(&mut self, record: &'a Record, owner: &str) -> Result<Vec<Member<'a>>, Message> {
        let mut members: Vec<Member> = Vec::new();
        for field in record.fields.iter().chain(record.languages.as_deref()) {
            let name = names::field(&field.name);
            if let Some(other) = members.iter().find(|member| member.name == name) {
                return Err(collision(&other.field.name, &field.name, &name));
            }
            let mut shape = self.shape(&field.holds, &place_of(owner, field))?;
            if field.is_nullable || (field.blank == Blank::LeftOut && !shape.is_collection()) {
                shape = Shape::Optional(Box::new(shape));
            }
            members.push(Member { field, name, shape });
        }
        Ok(members)
    }

    /// `place` is the table and column, which name a type that has no name of its own.
    fn shape(&mut self, holds: &'a Type, place: &str) -> Result<Shape<'a>, Message> {
        match self.target(holds) {
            Some(target) => {
                Ok(Shape::Id { row: row_name(target)?, key: Box::new(self.key(target)?) })
            }
            None => self.own_shape(holds, place),
        }
    }

    fn target(&self, holds: &Type) -> Option<&'a Schema> {
        self.schemas.iter().find(|schema| Some(&schema.name) == holds.reference.as_ref())
    }

    /// A table's key type. A key that refers to another table has that table's.
    fn key(&mut self, table: &'a Schema) -> Result<Shape<'a>, Message> {
        let mut owner = table;
        for _ in self.schemas {
            let Some(key) = owner.key_field() else { break };
            match self.target(&key.holds).filter(|target| target.name != owner.name) {
                Some(target) => owner = target,
                None => return self.own_shape(&key.holds, &place_of(row_place(owner), key)),
            }
        }
        let name = &table.name;
        Err(message!(
            "the key of \"{name}\" refers, through `x-ref`, back to itself",
            "「{name}」的主鍵經由 `x-ref` 繞回了自己"
        ))
    }

    fn own_shape(&mut self, holds: &'a Type, place: &str) -> Result<Shape<'a>, Message> {
        // What stands within a shared definition is one type for all the tables that use it.
        let place = holds.shared.as_deref().unwrap_or(place);
        Ok(match &holds.kind {
            Kind::Text | Kind::VerbatimText | Kind::Date | Kind::DateTime | Kind::Time => {
                Shape::Text
            }
            Kind::Integer(integer) => Shape::Integer(*integer),
            Kind::Number(number) => Shape::Number(*number),
            Kind::Boolean => Shape::Boolean,
            Kind::List(item) => Shape::List(Box::new(self.shape(item, place)?)),
            Kind::Choice(choices) => Shape::Enum(self.enum_of(choices, place)?),
            Kind::Record(record) => Shape::Struct(self.struct_of(record, place)?),
            Kind::Union(union) => Shape::Union(self.union_of(union, place)?),
            Kind::Map(map) => Shape::Map(
                Box::new(self.shape(&map.key, &format!("{place} key"))?),
                Box::new(self.shape(&map.value, place)?),
            ),
        })
    }

    fn enum_of(&mut self, choices: &'a Choices, place: &str) -> Result<Rc<Enum<'a>>, Message> {
        let name = rust_name(&choices.name, place)?;
        let is_same = |known: &&Rc<Enum>| known.name.text == name.text && known.choices == choices;
        if let Some(known) = self.enums.iter().find(is_same) {
            return Ok(Rc::clone(known));
        }
        let variants = variant_names(choices.all.iter())?;
        self.claim(&name)?;
        let shape = Rc::new(Enum { name, choices, variants });
        self.enums.push(Rc::clone(&shape));
        Ok(shape)
    }

    fn struct_of(&mut self, record: &'a Record, place: &str) -> Result<Rc<Struct<'a>>, Message> {
        let name = rust_name(&record.name, place)?;
        let is_same = |known: &&Rc<Struct>| known.name.text == name.text && known.record == record;
        if let Some(known) = self.structs.iter().find(is_same) {
            return Ok(Rc::clone(known));
        }
        let members = self.members(record, place)?;
        self.claim(&name)?;
        let shape = Rc::new(Struct { name, record, members });
        self.structs.push(Rc::clone(&shape));
        Ok(shape)
    }

    fn union_of(
        &mut self,
        model: &'a sheetbake_model::Union,
        place: &str,
    ) -> Result<Rc<Union<'a>>, Message> {
        let name = rust_name(&model.name, place)?;
        let is_same = |known: &&Rc<Union>| known.name.text == name.text && known.model == model;
        if let Some(known) = self.unions.iter().find(is_same) {
            return Ok(Rc::clone(known));
        }
        let names = variant_names(model.tagged().map(|(choice, _)| choice))?;
        let mut variants = Vec::new();
        for ((choice, variant), name) in model.tagged().zip(names) {
            let wrapped = Some(rust_name(&variant.record.name, place)?).filter(|it| !it.is_ours);
            let members = self.members(&variant.record, &format!("{place} {name}"))?;
            variants.push(Variant { choice, name, wrapped, members });
        }
        self.claim(&name)?;
        let shape = Rc::new(Union { name, model, variants });
        self.unions.push(Rc::clone(&shape));
        Ok(shape)
    }

    fn claim(&self, name: &RustName) -> Result<(), Message> {
        let text = &name.text;
        if name.is_ours && self.type_names().any(|known| known.text == *text) {
            return Err(message!(
                "two different types collide: both would be `{text}` in Rust; rename a table, \
                 column or definition",
                "有兩個不同的型別在 Rust 中都會叫做 `{text}`；請更改資料表、欄位或定義的名稱"
            ));
        }
        Ok(())
    }
}

/// A column called `row` must not give its type the name of the table's row.
fn place_of(owner: &str, field: &Field) -> String {
    let suffix = if names::field(&field.name) == "row" { " type" } else { "" };
    format!("{owner} {}{suffix}", field.name)
}

fn row_place(schema: &Schema) -> &str {
    schema.shared_row.as_ref().unwrap_or(&schema.name)
}

/// Several tables may have one shared definition as their row, and each needs a type of its own.
fn row_name(schema: &Schema) -> Result<RustName, Message> {
    let name = match &schema.row.name {
        TypeName::Defined(_) if schema.shared_row.is_some() => &TypeName::Anonymous,
        name => name,
    };
    rust_name(name, &format!("{} row", schema.name))
}

fn rust_name(name: &TypeName, place: &str) -> Result<RustName, Message> {
    let ident = match name {
        TypeName::Existing(text) => {
            let path = names::existing_type(text)?;
            let colons = if path.leading_colon.is_some() { "::" } else { "" };
            let parts: Vec<_> = path.segments.iter().map(|part| part.ident.to_string()).collect();
            return Ok(RustName {
                text: colons.to_owned() + &parts.join("::"),
                path,
                is_ours: false,
            });
        }
        TypeName::Defined(defined) => names::type_or_variant(defined),
        TypeName::Anonymous => names::type_or_variant(place),
    };
    let is_reserved = RESERVED.iter().any(|reserved| ident == reserved);
    let ident = if is_reserved { quote::format_ident!("{ident}Type") } else { ident };
    Ok(RustName { text: ident.to_string(), path: ident.into(), is_ours: true })
}

fn variant_names<'c>(choices: impl Iterator<Item = &'c Choice>) -> Result<Vec<Ident>, Message> {
    let mut named: Vec<(String, Ident)> = Vec::new();
    for text in choices.map(Choice::text) {
        let variant = names::type_or_variant(&text);
        if let Some((other, _)) = named.iter().find(|(_, known)| *known == variant) {
            return Err(collision(other, &text, &variant));
        }
        named.push((text, variant));
    }
    Ok(named.into_iter().map(|(_, variant)| variant).collect())
}
