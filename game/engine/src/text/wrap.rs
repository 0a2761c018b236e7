//! Line breaking by Unicode's rules: between words, between ideographs, never before 。 or ，.

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::font;

/// Splits `text` into lines of at most `width` pixels. A word wider than that is split too.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    wrap_by(text, width, font::advance)
}

/// As [`wrap`], in the unit in which `advance` measures a character.
pub fn wrap_by(text: &str, width: i32, advance: impl Fn(char) -> i32) -> Vec<&str> {
    let measure = |text: &str| text.chars().map(&advance).sum::<i32>();
    if !text.is_empty() && !text.contains('\n') && measure(text) <= width {
        return vec![text];
    }
    let mut lines = Vec::new();
    let (mut start, mut fitted) = (0, 0);
    for (end, opportunity) in linebreaks(text) {
        while measure(text[start..end].trim_end()) > width.max(0) {
            let mid_word = || start + fitting_by(&text[start..], width, &advance);
            let cut = if fitted > start { fitted } else { mid_word() };
            lines.push(text[start..cut].trim_end());
            start = cut;
            if text[start..end].trim_end().is_empty() {
                start = end;
            }
        }
        fitted = end;
        if opportunity == BreakOpportunity::Mandatory && start < end {
            lines.push(text[start..end].trim_end());
            start = end;
        }
    }
    lines
}

/// The length in bytes of the longest start of `text` that fits, and at least one character.
pub fn fitting(text: &str, width: i32) -> usize {
    fitting_by(text, width, font::advance)
}

fn fitting_by(text: &str, width: i32, advance: impl Fn(char) -> i32) -> usize {
    let mut used = 0;
    let first_over = text.char_indices().find(|&(position, character)| {
        used += advance(character);
        position > 0 && used > width
    });
    first_over.map_or(text.len(), |(position, _)| position)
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
