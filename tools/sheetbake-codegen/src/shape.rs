//! Settles every Rust name and type before any code is written.

use std::rc::Rc;

use proc_macro2::Ident;
use sheetbake_model::{
    Blank, Choices, Field, IntegerType, Kind, NumberType, Record, Schema, SchemaError, Type,
    TypeName,
};
use sheetbake_types::{Message, message};

use crate::names;

/// Names that the generated file uses for itself.
const RESERVED: &[&str] = &["Id", "List", "Row", "Table", "Text", "Option", "Some", "None"];

#[derive(Clone)]
pub(crate) enum Shape<'a> {
    Text,
    Boolean,
    Integer(IntegerType),
    Number(NumberType),
    Enum(Rc<Enum<'a>>),
    Struct(Rc<Struct<'a>>),
    List(Box<Shape<'a>>),
    Optional(Box<Shape<'a>>),
    Id { row: RustName, key: Box<Shape<'a>> },
}

#[derive(Clone)]
pub(crate) struct RustName {
    pub path: syn::Path,
    pub text: String,
    /// False for an `x-rust-type`.
    pub is_ours: bool,
}

pub(crate) struct Enum<'a> {
    pub name: RustName,
    pub choices: &'a Choices,
    pub variants: Vec<Ident>,
}

pub(crate) struct Struct<'a> {
    pub name: RustName,
    pub record: &'a Record,
    pub members: Vec<Member<'a>>,
}

pub(crate) struct Member<'a> {
    pub field: &'a Field,
    pub name: Ident,
    pub shape: Shape<'a>,
}

pub(crate) struct TableShape<'a> {
    pub schema: &'a Schema,
    pub constant: Ident,
    pub row: Rc<Struct<'a>>,
}

impl TableShape<'_> {
    pub fn key(&self) -> Option<&Member<'_>> {
        self.row.members.iter().find(|member| Some(&member.field.name) == self.schema.key.first())
    }
}

pub(crate) struct Shapes<'a> {
    schemas: &'a [Schema],
    pub tables: Vec<TableShape<'a>>,
    pub enums: Vec<Rc<Enum<'a>>>,
    pub structs: Vec<Rc<Struct<'a>>>,
}

impl<'a> Shapes<'a> {
    pub fn of(schemas: &'a [Schema]) -> Result<Self, Vec<SchemaError>> {
        let mut shapes =
            Self { schemas, tables: Vec::new(), enums: Vec::new(), structs: Vec::new() };
        let mut faults = Vec::new();
        for schema in schemas {
            if let Err(message) = shapes.add_table(schema) {
                faults.push(SchemaError::new(&schema.name, "", message));
            }
        }
        if faults.is_empty() { Ok(shapes) } else { Err(faults) }
    }

    fn add_table(&mut self, schema: &'a Schema) -> Result<(), Message> {
        let constant = names::constant(&schema.name);
        if let Some(other) = self.tables.iter().find(|table| table.constant == constant) {
            return Err(collision(&other.schema.name, &schema.name, &constant));
        }
        let name = row_name(schema)?;
        let mut members = self.members(&schema.row, &schema.name)?;
        let key = members.iter_mut().find(|member| Some(&member.field.name) == schema.key.first());
        if let Some(key) = key.filter(|key| matches!(key.shape, Shape::Text | Shape::Integer(_))) {
            key.shape = Shape::Id { row: name.clone(), key: Box::new(key.shape.clone()) };
        }
        self.claim(&name)?;
        let row = Rc::new(Struct { name, record: &schema.row, members });
        self.structs.push(Rc::clone(&row));
        self.tables.push(TableShape { schema, constant, row });
        Ok(())
    }

    fn members(&mut self, record: &'a Record, owner: &str) -> Result<Vec<Member<'a>>, Message> {
        let mut members: Vec<Member> = Vec::new();
        for field in &record.fields {
            let name = names::field(&field.name);
            if let Some(other) = members.iter().find(|member| member.name == name) {
                return Err(collision(&other.field.name, &field.name, &name));
            }
            let mut shape = self.shape(&field.holds, &place_of(owner, field))?;
            let is_list = matches!(shape, Shape::List(_));
            if field.is_nullable || (field.blank == Blank::LeftOut && !is_list) {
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
                None => return self.own_shape(&key.holds, &place_of(&owner.name, key)),
            }
        }
        let name = &table.name;
        Err(message!(
            "the key of \"{name}\" refers, through `x-ref`, back to itself",
            "「{name}」的主鍵經由 `x-ref` 繞回了自己"
        ))
    }

    fn own_shape(&mut self, holds: &'a Type, place: &str) -> Result<Shape<'a>, Message> {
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
            Kind::Map(_) | Kind::Union(_) => {
                return Err(message!(
                    "no Rust is generated for this shape",
                    "這種形狀無法產生 Rust"
                ));
            }
        })
    }

    fn enum_of(&mut self, choices: &'a Choices, place: &str) -> Result<Rc<Enum<'a>>, Message> {
        let name = rust_name(&choices.name, place)?;
        let is_same = |known: &&Rc<Enum>| known.name.text == name.text && known.choices == choices;
        if let Some(known) = self.enums.iter().find(is_same) {
            return Ok(Rc::clone(known));
        }
        let mut variants: Vec<Ident> = Vec::new();
        for choice in &choices.all {
            let variant = names::type_or_variant(&choice.text());
            if let Some(other) = variants.iter().position(|known| *known == variant) {
                return Err(collision(&choices.all[other].text(), &choice.text(), &variant));
            }
            variants.push(variant);
        }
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

    fn claim(&self, name: &RustName) -> Result<(), Message> {
        let enums = self.enums.iter().map(|known| &known.name);
        let mut taken = enums.chain(self.structs.iter().map(|known| &known.name));
        let text = &name.text;
        if name.is_ours && taken.any(|known| known.text == *text) {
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

fn row_name(schema: &Schema) -> Result<RustName, Message> {
    rust_name(&schema.row.name, &format!("{} row", schema.name))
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

fn collision(first: &str, second: &str, rust: &Ident) -> Message {
    message!(
        "the names {first:?} and {second:?} collide: both would be `{rust}` in Rust; rename one",
        "名稱 {first:?} 與 {second:?} 衝突：在 Rust 中都會是 `{rust}`；請更改其中一個"
    )
}
