//! East Asian Excel and WPS call the General format `G/通用格式`, `G/標準` or `G/표준`. calamine
//! takes the `G` for an era and every such number for a date, so it is made `0` before calamine looks.

use memchr::memmem;

/// Mends the styles of an xlsx, and says whether there was anything to mend.
pub(super) fn mend_utf8(styles: &mut [u8]) -> bool {
    mend(styles, b"G/", |next| next.first().is_some_and(|byte| !byte.is_ascii()))
}

/// Mends the styles of an xlsb, or one format record of an xls.
pub(super) fn mend_utf16(styles: &mut [u8]) -> bool {
    mend(styles, b"G\0/\0", |next| next.get(1).is_some_and(|&high_byte| high_byte != 0))
}

fn mend(bytes: &mut [u8], prefix: &[u8], is_name: impl Fn(&[u8]) -> bool) -> bool {
    let found: Vec<usize> = memmem::find_iter(bytes, prefix)
        .filter(|at| is_name(&bytes[at + prefix.len()..]))
        .collect();
    found.iter().for_each(|&at| bytes[at] = b'0');
    !found.is_empty()
}
