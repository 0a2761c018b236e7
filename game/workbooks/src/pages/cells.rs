//! How figures and choices are written in a table's cells.

use game_common::{Choice, format_number};

use super::page::{NOTHING, Page, Words};

/// A choice as its dropdown names it.
pub fn choice(page: &Page, choice: impl Choice) -> String {
    page.pick((choice.label(), &choice.key().replace('_', " "))).into()
}

/// Choices in one cell, or the few that are left out if that is shorter.
pub fn choices<T: Choice>(page: &Page, chosen: &[T]) -> String {
    let others = Vec::from_iter(T::ALL.iter().copied().filter(|it| !chosen.contains(it)));
    let list = |choices: &[T]| {
        Vec::from_iter(choices.iter().map(|&it| typed(page, it))).join(page.pick(("、", ", ")))
    };
    match others.len() {
        0 => page.pick(("任何一種", "Any")).into(),
        count if 2 * count < chosen.len() => {
            format!("**{}**{}{}", page.pick(("不能用", "Any but")), page.colon(), list(&others))
        }
        _ => list(chosen),
    }
}

/// A choice as it is typed in a cell.
pub fn typed(page: &Page, choice: impl Choice) -> String {
    page.pick((choice.label(), &format!("`{}`", choice.key()))).into()
}

/// The items that have one key, together, in the order in which the keys first appear.
pub fn grouped<T, K: PartialEq>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = key_of(&item);
        match groups.iter_mut().find(|group| group.0 == key) {
            Some((_, members)) => members.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

/// To two decimals, which hides the rounding of an `f32`.
pub fn decimal(value: f64) -> String {
    format_number((value * 100.0).round() / 100.0)
}

pub fn signed(value: i32) -> String {
    if value == 0 { NOTHING.into() } else { format!("{value:+}") }
}

pub fn number(value: f32) -> String {
    decimal(value.into())
}

/// For a column in which most rows have 0.
pub fn number_if_any(value: f32) -> String {
    if value == 0.0 { NOTHING.into() } else { number(value) }
}

pub fn percent(share: f32) -> String {
    number(share * 100.0) + "%"
}

/// A share as a percentage to one decimal, or [`NOTHING`] where the whole is 0.
pub fn share(part: f64, whole: f64) -> String {
    if whole == 0.0 { NOTHING.into() } else { format!("{:.1}%", part / whole * 100.0) }
}

/// "Cures: Poisoned", unless there is nothing to label.
pub fn labelled(page: &Page, label: Words, text: String) -> Option<String> {
    (text != NOTHING).then(|| format!("{}{}{text}", page.pick(label), page.colon()))
}

/// The words of each flag that is set.
pub fn flags(page: &Page, flags: &[(bool, Words)]) -> Vec<String> {
    flags.iter().filter(|flag| flag.0).map(|flag| page.pick(flag.1).into()).collect()
}
