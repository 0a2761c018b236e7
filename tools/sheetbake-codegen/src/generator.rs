use std::{path::Path, sync::Arc};

use sheetbake_model::{Schema, SchemaError, Snapshot};

use crate::{Error, RustFile, folders};

/// Generates one Rust file from a set of tables.
///
/// ```
/// use sheetbake_codegen::Generator;
///
/// let folder = tempfile::tempdir()?;
/// let (schemas, data) = (folder.path(), folder.path());
/// let schema = r#"{ "required": ["hp"], "properties": { "hp": { "type": "integer" } } }"#;
/// std::fs::write(schemas.join("heroes.schema.json"), schema)?;
/// std::fs::write(data.join("heroes.json"), r#"[{ "hp": 30 }]"#)?;
///
/// let rust = Generator::new().bundle("crate::Content").generate_from(schemas, data)?;
/// assert!(rust.contains("pub static HEROES: Table<HeroesRow>"));
/// assert!(rust.contains("HeroesRow { hp: 30 }"));
/// assert!(rust.contains("pub static CONTENT: crate::Content"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) bundle: Option<String>,
    pub(crate) key_constants: bool,
    pub(crate) serde: bool,
}

impl Default for Generator {
    fn default() -> Self {
        Self { bundle: None, key_constants: true, serde: false }
    }
}

impl Generator {
    /// A generator of one `static` per table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also gathers the tables in `static CONTENT`, of this struct with a field for each table.
    #[must_use]
    pub fn bundle(self, rust_type: &str) -> Self {
        Self { bundle: Some(rust_type.to_owned()), ..self }
    }

    /// Whether each key gets a constant, such as `items::AXE`. By default it does.
    #[must_use]
    pub fn key_constants(self, key_constants: bool) -> Self {
        Self { key_constants, ..self }
    }

    /// Whether the generated types implement `Serialize` and `Deserialize`, for which the game must
    /// depend on `serde` with its feature `derive`. By default they do not.
    #[must_use]
    pub fn serde(self, serde: bool) -> Self {
        Self { serde, ..self }
    }

    /// Generates from each `<table>.schema.json` in one folder and `<table>.json` in another.
    pub fn generate_from(
        &self,
        schemas: impl AsRef<Path>,
        snapshots: impl AsRef<Path>,
    ) -> Result<String, Error> {
        let tables = folders::load(schemas.as_ref(), snapshots.as_ref()).map_err(Error)?;
        self.generate(tables.iter().map(|(schema, snapshot)| (schema, snapshot))).map_err(Error)
    }

    /// Generates from tables in memory. Only for `sheetbake`, as its types are internal ones.
    #[doc(hidden)]
    pub fn generate<'a>(
        &self,
        tables: impl IntoIterator<Item = (&'a Schema, &'a Snapshot)>,
    ) -> Result<String, Vec<SchemaError>> {
        let mut tables: Vec<_> = tables.into_iter().collect();
        tables.sort_by_key(|(schema, _)| &schema.name);
        let schemas: Vec<Schema> = tables.iter().map(|(schema, _)| (*schema).clone()).collect();
        let text = RustFile::new(self, &schemas)?.write(tables.iter().map(|(_, rows)| (*rows, 0)));
        Ok(Arc::unwrap_or_clone(text.map_err(|fault| vec![fault])?))
    }
}
