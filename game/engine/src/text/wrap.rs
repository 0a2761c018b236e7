//! Line breaking in the game's font.

use game_common::texts::lines::{fitting_by, wrap_by};

use super::font;

/// Splits `text` into lines of at most `width` pixels. A word wider than that is split too.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    wrap_by(text, width, font::advance)
}

/// The length in bytes of the longest start of `text` that fits, and at least one character.
pub fn fitting(text: &str, width: i32) -> usize {
    fitting_by(text, width, font::advance)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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

    proptest! {
        #[test]
        fn lines_fit_and_lose_nothing(text in "[a-c 三國，。\n]{0,60}", width in -5..80) {
            let lines = wrap(&text, width);
            for line in &lines {
                prop_assert!(font::width(line) <= width || line.chars().count() <= 1);
            }
            let ink = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert_eq!(ink(&lines.concat()), ink(&text));
        }
    }
}
