//! Lists and objects that are typed into one cell.

use std::collections::HashSet;

use sheetbake_import::Reading;

use super::{is_prose, scalar};
use crate::{
    draft::{Piece, Shape},
    sheets::Value,
    words::{ends_with, is_short, is_word},
};

/// What the importer splits a list at, unless a schema names something else.
const USUAL: [char; 4] = [';', '\n', '、', ','];
const BETWEEN_ITEMS: [char; 5] = ['|', ';', '\n', '、', ','];
pub(super) const BETWEEN_PARTS: [char; 7] = [':', '*', '#', '=', ',', '|', ';'];
const MOST_PARTS: usize = 6;

/// What helps to tell a list of words from a sentence.
#[derive(Clone, Copy)]
pub(super) struct Hints<'h> {
    pub name: &'h str,
    pub is_key: &'h dyn Fn(&str) -> bool,
}

pub(super) fn of(values: &[Value], hints: Hints) -> Option<Shape> {
    let marks = BETWEEN_ITEMS.into_iter().filter(|&it| has_mark(values, it));
    let lists: Vec<_> = marks.filter_map(|mark| list(values, mark, hints)).collect();
    // In `1|2;3|4|5`, the mark that leaves equal items is the outer one.
    let is_even = |it: &&Shape| match it {
        Shape::List(list) if let Shape::Object(pieces, _) = &*list.item => {
            pieces.iter().all(|it| it.is_required)
        }
        _ => true,
    };
    lists.iter().find(is_even).or(lists.first()).cloned().or_else(|| object(values))
}

fn is_mark(character: char, mark: char) -> bool {
    character == mark || (mark.is_ascii_punctuation() && character as u32 == mark as u32 + 0xfee0)
}

pub(super) fn has_mark(values: &[Value], mark: char) -> bool {
    values.iter().any(|value| value.text.contains(|it| is_mark(it, mark)))
}

pub(super) fn split<'a>(value: &Value<'a>, marks: &[char]) -> Vec<Value<'a>> {
    let is_any = |it| marks.iter().any(|&mark| is_mark(it, mark));
    value.text.trim_end_matches(is_any).split(is_any).map(|it| value.piece(it)).collect()
}

/// The items of lists, whose own parts have `inner` between them.
pub(super) fn items<'a>(
    values: &[Value<'a>],
    separator: Option<char>,
    inner: Option<char>,
) -> Vec<Value<'a>> {
    let usual = USUAL.into_iter().filter(|&it| Some(it) != inner).collect();
    let marks = separator.map_or(usual, |it| vec![it]);
    let bare = |it: &Value<'a>| match it.text.strip_prefix('[').and_then(|it| it.strip_suffix(']'))
    {
        Some(inside) => split(&it.piece(inside), &[','])
            .iter()
            .map(|it| it.piece(it.text.trim_matches('"')))
            .collect(),
        None => split(it, &marks),
    };
    values.iter().flat_map(bare).filter(|it| !it.text.is_empty()).collect()
}

fn list(values: &[Value], mark: char, hints: Hints) -> Option<Shape> {
    let items: Vec<_> = values.iter().flat_map(|it| split(it, &[mark])).collect();
    let usual = || self::items(values, None, None);
    let is_usual = USUAL.contains(&mark);
    let item = scalar::of(&items).filter(|_| !has_mark(&items, ','));
    let item = item.or_else(|| object(&items)).or_else(|| {
        // Designers mix the usual separators.
        let items = if is_usual { usual() } else { items };
        let numbers = || scalar::of(&items).filter(|_| !has_mark(values, ','));
        are_words(values, &items, mark, hints).then_some(Shape::Text).or_else(numbers)
    })?;
    Some(Shape::list(item, (!is_usual).then_some(mark)))
}

fn are_words(values: &[Value], items: &[Value], mark: char, hints: Hints) -> bool {
    let is_item =
        |it: &Value| is_word(it.text) || (mark == '|' && !it.text.is_empty() && is_short(it.text));
    // `sword,5` is an item and a count.
    let is_mixed = items.iter().any(|it| matches!(it.reading, Reading::Number(_)));
    if is_prose(hints.name) || is_mixed || items.len() == values.len() || !items.iter().all(is_item)
    {
        return false;
    }
    let cells = HashSet::<_>::from_iter(values.iter().map(|it| it.text));
    let uses: usize =
        cells.iter().map(|cell| 1 + cell.matches(|it| is_mark(it, mark)).count()).sum();
    let words = HashSet::<_>::from_iter(items.iter().map(|it| it.text));
    let is_plural = hints.name.ends_with('s') || ends_with(hints.name, "list 列表 清單");
    let is_code = cells.iter().all(|it| it.is_ascii() && (is_plural || !it.contains(' ')));
    matches!(mark, '|' | ';' | '、')
        || (is_code && mark == ',')
        || 3 * words.len() <= 2 * uses
        || words.iter().all(|it| (hints.is_key)(it))
}

/// Words and numbers in a fixed order, of which the last may be left out: `1001*5`, `fire:3`.
pub(super) fn object(values: &[Value]) -> Option<Shape> {
    if values.iter().all(|it| it.reading == Reading::Time) {
        return None;
    }
    BETWEEN_PARTS.into_iter().filter(|&it| has_mark(values, it)).find_map(|mark| {
        let rows: Vec<_> = values.iter().map(|it| split(it, &[mark])).collect();
        let most = rows.iter().map(Vec::len).max().filter(|it| (2..=MOST_PARTS).contains(it))?;
        let piece = |at: usize| {
            let parts: Vec<_> = rows.iter().filter_map(|it| it.get(at).copied()).collect();
            let is_text = || {
                parts.iter().all(|it| is_word(it.text) && it.text.starts_with(char::is_alphabetic))
            };
            let shape = scalar::of(&parts).or_else(|| is_text().then_some(Shape::Text))?;
            Some(Piece {
                name: format!("part{}", at + 1),
                shape,
                is_required: parts.len() == rows.len(),
            })
        };
        let pieces: Vec<_> = (0..most).map(piece).collect::<Option<_>>()?;
        let numbers = pieces.iter().filter(|it| it.shape != Shape::Text).count();
        let is_usual = 2 * rows.iter().filter(|it| it.len() > 1).count() > rows.len();
        (numbers == most || (numbers > 0 && is_usual)).then_some(Shape::Object(pieces, Some(mark)))
    })
}
