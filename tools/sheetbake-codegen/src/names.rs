//! Any name from a schema as a Rust identifier.

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};
use sheetbake_types::{Message, message};
use unicode_normalization::UnicodeNormalization;

pub(crate) fn field(name: &str) -> Ident {
    identifier(&spelt_out(name).to_snake_case())
}

pub(crate) fn constant(name: &str) -> Ident {
    identifier(&spelt_out(name).to_shouty_snake_case())
}

/// The same as text. It takes a short cut for the commonest keys, as a table may have very many.
pub(crate) fn key_constant(key: &str) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9'))
    };
    if !key.split('_').all(is_plain) {
        // No keyword is in capitals.
        return legal(&spelt_out(key).to_shouty_snake_case());
    }
    let start = if key.starts_with(char::is_numeric) { "_" } else { "" };
    start.to_owned() + &key.to_ascii_uppercase()
}

pub(crate) fn type_or_variant(name: &str) -> Ident {
    identifier(&spelt_out(name).to_upper_camel_case())
}

pub(crate) fn existing_type(path: &str) -> Result<syn::Path, Message> {
    syn::parse_str::<syn::Path>(path)
        .ok()
        .filter(|path| path.segments.iter().all(|segment| segment.arguments.is_none()))
        .ok_or_else(|| {
            message!(
                "`x-rust-type` {path:?} is not a path such as \"my_crate::Enemy\"",
                "`x-rust-type` {path:?} 不是 \"my_crate::Enemy\" 這樣的路徑"
            )
        })
}

/// Spells out what changing the case would drop, so that `+1` and `-1`, or `A` and `A-`, differ.
fn spelt_out(name: &str) -> String {
    let name: String = name.nfkc().collect();
    let has_word = name.contains(char::is_alphanumeric);
    let mut words = String::new();
    for (at, character) in name.char_indices() {
        let before_digit = name[at + character.len_utf8()..].starts_with(char::is_numeric);
        let is_sign = (at == 0 && before_digit) || name[at..].trim_start_matches('-').is_empty();
        match character {
            _ if character.is_alphanumeric() && unicode_ident::is_xid_continue(character) => {
                words.push(character);
            }
            '-' if !has_word || is_sign => words.push_str(" minus "),
            '.' if before_digit => words.push_str(" point "),
            ' ' | '_' | '-' | '.' | '/' | '(' | ')' | '\'' | ':' | '$' if has_word => {
                words.push(' ')
            }
            '+' => words.push_str(" plus "),
            '%' => words.push_str(" percent "),
            _ => words.push_str(&format!(" u{:x} ", u32::from(character))),
        }
    }
    if words.is_empty() { "empty".into() } else { words }
}

pub(crate) fn legal(word: &str) -> String {
    // Changing the case can leave marks that no identifier may hold.
    let mut word: String = word.nfc().filter(|&c| unicode_ident::is_xid_continue(c)).collect();
    if !word.starts_with(unicode_ident::is_xid_start) {
        word.insert(0, '_');
    }
    // These few cannot be raw identifiers.
    if matches!(word.as_str(), "_" | "self" | "Self" | "super" | "crate") {
        word.push('_');
    }
    word
}

fn identifier(word: &str) -> Ident {
    let word = legal(word);
    if word == "gen" || syn::parse_str::<Ident>(&word).is_err() {
        Ident::new_raw(&word, Span::call_site())
    } else {
        Ident::new(&word, Span::call_site())
    }
}

pub(crate) fn collision(first: &str, second: &str, rust: &Ident) -> Message {
    message!(
        "the names {first:?} and {second:?} collide: both would be `{rust}` in Rust; rename one",
        "名稱 {first:?} 與 {second:?} 衝突：在 Rust 中都會是 `{rust}`；請更改其中一個"
    )
}
