//! Line breaking by Unicode's rules: between words, between ideographs, never before 。 or ，.
//!
//! Those rules know no Chinese words. But most words have two characters, and one starts and ends
//! wherever a run of ideographs does, so the two at either end of a run are kept together.

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// In pixels. The font's own space is as wide as a letter, which makes English gappy.
pub const SPACE_WIDTH: i32 = 4;

/// Splits `text` into lines of at most `width`, in the unit in which `advance` measures a
/// character. A word wider than that is split too.
pub fn wrap_by(text: &str, width: i32, advance: impl Fn(char) -> i32) -> Vec<&str> {
    let measure = |text: &str| text.chars().map(&advance).sum::<i32>();
    if !text.is_empty() && !text.contains('\n') && measure(text) <= width {
        return vec![text];
    }
    // How many ideographs stand on each side of a break, as far as it matters.
    let sides = |at: usize| {
        let run =
            |side: &mut dyn Iterator<Item = char>| side.take(2).take_while(is_ideograph).count();
        (run(&mut text[..at].chars().rev()), run(&mut text[at..].chars()))
    };
    let tight = wrap_where(text, width, &advance, |at| sides(at) != (1, 1));
    if !text.chars().any(|it| is_ideograph(&it)) {
        return tight;
    }
    // The end of a longer run is only likely to be a word, which is not worth another line.
    let loose = wrap_where(text, width, &advance, |at| !matches!(sides(at), (1, 1..) | (1.., 1)));
    if loose.len() <= tight.len() { loose } else { tight }
}

fn is_ideograph(character: &char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(character)
}

fn wrap_where(
    text: &str,
    width: i32,
    advance: impl Fn(char) -> i32,
    may_break: impl Fn(usize) -> bool,
) -> Vec<&str> {
    let measure = |text: &str| text.chars().map(&advance).sum::<i32>();
    let mut lines = Vec::new();
    let (mut start, mut fitted) = (0, 0);
    for (end, opportunity) in linebreaks(text).filter(|&(at, _)| may_break(at)) {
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
pub fn fitting_by(text: &str, width: i32, advance: impl Fn(char) -> i32) -> usize {
    let mut used = 0;
    let first_over = text.char_indices().find(|&(position, character)| {
        used += advance(character);
        position > 0 && used > width
    });
    first_over.map_or(text.len(), |(position, _)| position)
}
