//! Languages that a project adds to those which its schemas name.

use std::fmt;

use serde_json::{Map, Value, json};
use sheetbake_model::{Kind, Record, Schema, SchemaError, Type};
use sheetbake_spelling::Simplifier;
use sheetbake_types::Finding;

/// A language that has an optional column in every object with `x-languages`, such as `name.ja`.
///
/// ```
/// use sheetbake::{Pipeline, Report, Translation};
/// use sheetbake_types::{Map, Table, Text, row};
///
/// #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
/// #[schemars(extend("x-languages" = "others"))]
/// struct Name {
///     zh: Text,
///     #[serde(flatten)]
///     others: Map<Text, Text>,
/// }
///
/// #[derive(Clone, Copy, serde::Deserialize, schemars::JsonSchema)]
/// struct Item { name: Name }
/// row!(Item in "items");
/// # #[derive(serde::Deserialize, schemars::JsonSchema)]
/// # struct Content { items: Table<Item> }
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("items.csv"), "name.zh,name.ja\n鐵劍,鉄の剣\n")?;
/// let pipeline = Pipeline::<Content>::new("my_game")
///     .translation(Translation::new("ja", "日本語"))
///     .translation(Translation::new("zh-Hans", "简体中文").simplified_from(["zh"], []));
/// let (content, _) = pipeline.load(folder.path(), &mut Report::default()).unwrap();
/// let others = content.items.rows()[0].name.others;
/// assert_eq!([others["ja"], others["zh-Hans"]], ["鉄の剣", "铁剑"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Translation {
    tag: String,
    title: String,
    conversion: Option<(Vec<String>, Simplifier)>,
}

impl Translation {
    /// Its columns end in `tag`, and have the title `title`.
    pub fn new(tag: &str, title: &str) -> Self {
        Self { tag: tag.to_owned(), title: title.to_owned(), conversion: None }
    }

    /// Fills its blank cells from the first of the `sources` that has the text, converted to
    /// Simplified Chinese. A text that this would not change is left out. Each of the `words` is
    /// written as given instead of being converted.
    #[must_use]
    pub fn simplified_from<'a>(
        self,
        sources: impl IntoIterator<Item = &'a str>,
        words: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let sources = sources.into_iter().map(str::to_owned).collect();
        Self { conversion: Some((sources, Simplifier::new(words))), ..self }
    }

    fn convert(&self, texts: &mut Map<String, Value>) {
        let Some((sources, simplifier)) = &self.conversion else { return };
        let source = sources.iter().find_map(|tag| texts.get(tag));
        if let Some(source) = source.filter(|_| !texts.contains_key(&self.tag)) {
            let converted = Some(simplified(source, simplifier)).filter(|it| it != source);
            texts.extend(converted.map(|it| (self.tag.clone(), it)));
        }
    }
}

fn simplified(value: &Value, simplifier: &Simplifier) -> Value {
    match value {
        Value::String(text) => simplifier.convert(text).into(),
        Value::Array(items) => items.iter().map(|item| simplified(item, simplifier)).collect(),
        other => other.clone(),
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Translation").field("tag", &self.tag).finish_non_exhaustive()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Translations(pub Vec<Translation>);

impl Translations {
    /// The schemas that sheets are read by: the declared ones, with the columns of these languages.
    pub fn widen(&self, declared: &[Schema]) -> Result<Vec<Schema>, Vec<SchemaError>> {
        let widen = |schema: &Schema| {
            if self.0.is_empty() || !has_languages(&schema.row) {
                return Ok(schema.clone());
            }
            let mut json = schema.json.clone();
            self.add_columns(&mut json);
            Schema::new(&schema.name, json)
        };
        declared.iter().map(widen).collect()
    }

    fn add_columns(&self, node: &mut Value) {
        match node {
            Value::Object(members) => members.values_mut().for_each(|it| self.add_columns(it)),
            Value::Array(items) => items.iter_mut().for_each(|it| self.add_columns(it)),
            _ => {}
        }
        if !node["x-languages"].is_string() {
            return;
        }
        for Translation { tag, title, conversion } in &self.0 {
            let mut column = node["additionalProperties"].clone();
            column["title"] = json!(title);
            // A translator reads the source while typing. A converted column is mostly blank.
            column["x-beside"] = json!(conversion.is_none());
            column["description"] = json!(match conversion {
                Some(_) => "Leave it blank to have the text converted.\nzh: 留空則自動轉換成簡體。",
                None => "Leave it blank to show the fallback language.\nzh: 留空則顯示備用語言。",
            });
            node["properties"].as_object_mut().map(|columns| columns.entry(tag).or_insert(column));
        }
    }

    /// Whether [`convert`](Self::convert) can change a row of this table.
    pub fn converts(&self, schema: &Schema) -> bool {
        self.0.iter().any(|it| it.conversion.is_some()) && has_languages(&schema.row)
    }

    /// Fills in the converted texts of an object, at any depth.
    pub fn convert(&self, record: &Record, object: &mut Value) {
        let Value::Object(members) = object else { return };
        if record.languages.is_some() {
            self.0.iter().for_each(|translation| translation.convert(members));
        }
        for field in record.fields.iter().filter(|field| field.holds.kind.is_compound()) {
            if let Some(value) = members.get_mut(&field.name) {
                self.convert_within(&field.holds, value);
            }
        }
    }

    fn convert_within(&self, holds: &Type, value: &mut Value) {
        match (&holds.kind, value) {
            (Kind::Record(record), value) => self.convert(record, value),
            (Kind::List(item), Value::Array(items)) => {
                items.iter_mut().for_each(|value| self.convert_within(item, value));
            }
            (Kind::Map(map), Value::Object(entries)) => {
                entries.values_mut().for_each(|value| self.convert_within(&map.value, value));
            }
            (Kind::Union(union), value) => {
                if let Some((_, variant)) = union.variant_of(value) {
                    self.convert(&variant.record, value);
                }
            }
            _ => {}
        }
    }

    /// Whether a finding in converted text only repeats one in the text that it was made from.
    pub fn is_echo(&self, finding: &Finding, all: &[Finding]) -> bool {
        let Some((position, column)) = finding.cell else { return false };
        let (group, tag) = column.split_at(column.rfind('.').map_or(0, |dot| dot + 1));
        let own = self.0.iter().filter(|it| it.tag == tag).filter_map(|it| it.conversion.as_ref());
        own.flat_map(|(sources, _)| sources).any(|source| {
            let column = format!("{group}{source}");
            all.iter().any(|it| {
                (it.table, it.is_warning, it.cell)
                    == (finding.table, finding.is_warning, Some((position, &column)))
            })
        })
    }
}

fn has_languages(row: &Record) -> bool {
    let is_text = |it: &Type| matches!(&it.kind, Kind::Record(it) if it.languages.is_some());
    row.languages.is_some() || row.fields.iter().any(|field| field.holds.any(&is_text))
}
