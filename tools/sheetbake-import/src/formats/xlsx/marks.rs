//! Unpacking a part and searching its bytes costs a small share of parsing its cells.

use std::io::{BufRead, Read};

use memchr::memmem;

use crate::{diagnostic::Fault, formats::faults::damaged};

const CHUNK_BYTES: u64 = 1 << 17;
/// The ways in which XML spells the start of a conflict mark.
const SIGNS: [&str; 5] = ["&lt;&lt;", "&#60;", "&#x3c;", "&#x3C;", "<<"];
/// Longer than any sign, so that one that a chunk cuts in two is whole in the next.
const OVERLAP_BYTES: usize = 16;

/// Whether some text in the XML may be a conflict mark.
pub(super) fn has_sign(xml: &mut dyn BufRead) -> Result<bool, Fault> {
    let mut chunk = Vec::new();
    while xml.take(CHUNK_BYTES).read_to_end(&mut chunk).map_err(damaged)? > 0 {
        if SIGNS.iter().any(|sign| memmem::find(&chunk, sign.as_bytes()).is_some()) {
            return Ok(true);
        }
        chunk.drain(..chunk.len().saturating_sub(OVERLAP_BYTES));
    }
    Ok(false)
}
