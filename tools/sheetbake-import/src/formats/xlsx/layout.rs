//! An xlsx sheet lists its merged areas after its last cell. To parse the whole sheet a second
//! time would be slow, so the cells are passed over by a byte search.

use std::io::{BufRead, Read};

use memchr::memmem;
use sheetbake_model::workbook::{Area, MAX_ROWS};

use crate::diagnostic::Fault;
use crate::formats::{
    Layout,
    faults::{damaged, too_many_rows},
    package::{attribute, elements},
};

const CHUNK_BYTES: u64 = 1 << 17;
/// Longer than any tag that is looked for.
const LONGEST_TAG: usize = 64;

pub(super) fn scan(xml: &mut dyn BufRead) -> Result<Layout, Fault> {
    let (mut chunk, mut rows) = (Vec::new(), 0);
    loop {
        let has_more = xml.take(CHUNK_BYTES).read_to_end(&mut chunk).map_err(damaged)? > 0;
        // A tag that the chunk cuts in two is kept for the next one.
        let tail = chunk.len().saturating_sub(LONGEST_TAG);
        let open_tag = memchr::memrchr(b'<', &chunk[tail..]).filter(|_| has_more);
        let whole = open_tag.map_or(chunk.len(), |at| tail + at);
        rows += end_tags(&chunk[..whole], b"row>").count();
        if rows > MAX_ROWS as usize {
            return Err(too_many_rows());
        }
        let cells_end = end_tags(&chunk[..whole], b"sheetData>").next();
        if cells_end.is_some() || !has_more {
            let rest = chunk[cells_end.unwrap_or(whole)..].chain(xml);
            let rows = u32::try_from(rows).ok();
            return Ok(Layout { merges: merges(rest)?, rows, ..Layout::default() });
        }
        chunk.drain(..whole);
    }
}

/// The position after each `</name>` or `</prefix:name>`.
fn end_tags<'a>(xml: &'a [u8], name: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
    let is_end_tag = |&at: &usize| {
        let mut before = &xml[..at];
        if let Some(prefixed) = before.strip_suffix(b":") {
            let prefix = prefixed.iter().rev().take_while(|byte| byte.is_ascii_alphanumeric());
            before = &prefixed[..prefixed.len() - prefix.count()];
        }
        before.ends_with(b"</")
    };
    memmem::find_iter(xml, name).filter(is_end_tag).map(|at| at + name.len())
}

fn merges(xml: impl BufRead) -> Result<Vec<Area>, Fault> {
    let mut merges = Vec::new();
    elements(xml, |element| {
        if element.local_name().as_ref() == "mergeCell" {
            merges.extend(attribute(element, "ref").as_deref().map(Area::parse));
        }
    })?;
    // To pass over an area would leave the cells that it covers blank, without a word.
    merges.into_iter().collect::<Option<_>>().ok_or_else(|| damaged(()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_merged_area_that_no_sheet_can_have_is_damage() {
        for area in ["A2:A1048577", "A2:XFE2", "A2:"] {
            let xml = format!("<sheetData></sheetData><mergeCell ref=\"{area}\"/>");
            let fault = scan(&mut xml.as_bytes()).err().map(|fault| fault.code);
            assert_eq!(fault, Some(crate::Code::DamagedFile), "{area}");
        }
    }

    #[test]
    fn merges_are_found_wherever_a_chunk_ends() {
        for prefix in ["", "x:"] {
            for padding in 0..40 {
                let text = "a".repeat(CHUNK_BYTES as usize - 60 + padding);
                let xml = format!(
                    "<{prefix}sheetData><{prefix}row>sheetData>{text}</{prefix}row>\
                     </{prefix}sheetData><{prefix}mergeCell ref=\"A2:A3\"/></{prefix}worksheet>"
                );
                let layout = scan(&mut xml.as_bytes()).unwrap();
                assert_eq!(layout.merges, [Area::parse("A2:A3").unwrap()]);
                assert_eq!(layout.rows, Some(1));
            }
        }
    }
}
