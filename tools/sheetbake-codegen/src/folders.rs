//! Reads committed schemas and snapshots, for build scripts.

use std::{fmt::Display, fs, path::Path};

use sheetbake_model::{Schema, SchemaError, SchemaFolder, Snapshot};
use sheetbake_types::message;

type Faults = Vec<SchemaError>;

pub(crate) fn load(schemas: &Path, snapshots: &Path) -> Result<Vec<(Schema, Snapshot)>, Faults> {
    let with_rows = |schema: Schema| {
        let path = snapshots.join(format!("{}.json", schema.name));
        Ok((schema, Snapshot::parse(&read(&path)?).map_err(unreadable(&path))?))
    };
    SchemaFolder::read(schemas).into_tables()?.into_iter().map(with_rows).collect()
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
