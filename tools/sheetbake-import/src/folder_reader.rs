//! Reads a folder's tables, and later only those that a save has touched.

use std::{
    collections::{HashMap, HashSet},
    mem,
    path::{Path, PathBuf},
    slice,
};

use sheetbake_model::Schema;

use crate::{
    Diagnostic, ID_CHANGES_FILE, Import, ImportedTable, Importer, Place, Progress, conflicts,
    diagnostic::Fault,
    files,
    formats::Book,
    links::LinkChecks,
    references,
    sources::{ContentFolder, File, Unread},
    table::{TablePlan, TableReader},
};

/// Follows a folder under one set of schemas. Each reading gives what a first one would.
///
/// ```
/// use sheetbake_import::{Import, Importer, Notations};
///
/// let text = r#"{ "properties": { "id": { "type": "string" } } }"#;
/// let schemas = ["heroes", "items"].map(|name| sheetbake_model::Schema::parse(name, text).unwrap());
/// let (folder, notations) = (tempfile::tempdir()?, Notations::default());
/// let save = |name, rows| std::fs::write(folder.path().join(name), rows);
/// let revisions = |it: &Import| [0, 1].map(|table| it.tables[table].revision());
///
/// save("heroes.csv", "id\nliu_bei\n")?;
/// save("items.csv", "id\naxe\n")?;
/// let mut reader = Importer::new(&notations).reader(folder.path(), &schemas).unwrap();
/// assert_eq!(revisions(reader.read(&|_| {})), [1, 1]);
/// save("items.csv", "id\nbow\n")?;
/// assert_eq!(revisions(reader.read(&|_| {})), [1, 2]);
/// assert!(reader.searched_folders().is_empty());
/// assert_eq!(revisions(&reader.read_last(&|_| {})), [1, 2]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct FolderReader<'a> {
    importer: Importer<'a>,
    root: &'a Path,
    pub(crate) plans: Vec<TablePlan<'a>>,
    pub(crate) folder: ContentFolder,
    pub(crate) import: Import,
    /// How many readings there have been.
    revision: u64,
    /// One for each table.
    origins: Vec<Origin>,
    /// The faults of each file's sheets that hold no table.
    unread: HashMap<PathBuf, Vec<Diagnostic>>,
    links: LinkChecks,
    searched_folders: Vec<PathBuf>,
}

/// How a table came to be.
#[derive(Default)]
struct Origin {
    /// `None` if the search for them failed, as its fault then speaks of other files too.
    files: Option<Vec<PathBuf>>,
    faults: Vec<Diagnostic>,
}

impl<'a> FolderReader<'a> {
    pub(crate) fn new(importer: Importer<'a>, root: &'a Path, plans: Vec<TablePlan<'a>>) -> Self {
        let tables = plans.iter().map(|plan| ImportedTable::unread(&plan.schema.name)).collect();
        Self {
            importer,
            root,
            folder: ContentFolder::unopened(root),
            import: Import { tables, diagnostics: Vec::new() },
            revision: 0,
            origins: plans.iter().map(|_| Origin::default()).collect(),
            unread: HashMap::new(),
            links: LinkChecks::default(),
            searched_folders: Vec::new(),
            plans,
        }
    }

    /// The tables as they are now, with all their faults.
    pub fn read(&mut self, on_progress: &dyn Fn(Progress)) -> &Import {
        self.read_tables(on_progress);
        let Import { tables, diagnostics } = &mut self.import;
        let stale = self.links.stale(self.root, &self.folder, tables).into_iter();
        let is_draft = !self.importer.substitutes.is_empty();
        diagnostics.extend(stale.map(|it| if is_draft { it.into_warning() } else { it }));
        self.searched_folders = files::check(&self.importer, tables, diagnostics);
        &self.import
    }

    /// The same, after which the files take no more memory.
    pub fn read_last(mut self, on_progress: &dyn Fn(Progress)) -> Import {
        self.read(on_progress);
        self.import
    }

