//! Sheets and files that no table is read from.

use sheetbake_import::{Importer, Notations};
use sheetbake_model::Schema;

use crate::{grid::Sheet, read::units, write::Format};

fn table() -> Sheet {
    Sheet::typed(&["id|max_hp|side", "a|1|wei"]).named("units")
}

/// Each fault of a folder that holds the files, as its code, file, sheet and cell.
fn faults(files: &[(&str, Vec<u8>)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let schemas = [Schema::new("units", units()).unwrap()];
    let import = Importer::new(&Notations::default()).folder(folder.path(), &schemas).unwrap();
    assert_eq!(import.tables[0].snapshot().len(), 1);
    let briefs = import.diagnostics.into_iter().map(|fault| {
        assert!(!fault.is_error(), "{fault:?}");
        let (file, sheet) = (fault.place.file.unwrap(), fault.place.sheet.unwrap_or_default());
        let (file, cell) = (file.file_name().unwrap().display(), fault.place.cell.unwrap());
        format!("{} {file} {sheet}!{cell}", fault.code)
    });
    briefs.collect()
}

#[test]
fn a_second_sheet_with_the_header_gets_a_warning_unless_it_is_set_aside() {
    let more = || Sheet::typed(&["Autumn", "體力|編號", "2|b"]).moved(1, 1);
    for format in Format::WORKBOOKS {
        let with = |sheet| faults(&[("cast.xlsx", format.write(&[table(), sheet]))]);
        assert_eq!(with(more().named("dlc")), ["unread-sheet cast.xlsx dlc!B3"], "{format:?}");
        assert_eq!(with(more().named("#dlc")), [""; 0]);
        assert_eq!(with(more().named("dlc").hidden()), [""; 0]);
    }
}

#[test]
fn so_does_a_second_file_of_any_format() {
    for format in Format::ALL {
        let more = format.write(&[table().named("more")]);
        let is_text = !Format::WORKBOOKS.contains(format);
        let (name, sheet) = if is_text { ("dlc.csv", "") } else { ("dlc.xlsx", "more") };
        let with =
            |name| faults(&[("units.csv", Format::Csv.write(&[table()])), (name, more.clone())]);
        assert_eq!(with(name), [format!("unread-sheet {name} {sheet}!A1")], "{format:?}");
        let aside = format!("#{name}");
        assert_eq!(with(&aside), [""; 0]);
    }
}

#[test]
fn a_sheet_that_only_shares_some_words_gets_none() {
    for header in ["id|side|note", "id|max_hp|wins|losses|draws"] {
        let sheets = [table(), Sheet::typed(&[header, "a|1|2"]).named("trials")];
        assert_eq!(faults(&[("cast.xlsx", Format::Xlsx.write(&sheets))]), [""; 0], "{header}");
    }
}

#[test]
fn lock_files_and_temporary_files_are_passed_over() {
    let workbook = Format::Xlsx.write(&[table()]);
    for name in ["~$units.xlsx", ".~units.xlsx", ".~its.xlsx", ".~lock.units.xlsx#", "._units.xlsx"]
    {
        assert_eq!(faults(&[("units.xlsx", workbook.clone()), (name, workbook.clone())]), [""; 0]);
    }
}
