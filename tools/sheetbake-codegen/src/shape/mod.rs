//! Every Rust name and type, settled before any code is written.

mod settle;

use std::rc::Rc;

use proc_macro2::Ident;
use serde_json::Value;
use sheetbake_model::{Blank, Choice, Choices, Field, IntegerType, NumberType, Record, Schema};

#[derive(Clone)]
pub(crate) enum Shape<'a> {
    Text,
    Boolean,
    Integer(IntegerType),
    Number(NumberType),
    Enum(Rc<Enum<'a>>),
    Struct(Rc<Struct<'a>>),
    Union(Rc<Union<'a>>),
    List(Box<Shape<'a>>),
    Map(Box<Shape<'a>>, Box<Shape<'a>>),
    Optional(Box<Shape<'a>>),
    Id { row: RustName, key: Box<Shape<'a>> },
}

impl Shape<'_> {
    pub fn rust_type(&self) -> String {
        match self {
            Self::Text => "Text".into(),
            Self::Boolean => "bool".into(),
            Self::Integer(integer) => integer.rust_name(),
            Self::Number(NumberType::F32) => "f32".into(),
            Self::Number(NumberType::F64) => "f64".into(),
            Self::Enum(shape) => shape.name.text.clone(),
            Self::Struct(shape) => shape.name.text.clone(),
            Self::Union(shape) => shape.name.text.clone(),
            Self::List(item) => format!("List<{}>", item.rust_type()),
            Self::Map(key, value) => {
                format!("::sheetbake_types::Map<{}, {}>", key.rust_type(), value.rust_type())
            }
            Self::Optional(inner) => format!("Option<{}>", inner.rust_type()),
            Self::Id { row, .. } => format!("Id<{}>", row.text),
        }
    }

    /// Whether it can be empty, and so needs no `Option` to be left out.
    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Map(..))
    }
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

pub(crate) struct Union<'a> {
    pub name: RustName,
    pub model: &'a sheetbake_model::Union,
    pub variants: Vec<Variant<'a>>,
}

pub(crate) struct Variant<'a> {
    pub choice: &'a Choice,
    pub name: Ident,
    /// The `x-rust-type` that holds its members, if the variant does not hold them itself.
    pub wrapped: Option<RustName>,
    pub members: Vec<Member<'a>>,
}

pub(crate) struct Member<'a> {
    pub field: &'a Field,
    pub name: Ident,
    pub shape: Shape<'a>,
}

impl Member<'_> {
    /// Its value in an object, or what stands for it there.
    pub fn value<'v>(&'v self, object: &'v Value) -> &'v Value {
        object.get(&self.field.name).unwrap_or(match &self.field.blank {
            Blank::Default(default) => default,
            _ => &Value::Null,
        })
    }
}

pub(crate) struct TableShape<'a> {
    pub schema: &'a Schema,
    pub constant: Ident,
    pub row: Rc<Struct<'a>>,
    pub lookups: Vec<Lookup>,
}

/// One entry of `x-index`.
pub(crate) struct Lookup {
    pub constant: Ident,
    /// The names of the objects and lists that its field lies in, and then the field's own.
    pub path: Vec<String>,
}

impl<'a> TableShape<'a> {
    /// The members that make up its key.
    pub fn key(&self) -> Vec<&Member<'a>> {
        self.schema.key.iter().filter_map(|name| self.row.member(name)).collect()
    }

    /// The shape of each part of `Row::Key`. A lone `Id` stands for the key within it.
    pub fn key_shapes(&self) -> Vec<&Shape<'a>> {
        match self.key()[..] {
            [Member { shape: Shape::Id { key, .. }, .. }] => vec![key],
            ref parts => parts.iter().map(|part| &part.shape).collect(),
        }
    }
}

impl<'a> Struct<'a> {
    pub fn member(&self, name: &str) -> Option<&Member<'a>> {
        self.members.iter().find(|member| member.field.name == name)
    }
}

pub(crate) struct Shapes<'a> {
    schemas: &'a [Schema],
    pub tables: Vec<TableShape<'a>>,
    pub enums: Vec<Rc<Enum<'a>>>,
    pub structs: Vec<Rc<Struct<'a>>>,
    pub unions: Vec<Rc<Union<'a>>>,
}

impl Shapes<'_> {
    pub fn type_names(&self) -> impl Iterator<Item = &RustName> {
        let variants = self.unions.iter().flat_map(|it| &it.variants);
        (self.enums.iter().map(|it| &it.name))
            .chain(self.structs.iter().map(|it| &it.name))
            .chain(self.unions.iter().map(|it| &it.name))
            .chain(variants.flat_map(|it| &it.wrapped))
    }

    pub fn statics(&self) -> impl Iterator<Item = &Ident> {
        let lookups = self.tables.iter().flat_map(|table| &table.lookups);
        self.tables.iter().map(|table| &table.constant).chain(lookups.map(|it| &it.constant))
    }

    /// Every identifier that comes from a schema.
    pub fn identifiers(&self) -> impl Iterator<Item = &Ident> {
        let variants = || self.unions.iter().flat_map(|it| &it.variants);
        let members = self.structs.iter().flat_map(|it| &it.members);
        (self.type_names().flat_map(|name| &name.path.segments).map(|it| &it.ident))
            .chain(self.statics())
            .chain(self.enums.iter().flat_map(|it| &it.variants))
            .chain(variants().map(|it| &it.name))
            .chain(members.chain(variants().flat_map(|it| &it.members)).map(|it| &it.name))
    }
}
