//! Narrows valid tables to what one group's build has, such as the server's.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;
use sheetbake_model::{Column, Kind, Schema, SchemaError, Type, text_of, workbook::loosely};
use sheetbake_spelling::nearest;
use sheetbake_types::message;

use crate::{
    Code, Diagnostic, ImportedTable, diagnostic::Fault, names::shortened, references::MentionFaults,
};

const TAG_SEPARATORS: [char; 10] = [',', '，', '、', ';', '；', '/', '／', '|', '｜', '\n'];

/// Takes out the tables, columns and rows that are not of one group.
///
/// ```
/// use sheetbake_import::{Group, Importer, Notations};
///
/// let text = r#"{ "properties": { "id": { "type": "string" },
///     "drop": { "type": "string", "x-groups": "server" } } }"#;
/// let schemas = [sheetbake_model::Schema::parse("foes", text).unwrap()];
/// let folder = tempfile::tempdir().unwrap();
/// std::fs::write(folder.path().join("foes.csv"), "id,drop\nbandit,axe\n").unwrap();
/// let import = Importer::new(&Notations::default()).folder(folder.path(), &schemas).unwrap();
///
/// let narrowed = [schemas[0].for_group("client").unwrap()];
/// let mut client = Group::new("client", &schemas, &narrowed);
/// let tables = client.narrow(&import.tables, &mut Vec::new()).unwrap();
/// assert!(!tables[0].snapshot().json().contains("axe"));
/// ```
pub struct Group<'a> {
    name: &'a str,
    refused: Vec<SchemaError>,
    shares: Vec<Share<'a>>,
}

/// What the group has of one table.
struct Share<'a> {
    whole: &'a Schema,
    /// `None` if it has nothing.
    narrowed: Option<&'a Schema>,
    /// That of the table from which `rows` were taken.
    revision: Option<u64>,
    rows: Rows,
}

#[derive(Default)]
struct Rows {
    kept: ImportedTable,
    /// Every group that the table names, in its schema or its rows.
    groups: BTreeSet<String>,
    /// The keys of the rows that are left out.
    left_out: HashSet<String>,
    /// The rows that are left out by freely typed tags, each by its position.
    freely_tagged: Vec<(usize, Vec<String>)>,
    /// The references that are kept, by their table: the position that the row had, and the key.
    references: HashMap<String, HashSet<(usize, String)>>,
}

