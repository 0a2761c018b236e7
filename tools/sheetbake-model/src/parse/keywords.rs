//! The keywords of one schema node, gathered through `$ref` and the shapes of an optional value.
//!
//! Each keyword is taken out as it is honoured, so whatever is left can be refused by name.

use std::sync::LazyLock;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value};
use sheetbake_types::{Message, message};

use super::{
    MAX_DEPTH,
    limits::is_limit,
    refusals::{malformed, too_deep, unsupported},
};
use crate::{TypeName, files::without_file};

/// Keywords that say nothing about a cell.
const ANNOTATIONS: &[&str] = &[
    "$schema",
    "$id",
    "$comment",
    "$defs",
    "definitions",
    "title",
    "description",
    "examples",
    "deprecated",
    "readOnly",
    "writeOnly",
    // Only `rename`, `retire` and the list of released ids read these two.
    "x-borrows",
    "x-fixed-keys",
];

/// Rules made of further schemas. jsonschema checks them, so they may only restrict values.
const RULES: &[&str] = &["if", "then", "else", "not", "allOf", "anyOf", "oneOf", "contains"];

pub(super) struct Keywords<'a> {
    entries: Vec<(&'a str, &'a Value)>,
    /// The name under `$defs` that a reference led to.
    pub definition: Option<&'a str>,
    pub is_nullable: bool,
}

impl<'a> Keywords<'a> {
    pub fn gather(node: &'a Value, root: &'a Value) -> Result<Self, Message> {
        let mut keywords = Self { entries: Vec::new(), definition: None, is_nullable: false };
        let mut next = Some(node);
        for _ in 0..=MAX_DEPTH {
            let Some(node) = next else { return Ok(keywords) };
            next = keywords.add(node, root)?;
        }
        Err(too_deep())
    }

    /// Adds a node's keywords, and returns the node that it wraps.
    fn add(&mut self, node: &'a Value, root: &'a Value) -> Result<Option<&'a Value>, Message> {
        let Some(object) = node.as_object() else {
            return Err(message!(
                "a schema must be an object with a `type`, not {node}",
                "結構描述必須是帶有 `type` 的物件，而不是 {node}"
            ));
        };
        let mut wrapped = None;
        for (name, value) in object {
            let inner = match (name.as_str(), value.as_array().map(Vec::as_slice)) {
                _ if wrapped.is_some() && name != "$ref" => None,
                ("$ref", _) => Some(self.resolve(value, root)?),
                ("allOf", Some([only])) if only.get("$ref").is_some() => Some(only),
                ("anyOf" | "oneOf", Some([some, none] | [none, some]))
                    if is_null(none) && some.get("const").is_none() =>
                {
                    self.is_nullable = true;
                    Some(some)
                }
                _ => None,
            };
            match inner {
                Some(_) if wrapped.is_some() => return Err(unsupported(name)),
                Some(_) => wrapped = inner,
                None => self.entries.push((name, value)),
            }
        }
        Ok(wrapped)
    }

    fn resolve(&mut self, reference: &'a Value, root: &'a Value) -> Result<&'a Value, Message> {
        let pointer = reference.as_str().and_then(|text| text.strip_prefix('#'));
        let target = pointer.and_then(|pointer| root.pointer(&percent_decoded(pointer)));
        self.definition = pointer.and_then(|pointer| {
            pointer.strip_prefix("/$defs/").or_else(|| pointer.strip_prefix("/definitions/"))
        });
        target.ok_or_else(|| {
            let reference = percent_decoded(&reference.to_string());
            message!(
                "`$ref` {reference} names nothing in this file; use \"#/$defs/Name\"",
                "`$ref` {reference} 在這個檔案裡找不到；請寫成 \"#/$defs/名稱\""
            )
        })
    }

    pub fn peek(&self, name: &str) -> Option<&'a Value> {
        self.entries.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }

    /// Takes a keyword out. Where a reference and its target both have it, the reference's stands.
    pub fn take(&mut self, name: &str) -> Option<&'a Value> {
        let value = self.peek(name);
        self.entries.retain(|(key, _)| *key != name);
        value
    }

    /// Takes out a keyword of both a reference and its target, the target's first.
    pub fn take_each<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Vec<T>, Message> {
        let taken: Vec<_> = self.entries.extract_if(.., |(key, _)| *key == name).collect();
        let read = |(_, value)| read(value).ok_or_else(|| malformed(name, value, example));
        taken.into_iter().rev().map(read).collect()
    }

    /// Takes out a keyword whose value must have the form that `example` shows.
    pub fn take_as<T>(
        &mut self,
        name: &str,
        example: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Message> {
        let Some(value) = self.take(name) else { return Ok(None) };
        read(value).map(Some).ok_or_else(|| malformed(name, value, example))
    }

    pub fn take_text(&mut self, name: &str) -> Result<Option<String>, Message> {
        self.take_as(name, "\"text\"", |value| value.as_str().map(str::to_owned))
    }

    pub fn take_names(&mut self, name: &str) -> Result<Vec<String>, Message> {
        let names = |value: &Value| {
            value.as_array()?.iter().map(|item| item.as_str().map(str::to_owned)).collect()
        };
        let lists: Vec<Vec<String>> = self.take_each(name, "[\"one\", \"two\"]", names)?;
        Ok(lists.concat())
    }

    /// Takes out one text, or a list of them.
    pub fn take_one_or_more(&mut self, name: &str, example: &str) -> Result<Vec<String>, Message> {
        let texts = |value: &Value| {
            let all = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            all.iter().map(|it| it.as_str().map(str::to_owned)).collect()
        };
        Ok(self.take_as(name, example, texts)?.unwrap_or_default())
    }

    /// The names of properties are text, so their schema need not say so.
    pub fn assume_text(&mut self) {
        static TEXT: LazyLock<Value> = LazyLock::new(|| "string".into());
        self.entries.push(("type", &TEXT));
    }

    /// Takes `description`. A line that starts with `zh:` begins its Chinese wording.
    pub fn take_help(&mut self) -> Result<Option<Message>, Message> {
        Ok(self.take_text("description")?.map(|description| {
            let lines: Vec<&str> = description.lines().map(str::trim).collect();
            let split = lines.iter().position(|line| line.starts_with("zh:"));
            let (english, chinese) = lines.split_at(split.unwrap_or(lines.len()));
            let english = english.join(" ").trim().to_owned();
            match chinese.concat().strip_prefix("zh:").map(str::trim) {
                Some(chinese) if english.is_empty() => Message::new(chinese, chinese),
                Some(chinese) => Message::new(english, chinese),
                None => Message::new(&english, &english),
            }
        }))
    }

    /// Takes `type`, noting whether it allows `null`.
    pub fn take_type(&mut self) -> Result<Option<&'a str>, Message> {
        let Some(declared) = self.take("type") else { return Ok(None) };
        let name = match declared.as_array().map(Vec::as_slice) {
            None => declared,
            Some([only]) => only,
            Some([some, none] | [none, some]) if none == "null" => {
                self.is_nullable = true;
                some
            }
            Some(_) => declared,
        };
        name.as_str().map(Some).ok_or_else(|| unsupported(&format!("type: {declared}")))
    }

    pub fn take_type_name(&mut self) -> Result<TypeName, Message> {
        Ok(match (self.take_text("x-rust-type")?, self.definition) {
            (Some(path), _) => TypeName::Existing(path),
            (None, Some(name)) => TypeName::Defined(percent_decoded(without_file(name))),
            (None, None) => TypeName::Anonymous,
        })
    }

    /// The name of the definition that a reference led to, if that stands in a shared file.
    pub fn shared_name(&self) -> Option<String> {
        self.definition.filter(|it| without_file(it) != *it).map(without_file).map(percent_decoded)
    }

    /// Returns the limits, and refuses whatever else nothing has taken.
    pub fn finish(self, fields: &[&str]) -> Result<Map<String, Value>, Message> {
        let mut limits = Map::new();
        for (name, value) in self.entries {
            if is_limit(name) {
                limits.entry(name).or_insert_with(|| value.clone());
            } else if RULES.contains(&name) {
                check_rule(name, value, Some(fields))?;
            } else if !ANNOTATIONS.contains(&name) {
                return Err(unsupported(name));
            }
        }
        Ok(limits)
    }
}

