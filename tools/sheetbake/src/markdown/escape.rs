/// Makes any text inert in Markdown, inside a table cell or out of one.
///
/// ```
/// use sheetbake::markdown::escape;
///
/// assert_eq!(escape("a|b\n<i>*c*"), r"a\|b<br>&lt;i&gt;\*c\*");
/// assert_eq!(escape("zhang_jiao +50"), "zhang_jiao +50");
/// ```
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\r' if after.starts_with('\n') => {}
            '\n' | '\r' | '\u{2028}' | '\u{2029}' => escaped.push_str("<br>"),
            '\t' => escaped.push(' '),
            _ if character.is_control() || is_direction_override(character) => {
                escaped.push(char::REPLACEMENT_CHARACTER);
            }
            _ if is_markup(before, character, after) => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Like [`escape`], for a schema's `description`, whose `code spans` are meant as such.
pub(super) fn prose(text: &str) -> String {
    let parts: Vec<&str> = text.split('`').collect();
    if parts.len().is_multiple_of(2) || text.contains("``") {
        return escape(text);
    }
    let written = |(position, part): (usize, &str)| match position % 2 {
        0 => escape(part),
        _ => code(part),
    };
    parts.into_iter().enumerate().map(written).collect()
}

/// Text in a fixed-width font.
pub(super) fn code(text: &str) -> String {
    let needs_escape =
        |it: char| matches!(it, '`' | '|') || it.is_control() || is_direction_override(it);
    if text.is_empty() || text.contains(needs_escape) {
        format!("<code>{}</code>", escape(text))
    } else {
        format!("`{text}`")
    }
}

fn is_direction_override(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_markup(before: &str, character: char, after: &str) -> bool {
    let ends_word = || after.is_empty() || after.starts_with(' ');
    match character {
        '\\' | '|' | '`' | '*' | '[' | ']' | '~' | '$' | '#' => true,
        '_' => {
            !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric))
        }
        // These would start a list or a rule.
        '+' | '-' => before.trim_start().is_empty() && (ends_word() || after.starts_with('-')),
        '.' | ')' if ends_word() => {
            !before.is_empty() && before.bytes().all(|b| b.is_ascii_digit())
        }
        // These would become links on GitHub.
        ':' => after.starts_with("//"),
        '.' => before.ends_with("www") || before.ends_with("WWW"),
        _ => false,
    }
}
