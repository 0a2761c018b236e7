//! Holds a format to its samples: files as released versions wrote them, which are never edited.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::Format;

/// Each sample is read and written again with nothing lost, and one is of today's version.
pub fn assert_kept_whole<T: Format>(samples: &[&str]) {
    let samples =
        Vec::from_iter(samples.iter().map(|it| serde_json::from_str::<Value>(it).unwrap()));
    for old in samples.iter().map(|sample| &sample["data"]) {
        let read: T = serde_json::from_value(old.clone()).unwrap();
        let new = serde_json::from_str(&serde_json::to_string(&read).unwrap()).unwrap();
        assert!(holds(&new, old), "{new}\nlacks a part of\n{old}");
    }
    let is_current = samples.iter().any(|sample| sample["version"] == T::VERSION);
    assert!(is_current, "{} has no sample of version {}", T::FILE_STEM, T::VERSION);
}

/// Whether `new` has all that `old` has. It may have more fields.
pub fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

/// The content after `retire` of these rows, each a table and an id. References to them stay.
pub fn retiring<C: Serialize + DeserializeOwned>(content: &C, rows: &[(&str, &str)]) -> C {
    let mut tables = json!(content);
    for (table, id) in rows {
        let all = tables[table].as_array_mut().unwrap();
        let row = all.remove(all.iter().position(|row| row["id"] == *id).unwrap());
        let change =
            json!({ "table": table, "id": id, "name": row["name"], "order": row["order"] });
        tables["id_changes"].as_array_mut().unwrap().push(change);
    }
    serde_json::from_value(tables).unwrap()
}

/// The content after `rename` of every row that has one of these ids, to the id with `_new`.
pub fn renaming<C: Serialize + DeserializeOwned>(content: &C, ids: &[&str]) -> C {
    let (before, mut text) = (json!(content), json!(content).to_string());
    for id in ids {
        text = text.replace(&format!("\"{id}\""), &format!("\"{id}_new\""));
        for picture in ["picture", "portrait", "icon"].map(|column| format!("\"{column}\":\"{id}"))
        {
            text = text.replace(&format!("{picture}_new"), &picture);
        }
    }
    let mut tables: Value = serde_json::from_str(&text).unwrap();
    for (table, id) in rows_of(&before).filter(|(_, id)| ids.contains(id)) {
        let change = json!({ "table": table, "id": id, "new_id": format!("{id}_new") });
        tables["id_changes"].as_array_mut().unwrap().push(change);
    }
    serde_json::from_value(tables).unwrap()
}

/// The samples as they would be, had each row of these tables once had another id, and the content
/// with those renames.
pub fn under_old_ids<C: Serialize + DeserializeOwned, const N: usize>(
    content: &C,
    tables: &[&str],
    mut samples: [String; N],
) -> (C, [String; N]) {
    let (before, mut changes) = (json!(content), Vec::new());
    for (table, id) in rows_of(&before).filter(|(table, _)| tables.contains(table)) {
        let [new, old] = [format!("\"{id}\""), format!("\"old_{id}\"")];
        samples = samples.map(|it| it.replace(&new, &old));
        changes.push(json!({ "table": table, "id": format!("old_{id}"), "new_id": id }));
    }
    let mut after = before.clone();
    after["id_changes"] = changes.into();
    (serde_json::from_value(after).unwrap(), samples)
}

fn rows_of(tables: &Value) -> impl Iterator<Item = (&str, &str)> {
    tables.as_object().unwrap().iter().flat_map(|(table, rows)| {
        rows.as_array().unwrap().iter().filter_map(move |row| Some((&**table, row["id"].as_str()?)))
    })
}
