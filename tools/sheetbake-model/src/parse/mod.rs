//! JSON Schema to model.

mod choices;
mod defaults;
mod keywords;
mod limits;
mod refusals;

use std::collections::HashSet;

use serde_json::Value;
use sheetbake_types::{Message, message};

use self::{
    choices::take_choices,
    defaults::check_default,
    keywords::{Keywords, encode_references},
    limits::check_limits,
    refusals::{not_a_row, not_json, too_deep, too_wide, unsupported},
};
use crate::{Blank, Field, IntegerType, Kind, NumberType, Record, Schema, SchemaError, Type};

/// How deeply a schema may nest.
const MAX_DEPTH: usize = 32;
/// The width of a sheet. It also stops references that multiply a small file into a huge table.
const MAX_FIELDS: usize = 16_384;
const MAX_HEADER_ROWS: u64 = 100;

/// Formats of text that jsonschema checks.
const TEXT_FORMATS: &[&str] =
    &["email", "hostname", "ipv4", "ipv6", "uri", "uri-reference", "uuid", "regex", "duration"];

impl Schema {
    /// Reads the text of a table's row schema.
    pub fn parse(name: &str, text: &str) -> Result<Self, Vec<SchemaError>> {
        let mut json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| vec![SchemaError::new(name, "", not_json(&error))])?;
        encode_references(&mut json);
        // With local references only, `$id` means nothing, and people write any text in it.
        json.as_object_mut().map(|keywords| keywords.shift_remove("$id"));
        Self::new(name, json)
    }

    /// Reads a table's row schema, or lists everything in it that cannot be honoured.
    pub fn new(name: &str, json: Value) -> Result<Self, Vec<SchemaError>> {
        let mut parser =
            Parser { table: name, root: &json, path: Vec::new(), fields: 0, errors: Vec::new() };
        let schema = parser.schema().map_err(|message| parser.report(message));
        match schema {
            Ok(schema) if parser.errors.is_empty() => Ok(schema),
            _ => Err(parser.errors),
        }
    }
}

struct Parser<'a> {
    table: &'a str,
    root: &'a Value,
    path: Vec<&'a str>,
    fields: usize,
    errors: Vec<SchemaError>,
}

/// How far down a node lies, and whether a notation fills it instead of cells.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    in_notation: bool,
}

impl<'a> Parser<'a> {
    fn report(&mut self, message: Message) {
        // A limit is passed at many places at once, and is worth saying only once.
        let is_limit = message == too_deep() || message == too_wide();
        if !is_limit || self.errors.iter().all(|error| error.message != message) {
            self.errors.push(SchemaError::new(self.table, &self.path.join("."), message));
        }
    }

    fn schema(&mut self) -> Result<Schema, Message> {
        let mut keywords = Keywords::gather(self.root, self.root)?;
        if keywords.peek("type").is_some_and(|name| name == "array") {
            return Err(not_a_row());
        }
        let title = keywords.take_text("title")?;
        let help = keywords.take_help()?;
        let key = keywords.take_text("x-key")?;
        let header_rows = keywords.take_as("x-header-rows", "2", |rows| {
            u32::try_from(rows.as_u64().filter(|rows| (1..=MAX_HEADER_ROWS).contains(rows))?).ok()
        })?;
        let mut row = match self.holds(keywords, Nesting::default())?.0 {
            Type { kind: Kind::Record(row), notation: None, .. } => row,
            _ => return Err(not_a_row()),
        };
        if let Some(key) = key.as_deref().filter(|_| self.errors.is_empty()) {
            require_key(&mut row, key)?;
        }
        let (name, json) = (self.table.to_owned(), self.root.clone());
        let header_rows = header_rows.unwrap_or(1);
        let schema = Schema { name, json, title, help, row, key, header_rows };
        if self.errors.is_empty() {
            schema.check_headers()?;
        }
        Ok(schema)
    }

