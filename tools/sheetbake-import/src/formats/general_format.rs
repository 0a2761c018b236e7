//! East Asian Excel and WPS call the General format `G/通用格式`, `G/標準` or `G/표준`. calamine
//! takes the `G` for an era and every such number for a date, so it is made `0` before calamine looks.

use memchr::memmem;

/// Mends the styles of an xlsb, or one format record of an xls, and says whether it had to.
pub(super) fn mend_utf16(styles: &mut [u8]) -> bool {
    const PREFIX: &[u8] = b"G\0/\0";
    let is_name = |at: &usize| styles.get(at + PREFIX.len() + 1).is_some_and(|&high| high != 0);
    let found: Vec<usize> = memmem::find_iter(styles, PREFIX).filter(is_name).collect();
    found.iter().for_each(|&at| styles[at] = b'0');
    !found.is_empty()
}
