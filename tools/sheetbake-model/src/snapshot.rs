//! A table's rows as a JSON array with one row per line, so that an edit reviews as one line.

use std::borrow::Cow;

use serde_json::Value;

const EMPTY: &[u8] = b"[]\n";
const END: &[u8] = b"\n]\n";

/// A text as it is, and any other value as JSON.
pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The rows of one table. They are kept as their JSON text, a tenth of the size of parsed values.
///
/// ```
/// use serde_json::json;
/// use sheetbake_model::Snapshot;
///
/// let mut snapshot = Snapshot::parse(r#"[ { "id": 1 } ]"#).unwrap();
/// snapshot.push(&json!({ "id": 2 }));
/// assert_eq!(snapshot.json(), "[\n{\"id\":1},\n{\"id\":2}\n]\n");
/// assert_eq!(snapshot.rows().last(), Some(json!({ "id": 2 })));
/// assert!(snapshot.len() == 2 && !snapshot.is_empty());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    json: Vec<u8>,
    rows: usize,
}

impl Default for Snapshot {
    fn default() -> Self {
        Self { json: EMPTY.to_vec(), rows: 0 }
    }
}

impl Snapshot {
    /// Reads a JSON array of rows, however it is laid out.
    pub fn parse(json: &str) -> serde_json::Result<Self> {
        let mut snapshot = Self::default();
        serde_json::from_str::<Vec<Value>>(json)?.iter().for_each(|row| snapshot.push(row));
        Ok(snapshot)
    }

    /// Adds a row at the end.
    pub fn push(&mut self, row: &Value) {
        let (kept, separator): (_, &[u8]) =
            if self.is_empty() { (0, b"[\n") } else { (self.json.len() - END.len(), b",\n") };
        self.json.truncate(kept);
        self.json.extend_from_slice(separator);
        serde_json::to_writer(&mut self.json, row).expect("a value can be written to memory");
        self.json.extend_from_slice(END);
        self.rows += 1;
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.rows
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    /// The rows, parsed one at a time.
    pub fn rows(&self) -> impl Iterator<Item = Value> {
        self.json.split(|&byte| byte == b'\n').skip(1).take(self.rows).map(|line| {
            serde_json::from_slice(line.strip_suffix(b",").unwrap_or(line))
                .expect("`push` wrote one value on each line")
        })
    }

    /// The text of the snapshot file.
    pub fn json(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.json)
    }
}
