//! The words with which people head a row of totals.

use crate::{cell::Cell, value::trim};

const ENGLISH_LABELS: &[&str] =
    &["total", "totals", "subtotal", "grand total", "sum", "average", "avg"];
const CHINESE_LABELS: &[&str] = &[
    "合計",
    "合计",
    "總計",
    "总计",
    "小計",
    "小计",
    "共計",
    "共计",
    "總和",
    "总和",
    "加總",
    "求和",
    "彙總",
    "汇总",
    "總共",
    "总共",
    "總數",
    "总数",
    "平均",
    "平均值",
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    None,
    /// `武器合計` or `Total price`.
    Part,
    /// `total`, which is also how a key is spelt.
    Key,
    Whole,
}

impl Label {
    pub fn of(cell: &Cell) -> Self {
        let Cell::Text(text) = cell else { return Self::None };
        match Self::exact(cell) {
            Self::None if text.split(' ').any(is_english) => Self::Part,
            Self::None if CHINESE_LABELS.iter().any(|label| text.contains(label)) => Self::Part,
            exact => exact,
        }
    }

    /// Quick enough to be asked of every row.
    pub fn exact(cell: &Cell) -> Self {
        let Cell::Text(text) = cell else { return Self::None };
        let text = trim(text.trim_end_matches([':', '：', ' ']));
        // `合　計` is spaced out to fill its cell.
        let joined = || text.chars().filter(|it| !it.is_whitespace());
        let is_chinese = || CHINESE_LABELS.iter().any(|label| label.chars().eq(joined()));
        match is_english(text) {
            true if ENGLISH_LABELS.contains(&text) => Self::Key,
            false if text.is_ascii() || !is_chinese() => Self::None,
            _ => Self::Whole,
        }
    }
}

pub(crate) fn is_totals_label(cell: &Cell) -> bool {
    Label::exact(cell) == Label::Whole
}

fn is_english(word: &str) -> bool {
    ENGLISH_LABELS.iter().any(|label| label.eq_ignore_ascii_case(word))
}
