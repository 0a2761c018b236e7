//! Decodes a text file, and says so when its encoding is not certain.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};
use sheetbake_types::{Message, message};

use super::TextHints;
use crate::{Code, diagnostic::Fault, formats::faults::unknown_format};

/// How much of a file is looked at to tell what it is.
const SAMPLE_BYTES: usize = 1 << 16;
/// With this many characters outside ASCII, the detector alone is trusted.
const AMPLE_CHARACTERS: usize = 100;
/// With fewer than this, a text can be common words in two encodings by chance.
const FEWEST_CHARACTERS: usize = 4;
/// The share of everyday characters in real text, and its lead over the same bytes misread.
const PLAUSIBLE: f64 = 0.8;
const CLEAR_LEAD: f64 = 0.15;

/// The encoding of a text file. Parse it from a name such as `big5`, `gb18030` or `shift-jis`.
///
/// ```
/// use sheetbake_import::TextEncoding;
///
/// assert_eq!("cp950".parse::<TextEncoding>().unwrap(), "Big5".parse().unwrap());
/// assert!("morse".parse::<TextEncoding>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

impl FromStr for TextEncoding {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let label = match name.to_ascii_lowercase().as_str() {
            "cp950" => "big5",
            "cp936" => "gbk",
            "cp932" | "shiftjis" => "shift_jis",
            "cp949" => "euc-kr",
            _ => name,
        };
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            "not a known encoding; try utf-8, big5, gb18030, shift-jis or windows-1252".to_owned()
        })
    }
}

pub(super) fn decode(bytes: &[u8], hints: &TextHints) -> Result<String, Fault> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let (declared, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (hints.encoding.map(|given| given.0).or_else(|| unmarked_utf16(sample)), bytes),
    };
    if let Some(encoding) = declared {
        let name = encoding.name();
        // UTF-32 passes for UTF-16 with a zero after each character.
        let is_text = |text: &String| !is_binary(&text.as_bytes()[..text.len().min(SAMPLE_BYTES)]);
        return strictly(encoding, bytes).filter(is_text).ok_or_else(|| {
            in_doubt(message!("the file is not valid {name} text", "檔案不是有效的 {name} 文字"))
        });
    }
    if is_binary(sample) {
        return Err(unknown_format());
    }
    strictly(UTF_8, bytes).or_else(|| legacy(bytes, &hints.titles)).ok_or_else(|| {
        in_doubt(message!(
            "the file is not UTF-8, and its encoding cannot be told for certain",
            "檔案不是 UTF-8，也無法確定它的編碼"
        ))
    })
}

fn in_doubt(message: Message) -> Fault {
    Fault::new(Code::UnknownEncoding, message).with_help(message!(
        "save it as \"CSV UTF-8\" or .xlsx, or name its encoding with --encoding \
         (big5, gb18030, shift-jis, windows-1252)",
        "請另存為「CSV UTF-8」或 .xlsx，或用 --encoding 指定編碼（big5、gb18030、shift-jis、windows-1252）"
    ))
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// Separators and line ends are ASCII, which UTF-16 pairs with a zero byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let is_mostly = |these: usize, others: usize| these * 8 > sample.len() && others * 8 < these;
    let (even, odd) = (zeros(0), zeros(1));
    is_mostly(odd, even).then_some(UTF_16LE).or(is_mostly(even, odd).then_some(UTF_16BE))
}

fn is_binary(sample: &[u8]) -> bool {
    let controls =
        sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * 20 > sample.len()
}

fn legacy(bytes: &[u8], titles: &[String]) -> Option<String> {
    if is_damaged_utf8(bytes) {
        return None;
    }
    let encodings = [BIG5, GB18030, SHIFT_JIS, WINDOWS_1252].into_iter();
    let mut readings: Vec<(&Encoding, String)> =
        encodings.filter_map(|encoding| Some((encoding, strictly(encoding, bytes)?))).collect();
    let certain = by_titles(&readings, titles).or_else(|| by_detector(bytes, &readings))?;
    Some(readings.swap_remove(certain).1)
}

/// UTF-8 that was cut short or had a line pasted in would otherwise pass for another encoding.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        (
            good + chunk.valid().bytes().filter(|b| !b.is_ascii()).count(),
            bad + chunk.invalid().len(),
        )
    });
    good > bad * 3
}

fn by_titles(readings: &[(&Encoding, String)], titles: &[String]) -> Option<usize> {
    let shown = |text: &String| -> usize {
        let is_field = |title: &&String| {
            let is_edge = |edge: Option<char>| edge.is_none_or(|it| !it.is_alphanumeric());
            text.match_indices(*title).any(|(at, _)| {
                is_edge(text[..at].chars().next_back())
                    && is_edge(text[at + title.len()..].chars().next())
            })
        };
        titles.iter().filter(is_field).count()
    };
    let counts: Vec<usize> = readings.iter().map(|(_, text)| shown(text)).collect();
    let most = *counts.iter().max().filter(|&&most| most > 0)?;
    let is_unique = counts.iter().filter(|&&count| count == most).count() == 1;
    counts.iter().position(|&count| count == most).filter(|_| is_unique)
}

fn by_detector(bytes: &[u8], readings: &[(&Encoding, String)]) -> Option<usize> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = strictly(detector.guess(None, Utf8Detection::Deny), bytes)?;
    // Several encodings agree on most text, so the readings are compared and not their names.
    let chosen = readings.iter().position(|(_, text)| *text == guess)?;
    let characters = guess.chars().filter(|character| !character.is_ascii()).count();
    let is_western = readings[chosen].0 == WINDOWS_1252;
    let rivals = readings.iter().filter(|(it, text)| *it != WINDOWS_1252 && *text != guess);
    let best_rival = rivals.map(|(_, text)| share_of_everyday(text)).fold(0.0, f64::max);
    let is_certain = if is_western {
        best_rival < PLAUSIBLE || accents_stand_in_words(&guess)
    } else {
        let share = share_of_everyday(&guess);
        characters >= FEWEST_CHARACTERS && share >= PLAUSIBLE && share - best_rival >= CLEAR_LEAD
    };
    (is_certain || characters >= AMPLE_CHARACTERS).then_some(chosen)
}

/// Western text has its accents inside words of ASCII letters.
fn accents_stand_in_words(text: &str) -> bool {
    text.split(|character: char| character.is_ascii() && !character.is_ascii_alphabetic())
        .filter(|word| !word.is_ascii())
        .all(|word| {
            word.chars().all(char::is_alphabetic)
                && word.chars().filter(char::is_ascii).count() * 2 > word.chars().count()
        })
}

fn share_of_everyday(text: &str) -> f64 {
    let wide = text.chars().filter(|character| !character.is_ascii()).take(SAMPLE_BYTES);
    let (everyday, all) = wide.fold((0_u32, 0_u32), |(everyday, all), character| {
        (everyday + u32::from(is_everyday(character)), all + 1)
    });
    f64::from(everyday) / f64::from(all.max(1))
}

/// Whether a national standard puts the character among its punctuation, kana or first level.
fn is_everyday(character: char) -> bool {
    let text = character.to_string();
    let code = |encoding: &'static Encoding| match *encoding.encode(&text).0 {
        [lead, trail] => (lead, trail),
        _ => (0, 0),
    };
    matches!(code(BIG5), (0xA1..=0xC5, _))
        || matches!(code(GBK), (0xA1..=0xA3 | 0xB0..=0xD7, 0xA1..))
        || matches!(code(SHIFT_JIS), (0x81..=0x83 | 0x88..=0x97, _))
}
