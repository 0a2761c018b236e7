//! Formats, comments, rules, pictures and settings come from both sides at once.

use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::{
    Chart, ConditionalFormatFormula, DataValidation, Format, Note, Shape, Table, TableColumn,
    Worksheet,
};
use sheetbake_model::workbook::{Area, CellAddress};
use sheetbake_xlsx::{Axis, Property, RuleKind, Workbook};

use crate::books::*;

/// The base with a new row on top, which moves all that the other side has done.
const LONGER: &str = "id,might,wit\nma,96,40\nliu,70,75\nguan,95,71\nzhang,98,30";

fn at(cell: &str) -> CellAddress {
    CellAddress::parse(cell).unwrap()
}

fn note(sheet: &mut Worksheet, row: u32, text: &str) {
    sheet.insert_note(row, 0, &Note::new(text).add_author_prefix(false)).unwrap();
}

fn dropdown(sheet: &mut Worksheet, column: u16, last: u32, item: &str) {
    let list = DataValidation::new().allow_list_strings(&[item]).unwrap();
    sheet.add_data_validation(1, column, last, column, &list).unwrap();
}

fn both_ways(base: &[u8], ours: &[u8], theirs: &[u8]) -> [Workbook; 2] {
    clean_merges(base, ours, theirs).each_ref().map(opened)
}

