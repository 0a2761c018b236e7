//! Decodes a text file, and says so when its encoding is not certain.

use std::{collections::HashSet, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use sheetbake_types::{Message, message};

use crate::{Code, diagnostic::Fault, formats::faults::unknown_format};

/// How much of a file is looked at to tell whether it is text at all.
const SAMPLE_BYTES: usize = 1 << 16;
/// The fewest bytes outside ASCII that the detector is trusted with: some 40 Chinese characters.
/// Of Big5 and GBK tables it misread 17% with under 16 bytes, and 1 in 13,893 with this many.
const ENOUGH_BYTES: usize = 64;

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

impl std::fmt::Display for TextEncoding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0.name().to_lowercase())
    }
}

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

/// Also gives the length of the byte-order mark.
pub(super) fn of(
    bytes: &[u8],
    given: Option<TextEncoding>,
) -> Result<(&'static Encoding, usize), Fault> {
    Ok(match (Encoding::for_bom(bytes), given) {
        (Some(marked), _) => marked,
        (None, Some(given)) => (given.0, 0),
        (None, None) => (detect(bytes)?, 0),
    })
}

pub(super) fn decode(bytes: &[u8], given: Option<TextEncoding>) -> Result<String, Fault> {
    let (encoding, mark) = of(bytes, given)?;
    let bytes = &bytes[mark..];
    let (text, name) =
        (encoding.decode_without_bom_handling_and_without_replacement(bytes), encoding.name());
    // UTF-32 passes for UTF-16 with a zero after each character.
    text.filter(|text| !is_binary(text.as_bytes())).map(String::from).ok_or_else(|| {
        in_doubt(message!("the file is not valid {name} text", "檔案不是有效的 {name} 文字"))
    })
}

fn detect(bytes: &[u8]) -> Result<&'static Encoding, Fault> {
    if is_binary(bytes) {
        return Err(unknown_format().with_help(message!(
            "open it in a spreadsheet program and save it as .xlsx; if it is UTF-16 text, \
             say so with --encoding utf-16le",
            "請用試算表程式開啟，另存為 .xlsx；如果它是 UTF-16 文字，請加上 --encoding utf-16le"
        )));
    }
    if str::from_utf8(bytes).is_ok() || is_damaged_utf8(bytes) {
        return Ok(UTF_8);
    }
    if !has_enough_text(bytes) {
        return Err(in_doubt(message!(
            "the file is not UTF-8, and has too little text to tell its encoding",
            "檔案不是 UTF-8，而且文字太少，無法判斷它的編碼"
        )));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Ok(detector.guess(None, Utf8Detection::Deny))
}

/// A word counts once, as a long column of one word only makes the detector surer of its mistake.
fn has_enough_text(bytes: &[u8]) -> bool {
    // Separators, spaces and digits come before `@`, and the second byte of a pair does not.
    let words: HashSet<_> = bytes.split(|&byte| byte < b'@').collect();
    words.into_iter().flatten().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_BYTES
}

fn in_doubt(message: Message) -> Fault {
    Fault::new(Code::UnknownEncoding, message).with_help(message!(
        "save it as \"CSV UTF-8\" or .xlsx, or name its encoding with --encoding \
         (big5, gb18030, shift-jis, windows-1252)",
        "請另存為「CSV UTF-8」或 .xlsx，或用 --encoding 指定編碼（big5、gb18030、shift-jis、windows-1252）"
    ))
}

fn is_binary(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let controls =
        sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * 20 > sample.len()
}

/// The detector takes UTF-8 that was cut short, or had a line pasted in, for another encoding.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        (
            good + chunk.valid().bytes().filter(|b| !b.is_ascii()).count(),
            bad + chunk.invalid().len(),
        )
    });
    good > bad * 3
}
