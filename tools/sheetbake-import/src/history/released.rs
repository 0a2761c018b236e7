//! The file that lists the ids of the last release.

use std::{collections::BTreeMap, fs, io, path::Path};

use serde_json::{Value, json};
use sheetbake_types::message;

use super::{Details, IdChange, RELEASED_IDS_FILE};
use crate::{Code, Diagnostic, Place};

#[derive(Clone, Debug, Default)]
pub(super) struct Released {
    /// Those that the release knew of.
    pub changes: Vec<Value>,
    /// Each table's keys, in the order of its rows.
    tables: BTreeMap<String, Vec<(String, Details)>>,
}

impl Released {
    pub fn new(changes: &[IdChange], tables: BTreeMap<String, Vec<(String, Details)>>) -> Self {
        Self { changes: changes.iter().map(entry).collect(), tables }
    }

    pub fn read(path: &Path) -> Result<Self, Box<Diagnostic>> {
        let parsed = match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            text => text.ok().and_then(|text| Self::parse(&text)),
        };
        parsed.ok_or_else(|| {
            let message =
                message!("the list of released ids cannot be read", "無法讀取已發佈代號的清單");
            let help = message!(
                "only `release-ids` writes it; restore it from version control",
                "只有 `release-ids` 會寫入它；請從版本控制還原"
            );
            Diagnostic::error(Code::BadIdHistory, message, Place::file(path)).with_help(help).into()
        })
    }

    fn parse(text: &str) -> Option<Self> {
        let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        let table = |(name, rows): (&String, &Value)| {
            let rows = rows.as_object()?.iter();
            let rows = rows.map(|(key, it)| Some((key.clone(), it.as_object()?.clone())));
            Some((name.clone(), rows.collect::<Option<_>>()?))
        };
        let tables = json["tables"].as_object()?.iter().map(table).collect::<Option<_>>()?;
        Some(Self { changes: json["id_changes"].as_array()?.clone(), tables })
    }

    /// With one row on each line, so that a release can be reviewed.
    pub fn to_json(&self) -> String {
        let lines =
            |all: Vec<String>| Vec::from_iter(all.iter().map(|it| format!("\n{it}"))).join(",");
        let tables = self.tables.iter().map(|(name, rows)| {
            let rows =
                rows.iter().map(|(key, details)| format!("  {}: {}", json!(key), json!(details)));
            format!("{}: {{{}\n}}", json!(name), lines(rows.collect()))
        });
        let changes = lines(self.changes.iter().map(|it| format!("  {it}")).collect());
        format!(
            "{{\"id_changes\": [{changes}\n], \"tables\": {{{}\n}}}}\n",
            lines(tables.collect())
        )
    }

    pub fn rows(&self, table: &str) -> &[(String, Details)] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// A save counts the changes that it knows of, so those that are released must stay in place.
    pub fn check_start_of(&self, all: &[IdChange], path: &Path) -> Result<(), Box<Diagnostic>> {
        let mut present = all.iter().map(entry);
        let Some(lost) = self.changes.iter().find(|it| present.next().as_ref() != Some(it)) else {
            return Ok(());
        };
        let message = message!(
            "the released change {lost} is missing or out of place, so saved games would be misread",
            "已發佈的變更 {lost} 不見了或位置不對，存檔會因此被誤讀"
        );
        let help = message!(
            "this file must start with the changes that {RELEASED_IDS_FILE} lists, in their order; put later ones below them",
            "這個檔案的開頭必須是 {RELEASED_IDS_FILE} 所列的變更，順序相同；較新的變更請放在它們之後"
        );
        Err(Diagnostic::error(Code::BadIdHistory, message, Place::file(path))
            .with_help(help)
            .into())
    }
}

fn entry(change: &IdChange) -> Value {
    json!([change.table, change.id, change.new_id])
}
