//! The Chinese words that a line is not broken within.
//!
//! Unicode's rules know none. A game's own texts give them away: two or three ideographs that
//! stand alone somewhere, as a label or a name does, are a word wherever else they occur.

use std::{cell::RefCell, collections::HashSet, ops::RangeInclusive};

const LENGTHS: RangeInclusive<usize> = 2..=3;

thread_local! {
    static TERMS: RefCell<HashSet<&'static str>> = RefCell::default();
}

/// From now on, the words that stand alone in `texts` are kept whole.
pub fn learn_terms(texts: impl IntoIterator<Item = &'static str>) {
    let is_ideograph = |character| ('\u{3400}'..='\u{9fff}').contains(&character);
    let runs = texts.into_iter().flat_map(|text| text.split(|it| !is_ideograph(it)));
    TERMS.set(runs.filter(|run| LENGTHS.contains(&run.chars().count())).collect());
}

/// Whether a break at this byte of `text` would split a word.
pub fn is_within_term(text: &str, at: usize) -> bool {
    let reach = LENGTHS.end() - 1;
    let mut starts = text[..at].char_indices().rev().take(reach).map(|(start, _)| start);
    let ends = text[at..].char_indices().take(reach).map(|(from, it)| at + from + it.len_utf8());
    TERMS.with_borrow(|terms| {
        starts.any(|start| ends.clone().any(|end| terms.contains(&text[start..end])))
    })
}
