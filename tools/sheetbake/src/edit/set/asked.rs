//! What a command asks of a record, as a tree of its parts.

use serde_json::Value as Json;
use sheetbake_model::Step;

#[derive(Clone, Debug, Default)]
pub(super) enum Asked {
    #[default]
    Kept,
    /// As it stands in the command. It is written even if the record has that value already.
    Typed(String),
    /// A part of a larger value that was typed. `null` clears it.
    Value(Json),
    Parts(Vec<(Step, Asked)>),
}

impl Asked {
    /// Returns false if that part, or one within or around it, has been asked for.
    pub fn insert(&mut self, path: &[Step], typed: &str) -> bool {
        let is_free = matches!(self, Self::Kept);
        let Some((step, rest)) = path.split_first() else {
            *self = Self::Typed(typed.to_owned());
            return is_free;
        };
        if is_free {
            *self = Self::Parts(Vec::new());
        }
        let Self::Parts(parts) = self else { return false };
        let at = parts.iter().position(|it| it.0 == *step).unwrap_or_else(|| {
            parts.push((step.clone(), Self::Kept));
            parts.len() - 1
        });
        parts[at].1.insert(rest, typed)
    }

    pub fn parts(&self) -> &[(Step, Self)] {
        match self {
            Self::Parts(parts) => parts,
            _ => &[],
        }
    }

    /// Whether a cell at the end of these steps may have to change.
    pub fn touches(&self, path: &[Step]) -> bool {
        match (self, path.split_first()) {
            (Self::Parts(parts), Some((step @ Step::Field(_), rest))) => {
                parts.iter().any(|(own, asked)| own == step && asked.touches(rest))
            }
            _ => !matches!(self, Self::Kept),
        }
    }

    pub fn field(&self, name: &str) -> Self {
        if let Self::Value(whole) = self {
            return Self::Value(whole[name].clone());
        }
        let own = self.parts().iter().find(|it| matches!(&it.0, Step::Field(own) if own == name));
        own.map_or(Self::Kept, |it| it.1.clone())
    }
}

/// Whether a value takes no cell.
pub(super) fn is_nothing(value: &Json) -> bool {
    match value {
        Json::Array(items) => items.is_empty(),
        Json::Object(fields) => fields.values().all(is_nothing),
        _ => value.is_null(),
    }
}
