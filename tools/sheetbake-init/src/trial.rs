//! Tries the drafts as a build would, and loosens whatever a build would refuse.

use std::{collections::HashSet, path::Path};

use sheetbake_codegen::Generator;
use sheetbake_import::{Code, Diagnostic, Import, Importer, Place};
use sheetbake_model::{Schema, SchemaError};
use sheetbake_types::message;

use crate::{
    draft::{Draft, Field, Holds, Repeat, looser_type},
    guess::Guesser,
    words::Names,
};

/// The faults that a looser type takes away. Any other lies in the sheet, and is left to be told.
const OF_TYPE: [Code; 13] = [
    Code::BlankCell,
    Code::NotANumber,
    Code::AmbiguousNumber,
    Code::NotWhole,
    Code::NotABoolean,
    Code::NotADate,
    Code::UnexpectedDate,
    Code::UnknownChoice,
    Code::BadForm,
    Code::UnclearList,
    Code::OutOfRange,
    Code::DanglingReference,
    Code::DuplicateKey,
];
/// The faults of a header that was misunderstood.
const OF_LAYOUT: [Code; 4] =
    [Code::UnknownColumn, Code::MissingColumn, Code::DuplicateColumn, Code::MisplacedValue];

pub(crate) struct Trial<'t, 'a> {
    pub drafts: &'t mut [Draft<'a>],
    /// One for each draft.
    pub guessers: &'t [Guesser<'a>],
    pub existing: &'t [Schema],
}

impl Trial<'_, '_> {
    /// Each round but the last loosens something, and nothing can be loosened for ever. The tables
    /// of the drafts come first.
    pub fn run(&mut self, importer: &Importer, root: &Path) -> Result<Import, Vec<SchemaError>> {
        loop {
            let outcome = self.schemas().and_then(|schemas| {
                let import = importer.folder(root, &schemas)?;
                let tables = schemas.iter().zip(import.tables.iter().map(|it| it.snapshot()));
                if !import.diagnostics.iter().any(Diagnostic::is_error) {
                    Generator::new().generate(tables)?;
                }
                Ok(import)
            });
            let has_changed = match &outcome {
                Ok(import) => self.answer_faults(&import.diagnostics),
                Err(errors) => errors.iter().any(|it| self.answer_refusal(it)),
            };
            if !has_changed {
                return outcome;
            }
        }
    }

    fn schemas(&self) -> Result<Vec<Schema>, Vec<SchemaError>> {
        let drafted = self.drafts.iter().map(|it| Schema::new(&it.table.name, it.schema()));
        drafted.chain(self.existing.iter().cloned().map(Ok)).collect()
    }

    fn answer_refusal(&mut self, error: &SchemaError) -> bool {
        let Some(table) = self.drafts.iter().position(|it| it.table.name == error.table) else {
            return false;
        };
        let draft = &mut self.drafts[table];
        let Some(at) = by_name(&draft.fields, &error.column) else {
            return drop_rows(draft);
        };
        let inner = error.column.split('.').skip(1);
        draft.fields[at].within(inner).loosen(None) || self.take_apart(table, at, None)
    }

    fn answer_faults(&mut self, faults: &[Diagnostic]) -> bool {
        let mut answered = HashSet::new();
        for fault in faults {
            let Some((table, at, line)) = self.locate(&fault.place) else { continue };
            // To make room for its label would make data of a row of totals.
            if self.drafts[table].table.parts.iter().any(|it| it.sheet.starts_totals(&fault.place))
            {
                continue;
            }
            let draft = &mut self.drafts[table];
            let name = draft.fields[at].name.clone();
            let is_key = draft.key.contains(&name);
            let field = match draft.fields[at].stands_at(&fault.place, line) {
                true => draft.fields[at].at(&fault.place, line),
                false => Some(&mut draft.fields[at]),
            };
            let Some(field) = field else { continue };
            // A field takes one step in a round, however many of its cells are refused.
            let step = (table, name, field.name.clone());
            if answered.contains(&step) {
                if let Some(doubt) = &mut field.doubt {
                    fold(&mut doubt.cause, fault);
                }
                continue;
            }
            let is_answered = match fault.code {
                Code::BlankCell | Code::DuplicateKey if is_key => drop_key(draft, fault),
                Code::BlankCell | Code::MissingColumn if draft.fields[at].allow_blanks() => true,
                code if OF_LAYOUT.contains(&code) => self.take_apart(table, at, Some(fault)),
                Code::UnclearList if !fault.is_error() => draft.fields[at].allow_gaps(),
                _ if !fault.is_error() || !OF_TYPE.contains(&fault.code) => false,
                // Where a number's place may mean something, each place is kept.
                Code::UnclearList
                    if draft.fields[at].is_wide() && self.take_apart(table, at, Some(fault)) =>
                {
                    true
                }
                _ => {
                    let field = &mut self.drafts[table].fields[at];
                    let inner = field.at(&fault.place, line).map(|it| it.loosen(Some(fault)));
                    inner.unwrap_or_else(|| field.loosen(Some(fault)))
                        || (fault.code != Code::UnexpectedDate
                            && self.take_apart(table, at, Some(fault)))
                }
            };
            if is_answered {
                answered.insert(step);
            }
        }
        !answered.is_empty()
    }

