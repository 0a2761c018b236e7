//! JSON that is typed into cells.

use serde_json::Value as Json;

use crate::{
    draft::{Piece, Shape},
    sheets::Value,
    words::{Names, as_name},
};

/// With more keys than this, objects are maps.
const MOST_FIELDS: usize = 16;

pub(super) fn of(values: &[Value]) -> Option<Shape> {
    let parsed =
        |it: &Value| it.text.starts_with(['[', '{']).then(|| serde_json::from_str(it.text).ok())?;
    let all: Vec<Json> = values.iter().map(parsed).collect::<Option<_>>()?;
    // A struct stands in columns of its own, or in one cell by a pattern.
    match shape(&Vec::from_iter(&all))? {
        Shape::Object(..) => map(&Vec::from_iter(&all)),
        shape => Some(shape),
    }
}

fn map(all: &[&Json]) -> Option<Shape> {
    let values = all.iter().filter_map(|it| it.as_object()).flat_map(|it| it.values());
    Some(Shape::Map(shape(&Vec::from_iter(values))?.into(), None))
}

fn shape(all: &[&Json]) -> Option<Shape> {
    let every = |test: fn(&Json) -> bool| all.iter().all(|it| test(it));
    Some(match () {
        () if every(Json::is_string) => Shape::Text,
        () if every(Json::is_i64) => Shape::Integer(None),
        () if every(Json::is_number) => Shape::Number(None),
        () if every(Json::is_boolean) => Shape::Boolean,
        () if every(Json::is_array) => Shape::list(
            shape(&Vec::from_iter(all.iter().filter_map(|it| it.as_array()).flatten()))?,
            None,
        ),
        () if every(Json::is_object) => object(all)?,
        () => return None,
    })
}

fn object(all: &[&Json]) -> Option<Shape> {
    let entries = || all.iter().filter_map(|it| it.as_object()).flatten();
    let (mut keys, mut names) = (Vec::new(), Names::default());
    for (key, _) in entries() {
        if keys.len() <= MOST_FIELDS && !keys.contains(&key) {
            keys.push(key);
        }
    }
    let mut is_field =
        |key: &String| key.starts_with(char::is_alphabetic) && names.claim(&as_name(key)) == *key;
    if keys.is_empty() {
        return None;
    }
    if keys.len() > MOST_FIELDS || !keys.iter().all(|it| is_field(it)) {
        return map(all);
    }
    let piece = |key: &String| {
        let values = Vec::from_iter(all.iter().map(|it| &it[key]).filter(|it| !it.is_null()));
        Some(Piece {
            name: key.clone(),
            shape: shape(&values)?,
            is_required: values.len() == all.len(),
        })
    };
    Some(Shape::Object(keys.into_iter().map(piece).collect::<Option<_>>()?, None))
}
