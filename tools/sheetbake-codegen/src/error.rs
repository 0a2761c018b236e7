use std::fmt;

use sheetbake_model::SchemaError;

/// Why no Rust could be generated. It displays each fault on a line, with its table and column.
///
/// ```
/// use sheetbake_codegen::{Error, Generator};
///
/// let folder = tempfile::tempdir()?;
/// let (schemas, data) = (folder.path(), folder.path());
/// let schema = r#"{ "required": ["hp"], "properties": { "hp": { "type": "integer" } } }"#;
/// std::fs::write(schemas.join("heroes.schema.json"), schema)?;
/// std::fs::write(data.join("heroes.json"), r#"[{ "hp": "many" }]"#)?;
///
/// let error: Error = Generator::new().generate_from(schemas, data).unwrap_err();
/// assert!(error.to_string().starts_with("heroes: row 1 of the snapshot does not fit"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Error(pub(crate) Vec<SchemaError>);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(ToString::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}
