//! JSON Schema to model.

mod choices;
mod defaults;
mod keywords;
mod limits;
mod patterns;
mod refusals;
mod row;
mod shapes;
mod slips;
mod unions;

use std::collections::HashSet;

use serde_json::Value;
use sheetbake_types::{Message, message};

use self::{
    choices::take_choices,
    defaults::check_default,
    keywords::{Keywords, encode_references},
    limits::check_limits,
    refusals::{not_json, too_deep, too_wide, unsupported},
};
use crate::{
    Blank, Field, IntegerType, Kind, NumberType, Record, Schema, SchemaError, Type,
    workbook::parse_column,
};

/// How deeply a schema may nest.
const MAX_DEPTH: usize = 32;
/// The width of a sheet. It also stops references that multiply a small file into a huge table.
const MAX_FIELDS: usize = 16_384;

/// Formats of text that jsonschema checks.
const TEXT_FORMATS: &[&str] =
    &["email", "hostname", "ipv4", "ipv6", "uri", "uri-reference", "uuid", "regex", "duration"];

impl Schema {
    /// Reads the text of a table's row schema.
    pub fn parse(name: &str, text: &str) -> Result<Self, Vec<SchemaError>> {
        Self::new(name, document(text).map_err(|why| vec![SchemaError::new(name, "", why)])?)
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

/// The JSON of a schema file.
pub(crate) fn document(text: &str) -> Result<Value, Message> {
    let mut json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| not_json(&error))?;
    encode_references(&mut json);
    // References lead only to files, so `$id` means nothing, and people write any text in it.
    json.as_object_mut().map(|keywords| keywords.shift_remove("$id"));
    Ok(json)
}

struct Parser<'a> {
    table: &'a str,
    root: &'a Value,
    path: Vec<&'a str>,
    fields: usize,
    errors: Vec<SchemaError>,
}

impl<'a> Parser<'a> {
    fn report(&mut self, message: Message) {
        // A limit is passed at many places at once, and is worth saying only once.
        let is_limit = message == too_deep() || message == too_wide();
        if !is_limit || self.errors.iter().all(|error| error.message != message) {
            self.errors.push(SchemaError::new(self.table, &self.path.join("."), message));
        }
    }

    /// A node's type, and whether it may be `null`.
    fn holds(&mut self, mut keywords: Keywords<'a>, depth: usize) -> Result<(Type, bool), Message> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let notation = keywords.take_text("x-cell")?;
        let kind = self.kind(&mut keywords, depth + 1)?;
        let reference = if kind.can_refer() { keywords.take_text("x-ref")? } else { None };
        let (mut holds, errors) = (Type { notation, reference, ..Type::of(kind) }, &self.errors);
        // A field that is refused is missing from its object, and a pattern may well name it.
        if let Err(message) = shapes::take_annotations(&mut holds, &mut keywords) {
            return if errors.is_empty() { Err(message) } else { Ok((holds, false)) };
        }
        let fields = match &holds.kind {
            Kind::Record(record) => record.fields.iter().map(|field| field.name.as_str()).collect(),
            _ => Vec::new(),
        };
        let is_nullable = keywords.is_nullable;
        holds.shared = keywords.shared_name();
        holds.limits = keywords.finish(&fields)?;
        check_limits(&holds).map(|()| (holds, is_nullable))
    }

