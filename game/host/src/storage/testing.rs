//! Holds a format to its samples: files as released versions wrote them, which are never edited.

use serde_json::Value;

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