    /// A node's type, and whether it may be `null`.
    fn holds(&mut self, mut keywords: Keywords<'a>, at: Nesting) -> Result<(Type, bool), Message> {
        if at.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let notation = keywords.take_text("x-cell")?;
        let inside =
            Nesting { depth: at.depth + 1, in_notation: at.in_notation || notation.is_some() };
        let kind = self.kind(&mut keywords, inside)?;
        let reference = if kind.can_refer() { keywords.take_text("x-ref")? } else { None };
        let fields = match &kind {
            Kind::Record(record) => record.fields.iter().map(|field| field.name.as_str()).collect(),
            _ => Vec::new(),
        };
        let is_nullable = keywords.is_nullable;
        let limits = keywords.finish(&fields)?;
        let holds = Type { kind, notation, reference, limits };
        check_limits(&holds).map(|()| (holds, is_nullable))
    }

    fn kind(&mut self, keywords: &mut Keywords<'a>, inside: Nesting) -> Result<Kind, Message> {
        if let Some(choices) = take_choices(keywords)? {
            // Only the choices say whether `null` is one of them.
            keywords.take("type");
            keywords.take("format");
            return Ok(Kind::Choice(choices));
        }
        let type_name = keywords.take_type()?;
        let has = |keyword| keywords.peek(keyword).is_some();
        let Some(type_name) = type_name.or(has("properties").then_some("object")) else {
            let combiner = ["anyOf", "oneOf", "allOf"].into_iter().find(|&keyword| has(keyword));
            return Err(combiner.map_or_else(
                || message!("the keyword `type` is missing", "缺少關鍵字 `type`"),
                unsupported,
            ));
        };
        let format = keywords.take_text("format")?;
        Ok(match (type_name, format.as_deref()) {
            ("string", Some("date")) => Kind::Date,
            ("string", Some("date-time")) => Kind::DateTime,
            // A time has no spaces around it, so `x-verbatim` changes nothing.
            ("string", Some("time")) => {
                keywords.take_as("x-verbatim", "true", Value::as_bool)?;
                Kind::Time
            }
            ("string", format) if format.is_none_or(|format| TEXT_FORMATS.contains(&format)) => {
                match keywords.take_as("x-verbatim", "true", Value::as_bool)? {
                    Some(true) => Kind::VerbatimText,
                    _ => Kind::Text,
                }
            }
            ("integer", format)
                if let Some(integer) = IntegerType::named(format.unwrap_or("int")) =>
            {
                Kind::Integer(integer)
            }
            ("number", Some("float")) => Kind::Number(NumberType::F32),
            ("number", None | Some("double")) => Kind::Number(NumberType::F64),
            ("boolean", None) => Kind::Boolean,
            ("array", None) => Kind::List(Box::new(self.item(keywords, inside)?)),
            ("object", None) => Kind::Record(self.record(keywords, inside)?),
            (_, Some(format)) => return Err(unsupported(&format!("format: {format}"))),
            (_, None) => return Err(unsupported(&format!("type: {type_name}"))),
        })
    }

    fn item(&mut self, list: &mut Keywords<'a>, at: Nesting) -> Result<Type, Message> {
        if list.peek("prefixItems").is_some() {
            return Err(unsupported("prefixItems"));
        }
        let items = list.take("items").ok_or_else(|| {
            message!("a list needs the keyword `items`", "清單需要關鍵字 `items`")
        })?;
        let mut keywords = Keywords::gather(items, self.root)?;
        if keywords.definition.is_some() {
            // A definition has these for the columns that share it. An item has no header or blank.
            keywords.take("default");
            keywords.take("x-aliases");
        }
        let (mut item, is_nullable) = self.holds(keywords, at)?;
        let is_compound = matches!(item.kind, Kind::List(_) | Kind::Record(_));
        if is_nullable || (is_compound && !at.in_notation && item.notation.is_none()) {
            return Err(message!(
                "`items` must be text, numbers, dates, booleans or choices, or have an `x-cell`; \
                 put anything larger in a table of its own",
                "`items` 只能是文字、數字、日期、是非或選項，或是帶有 `x-cell`；更複雜的內容請另建資料表"
            ));
        }
        // On a list, `x-ref` can only mean its items.
        if item.kind.can_refer() && item.reference.is_none() {
            item.reference = list.take_text("x-ref")?;
        }
        Ok(item)
    }

