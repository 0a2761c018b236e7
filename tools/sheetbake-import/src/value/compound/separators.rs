//! Where the items of a list, or the entries of a map, end within one cell.

use sheetbake_model::{Kind, Type, workbook::is_space};
use sheetbake_spelling::to_half_width;
use sheetbake_types::message;

use crate::{
    Code,
    diagnostic::Fault,
    names::shortened,
    value::{DecimalMark, trim},
};

const SEPARATORS: [char; 7] = [',', '，', '、', ';', '；', '\n', '\r'];
const COMMAS: [char; 3] = [',', '，', '、'];
const LINE_BREAKS: [char; 2] = ['\n', '\r'];
/// In text, these are punctuation unless the schema names the very mark.
const PROSE: &str = ",;:!?.，；：！？．";
const BRACKETS: [(char, char); 6] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）'), ('【', '】'), ('「', '」')];

pub(super) enum Separators {
    /// Those of the usual ones that no item needs.
    Usual(Vec<char>),
    /// An `x-separator`, and the same in the other width if that counts too.
    Own(String, Option<String>),
}

impl Separators {
    pub fn of(holds: &Type) -> Self {
        let item = holds.item();
        if let Some(own) = &holds.separator {
            let has_text = holds.any(&|it| {
                matches!(it.kind, Kind::Text | Kind::VerbatimText) && it.reference.is_none()
            });
            let twin = String::from_iter(own.chars().map(other_width));
            let is_prose = has_text && item.pattern.is_none() && PROSE.contains(own.as_str());
            return Self::Own(own.clone(), Some(twin).filter(|twin| twin != own && !is_prose));
        }
        let is_list = |it: &Type| matches!(it.kind, Kind::List(_) | Kind::Map(_));
        let is_plain_list =
            |it: &Type| is_list(it) && it.separator.is_none() && it.notation.is_none();
        // A list within an item keeps the commas.
        let has_inner_list = holds.children().any(|child| child.any(&is_plain_list));
        let is_free = |mark: &char| {
            let is_needed = holds.items_are_written_with(&mark.to_string());
            !(is_needed || (has_inner_list && item.notation.is_none() && COMMAS.contains(mark)))
        };
        let is_json_only = item.notation.is_none()
            && match &item.kind {
                Kind::Record(_) | Kind::Map(_) => item.pattern.is_none(),
                Kind::Union(union) => union.variants.iter().all(|it| it.patterns.is_empty()),
                _ => false,
            };
        Self::Usual(SEPARATORS.into_iter().filter(|it| !is_json_only && is_free(it)).collect())
    }

    pub fn are_none(&self) -> bool {
        matches!(self, Self::Usual(marks) if marks.is_empty())
    }

    /// Whether the text has nothing but separators and spaces.
    pub fn are_all_of(&self, text: &str) -> bool {
        match self {
            Self::Usual(marks) => text.chars().all(|it| is_space(it) || marks.contains(&it)),
            Self::Own(own, _) => text.split(own.as_str()).all(|piece| trim(piece).is_empty()),
        }
    }

    pub fn stand_in(&self, text: &str) -> bool {
        match self {
            Self::Usual(marks) => text.contains(&marks[..]),
            Self::Own(own, twin) => twin.iter().chain([own]).any(|it| text.contains(it.as_str())),
        }
    }

    /// What to put between items, where these marks have other uses.
    pub fn for_writing(&self, taken: &[&str]) -> Option<String> {
        match self {
            Self::Own(own, _) => Some(own.clone()),
            Self::Usual(marks) => {
                let is_free = |mark: &char| {
                    marks.contains(mark) && taken.iter().all(|it| !it.contains(*mark))
                };
                let mark = [';', ',', '、', '\n'].into_iter().find(is_free)?;
                Some(if mark.is_ascii_punctuation() { format!("{mark} ") } else { mark.into() })
            }
        }
    }

    /// Hands over the text of each item, or of none if the text can be split in two ways.
    pub fn split(
        &self,
        text: &str,
        item: &Type,
        mark: DecimalMark,
        take: impl FnMut(&str),
    ) -> Result<(), Fault> {
        let is_number = |it: &Type| matches!(it.kind, Kind::Integer(_) | Kind::Number(_));
        let holds = |test: fn(&Type) -> bool| item.notation.is_none() && item.any(&test);
        if text.contains(',') && self.stand_in(",") {
            if holds(is_number) {
                refuse_thousands(text)?;
            }
            if mark != DecimalMark::Point && holds(|it| matches!(it.kind, Kind::Number(_))) {
                refuse_decimal_commas(text)?;
            }
        }
        let unified;
        let (pieces, lacks_one): (Vec<&str>, _) = match self {
            Self::Usual(marks) => {
                let pieces: Vec<_> = text.split(&marks[..]).map(trim).collect();
                let is_numeric = item.notation.is_none() && is_number(item);
                let lacks_one =
                    pieces.contains(&"") && lacks_an_item(trim(text), marks, is_numeric);
                if pieces.len() > 1 && !lacks_one {
                    refuse_split_brackets(text, &pieces)?;
                }
                (pieces, lacks_one)
            }
            Self::Own(own, twin) => {
                unified = twin.as_ref().map_or_else(|| text.to_owned(), |it| text.replace(it, own));
                let pieces: Vec<_> = trim(&unified).split(own.as_str()).map(trim).collect();
                let lacks_one = !trim(own).is_empty() && pieces[..pieces.len() - 1].contains(&"");
                (pieces, lacks_one)
            }
        };
        if lacks_one {
            return Err(missing_item());
        }
        pieces.into_iter().filter(|piece| !piece.is_empty()).for_each(take);
        Ok(())
    }
}

