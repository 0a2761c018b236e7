//! Line breaking in the game's font.

use game_common::texts::lines::{fitting_by, wrap_by};

use super::{font, terms::is_within_term};

/// No line ends in one of these.
const OPENERS: [char; 8] = ['「', '『', '（', '《', '〈', '“', '(', '【'];

/// Splits `text` into lines of at most `width` pixels. A word wider than that is split too.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    let (mut lines, mut row) = (wrap_by(text, width, font::advance), 0);
    while row + 1 < lines.len() {
        let start = lines[row].as_ptr().addr() - text.as_ptr().addr();
        let may_break = |&at: &usize| !is_within_term(text, at) && !text[..at].ends_with(OPENERS);
        let mut earlier = lines[row].char_indices().rev().map(|(at, _)| start + at);
        if is_within_term(text, start + lines[row].len())
            && let Some(cut) = earlier.find(may_break).filter(|&cut| cut > start)
        {
            lines.truncate(row);
            lines.push(text[start..cut].trim_end());
            lines.extend(wrap_by(&text[cut..], width, font::advance));
        }
        row += 1;
    }
    lines
}

/// The same, but it splits Chinese words if keeping them whole would take more than `room` lines.
pub fn wrap_within(text: &str, width: i32, room: usize) -> Vec<&str> {
    let lines = wrap(text, width);
    if lines.len() <= room { lines } else { wrap_by(text, width, font::advance) }
}

/// The length in bytes of the longest start of `text` that fits, and at least one character.
pub fn fitting(text: &str, width: i32) -> usize {
    fitting_by(text, width, font::advance)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{super::learn_terms, *};

    #[test]
    fn english_breaks_between_words_and_at_newlines() {
        assert_eq!(
            wrap("one two three\n\nx", font::width("one two t")),
            ["one two", "three", "", "x"]
        );
    }

    #[test]
    fn chinese_breaks_anywhere_but_before_punctuation_or_inside_a_number() {
        assert_eq!(wrap("天下大勢，分久", font::width("天下大勢")), ["天下大", "勢，分久"]);
        assert_eq!(wrap("獲勝時+150傷害", font::width("獲勝時+1")), ["獲勝時", "+150傷害"]);
    }

    #[test]
    fn a_chinese_word_at_the_end_of_a_run_stays_whole() {
        assert_eq!(wrap("獲勝時 ×2 倍率", font::width("獲勝時 ×2 倍")), ["獲勝時 ×2", "倍率"]);
        assert_eq!(wrap("最後再乘上倍率", font::width("最後再乘上倍")), ["最後再乘上", "倍率"]);
    }

    #[test]
    fn a_known_word_in_the_middle_of_a_run_stays_whole_while_there_is_room() {
        let (text, width) = ("所有的倍率都會相乘", font::width("所有的倍"));
        assert_eq!(wrap(text, width)[0], "所有的倍");
        learn_terms(["×2 倍率", "諸葛亮", "這一句太長"]);
        assert_eq!(wrap(text, width), ["所有的", "倍率都會", "相乘"]);
        assert_eq!(wrap("請「諸葛亮來了」", width)[..2], ["請", "「諸葛亮"]);
        assert_eq!(wrap("所有的倍率都相乘", width).len(), 3);
        assert_eq!(wrap_within("所有的倍率都相乘", width, 2), ["所有的倍", "率都相乘"]);
    }

    proptest! {
        #[test]
        fn lines_fit_and_lose_nothing(text in "[a-c 三國，。\n]{0,60}", width in -5..80) {
            learn_terms(["三國", "國國三"]);
            let lines = wrap(&text, width);
            for line in &lines {
                prop_assert!(font::width(line) <= width || line.chars().count() <= 1);
            }
            let ink = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert_eq!(ink(&lines.concat()), ink(&text));
        }
    }
}
