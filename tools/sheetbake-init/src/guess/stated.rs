//! A stated type as a schema's, with the cells to show what the statement leaves open.

use super::{
    cells,
    compound::{self, BETWEEN_PARTS, Hints, has_mark},
    json,
};
use crate::{
    draft::{Piece, Shape},
    sheets::{Declared, Form, Value},
    words::as_name,
};

/// `None` where the type is defined elsewhere, or its cells are in no form that a schema can state.
pub(super) fn shape(declared: &Declared, values: &[Value], hints: Hints) -> Option<Shape> {
    let or_guessed = |declared, values: &[Value]| {
        shape(declared, values, hints).unwrap_or_else(|| cells::shape(values, hints))
    };
    let used = Vec::from_iter(declared.separators.chars().filter(|&it| has_mark(values, it)));
    let own = used.first().copied().or(declared.separators.chars().next());
    let as_json = json::of(values).filter(|_| !values.is_empty());
    match &declared.form {
        Form::Named(_) => None,
        Form::Plain(shape @ (Shape::Integer(_) | Shape::Number(_)))
            if let Some(range) = declared.range =>
        {
            Some(Shape::Within(shape.clone().into(), range))
        }
        Form::Plain(shape) => Some(shape.clone()),
        Form::List(item) if !matches!(item.form, Form::Plain(_)) && as_json.is_some() => as_json,
        Form::Struct(_) | Form::Map(_) if as_json.is_some() => as_json,
        Form::List(_) | Form::Struct(_) if used.len() > 1 => None,
        Form::List(item) => {
            let is_flat = matches!(item.form, Form::Plain(_));
            let found =
                ['|', ';'].into_iter().find(|&it| has_mark(values, it) && (it == '|' || !is_flat));
            let inner = match item.form {
                Form::Struct(_) | Form::List(_) => item.separators.chars().next().or(Some(',')),
                _ => item.separators.chars().next(),
            };
            let separator = own.or(found);
            let items = compound::items(values, separator, inner);
            Some(Shape::list(or_guessed(item, &items), separator))
        }
        Form::Struct(fields) => {
            let mark = own.unwrap_or(',');
            let rows: Vec<_> = values.iter().map(|it| compound::split(it, &[mark])).collect();
            let piece = |(at, (name, declared))| {
                let parts = Vec::from_iter(rows.iter().filter_map(|it| it.get(at).copied()));
                let is_required = at == 0 || parts.len() == rows.len();
                Piece { name: as_name(name), shape: or_guessed(declared, &parts), is_required }
            };
            let fields = fields.iter().map(|(name, it)| (name.as_str(), it));
            Some(Shape::Object(fields.enumerate().map(piece).collect(), Some(mark)))
        }
        Form::Map(value) => {
            let marks =
                BETWEEN_PARTS.into_iter().flat_map(|key| ['|', ';', ','].map(|entry| (key, entry)));
            marks.filter(|(key, entry)| key != entry).find_map(|(key, entry)| {
                let entries = compound::items(values, Some(entry), None);
                let second =
                    |it| <[_; 2]>::try_from(compound::split(it, &[key])).ok().map(|it| it[1]);
                let seconds: Vec<_> = entries.iter().map(second).collect::<Option<_>>()?;
                let has_one_mark = values.iter().all(|it| compound::split(it, &[key]).len() == 2);
                // With no second entry in sight, a stray mark would be taken for part of a value.
                let is_entry = has_mark(values, entry) || has_one_mark;
                is_entry.then(|| Shape::Map(or_guessed(value, &seconds).into(), Some((key, entry))))
            })
        }
    }
}
