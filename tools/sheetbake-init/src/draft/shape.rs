//! The types that a cell may be given, as JSON Schema and in words.

use serde_json::{Map, Value, json};
use sheetbake_types::{Message, message};

/// A number has its `format`, if one is stated.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Text,
    Integer(Option<&'static str>),
    Number(Option<&'static str>),
    Boolean,
    Date,
    DateTime,
    Time,
    Choice(Choices),
    /// The least and the most.
    Within(Box<Shape>, [f64; 2]),
    /// A key of the table.
    Key(Box<Shape>, String),
    List(List),
    /// With the mark between its parts, unless it is written as JSON.
    Object(Vec<Piece>, Option<char>),
    /// With the marks after a key and after an entry, unless it is written as JSON.
    Map(Box<Shape>, Option<(char, char)>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    /// With one, tables share the Rust type.
    pub name: Option<String>,
    /// Each value, and its title.
    pub all: Vec<(String, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct List {
    pub item: Box<Shape>,
    /// With none, any of the usual ones.
    pub separator: Option<char>,
    /// Whether blank cells may lie between its items.
    pub has_gaps: bool,
    pub is_in_rows: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub name: String,
    pub shape: Shape,
    pub is_required: bool,
}

impl Shape {
    pub fn list(item: Self, separator: Option<char>) -> Self {
        Self::List(List { item: item.into(), separator, has_gaps: false, is_in_rows: false })
    }

    pub fn is_compound(&self) -> bool {
        matches!(self, Self::List(_) | Self::Object(..) | Self::Map(..))
    }

    pub fn leave_rows(&mut self) {
        if let Self::List(list) = self {
            list.is_in_rows = false;
        }
    }

    /// What other tools make of a blank cell, or of a stated default.
    pub fn default(&self, stated: Option<&str>) -> Option<Value> {
        match self {
            Self::Text => Some(stated.unwrap_or_default().into()),
            Self::Integer(_) => stated.map_or(Some(0), |it| it.parse::<i64>().ok()).map(Into::into),
            Self::Number(_) => stated.map_or(Some(0.0), |it| it.parse().ok()).map(Into::into),
            Self::Boolean => Some(stated.is_some_and(|it| it.eq_ignore_ascii_case("true")).into()),
            _ => None,
        }
    }

    /// Named choices go to `definitions`.
    pub fn schema(&self, definitions: &mut Map<String, Value>) -> Value {
        let formatted = |name, format: Option<&str>| {
            with(json!({ "type": name }), "format", format.map(Into::into))
        };
        match self {
            Self::Text => formatted("string", None),
            Self::Integer(format) => formatted("integer", *format),
            Self::Number(format) => formatted("number", *format),
            Self::Boolean => formatted("boolean", None),
            Self::Date => formatted("string", Some("date")),
            Self::DateTime => formatted("string", Some("date-time")),
            Self::Time => formatted("string", Some("time")),
            Self::Choice(choices) => choices.schema(definitions),
            Self::Within(shape, bounds) => {
                let [least, most] = bounds.map(|it| match it.fract() == 0.0 {
                    true => Some(json!(it as i64)),
                    false => Some(json!(it)),
                });
                with(with(shape.schema(definitions), "minimum", least), "maximum", most)
            }
            Self::Key(shape, table) => with(shape.schema(definitions), "x-ref", Some(json!(table))),
            Self::List(list) => {
                let schema = json!({ "type": "array", "items": list.item.schema(definitions) });
                let schema = with(schema, "x-separator", list.separator.map(|it| json!(it)));
                let schema = with(schema, "x-gaps", list.has_gaps.then_some(json!(true)));
                with(schema, "x-layout", list.is_in_rows.then_some(json!("rows")))
            }
            Self::Object(pieces, mark) => {
                let pattern = mark.map(|it| json!(pattern(pieces, it)));
                let parts = pieces
                    .iter()
                    .map(|it| (&*it.name, it.is_required, it.shape.schema(definitions)));
                object(with(json!({ "type": "object" }), "x-pattern", pattern), parts.collect())
            }
            Self::Map(value, marks) => {
                let schema =
                    json!({ "type": "object", "additionalProperties": value.schema(definitions) });
                let pattern = marks.map(|(it, _)| json!(format!("{{key}}{it}{{value}}")));
                with(with(schema, "x-pattern", pattern), "x-separator", marks.map(|it| json!(it.1)))
            }
        }
    }

    /// What a column of it holds.
    pub fn in_words(&self) -> Message {
        match self {
            Self::Text => message!("text", "文字"),
            Self::Integer(_) => message!("whole numbers", "整數"),
            Self::Number(_) => message!("numbers", "數字"),
            Self::Boolean => message!("yes or no", "是非"),
            Self::Date => message!("dates", "日期"),
            Self::DateTime => message!("dates with times", "日期與時間"),
            Self::Time => message!("times of day", "時間"),
            Self::Choice(_) => message!("choices", "選項"),
            Self::Within(_, [least, most]) => {
                message!("numbers from {least} to {most}", "{least} 到 {most} 的數字")
            }
            Self::Key(_, table) => message!("keys of {table}", "{table} 的主鍵"),
            Self::List(list) => {
                let item = list.item.in_words();
                match list.has_gaps {
                    true => {
                        message!("lists of {item}, with gaps allowed", "{item}的清單（可以有空格）"; item)
                    }
                    false => message!("lists of {item}", "{item}的清單"; item),
                }
            }
            Self::Object(pieces, Some(mark)) => {
                let pattern = pattern(pieces, *mark);
                let key = pieces.iter().find(|it| matches!(it.shape, Self::Key(..)));
                match key.map(|it| it.shape.in_words()) {
                    Some(key) => message!("{pattern} with {key}", "含 {key}的 {pattern} "; key),
                    None => message!("{pattern}", "{pattern} "),
                }
            }
            Self::Object(..) => message!("JSON objects", "JSON 物件"),
            Self::Map(..) => message!("maps", "對照表"),
        }
    }
}

impl Choices {
    fn schema(&self, definitions: &mut Map<String, Value>) -> Value {
        let choice = |(value, title): &(String, Option<String>)| {
            with(json!({ "const": value }), "title", title.as_deref().map(Into::into))
        };
        let schema = match self.all.iter().any(|(_, title)| title.is_some()) {
            true => json!({ "oneOf": Value::from_iter(self.all.iter().map(choice)) }),
            false => json!({ "enum": Value::from_iter(self.all.iter().map(|it| it.0.clone())) }),
        };
        let Some(name) = &self.name else { return schema };
        definitions.insert(name.clone(), schema);
        json!({ "$ref": format!("#/$defs/{name}") })
    }
}

/// Adds a keyword if it has a value.
pub(super) fn with(mut schema: Value, keyword: &str, value: Option<Value>) -> Value {
    if let Some(value) = value {
        schema[keyword] = value;
    }
    schema
}

/// Adds properties, each of which has a name, whether it is required, and a schema.
pub(super) fn object(schema: Value, parts: Vec<(&str, bool, Value)>) -> Value {
    let required = Vec::from_iter(parts.iter().filter(|it| it.1).map(|it| it.0));
    let schema = with(schema, "required", (!required.is_empty()).then(|| json!(required)));
    let properties = parts.into_iter().map(|(name, _, schema)| (name, schema));
    with(schema, "properties", Some(properties.collect()))
}

/// `{a},{b}[,{c}[,{d}]]`
fn pattern(pieces: &[Piece], mark: char) -> String {
    let mut text = String::new();
    for (at, piece) in pieces.iter().enumerate() {
        text.extend((!piece.is_required).then_some('['));
        text.extend((at > 0).then_some(mark));
        text += &format!("{{{}}}", piece.name);
    }
    text + &"]".repeat(pieces.iter().filter(|it| !it.is_required).count())
}
