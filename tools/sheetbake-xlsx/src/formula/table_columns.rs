//! What a formula says in brackets after the name of an Excel table.

use super::{is_same_name, tokens::bracketed_length};

/// The items in `[cost]` or `[[#This Row],[cost]:[gold]]`, each with its brackets.
fn items(text: &str) -> Vec<&str> {
    let inner = text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
    if !inner.trim_start().starts_with('[') {
        return vec![text];
    }
    let (mut items, mut rest) = (Vec::new(), inner);
    while let Some(start) = rest.find('[') {
        let (item, after) = rest[start..].split_at(bracketed_length(&rest[start..]));
        items.push(item);
        rest = after;
    }
    items
}

/// The column that an item names, unless it is a word such as `[#Totals]`.
fn column(item: &str) -> Option<String> {
    let inner = item.strip_prefix('[')?.strip_suffix(']')?;
    let (mut name, mut characters) = (String::new(), inner.chars());
    while let Some(character) = characters.next() {
        name.extend(if character == '\'' { characters.next() } else { Some(character) });
    }
    (!inner.is_empty() && !inner.starts_with('#')).then_some(name)
}

pub(super) fn columns(text: &str) -> Vec<String> {
    items(text).into_iter().filter_map(column).collect()
}

/// `None` if a column that it names is gone.
pub(super) fn renamed(text: &str, names: &[(String, Option<String>)]) -> Option<String> {
    let (mut renamed, mut rest) = (String::new(), text);
    for item in items(text) {
        let (before, after) = rest.split_once(item)?;
        let old = column(item).unwrap_or_default();
        renamed.push_str(before);
        match names.iter().find(|(name, _)| is_same_name(name, &old)) {
            Some((_, new)) => {
                let escaped = new
                    .as_ref()?
                    .chars()
                    .flat_map(|it| "[]#'@".contains(it).then_some('\'').into_iter().chain([it]));
                renamed.extend(['['].into_iter().chain(escaped).chain([']']));
            }
            None => renamed.push_str(item),
        }
        rest = after;
    }
    Some(renamed + rest)
}
