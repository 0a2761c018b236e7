//! Two versions of a text as one line: "+50 → +60 damage".

use serde::Serialize;

/// What may stand before the digits of a figure.
const SIGNS: [char; 5] = ['+', '-', '−', '×', '$'];

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Piece {
    Same(String),
    Changed { old: String, new: String },
}

impl Piece {
    /// The sizes of a figure that has changed.
    pub fn figures(&self) -> Option<(f64, f64)> {
        let Self::Changed { old, new } = self else { return None };
        let size = |it: &str| it.trim_start_matches(SIGNS).replace([',', '%'], "").parse().ok();
        size(old).zip(size(new))
    }
}

/// Where only figures differ, each is shown changing in its place. Else the whole text is.
pub(super) fn pieces(old: &str, new: &str) -> Vec<Piece> {
    let (before, after) = (split(old), split(new));
    let pairs = || before.iter().zip(&after);
    if before.len() != after.len() || pairs().step_by(2).any(|(old, new)| old != new) {
        return vec![Piece::Changed { old: old.into(), new: new.into() }];
    }
    let piece = |(&old, &new): (&&str, &&str)| match old == new {
        true => Piece::Same(new.into()),
        false => Piece::Changed { old: old.into(), new: new.into() },
    };
    pairs().filter(|(_, it)| !it.is_empty()).map(piece).collect()
}

/// Words and figures in turn, with words first and last. Dice such as `2d6+1` are one figure.
fn split(mut text: &str) -> Vec<&str> {
    let is_digit = |it: char| it.is_ascii_digit();
    let mut parts = Vec::new();
    while let Some(digits) = text.find(is_digit) {
        let is_part = |it: char| it.is_ascii_alphanumeric() || it == '_';
        let start = text[..digits].trim_end_matches(is_part).trim_end_matches(SIGNS).len();
        let ends = |&(at, it): &(usize, char)| {
            let joins =
                ['.', ',', '+', '-'].contains(&it) && text[digits + at + 1..].starts_with(is_digit);
            !(is_part(it) || joins || ['%', '萬', '万', '億', '亿'].contains(&it))
        };
        let end = text[digits..].char_indices().find(ends).map_or(text.len(), |it| digits + it.0);
        parts.extend([&text[..start], &text[start..end]]);
        text = &text[end..];
    }
    parts.push(text);
    parts
}

pub(super) fn plain(pieces: &[Piece]) -> String {
    let or_dash = |text: &str| if text.is_empty() { "—".to_owned() } else { text.to_owned() };
    let text = |piece: &Piece| match piece {
        Piece::Same(text) => text.clone(),
        Piece::Changed { old, new } => format!("{} → {}", or_dash(old), or_dash(new)),
    };
    pieces.iter().map(text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_change_in_their_place_and_other_words_as_a_whole() {
        for (old, new, told) in [
            ("+50 damage", "+60 damage", "+50 → +60 damage"),
            ("25% 機率：倍率 ×1.5。", "30% 機率：倍率 ×2。", "25% → 30% 機率：倍率 ×1.5 → ×2。"),
            ("Win: +$1,000, 3 times.", "Win: +$900, 3 times.", "Win: +$1,000 → +$900, 3 times."),
            ("Deals 2d6+1", "Deals 2d8", "Deals 2d6+1 → 2d8"),
            ("+1 hand", "+2 hands", "+1 hand → +2 hands"),
            ("", "5", "— → 5"),
        ] {
            assert_eq!(plain(&pieces(old, new)), told);
        }
    }
}
