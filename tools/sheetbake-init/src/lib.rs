//! Proposes a schema for each table in a folder of spreadsheets.
//!
//! This crate is an internal part of `sheetbake`, which is the one to depend on. Any release may
//! change it.
//!
//! It alone knows how other tools lay out their sheets, and says in a schema what it has found.
//!
//! | Module | Turns | Into |
//! |---|---|---|
//! | `sheets` | sheets of cells | tables of columns, each with what its header states |
//! | `guess` | a table | the strictest schema that its header and cells bear out |
//! | `trial` | those drafts | schemas that a build takes |
//! | `draft` | a draft | JSON, and notes on what was guessed |
#![deny(missing_docs)]

mod draft;
mod guess;
mod sheets;
mod trial;
mod words;

use std::path::Path;

use sheetbake_import::{Code, Diagnostic, ImportedTable, Importer, Place};
use sheetbake_model::{Kind, Schema, SchemaError};
use sheetbake_types::Message;

use crate::{
    draft::Draft,
    guess::{Guesser, Key, Target},
    sheets::{Sheet, is_txt},
    trial::Trial,
};

/// What was found in a folder.
#[derive(Debug, Default)]
pub struct Proposal {
    /// Whether there is a table, or any file that could hold one and is no `.txt`.
    pub has_spreadsheets: bool,
    /// The tables that had no schema.
    pub tables: Vec<ProposedTable>,
    /// The sheets that have cells and are in no table.
    pub passed_over: Vec<PassedOver>,
    /// The cells for whose sake a type is looser, and whatever a build will still tell.
    pub diagnostics: Vec<Diagnostic>,
    /// What a build will refuse in the schemas themselves.
    pub refusals: Vec<SchemaError>,
}

/// A table and its schema.
#[derive(Debug)]
pub struct ProposedTable {
    /// Fit for the name of a file.
    pub name: String,
    /// The text of the schema's file.
    pub schema: String,
    /// Its files and sheets, as `x-source` has them.
    pub sources: Vec<String>,
    /// How many rows a build takes.
    pub rows: usize,
    /// What was found, guessed and passed over.
    pub notes: Vec<Message>,
}

/// A sheet that is in no table.
#[derive(Debug)]
pub struct PassedOver {
    /// Its file and name.
    pub place: Place,
    /// The reason, as the end of a sentence.
    pub why: Message,
}

/// Finds the tables under `root` that none of the `existing` schemas reads, and gives none a
/// name that is `taken`. It writes nothing.
///
/// ```
/// use sheetbake_import::{Importer, Notations};
///
/// let folder = tempfile::tempdir().unwrap();
/// std::fs::write(folder.path().join("heroes.csv"), "id,morale\nliu_bei,80\n").unwrap();
/// let notations = Notations::default();
/// let proposal = sheetbake_init::propose(&Importer::new(&notations), folder.path(), &[], &[]);
/// assert!(proposal.tables[0].schema.contains(r#""morale": { "type": "integer" }"#));
/// ```
pub fn propose(
    importer: &Importer,
    root: &Path,
    existing: &[Schema],
    taken: &[String],
) -> Proposal {
    let (grids, unreadable) = importer.grids(root);
    let sheets: Vec<_> = grids.into_iter().map(|it| Sheet::new(it, root)).collect();
    let (tables, mut passed_over) = sheets::tables(&sheets, existing, taken);
    let keys: Vec<_> = tables.iter().map(Key::of).collect();
    let mut targets = existing_targets(importer, root, existing);
    targets.extend(keys.iter().zip(&tables).filter_map(|(key, table)| key.target(table)));
    let guessers = tables.iter().zip(&keys).map(|(table, key)| Guesser::new(table, key, &targets));
    let guessers: Vec<_> = guessers.collect();
    let mut drafts: Vec<_> = guessers.iter().map(Guesser::draft).collect();
    let outcome = Trial { drafts: &mut drafts, guessers: &guessers, existing }.run(importer, root);
    let (import, refusals) =
        outcome.map_or_else(|it| (Default::default(), it), |it| (it, Vec::new()));

    let mut diagnostics: Vec<_> = drafts.iter().flat_map(Draft::doubts).collect();
    for fault in unreadable.into_iter().filter(|it| !import.diagnostics.contains(it)) {
        // A build reads a text file only for a table's sake, and one that ends in .txt may be anything.
        match fault.code == Code::EmptyFile
            || (is_txt(&fault.place) && fault.code != Code::UnknownEncoding)
        {
            true => passed_over.push(PassedOver { place: fault.place, why: fault.message }),
            false => diagnostics.push(fault),
        }
    }
    let table = |(at, draft): (usize, &Draft)| ProposedTable {
        name: draft.table.name.clone(),
        schema: draft.text(),
        sources: draft.table.parts.iter().map(|it| it.sheet.source().to_string()).collect(),
        rows: import.tables.get(at).map_or(0, |it| it.snapshot().len()),
        notes: draft.notes(import.tables.get(at)),
    };
    let tables = drafts.iter().enumerate().map(table).collect();
    diagnostics.extend(import.diagnostics);
    let has_spreadsheets = !drafts.is_empty()
        || !diagnostics.is_empty()
        || sheets.iter().any(|it| !is_txt(&it.grid.place));
    Proposal { has_spreadsheets, tables, passed_over, diagnostics, refusals }
}

fn existing_targets(importer: &Importer, root: &Path, existing: &[Schema]) -> Vec<Target> {
    let import = (!existing.is_empty()).then(|| importer.folder(root, existing).ok()).flatten();
    let target = |(schema, table): (&Schema, &ImportedTable)| {
        let is_numeric = matches!(schema.key_field()?.holds.kind, Kind::Integer(_));
        let keys = table.snapshot().rows().filter_map(|row| schema.key_text(&row)).collect();
        Some(Target { name: schema.name.clone(), is_numeric, keys })
    };
    existing.iter().zip(import.iter().flat_map(|it| &it.tables)).filter_map(target).collect()
}