impl<'a> Group<'a> {
    /// `narrowed` is what [`Schema::for_group`] leaves of `schemas`.
    pub fn new(name: &'a str, schemas: &'a [Schema], narrowed: &'a [Schema]) -> Self {
        let share = |whole: &'a Schema| {
            let narrowed = narrowed.iter().find(|it| it.name == whole.name);
            Share { whole, narrowed, revision: None, rows: Rows::default() }
        };
        let shares = Vec::from_iter(schemas.iter().map(share));
        Self { name, refused: refused_references(&shares, narrowed, name), shares }
    }

    /// One table for each narrowed schema. A reference to a row that is taken out is an error.
    /// Only the tables of a new [revision](ImportedTable::revision) are gone through again.
    pub fn narrow(
        &mut self,
        tables: &[ImportedTable],
        diagnostics: &mut impl Extend<Diagnostic>,
    ) -> Result<Vec<&ImportedTable>, Vec<SchemaError>> {
        let tagged = self.shares.iter().map(|it| it.whole).filter(|it| it.row_groups.is_some());
        let tagged = tagged.map(|schema| schema.name.as_str()).collect();
        for (share, table) in self.shares.iter_mut().zip(tables) {
            if share.revision.replace(table.revision) != Some(table.revision) {
                share.rows = share.rows_of(table, self.name, &tagged);
            }
        }
        let errors =
            Vec::from_iter(self.refused.iter().cloned().chain(misspelt(self.name, &self.shares)));
        if !errors.is_empty() {
            return Err(errors);
        }
        // With a faulty row, positions are off. That row stops the build by itself.
        for (share, table) in self.shares.iter().zip(tables).filter(|(_, it)| it.is_complete) {
            diagnostics.extend(self.broken_references(&share.rows, table));
            diagnostics.extend(self.slips(share, table).into_iter().map(Diagnostic::into_warning));
        }
        Ok(self.shares.iter().filter(|it| it.narrowed.is_some()).map(|it| &it.rows.kept).collect())
    }

    /// A misspelt tag would leave its row out of every build. Each unknown tag is told once.
    fn slips(&self, share: &Share, table: &ImportedTable) -> Vec<Diagnostic> {
        if share.rows.freely_tagged.is_empty() {
            return Vec::new();
        }
        let mut faults = MentionFaults::default();
        let column = share.whole.row_groups.as_deref().unwrap_or_default();
        let named = self.shares.iter().flat_map(|it| it.whole.named_groups());
        let mut known = HashSet::<_>::from_iter(named.map(loosely));
        for (position, tags) in &share.rows.freely_tagged {
            let Some(mention) = table.mention_in(*position, column) else { continue };
            for tag in tags.iter().filter(|it| !it.is_empty()) {
                let is_near = nearest(self.name, [(tag.as_str(), ())]).is_some();
                let is_told = |word: &str| known.contains(&loosely(word));
                if is_told(tag) || tag.split_whitespace().all(is_told) {
                    continue;
                }
                // Every row with a near miss has to be mended, so every one is told.
                known.extend((!is_near).then(|| loosely(tag)));
                faults.push(table, &mention, Code::UnknownChoice, || slip(tag, self.name, is_near));
            }
        }
        faults.into_diagnostics()
    }

    fn broken_references(&self, rows: &Rows, table: &ImportedTable) -> Vec<Diagnostic> {
        let mut faults = MentionFaults::default();
        for (target, references) in &table.references {
            let Some(kept) = rows.references.get(target) else { continue };
            let Some(share) = self.shares.iter().find(|it| it.whole.name == *target) else {
                continue;
            };
            for it in references.iter().filter(|it| share.rows.left_out.contains(&*it.text)) {
                if kept.contains(&(it.position as usize, it.text.to_string())) {
                    faults.push(table, it, Code::DanglingReference, || {
                        row_left_out(&it.text, target, self.name)
                    });
                }
            }
        }
        faults.into_diagnostics()
    }
}

impl Share<'_> {
    /// `tagged` are the tables that may have rows left out.
    fn rows_of(&self, table: &ImportedTable, group: &str, tagged: &HashSet<&str>) -> Rows {
        let (mut rows, mut positions) = (Rows::default(), Vec::new());
        rows.groups.extend(self.whole.named_groups().into_iter().map(str::to_owned));
        let is_tag_column = |it: &Column| Some(it.name()) == self.whole.row_groups;
        let column = self.whole.columns().into_iter().find(is_tag_column);
        let is_typed_freely =
            column.as_ref().is_some_and(|it| it.field().holds.item().kind == Kind::Text);
        for (position, mut row) in table.snapshot.rows().enumerate() {
            let tags = tags(column.as_ref(), &row);
            if !is_in(group, &tags) {
                rows.left_out.extend(self.whole.key_text(&row));
                rows.freely_tagged.extend(is_typed_freely.then(|| (position, tags.clone())));
            } else if let Some(schema) = self.narrowed {
                schema.row.keep_own_fields(&mut row);
                for field in &schema.row.fields {
                    field.holds.visit(&row[&field.name], &mut |holds, value| {
                        if let Some(target) =
                            holds.reference.as_deref().filter(|it| tagged.contains(it))
                        {
                            let kept = rows.references.entry(target.to_owned()).or_default();
                            kept.insert((position, text_of(value)));
                        }
                    });
                }
                rows.kept.snapshot.push(&row);
                positions.push(position);
            }
            rows.groups.extend(tags);
        }
        rows.kept = ImportedTable {
            name: table.name.clone(),
            revision: table.revision,
            columns: table.columns.clone(),
            starts: positions.iter().filter_map(|&it| table.starts.get(it).copied()).collect(),
            comment_rows: table.comment_rows,
            percentages: table.percentages.clone(),
            ..rows.kept
        };
        rows.kept.percentages.keep(&positions);
        rows
    }
}

