//! Brings any stored value up to the renames and retirements since it was written.
//!
//! It finds every `Id` in the value, so a new field or table needs nothing here. A retired row goes
//! from its list, set, map or option. Where it is a field that must be there, the item that has the
//! field goes, unless the format [keeps](Format::KEEPS_RETIRED) the table's rows.

use game_common::{Loss, NewChanges};
use serde_json::{Map, Value};
use sheetbake_types::marking;

use super::Format;

/// Also gives the retired rows that it named.
pub fn follow<T: Format>(value: &mut T, changes: NewChanges) -> serde_json::Result<Vec<Loss>> {
    if changes.is_empty() {
        return Ok(Vec::new());
    }
    let marked = marking::with_marks(|| serde_json::to_value(&*value))?;
    let mut json = serde_json::to_value(&*value)?;
    let mut search = Search { changes, losses: Vec::new(), retired: Vec::new() };
    search.walk(&mut json, &marked, "");
    // The last first, so that the others stay where they are.
    while let Some((place, table)) = search.retired.pop() {
        let is_kept = T::KEEPS_RETIRED.contains(&table);
        let holders = place.rmatch_indices('/').map(|(end, _)| &place[..end]).filter(|_| !is_kept);
        let smaller = [&*place].into_iter().chain(holders).find_map(|part| {
            let smaller = without(&json, part, part == place)?;
            T::deserialize(&smaller).is_ok().then(|| (smaller, format!("{part}/")))
        });
        if let Some((smaller, gone)) = smaller {
            json = smaller;
            search.retired.retain(|(place, _)| !place.starts_with(&gone));
        }
    }
    *value = serde_json::from_value(json)?;
    Ok(search.losses)
}

struct Search {
    changes: NewChanges,
    losses: Vec<Loss>,
    /// The JSON pointer to each id of a retired row, and its table.
    retired: Vec<(String, &'static str)>,
}

impl Search {
    /// An id is whatever differs from its place in `marked`.
    fn walk(&mut self, json: &mut Value, marked: &Value, place: &str) {
        match (json, marked) {
            (Value::Array(items), Value::Array(marked)) => {
                for (index, (item, marked)) in items.iter_mut().zip(marked).enumerate() {
                    self.walk(item, marked, &format!("{place}/{index}"));
                }
            }
            (Value::Object(entries), Value::Object(marked)) => {
                let mut kept = Map::new();
                for ((key, mut value), (mark, marked)) in
                    std::mem::take(entries).into_iter().zip(marked)
                {
                    let (key, retired) =
                        if key == *mark { (key, None) } else { self.follow(mark, &key) };
                    if retired.is_none() {
                        let step = key.replace('~', "~0").replace('/', "~1");
                        self.walk(&mut value, marked, &format!("{place}/{step}"));
                        kept.insert(key, value);
                    }
                }
                *entries = kept;
            }
            (Value::String(key), Value::String(mark)) if key != mark => {
                let retired;
                (*key, retired) = self.follow(mark, key);
                self.retired.extend(retired.map(|table| (place.to_owned(), table)));
            }
            _ => {}
        }
    }

    /// The key now, and its table if the row is retired.
    fn follow(&mut self, mark: &str, key: &str) -> (String, Option<&'static str>) {
        let (key, loss) = self.changes.key(marking::table_of(mark), key);
        Loss::add_all(&mut self.losses, loss);
        (key, loss.map(|it| it.row.table.as_str()))
    }
}

/// Without the item of a list at this place. A field is emptied only if it is the id itself, since
/// one further out may hold the whole run.
fn without(json: &Value, place: &str, is_id: bool) -> Option<Value> {
    let ((holder, step), mut json) = (place.rsplit_once('/')?, json.clone());
    match json.pointer_mut(holder)? {
        Value::Array(items) => _ = items.remove(step.parse().ok()?),
        _ if is_id => *json.pointer_mut(place)? = Value::Null,
        _ => return None,
    }
    Some(json)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use game_common::TextRow;
    use serde::{Deserialize, Serialize};
    use serde_json::json;
    use sheetbake_types::Id;
    use tempfile::TempDir;

    use super::*;
    use crate::storage::{DataFolder, Stored};

    type Key = Id<TextRow>;

    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Bag {
        label: String,
        list: Vec<Key>,
        pairs: Vec<(Key, Key)>,
        counts: BTreeMap<Key, Vec<Key>>,
        best: Option<Key>,
        whole: Option<(u8, Key)>,
    }

    impl Format for Bag {
        const FILE_STEM: &'static str = "bag";
        const VERSION: u64 = 1;
    }

    /// `a>b` is a rename, and `a>` a retirement.
    fn changes(all: &str) -> sheetbake_types::Table<game_common::IdChange> {
        let rows = all.split_whitespace().map(|it| it.split_once('>').unwrap()).map(|(id, new)| {
            json!({ "table": "texts", "id": id, "new_id": Some(new).filter(|it| !it.is_empty()) })
        });
        serde_json::from_value(rows.collect()).unwrap()
    }

    #[test]
    fn a_retired_row_takes_only_its_own_item_with_it_and_other_texts_stay() {
        let mut bag: Bag = serde_json::from_value(json!({
            "label": "a", "list": ["x", "a", "x", "k"], "pairs": [["x", "x"], ["a", "k"], ["k", "x"]],
            "counts": { "x": ["a"], "a": ["x", "k"] }, "best": "x", "whole": [1, "x"],
        }))
        .unwrap();
        let losses = follow(&mut bag, NewChanges::after(0, changes("a>b x> b>c"))).unwrap();
        let expected = json!({
            "label": "a", "list": ["c", "k"], "pairs": [["c", "k"]], "counts": { "c": ["k"] },
            "best": null, "whole": [1, "x~1"],
        });
        assert_eq!(json!(bag), expected);
        assert_eq!(Vec::from_iter(losses.iter().map(|it| it.row.id)), ["x"]);
    }

    #[test]
    fn a_file_follows_only_the_changes_since_it_was_written() {
        for (then, later, expected) in [
            ("", "a>c c>d", vec!["d", "b"]),
            ("", "a>c c>a", vec!["a", "b"]),
            ("", "a>t b>a t>b", vec!["b", "a"]),
            // These two ids had been given to other rows by then.
            ("a>c b>", "c>d", vec!["a", "b"]),
            ("a>c b>", "b>", vec!["a"]),
        ] {
            let scratch = TempDir::new().unwrap();
            let folder = DataFolder::open(Some(scratch.path().into()));
            let open =
                |all: &str| Stored::<Bag>::open(&folder.following(changes(all)), &mut Vec::new());
            open(then).edit(|bag| bag.list = serde_json::from_value(json!(["a", "b"])).unwrap());
            // Once it is saved again, the same changes must not befall it twice.
            for _ in 0..2 {
                let mut stored = open(&format!("{then} {later}"));
                assert_eq!(json!(stored.get().list), json!(expected), "{then}, then {later}");
                stored.edit(|_| {});
            }
        }
    }
}
