//! Three workbooks in, one out.

use rust_xlsxwriter::{Format, Formula, Note, Workbook, Worksheet};
use sheetbake_merge::{Merged, listing, merge};
use sheetbake_model::Schema;
use sheetbake_types::Language;

const BASE: &str = "id,might,wit\nliu,70,75\nguan,95,70";

fn schemas() -> [Schema; 2] {
    let columns = r#""properties": {
        "id": { "type": "string" }, "might": { "type": "integer" }, "wit": { "type": "integer" }
    }"#;
    [("heroes", r#""x-key": "id","#), ("keyless", "")]
        .map(|(name, key)| Schema::parse(name, &format!("{{ {key} {columns} }}")).unwrap())
}

fn book(sheet: &str, lines: &str, decorate: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(sheet).unwrap();
    sheet.write_row_matrix(0, 0, lines.lines().map(|line| line.split(','))).unwrap();
    decorate(sheet);
    workbook.save_to_buffer().unwrap()
}

fn plain(lines: &str) -> Vec<u8> {
    book("heroes", lines, |_| {})
}

fn merged(base: &[u8], ours: &[u8], theirs: &[u8]) -> Merged {
    let sides = ["ours", "theirs"].map(|it| sheetbake_types::Message::new(it, it));
    merge([base, ours, theirs], "cast", &schemas(), Language::English, &sides).unwrap()
}

fn cells(merged: &Merged) -> String {
    listing(&merged.bytes, "cast", &schemas()).unwrap()
}

fn conflicts(merged: &Merged) -> Vec<&str> {
    merged.conflicts.iter().map(|conflict| conflict.message.en()).collect()
}

type Decorate = fn(&mut Worksheet);

const EXTRAS: [(&str, Decorate); 5] = [
    ("a formula (liu, wit, =B@+5)", |it| {
        it.write(1, 2, Formula::new("=B2+5").set_result("75")).unwrap();
    }),
    ("formatting (liu, might, font style)", |it| {
        it.write_with_format(1, 1, "70", &Format::new().set_bold()).unwrap();
    }),
    ("a comment (liu, id, why)", |it| {
        it.insert_note(1, 0, &Note::new("why").add_author_prefix(false)).unwrap();
    }),
    ("formatting (wit, width)", |it| {
        it.set_column_width(2, 40).unwrap();
    }),
    ("pictures or charts", |it| {
        it.insert_shape(5, 5, &rust_xlsxwriter::Shape::textbox().set_text("hello")).unwrap();
    }),
];

#[test]
fn extras_of_either_side_survive_the_other_sides_cells() {
    let edited = BASE.replace("95", "99");
    for (what, decorate) in EXTRAS {
        let (base, cell, extra) = (plain(BASE), plain(&edited), book("heroes", BASE, decorate));
        for result in [merged(&base, &cell, &extra), merged(&base, &extra, &cell)] {
            assert_eq!(conflicts(&result), [""; 0], "{what}");
            assert!(cells(&result).contains("guan might: 99"), "{what}");
            // If the result had lost the extra, merging it into another's would be clean.
            let other = book("heroes", &edited, |it| _ = it.set_tab_color("#FF0000"));
            let again = merged(&cell, &other, &result.bytes);
            assert_eq!(
                conflicts(&again),
                [format!("a change in theirs could not be carried over: {what}")]
            );
            assert!(cells(&again).contains("<<<<<<< heroes a change in theirs"));
        }
    }
}

#[test]
fn a_format_follows_its_row_through_a_sort() {
    let bold = |row| {
        move |it: &mut Worksheet| _ = it.set_cell_format(row, 1, &Format::new().set_bold()).unwrap()
    };
    let ours = book("heroes", BASE, |it| bold(1)(it.set_tab_color("#FF0000")));
    let theirs = book("heroes", "id,might,wit\nguan,99,70\nliu,70,75", bold(2));
    let result = merged(&book("heroes", BASE, bold(1)), &ours, &theirs);
    assert_eq!(conflicts(&result), [""; 0]);
    assert!(cells(&result).contains("guan might: 99"));
}

#[test]
fn a_formula_that_depends_on_a_merged_cell_loses_its_result() {
    let with = |lines: &str| book("heroes", lines, EXTRAS[0].1);
    let result = merged(
        &with(BASE),
        &with(&BASE.replace("95", "99")),
        &with(&BASE.replace("liu,70", "liu,1")),
    );
    assert_eq!(conflicts(&result), [""; 0]);
    assert_eq!(result.stale.iter().map(|(_, at)| at.to_string()).collect::<Vec<_>>(), ["C2"]);
}

#[test]
fn a_new_column_meets_a_new_row() {
    let wider = plain("id,luck,might,wit\nliu,9,70,75\nguan,,95,70");
    let result = merged(&plain(BASE), &plain(&format!("{BASE}\nma,96,40")), &wider);
    assert_eq!(conflicts(&result), [""; 0]);
    assert!(
        ["liu luck: 9", "ma might: 96", "ma wit: 40"].iter().all(|it| cells(&result).contains(it))
    );
}

#[test]
fn a_workbook_added_on_both_sides_needs_no_base() {
    let result = merged(&[], &plain(BASE), &plain("id,might,wit\nliu,71,75\nma,96,40"));
    assert_eq!(conflicts(&result), [r#"liu might is "70" in ours and "71" in theirs"#]);
    for line in ["liu might: <<<<<<< 70 ======= 71 >>>>>>>", "guan wit: 70", "ma wit: 40"] {
        assert!(cells(&result).contains(line), "{line}");
    }
}

#[test]
fn rows_without_keys_merge_unless_both_sides_rewrote_one() {
    let keyless = |old, new| book("keyless", &BASE.replace(old, new), |_| {});
    let base = keyless("", "");
    let result = merged(&base, &keyless("95", "99"), &keyless("95,70", "95,1"));
    assert_eq!(conflicts(&result), [""; 0]);
    assert!(cells(&result).ends_with("#3 might: 99\nkeyless #3 wit: 1\n"));
    let result = merged(&base, &keyless("95,70", "1,2"), &keyless("95,70", "3,4"));
    assert!(conflicts(&result)[0].starts_with("both sides changed or removed the row"));
}

#[test]
fn a_sheet_that_is_no_table_is_not_merged_by_address() {
    let notes = |lines| book("notes", lines, |_| {});
    let result = merged(&notes("a\nb"), &notes("new\na\nb"), &notes("a\nc"));
    assert!(conflicts(&result)[0].contains("both sides changed cells of this sheet"));
}

#[test]
fn edits_to_a_renamed_sheet_are_a_conflict() {
    let (renamed, edited) = (book("old", BASE, |_| {}), plain(&BASE.replace("95", "99")));
    assert!(!merged(&plain(BASE), &renamed, &edited).conflicts.is_empty());
    assert!(!merged(&plain(BASE), &edited, &renamed).conflicts.is_empty());
}

#[test]
fn a_full_width_sheet_name_and_header_name_the_table_as_they_do_in_a_build() {
    let wide = |lines: &str| book("Ｈｅｒｏｅｓ", &lines.replace("id,", "ＩＤ,"), |_| {});
    let (ours, theirs) = (wide(&BASE.replace("95", "99")), wide(&BASE.replace("75", "80")));
    let result = merged(&wide(BASE), &ours, &theirs);
    assert_eq!(conflicts(&result), [""; 0]);
    assert!(cells(&result).contains("guan might: 99") && cells(&result).contains("liu wit: 80"));
}