/// The groups that a row is tagged with.
fn tags(column: Option<&Column>, row: &Value) -> Vec<String> {
    let texts = match column.and_then(|it| it.value(row)) {
        Some(Value::Array(tags)) => tags.iter().map(text_of).collect(),
        tag => Vec::from_iter(tag.map(text_of)),
    };
    // One text may name several, as `client, server` and `client/server` do.
    let tags = texts.iter().flat_map(|text| text.split(TAG_SEPARATORS));
    tags.map(|it| it.trim().to_owned()).collect()
}

fn is_in(group: &str, tags: &[String]) -> bool {
    let is_group = |tag: &str| loosely(tag) == loosely(group);
    let names_it = |tag: &String| is_group(tag) || tag.split_whitespace().any(is_group);
    tags.iter().all(String::is_empty) || tags.iter().any(names_it)
}

/// A group that nothing names is a way to leave out all that is tagged, unless it is a slip.
fn misspelt(group: &str, shares: &[Share]) -> Option<SchemaError> {
    let known = shares.iter().flat_map(|share| {
        share.rows.groups.iter().map(|name| (name.as_str(), (name, &share.whole.name)))
    });
    let (meant, table) = nearest(group, known)?;
    (loosely(meant) != loosely(group)).then(|| {
        let message = message!(
            "nothing is in the group \"{group}\"; did you mean \"{meant}\"?",
            "沒有任何內容屬於群組「{group}」，是不是要寫「{meant}」？"
        );
        SchemaError::new(table, "", message)
    })
}

/// The columns that are kept, and refer to a table that is not.
fn refused_references(shares: &[Share], narrowed: &[Schema], group: &str) -> Vec<SchemaError> {
    let mut errors = Vec::new();
    for target in shares.iter().filter(|it| it.narrowed.is_none()).map(|it| &it.whole.name) {
        let refers = |holds: &Type| holds.reference.as_ref() == Some(target);
        for schema in narrowed {
            for column in schema.columns().iter().filter(|it| it.field().holds.any(&refers)) {
                let message = message!(
                    "it refers to the table {target}, which the group {group} leaves out; give both the same `x-groups`",
                    "它引用了資料表 {target}，但群組 {group} 不含那張表；請讓兩者的 `x-groups` 相同"
                );
                errors.push(SchemaError::new(&schema.name, &column.name(), message));
            }
        }
    }
    errors
}

fn slip(tag: &str, group: &str, is_near: bool) -> Fault {
    let tag = shortened(tag);
    let message = match is_near {
        true => message!(
            "this row is left out, as it is tagged \"{tag}\"; did you mean \"{group}\"?",
            "這一列標的是「{tag}」，所以被略去了；是不是要寫「{group}」？"
        ),
        false => message!(
            "the rows tagged \"{tag}\" are left out of {group}, and no schema has such a group",
            "標為「{tag}」的資料列不在 {group} 之中，而且沒有任何結構描述提到這個群組"
        ),
    };
    Fault::new(Code::UnknownChoice, message).with_help(message!(
        "if it is a group, make this column a list of choices in the schema",
        "如果它確實是群組，請在結構描述把這一欄設成選項的清單"
    ))
}

fn row_left_out(key: &str, table: &str, group: &str) -> Fault {
    let key = shortened(key);
    let message = message!(
        "the group {group} leaves out the row \"{key}\" of the table {table}",
        "群組 {group} 不含資料表 {table} 的「{key}」這一列"
    );
    Fault::new(Code::DanglingReference, message).with_help(message!(
        "add that row to the group, or leave this one out too",
        "請把那一列加入這個群組，或讓這一列也不屬於它"
    ))
}
