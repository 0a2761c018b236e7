//! Files that are cut short, spoilt, locked, or no spreadsheets at all.

use crate::{
    grid::Sheet,
    read::{read, units},
    write::{Format, unzipped, utf16, xls, zipped},
};

fn sheets() -> [Sheet; 1] {
    [Sheet::typed(&["id|max_hp", "first|1", "second|2", "third|3"])]
}

fn faults(bytes: &[u8]) -> Vec<String> {
    read(bytes, &units()).faults()
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for format in Format::WORKBOOKS {
        let whole = format.write(&sheets());
        for eighths in 1..6 {
            let cut = &whole[..whole.len() * eighths / 8];
            assert_eq!(faults(cut), ["damaged-file"], "{format:?}, {eighths}/8");
        }
    }
}

#[test]
fn a_sheet_that_ends_early_in_a_sound_container_is_not_a_shorter_table() {
    let stream = xls::stream(&sheets());
    for length in stream.len() - 120..stream.len() {
        assert_eq!(faults(&xls::container("Workbook", &stream[..length])), ["damaged-file"]);
    }
    for format in Format::ZIPPED {
        let mut parts = unzipped(&format.write(&sheets()));
        let is_sheet = |name: &str| name.contains("sheet1") || name == "content.xml";
        let (_, sheet) = parts.iter_mut().find(|(name, _)| is_sheet(name)).unwrap();
        sheet.truncate(sheet.len() * 3 / 4);
        assert_eq!(faults(&zipped(parts)), ["damaged-file"], "{format:?}");
    }
}

#[test]
fn a_changed_byte_is_caught_by_the_checksum() {
    for &format in Format::ZIPPED {
        let mut bytes = zipped(unzipped(&format.write(&sheets())));
        let word = if format == Format::Xlsb { utf16("second") } else { "second".into() };
        let at = memchr::memmem::find(&bytes, &word).unwrap();
        bytes[at] = b'z';
        assert_eq!(faults(&bytes), ["damaged-file"], "{format:?}");
    }
}

#[test]
fn an_xls_sheet_is_not_read_from_its_middle() {
    let mut stream = xls::stream(&sheets());
    // The sheet's offset and four bytes of flags stand before its name.
    let offset = memchr::memmem::find(&stream, &utf16("Sheet1")).unwrap() - 8;
    stream[offset] += 20;
    assert_eq!(faults(&xls::container("Workbook", &stream)), ["damaged-file"]);
}

#[test]
fn an_xlsb_record_cannot_be_longer_than_its_part() {
    let whole = unzipped(&Format::Xlsb.write(&sheets()));
    for binary in (0..whole.len()).filter(|&it| whole[it].0.ends_with(".bin")) {
        let mut parts = whole.clone();
        parts[binary].1.extend([0x01, 0xFF, 0xFF, 0xFF, 0x7F]);
        assert_eq!(faults(&zipped(parts)), ["damaged-file"]);
    }
}

#[test]
fn a_password_is_named() {
    let manifest = ("META-INF/manifest.xml".into(), "<manifest:encryption-data/>".into());
    for bytes in [
        xls::container("EncryptedPackage", b"secret"),
        xls::container("Workbook", b"\x2f\0\x02\0\0\0"),
        zipped(vec![("content.xml".into(), "secret".into()), manifest]),
    ] {
        assert_eq!(faults(&bytes), ["password-protected"]);
    }
}

#[test]
fn other_files_are_told_from_spreadsheets() {
    for bytes in ["", "\u{feff}", " \r\n"] {
        assert_eq!(faults(bytes.as_bytes()), ["empty-file"]);
    }
    for bytes in [
        b"<html><table><tr><td>id".into(),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(),
        zipped(vec![("word/document.xml".into(), "<document/>".into())]),
        xls::container("WordDocument", b"text"),
    ] {
        assert_eq!(faults(&bytes), ["unknown-format"]);
    }
}