fn other_width(mark: char) -> char {
    if mark == ' ' {
        return '\u{3000}';
    }
    let full_width =
        ('！'..='～').find(|&it| mark.is_ascii_punctuation() && to_half_width(it) == mark);
    full_width.unwrap_or(to_half_width(mark))
}

/// A separator may end the list or a line, and blank lines may set texts apart.
fn lacks_an_item(text: &str, marks: &[char], is_numeric: bool) -> bool {
    let (mut awaits_item, mut is_line_blank) = (true, false);
    for piece in text.split_inclusive(marks) {
        let has_item = !trim(piece.strip_suffix(marks).unwrap_or(piece)).is_empty();
        (awaits_item, is_line_blank) = (awaits_item && !has_item, is_line_blank && !has_item);
        if piece.ends_with('\n') {
            if std::mem::replace(&mut is_line_blank, true) && is_numeric {
                return true;
            }
        } else if !piece.ends_with(LINE_BREAKS) && piece.ends_with(marks) {
            if awaits_item {
                return true;
            }
            (awaits_item, is_line_blank) = (true, false);
        }
    }
    false
}

pub(crate) fn missing_item() -> Fault {
    let message = message!(
        "an item of the list is missing here, so the later ones would move up",
        "清單在這裡少了一項，後面的項目會往前移"
    );
    Fault::new(Code::UnclearList, message)
        .with_help(message!("fill the item in, or close the gap", "請補上這一項，或去掉空位"))
}

/// `has[1,2]` would silently become `has[1` and `2]`.
fn refuse_split_brackets(text: &str, items: &[&str]) -> Result<(), Fault> {
    let is_split = |&(open, close): &(char, char)| {
        let is_paired = |text: &str| text.matches(open).count() == text.matches(close).count();
        text.contains(open) && is_paired(text) && !items.iter().all(|it| is_paired(it))
    };
    if !text.contains(BRACKETS.map(|(open, _)| open)) || !BRACKETS.iter().any(is_split) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a separator between brackets may or may not end an item",
        "「{text}」的括號裡有分隔符號，無法確定項目在哪裡結束"
    );
    Err(Fault::new(Code::UnclearList, message).with_help(message!(
        "repeat the header and give each item a cell, or write the list as [\"a(1,2)\", \"b\"]",
        "請重複標題、一格填一項，或把清單寫成 [\"a(1,2)\", \"b\"]"
    )))
}

/// A spreadsheet stores `100,200` as one number, and moves the commas of `1001,1002`.
pub(super) fn refuse_joined(shown: &str) -> Result<(), Fault> {
    if !shown.contains(SEPARATORS) {
        return Ok(());
    }
    let message = message!(
        "the cell shows {shown} but holds one number, which may have been typed as several",
        "儲存格顯示 {shown}，存的卻是一個數字，當初輸入的可能是好幾項"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "format the cell as text, then type it again with ; between the items",
        "請把儲存格格式設為「文字」，再重新輸入，項目之間用 ; 分隔"
    )))
}

/// `1,000; 2,500` would silently become four numbers.
fn refuse_thousands(text: &str) -> Result<(), Fault> {
    let is_group = |digits: &str| digits.len() == 3 && digits.bytes().all(|b| b.is_ascii_digit());
    let runs: Vec<&str> = text.split(|c: char| !c.is_ascii_digit() && c != ',').collect();
    let has_other_separator = text.contains(&SEPARATORS[1..]) || text.contains(", ");
    let looks_grouped = |run: &&str| {
        let mut groups = run.trim_end_matches(',').split(',').skip(1);
        groups.any(|group| is_group(group) && (has_other_separator || group.starts_with('0')))
    };
    if !runs.iter().any(looks_grouped) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a comma may mark thousands or separate two items",
        "「{text}」裡的逗號可能是千分位，也可能是項目的分隔"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "write the numbers without thousands separators, as in 1000; 2500",
        "數字請不要加千分位，例如 1000; 2500"
    )))
}

/// Where a comma may stand before a fraction, `1,5; 2,5` would silently become four numbers.
fn refuse_decimal_commas(text: &str) -> Result<(), Fault> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != ',' && c != '.');
    let is_decimal =
        |run: &str| !run.contains('.') && run.trim_matches(',').split(',').count() == 2;
    if !runs.any(is_decimal) {
        return Ok(());
    }
    let text = shortened(text);
    let message = message!(
        "in \"{text}\", a comma may stand before a fraction or separate two items",
        "「{text}」裡的逗號可能是小數點，也可能是項目的分隔"
    );
    Err(Fault::new(Code::AmbiguousNumber, message).with_help(message!(
        "in a list, write decimal points, and a space after each comma, as in 1.5, 2",
        "清單裡的小數請用小數點，逗號後面請加空格，例如 1.5, 2"
    )))
}
