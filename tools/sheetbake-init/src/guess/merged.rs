//! Cells that stand side by side under one merged header, with no names of their own.

use std::collections::HashSet;

use sheetbake_import::Reading;

use super::{Guesser, choices, is_blank_word};
use crate::{
    draft::Field,
    sheets::{Column, Declared, Form, Strip},
    words::{Names, as_name, is_short},
};

/// A field's name, and its type if that is stated.
type Place = (String, Option<Declared>);

impl<'a> Guesser<'a> {
    /// The fields of an object that stand in order, and whether they then start again. `None` if
    /// the cells are the items of a list.
    pub(super) fn in_order(
        &self,
        column: &Column<'a>,
        rows: usize,
    ) -> Option<(Vec<Field<'a>>, bool)> {
        let stated = column.declared.as_ref().map(Declared::item);
        // A struct's separator counts only where a cell has it.
        let splits = |it: &Declared| {
            column.values().any(|value| value.text.contains(|mark| it.separators.contains(mark)))
        };
        let has_separator = column.declared.iter().chain(stated).any(splits);
        if column.strips.len() < 2 || column.is_repeated || has_separator {
            return None;
        }
        let used =
            column.strips.iter().rposition(|it| !it.values.is_empty()).map_or(0, |at| at + 1);
        let mut is_repeated = column.is_list();
        let places: Vec<Place> = match stated.map(|it| &it.form) {
            Some(Form::Struct(fields)) => {
                fields.iter().map(|(name, it)| (as_name(name), Some(it.clone()))).collect()
            }
            Some(Form::Map(value)) if matches!(value.form, Form::Plain(_)) => {
                is_repeated = true;
                vec![("key".into(), None), ("value".into(), Some((**value).clone()))]
            }
            Some(Form::Plain(_)) if column.is_list() => return None,
            _ => guessed_places(column, used)?,
        };
        let (width, mut names) = (places.len(), Names::default());
        is_repeated |= used > width;
        let part = |(at, (name, declared)): (usize, Place)| {
            let strips = vec![Strip::pile(column.strips.iter().skip(at).step_by(width))];
            let own = Column { declared, strips, ..Column::default() };
            self.of_column(names.claim(&name), &own, if is_repeated { 0 } else { rows })
        };
        Some((places.into_iter().enumerate().map(part).collect(), is_repeated))
    }
}

/// Labels of their own, or words beside numbers, show that the first `used` are no list.
fn guessed_places(column: &Column, used: usize) -> Option<Vec<Place>> {
    let has_words = |strip: &Strip| {
        let mut filled = strip.values.iter().filter(|it| !is_blank_word(it.text));
        filled.any(|it| !matches!(it.reading, Reading::Number(_)))
    };
    let filled = column.strips[..used].iter().filter(|it| !it.values.is_empty());
    let kinds: Vec<_> = filled.map(has_words).collect();
    let labels = HashSet::<_>::from_iter(column.strips.iter().map(|it| it.label));
    let is_labelled = labels.len() == column.strips.len() && !labels.contains("");
    let is_mixed = kinds.iter().any(|it| *it != kinds[0]) || starts_with_kind(&column.strips);
    let is_stated_object = column.declared.is_some() && (!column.is_list() || column.is_in_rows());
    if !is_labelled && !is_mixed && !is_stated_object {
        return None;
    }
    let can_repeat = !column.is_in_rows() && kinds.len() == used;
    let repeats = |&width: &usize| {
        let first = &kinds[..width];
        first.contains(&!first[0]) && kinds.chunks(width).all(|it| it == first)
    };
    let width = match is_labelled {
        true => column.strips.len(),
        false => (2..used).filter(|_| can_repeat).find(repeats).unwrap_or(used.max(1)),
    };
    let name = |at: usize| match as_name(column.strips[at].label) {
        label if column.label.is_empty() && !label.is_empty() && is_short(&label) => label,
        _ => format!("part{}", at + 1),
    };
    Some((0..width).map(|at| (name(at), None)).collect())
}

/// Whether the first cell says what kind of thing the others describe.
fn starts_with_kind(strips: &[Strip]) -> bool {
    let words = HashSet::<_>::from_iter(strips[0].values.iter().map(|it| it.text));
    let mut others = strips[1..].iter().flat_map(|it| &it.values).peekable();
    choices::of(&strips[0].values, "", false).is_some()
        && others.peek().is_some()
        && others.all(|it| !words.contains(it.text))
}