/// A rule can restrict the columns that exist. It cannot add one, or change how one is read.
fn check_rule(keyword: &str, rule: &Value, fields: Option<&[&str]>) -> Result<(), Message> {
    let object = match rule {
        Value::Array(rules) => {
            return rules.iter().try_for_each(|rule| check_rule(keyword, rule, fields));
        }
        Value::Object(object) => object,
        _ => return Ok(()),
    };
    for (name, value) in object {
        match name.as_str() {
            "properties" => {
                for (field, rule) in value.as_object().into_iter().flatten() {
                    if fields.is_some_and(|fields| !fields.contains(&field.as_str())) {
                        return Err(message!(
                            "`{keyword}` cannot add the column `{field}`; list it under `properties`",
                            "`{keyword}` 不能新增欄位 `{field}`；請把它列在 `properties` 之下"
                        ));
                    }
                    check_rule(keyword, rule, None)?;
                }
            }
            "items" => check_rule(keyword, value, None)?,
            "type" | "const" | "enum" | "required" => {}
            name if RULES.contains(&name) => check_rule(name, value, fields)?,
            name if is_limit(name) || ANNOTATIONS.contains(&name) => {}
            _ => {
                return Err(message!(
                    "`{name}` is not supported inside `{keyword}`",
                    "`{keyword}` 之內不支援 `{name}`"
                ));
            }
        }
    }
    Ok(())
}

pub(super) fn is_null(node: &Value) -> bool {
    node.get("type").is_some_and(|name| name == "null")
        || node.get("const").is_some_and(Value::is_null)
}

/// People write `#/$defs/陣營` as it reads, while a validator wants a URI.
pub(super) fn encode_references(node: &mut Value) {
    const NOT_IN_URI: &AsciiSet = &CONTROLS.add(b' ');
    if let Some(Value::String(reference)) = node.get_mut("$ref") {
        *reference = utf8_percent_encode(reference, NOT_IN_URI).to_string();
    }
    match node {
        Value::Object(members) => members.values_mut().for_each(encode_references),
        Value::Array(items) => items.iter_mut().for_each(encode_references),
        _ => {}
    }
}

fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
