//! Traditional and Simplified Chinese as one script, for comparing names.

/// One character for all the forms that it has in the two scripts. It is for comparing, and not for
/// showing. Without the feature `scripts`, each form stands for itself.
pub fn to_one_script(character: char) -> char {
    #[cfg(feature = "scripts")]
    if character >= '\u{3400}' {
        return crate::conversion::common_form(character);
    }
    character
}

/// [`to_one_script`] for a whole text.
pub fn in_one_script(text: &str) -> String {
    text.chars().map(to_one_script).collect()
}

/// Whether two texts differ in nothing but their script.
pub fn is_same_in_either_script(one: &str, other: &str) -> bool {
    one.chars().map(to_one_script).eq(other.chars().map(to_one_script))
}

/// The candidates of this very name, or else all whose name differs only in its script. With more
/// than one, it is not clear which is meant.
pub fn named_in_either_script<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Vec<T> {
    let alike = candidates.into_iter().filter(|(name, _)| is_same_in_either_script(name, typed));
    let (exact, others): (Vec<_>, Vec<_>) = alike.partition(|(name, _)| *name == typed);
    if exact.is_empty() { others } else { exact }.into_iter().map(|(_, it)| it).collect()
}

#[cfg(all(test, feature = "scripts"))]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_character_meets_the_others() {
        let pairs =
            [("點數", "点数"), ("什麼", "什么"), ("項鍊", "项链"), ("睡著", "睡着"), ("裡", "裏")];
        for (one, other) in pairs {
            assert!(is_same_in_either_script(one, other), "{one}");
        }
        assert!(!is_same_in_either_script("點數", "点") && !is_same_in_either_script("魏", "吴"));
    }

    #[test]
    fn the_very_name_wins_and_a_doubt_gives_every_candidate() {
        let names = ["頭髮", "頭發", "皇后", "皇後"].map(|name| (name, name));
        assert_eq!(named_in_either_script("皇后", names), ["皇后"]);
        assert_eq!(named_in_either_script("头发", names), ["頭髮", "頭發"]);
    }
}