    fn record(&mut self, keywords: &mut Keywords<'a>, at: Nesting) -> Result<Record, Message> {
        let parts = keywords.take_each("properties", "{\"id\": {…}}", Value::as_object)?;
        // Columns beside a `$ref` extend its columns, and so make a type of their own.
        let is_extended = parts.len() > 1;
        keywords.definition.take_if(|_| is_extended);
        let name = keywords.take_type_name()?;
        let required = keywords.take_names("required")?;
        let is_closed = match keywords.take("additionalProperties") {
            None | Some(Value::Bool(true)) => false,
            Some(Value::Bool(false)) if !is_extended => true,
            Some(_) => return Err(unsupported("additionalProperties")),
        };
        let properties: Vec<_> = parts.into_iter().flatten().collect();
        if properties.is_empty() {
            let instead = ["allOf", "anyOf", "oneOf", "patternProperties"];
            return Err(instead
                .into_iter()
                .find(|name| keywords.peek(name).is_some())
                .map_or_else(
                    || message!("`properties` lists no columns", "`properties` 沒有列出任何欄位"),
                    unsupported,
                ));
        }
        let mut names = HashSet::new();
        for (twice, _) in properties.iter().filter(|(name, _)| !names.insert(*name)) {
            self.report(message!(
                "`{twice}` is under `properties` both here and in the `$ref`; keep one",
                "`{twice}` 同時出現在這裡與 `$ref` 的 `properties`；請只保留一個"
            ));
        }
        for unknown in required.iter().filter(|name| !names.contains(name)) {
            self.report(message!(
                "`required` names `{unknown}`, which is not under `properties`",
                "`required` 提到的 `{unknown}` 不在 `properties` 之中"
            ));
        }
        let mut fields = Vec::new();
        for (name, node) in properties {
            self.fields += 1;
            if self.fields > MAX_FIELDS {
                return Err(too_wide());
            }
            self.path.push(name);
            match self.field(name, node, required.contains(name), at) {
                Ok(field) => fields.push(field),
                Err(message) => self.report(message),
            }
            self.path.pop();
        }
        Ok(Record { name, fields, is_closed })
    }

    fn field(
        &mut self,
        name: &str,
        node: &'a Value,
        is_required: bool,
        at: Nesting,
    ) -> Result<Field, Message> {
        let mut keywords = Keywords::gather(node, self.root)?;
        let title = keywords.take_text("title")?;
        let aliases = keywords.take_names("x-aliases")?;
        let help = keywords.take_help()?;
        let default = keywords.take("default").filter(|default| !default.is_null());
        let (holds, is_nullable) = self.holds(keywords, at)?;
        if let Some(default) = default.filter(|_| self.errors.is_empty()) {
            check_default(default, &holds)?;
        }
        let blank = match default {
            Some(default) => Blank::Default(default.clone()),
            None if is_required && is_nullable => Blank::Default(Value::Null),
            None if is_required => Blank::Refused,
            None => Blank::LeftOut,
        };
        Ok(Field { name: name.to_owned(), title, aliases, help, blank, is_nullable, holds })
    }
}

/// Every row needs its key, whether or not `required` says so.
fn require_key(row: &mut Record, key: &str) -> Result<(), Message> {
    let field = row.fields.iter_mut().find(|field| field.name == key).ok_or_else(|| {
        message!(
            "`x-key` names `{key}`, which is not under `properties`",
            "`x-key` 提到的 `{key}` 不在 `properties` 之中"
        )
    })?;
    let is_scalar = matches!(
        field.holds.kind,
        Kind::Text
            | Kind::VerbatimText
            | Kind::Date
            | Kind::Time
            | Kind::Integer(_)
            | Kind::Choice(_)
    );
    if is_scalar && !field.is_nullable {
        field.blank = Blank::Refused;
        return Ok(());
    }
    Err(message!(
        "`x-key` names `{key}`, but a key must be text, a whole number or a choice",
        "`x-key` 提到的 `{key}` 必須是文字、整數或選項"
    ))
}