    /// The draft and the field that a place lies in, and its column or, in settings, its row.
    fn locate(&self, place: &Place) -> Option<(usize, usize, u32)> {
        let is_source = |it: &Draft| it.table.parts.iter().any(|part| part.sheet.holds(place));
        let table = self.drafts.iter().position(is_source)?;
        let (draft, cell) = (&self.drafts[table], place.cell?);
        let line = if draft.table.header.vertical.is_some() { cell.row } else { cell.column };
        let named = place.column.as_deref().and_then(|it| by_name(&draft.fields, it));
        let at = match named {
            None if place.column.is_some() => return None,
            named => {
                named.or_else(|| draft.fields.iter().position(|it| it.stands_at(place, line)))?
            }
        };
        Some((table, at, line))
    }

    /// The last resort: every sheet column of a field is read by itself, and by its letters.
    fn take_apart(&mut self, table: usize, at: usize, cause: Option<&Diagnostic>) -> bool {
        let draft = &mut self.drafts[table];
        let field = &draft.fields[at];
        let mut names = Names::default();
        draft.fields.iter().for_each(|it| drop(names.claim(&it.name)));
        let is_whole = !field.origins.is_empty() && !draft.key.contains(&field.name);
        let Some(parts) =
            self.guessers[table].apart(field, &mut names).filter(|it| is_whole && !it.is_empty())
        else {
            return false;
        };
        let (was_in_rows, name) = (field.is_in_rows(), &field.name);
        let help = message!(
            "so the schema reads each column of {name} by itself; if the cell is wrong, mend it and the schema",
            "因此結構描述把 {name} 的每一欄分開讀取；如果是儲存格填錯了，請修正它和結構描述"
        );
        draft.warnings.extend(cause.map(|it| looser_type(it, help)));
        draft.fields.splice(at..=at, parts);
        if was_in_rows {
            drop_rows(draft);
        }
        true
    }
}

fn by_name(fields: &[Field], column: &str) -> Option<usize> {
    fields.iter().position(|it| column.split('.').next() == Some(&it.name))
}

/// Makes each row of the sheet a row of the table, which then has no key.
fn drop_rows(draft: &mut Draft) -> bool {
    let had_any = !draft.key.is_empty() || draft.fields.iter().any(Field::is_in_rows);
    for field in &mut draft.fields {
        field.allow_blanks();
        match &mut field.holds {
            Holds::Group(_, repeat @ Repeat::InRows) => *repeat = Repeat::Once,
            Holds::Cells { shape, looser, .. } => {
                looser.iter_mut().chain([shape]).for_each(|it| it.leave_rows())
            }
            Holds::Group(..) => {}
        }
    }
    draft.key.clear();
    draft.records = draft.table.rows;
    had_any
}

fn drop_key(draft: &mut Draft, cause: &Diagnostic) -> bool {
    let key = draft.key.join(", ");
    let help = message!(
        "so the schema has no key; if the cell is wrong, mend it and name {key} under \"x-key\"",
        "因此結構描述沒有主鍵；如果是儲存格填錯了，請修正它，並在 \"x-key\" 填上 {key}"
    );
    draft.warnings.push(looser_type(cause, help));
    drop_rows(draft)
}

fn fold(first: &mut Diagnostic, other: &Diagnostic) {
    if (&first.place.file, &first.place.sheet) == (&other.place.file, &other.place.sheet) {
        let cells = other.place.cell.iter().chain(&other.also);
        first.also.extend(cells.filter(|&&it| Some(it) != first.place.cell));
        first.also.sort_unstable();
        first.also.dedup();
    }
}