/// The workbook with a piece of one part replaced, as another program would store it.
fn patched(book: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let mut copy = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        let name = file.name().unwrap().into_owned();
        if name.ends_with(part) {
            assert!(text.contains(old), "{text}");
            text = text.replace(old, new);
        }
        copy.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(text.as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn all_that_both_sides_added_is_kept_with_its_row() {
    let ours = furnished(LONGER, |it| {
        it.set_cell_format(2, 1, &Format::new().set_bold()).unwrap().set_tab_color("#FF0000");
        it.insert_shape(9, 5, &Shape::textbox().set_text("ours")).unwrap();
        note(it, 1, "new");
        dropdown(it, 1, 4, "1");
    });
    let theirs = furnished(BASE, |it| {
        it.set_cell_format(
            1,
            1,
            &Format::new().set_background_color("#00FF00").set_num_format("0.0x"),
        )
        .unwrap();
        it.insert_shape(2, 5, &Shape::textbox().set_text("theirs"))
            .unwrap()
            .set_column_width(2, 40)
            .unwrap();
        it.write_url_with_text(3, 0, "https://example.com", "zhang")
            .unwrap()
            .set_freeze_panes(1, 0)
            .unwrap();
        let weak = ConditionalFormatFormula::new()
            .set_rule("$B3<96")
            .set_format(Format::new().set_italic());
        it.add_conditional_format(2, 0, 3, 2, &weak).unwrap();
        note(it, 2, "tall");
        dropdown(it, 2, 3, "2");
    });
    for workbook in both_ways(&furnished(BASE, |_| {}), &ours, &theirs) {
        let sheet = workbook.sheet("heroes").unwrap();
        let look = |property| workbook.styles().look(sheet.style(at("B3")), property);
        assert_eq!(
            [Property::Bold, Property::Fill, Property::NumberFormat].map(look),
            ["b", "solid00FF00", "0.0x"]
        );
        let comments = workbook
            .comments("heroes")
            .unwrap()
            .into_iter()
            .map(|(at, it)| format!("{at} {}", it.text));
        assert_eq!(Vec::from_iter(comments), ["A2 new", "A4 tall"]);
        assert_eq!(workbook.hyperlinks("heroes").unwrap()[&at("A5")].target, "https://example.com");
        assert_eq!(workbook.drawings("heroes").unwrap().len(), 2);
        assert_eq!(sheet.rules(RuleKind::Validation).len(), 2);
        let weak = &sheet.rules(RuleKind::ConditionalFormat)[0];
        assert_eq!((weak.areas[0].to_string(), &*weak.formulas[0]), ("A4:C5".into(), "$B4<96"));
        assert!(weak.signature(workbook.styles()).ends_with('i'));
        assert!(sheet.line_format(Axis::Columns, 2).size > Some(39.0));
        assert_eq!(Vec::from_iter(sheet.settings().into_keys()), ["sheetPr", "sheetViews"]);
    }
}

#[test]
fn one_thing_changed_in_two_ways_is_a_conflict() {
    type Furnish = fn(&mut Worksheet, &str);
    let cases: [(&str, Furnish); 4] = [
        ("the comment on liu id is", |it, text| note(it, 1, text)),
        ("the fill of liu might", |it, text| {
            drop(it.set_cell_format(1, 1, &Format::new().set_background_color(text)))
        }),
        ("the dropdown or validation of B2:B4", |it, text| dropdown(it, 1, 3, text)),
        ("the tab's colour", |it, text| _ = it.set_tab_color(text)),
    ];
    for (said, furnish) in cases {
        let [ours, theirs] =
            ["#FF0000", "#0000FF"].map(|text| furnished(BASE, |it| furnish(it, text)));
        let result = merged(&furnished(BASE, |_| {}), &ours, &theirs);
        assert!(conflicts(&result)[0].starts_with(said), "{:?}", conflicts(&result));
        assert!(lines(&result, "heroes").contains("\n<<<<<<< heroes"));
    }
}

#[test]
fn a_filter_a_table_and_a_dropdown_take_in_the_last_rows_of_both() {
    let book = |more: &str, is_table: bool| {
        let last = 3 + u32::from(!more.is_empty());
        furnished(&format!("{BASE}{more}"), |it| {
            let columns = ["id", "might", "wit"].map(|it| TableColumn::new().set_header(it));
            match is_table {
                true => it.add_table(0, 0, last, 2, &Table::new().set_columns(&columns)).unwrap(),
                false => it.autofilter(0, 0, last, 2).unwrap(),
            };
            dropdown(it, 1, last, "1");
        })
    };
    for is_table in [false, true] {
        let [base, ours, theirs] = ["", "\nma,1,2", "\ncao,3,4"].map(|more| book(more, is_table));
        for workbook in both_ways(&base, &ours, &theirs) {
            let (sheet, tables) =
                (workbook.sheet("heroes").unwrap(), workbook.tables("heroes").unwrap());
            assert_eq!(
                sheet.filter_area().or(tables.first().map(|it| it.area)),
                Area::parse("A1:C6")
            );
            assert_eq!(sheet.rules(RuleKind::Validation)[0].areas, [Area::parse("B2:B6").unwrap()]);
        }
    }
}

#[test]
fn merged_cells_never_hide_or_fill_what_the_other_side_wrote() {
    let [base, joined] = [false, true].map(|is_merged| {
        furnished("id,might,wit\nliu,70,75\nguan,95,\nzhang,98,", |it| {
            if is_merged {
                it.merge_range(1, 2, 3, 2, "", &Format::new()).unwrap().write(1, 2, 75).unwrap();
            }
        })
    });
    for (theirs, said) in [
        ("liu,70,75\nguan,95,1\nzhang,98,", "now hide"),
        ("liu,70,75\nma,1,\nguan,95,\nzhang,98,", "do not fit"),
    ] {
        let theirs = furnished(&format!("id,might,wit\n{theirs}"), |_| {});
        for result in [merged(&base, &joined, &theirs), merged(&base, &theirs, &joined)] {
            assert!(conflicts(&result).concat().contains(said), "{:?}", conflicts(&result));
        }
    }
}

#[test]
fn what_a_program_rewrites_on_saving_is_no_change() {
    let book = |name: &str, day: u32| {
        furnished(BASE, |it| {
            let (plain, bold) = (Format::new(), Format::new().set_bold());
            it.write_rich_string(1, 4, &[(&plain, name), (&bold, "!")]).unwrap();
            it.write_with_format(2, 4, day, &Format::new().set_num_format("yyyy-mm-dd")).unwrap();
        })
    };
    let font = r#"<r><rPr><sz val="11"/><color theme="1"/><rFont val="宋体"/></rPr><t>a</t>"#;
    let resaved = patched(&book("a", 45_000 - 1462), "sharedStrings.xml", "<r><t>a</t>", font);
    let resaved = patched(&resaved, "workbook.xml", "<workbookPr ", "<workbookPr date1904=\"1\" ");
    let [from_1904, from_1900] = both_ways(&book("a", 45_000), &resaved, &book("b", 45_001));
    for (workbook, day) in [(from_1904, "43539"), (from_1900, "45001")] {
        let cells = workbook.cells("heroes").unwrap();
        assert_eq!(["E2", "E3"].map(|it| cells[&at(it)].value.to_string()), ["b!", day]);
        assert!(workbook.sheet("heroes").unwrap().slot(at("E2")).unwrap().has_runs());
    }
}

#[test]
fn what_only_its_own_file_can_hold_makes_that_file_the_host() {
    let with_link = |lines: &str, target: &str| {
        let link = format!(
            r#"<Relationship Id="x" Type="a/externalLink" Target="{target}" TargetMode="External"/></Relationships>"#
        );
        patched(&furnished(lines, |_| {}), "workbook.xml.rels", "</Relationships>", &link)
    };
    let base = furnished(BASE, |_| {});
    for workbook in both_ways(&base, &furnished(LONGER, |_| {}), &with_link(BASE, "a")) {
        assert!(workbook.other_parts(None).unwrap().contains_key("externalLink"));
        assert_eq!(workbook.cells("heroes").unwrap().len(), 15);
    }
    let result = merged(&base, &with_link(BASE, "a"), &with_link(BASE, "b"));
    assert_eq!(
        conflicts(&result),
        ["a change in theirs could not be carried over: links to other workbooks"]
    );
}

#[test]
fn formats_that_merged_cells_hide_are_no_conflict() {
    let book = |colour: &str| {
        furnished(BASE, |it| {
            it.merge_range(0, 4, 0, 5, "#", &Format::new()).unwrap();
            it.write_blank(0, 5, &Format::new().set_background_color(colour)).unwrap();
        })
    };
    for workbook in both_ways(&book("#FF0000"), &book("#00FF00"), &book("#0000FF")) {
        assert_eq!(workbook.sheet("heroes").unwrap().merged_areas().len(), 1);
    }
}

#[test]
fn the_ids_that_libre_office_makes_up_for_a_chart_are_no_change() {
    let book = |lines: &str, id: &str| {
        let book = furnished(lines, |it| {
            let mut chart = Chart::new_column();
            chart.add_series().set_values("heroes!$B$2:$B$4");
            it.insert_chart(5, 5, &chart).unwrap();
        });
        patched(&book, "chart1.xml", "val=\"5001", &format!("val=\"{id}"))
    };
    let (ours, theirs) = (book(&BASE.replace("70", "1"), "2"), book(&BASE.replace("95", "1"), "3"));
    for workbook in both_ways(&book(BASE, "1"), &ours, &theirs) {
        assert_eq!(workbook.drawings("heroes").unwrap().len(), 1);
    }
}

#[test]
fn a_merged_font_is_written_in_the_order_that_the_format_wants() {
    let base = furnished(BASE, |_| {});
    let (size, name) = (r#"<sz val="11"/>"#, r#"<name val="Calibri"/>"#);
    let scripted = patched(
        &patched(&base, "styles.xml", size, ""),
        "styles.xml",
        name,
        &[name, size].concat(),
    );
    let theirs = furnished(BASE, |it| _ = it.set_cell_format(1, 1, &Format::new().set_bold()));
    let result = merged(&base, &scripted, &theirs);
    let mut archive = zip::ZipArchive::new(Cursor::new(result.bytes)).unwrap();
    let styles = std::io::read_to_string(archive.by_name("xl/styles.xml").unwrap()).unwrap();
    assert!(styles.contains(&format!(r#"<b/>{size}<color theme="1"/>{name}"#)), "{styles}");
}