    fn kind(&mut self, keywords: &mut Keywords<'a>, depth: usize) -> Result<Kind, Message> {
        if let Some(choices) = take_choices(keywords)? {
            // Only the choices say whether `null` is one of them.
            keywords.take("type");
            keywords.take("format");
            return Ok(Kind::Choice(choices));
        }
        if let Some(union) = self.take_union(keywords, depth)? {
            return Ok(Kind::Union(Box::new(union)));
        }
        let type_name = keywords.take_type()?;
        let has = |keyword| keywords.peek(keyword).is_some();
        let is_object = has("properties") || has("additionalProperties");
        let Some(type_name) = type_name.or(is_object.then_some("object")) else {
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
            ("array", None) => Kind::List(Box::new(self.item(keywords, depth)?)),
            ("object", None) => match self.take_map(keywords, depth)? {
                Some(map) => Kind::Map(Box::new(map)),
                None => Kind::Record(self.record(keywords, depth)?),
            },
            (_, Some(format)) => return Err(unsupported(&format!("format: {format}"))),
            (_, None) => return Err(unsupported(&format!("type: {type_name}"))),
        })
    }

    fn item(&mut self, list: &mut Keywords<'a>, depth: usize) -> Result<Type, Message> {
        if list.peek("prefixItems").is_some() {
            return Err(unsupported("prefixItems"));
        }
        let items = list.take("items").ok_or_else(|| {
            message!("a list needs the keyword `items`", "清單需要關鍵字 `items`")
        })?;
        let mut item = self.element(items, depth)?;
        // On a list, `x-ref` can only mean its items.
        if item.kind.can_refer() && item.reference.is_none() {
            item.reference = list.take_text("x-ref")?;
        }
        Ok(item)
    }

    /// The type of a list's items, or of a map's values.
    fn element(&mut self, node: &'a Value, depth: usize) -> Result<Type, Message> {
        let mut keywords = Keywords::gather(node, self.root)?;
        if keywords.definition.is_some() {
            // A definition has these for the columns that share it. An item has no header or blank.
            keywords.take("default");
            keywords.take("x-aliases");
            keywords.take("x-blank");
        }
        match self.holds(keywords, depth)? {
            (element, false) => Ok(element),
            (_, true) => Err(message!(
                "the `items` of a list and the values of a map cannot be `null`, as a blank is no item",
                "清單的 `items` 與對照表的值不能是 `null`，因為空白不算一個項目"
            )),
        }
    }

    fn record(&mut self, keywords: &mut Keywords<'a>, depth: usize) -> Result<Record, Message> {
        let parts = keywords.take_each("properties", "{\"id\": {…}}", Value::as_object)?;
        // Columns beside a `$ref` extend its columns, and so make a type of their own.
        let is_extended = parts.len() > 1;
        keywords.definition.take_if(|_| is_extended);
        let name = keywords.take_type_name()?;
        let required = keywords.take_names("required")?;
        let languages = self.take_languages(keywords, &name, depth)?.map(Box::new);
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
            match self.field(name, node, required.contains(name), depth) {
                Ok(field) => fields.push(field),
                Err(message) => self.report(message),
            }
            self.path.pop();
        }
        if self.errors.is_empty() {
            slips::check_peers(&fields)?;
        }
        Ok(Record { name, fields, is_closed, languages })
    }

    fn field(
        &mut self,
        name: &str,
        node: &'a Value,
        is_required: bool,
        depth: usize,
    ) -> Result<Field, Message> {
        let mut keywords = Keywords::gather(node, self.root)?;
        let title = keywords.take_text("title")?;
        let aliases = keywords.take_names("x-aliases")?;
        let help = keywords.take_help()?;
        let groups = keywords.take_one_or_more("x-groups", "[\"server\"]")?;
        let blank_words = keywords.take_one_or_more("x-blank", "[\"null\"]")?;
        let sheet_column = match depth {
            1 => keywords.take_as("x-column", "\"B\"", |it| parse_column(it.as_str()?))?,
            _ => None,
        };
        let is_added_beside = keywords.take_as("x-beside", "true", Value::as_bool)? == Some(true);
        let is_distinct = keywords.take_as("x-distinct", "true", Value::as_bool)?;
        let outliers = keywords.take_as("x-outliers", "true or [\"kind\"]", slips::outliers)?;
        let default = keywords.take("default").filter(|default| !default.is_null());
        let (holds, is_nullable) = self.holds(keywords, depth)?;
        if let Some(default) = default.filter(|_| self.errors.is_empty()) {
            check_default(default, &holds)?;
        }
        let blank = match default {
            Some(default) => Blank::Default(default.clone()),
            None if is_required && is_nullable => Blank::Default(Value::Null),
            None if is_required => Blank::Refused,
            None => Blank::LeftOut,
        };
        slips::checked(Field {
            name: name.to_owned(),
            title,
            aliases,
            help,
            blank,
            is_nullable,
            groups,
            blank_words,
            sheet_column,
            is_added_beside,
            is_distinct,
            outliers,
            holds,
        })
    }
}