    /// The folders in which the last reading looked for the files that `x-file` names.
    pub fn searched_folders(&self) -> &[PathBuf] {
        &self.searched_folders
    }

    pub(crate) fn read_tables(&mut self, on_progress: &dyn Fn(Progress)) {
        let (mut diagnostics, had_closed_file) = (Vec::new(), self.folder.has_closed_file);
        self.folder.refresh(self.importer.substitutes, &mut diagnostics);
        self.revision += 1;
        // A file that cannot be opened may hold rows of any table.
        let is_as_open = had_closed_file == self.folder.has_closed_file;
        let unchanged = self.folder.files.iter().filter(|file| !file.is_new);
        let unchanged: HashSet<_> = unchanged.map(|file| &file.path).collect();
        self.unread.retain(|path, _| unchanged.contains(path));
        let schemas = Vec::from_iter(self.plans.iter().map(|plan| plan.schema));
        for (at, plan) in self.plans.iter().enumerate() {
            let files = self.origins[at].files.as_ref().filter(|_| is_as_open);
            let has_same_files = files.is_some_and(|it| it.iter().all(|it| unchanged.contains(it)));
            if !has_same_files || self.folder.has_new_source(plan, &schemas) {
                let (table, origin) = self.read_table(plan, &schemas, on_progress);
                if !Unread::sees_alike(&self.import.tables[at], &table) {
                    self.unread.clear();
                }
                (self.import.tables[at], self.origins[at]) = (table, origin);
            }
            diagnostics.extend_from_slice(&self.origins[at].faults);
        }
        diagnostics.extend(references::faults(
            &self.importer,
            self.root,
            &schemas,
            &self.import.tables,
        ));
        let mut unread = mem::take(&mut self.unread);
        for file in &self.folder.files {
            let faults = unread.entry(file.path.clone()).or_insert_with(|| self.unread_in(file));
            diagnostics.extend_from_slice(faults);
        }
        conflicts::put_marks_first(&mut diagnostics);
        (self.unread, self.import.diagnostics) = (unread, diagnostics);
    }

    fn read_table(
        &self,
        plan: &TablePlan,
        all: &[&Schema],
        on_progress: &dyn Fn(Progress),
    ) -> (ImportedTable, Origin) {
        let (found, mut reader) =
            (self.folder.sources(plan, all), TableReader::new(plan, on_progress));
        for source in &found.sources {
            let File { path, workbook, .. } = source.file;
            match workbook {
                Some(book) => reader.read_in(path, Ok(&**book), source.sheet),
                None => {
                    let text = self.open_text(source.file, slice::from_ref(plan));
                    reader.read_in(path, text.as_deref().map_err(Fault::clone), None);
                }
            }
        }
        let (mut table, diagnostics) = reader.finish();
        table.revision = self.revision;
        table.is_absent = found.is_absent;
        table.is_complete &= found.is_whole;
        table.has_all_keys &= found.is_whole;
        let files = found.sources.iter().map(|source| source.file.path.clone());
        let files = found.faults.is_empty().then(|| files.collect());
        (table, Origin { files, faults: [found.faults, diagnostics].concat() })
    }

    fn unread_in(&self, file: &File) -> Vec<Diagnostic> {
        if file.path == self.root.join(ID_CHANGES_FILE) {
            return Vec::new();
        }
        let unread = Unread { plans: &self.plans, tables: &self.import.tables };
        let is_spare_text = file.workbook.is_none() && !unread.is_source(&Place::file(&file.path));
        let text = is_spare_text.then(|| self.open_text(file, &self.plans).ok()).flatten();
        let book = file.workbook.as_deref().or(text.as_deref());
        book.map(|book| unread.faults(&file.path, book)).unwrap_or_default()
    }

    fn open_text(&self, file: &File, plans: &[TablePlan]) -> Result<Box<dyn Book>, Fault> {
        self.importer.open_bytes(&file.path, file.bytes.as_ref().map_err(Fault::clone)?, plans)
    }
}
