//! Changes fields of a text file, and keeps every other byte.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::message;

use super::{Fields, TextFile, TextHints, encoding};
use crate::{Code, diagnostic::Fault};

pub(crate) fn with_fields(
    bytes: &[u8],
    hints: &TextHints,
    changes: &BTreeMap<CellAddress, String>,
) -> Result<Vec<u8>, Fault> {
    let TextFile { text, separator, .. } = TextFile::open(bytes, hints)?;
    let (encoding, mark) = encoding::of(bytes, hints.encoding)?;
    // A first line that names the separator is not among the fields.
    let whole = encoding::decode(bytes, hints.encoding)?;
    let mut changed = whole[..whole.len() - text.len()].to_owned();
    let (mut fields, mut start) = (Fields::new(&text, separator), 0);
    while let Some(Ok((at, _))) = fields.next() {
        let written = &text[start..text.len() - fields.bytes_left()];
        start += written.len();
        let Some(new) = changes.get(&at) else {
            changed += written;
            continue;
        };
        changed += &quoted(new, separator);
        changed += &written[written.trim_end_matches([separator, '\r', '\n']).len()..];
    }
    changed += &text[start..];
    let is_faithful = encode(&whole, encoding).is_some_and(|it| it == bytes[mark..]);
    let encoded = encode(&changed, encoding).filter(|_| is_faithful);
    encoded.map(|it| [&bytes[..mark], &it].concat()).ok_or_else(|| {
        let name = encoding.name();
        let message = message!(
            "the changed text cannot be written in the file's encoding, {name}",
            "修改後的文字無法以這個檔案的編碼 {name} 寫入"
        );
        Fault::new(Code::RefusedEdit, message)
            .with_help(message!("save it as \"CSV UTF-8\"", "請另存為「CSV UTF-8」"))
    })
}

pub(crate) fn quoted(text: &str, separator: char) -> String {
    match text.contains([separator, '"', '\r', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.to_owned(),
    }
}

fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    // The library reads UTF-16, and does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let pair = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(pair).collect());
    }
    let (bytes, _, has_strangers) = encoding.encode(text);
    (!has_strangers).then(|| bytes.into_owned())
}
