//! Reads committed schemas and snapshots, for build scripts.

use std::{fmt::Display, fs, path::Path};

use sheetbake_model::{SCHEMA_SUFFIX, Schema, SchemaError, Snapshot};
use sheetbake_types::message;

type Faults = Vec<SchemaError>;

pub(crate) fn load(schemas: &Path, snapshots: &Path) -> Result<Vec<(Schema, Snapshot)>, Faults> {
    let mut tables = Vec::new();
    for entry in fs::read_dir(schemas).map_err(unreadable(schemas))? {
        let entry = entry.map_err(unreadable(schemas))?;
        let file_name = entry.file_name();
        let visible = file_name.to_str().filter(|name| !name.starts_with('.'));
        let Some(name) = visible.and_then(|name| name.strip_suffix(SCHEMA_SUFFIX)) else {
            continue;
        };
        let schema = Schema::parse(name, &read(&entry.path())?)?;
        let path = snapshots.join(format!("{name}.json"));
        tables.push((schema, Snapshot::parse(&read(&path)?).map_err(unreadable(&path))?));
    }
    Ok(tables)
}

fn read(path: &Path) -> Result<String, Faults> {
    fs::read_to_string(path).map_err(unreadable(path))
}

fn unreadable<E: Display>(path: &Path) -> impl Fn(E) -> Faults {
    |cause| {
        let message = message!("cannot be read: {cause}", "無法讀取：{cause}");
        vec![SchemaError::new(&path.display().to_string(), "", message)]
    }
}
