//! What a progress bar is told.

/// How far the reading of a long table has come.
///
/// ```
/// # use sheetbake_import::{Importer, Notations};
/// # let text = r#"{ "x-key": "id", "properties": {
/// #     "id": { "type": "string" }, "morale": { "type": "integer", "title": "氣勢" } } }"#;
/// # let schema = sheetbake_model::Schema::parse("heroes", text).unwrap();
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("heroes.csv");
/// # let notations = Notations::default();
/// let rows: String = (0..3000).map(|row| format!("{row},5\n")).collect();
/// std::fs::write(&path, format!("id,morale\n{rows}")).unwrap();
///
/// let last = std::cell::Cell::new(None);
/// let note = |progress: sheetbake_import::Progress| last.set(Some((progress.rows, progress.of)));
/// Importer::new(&notations).on_progress(&note).file(&path, None, &schema).unwrap();
/// assert_eq!(last.get(), Some((2048, Some(3001))));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The table's name.
    pub table: &'a str,
    /// The rows read so far.
    pub rows: u32,
    /// About how many there are.
    pub of: Option<u32>,
}
