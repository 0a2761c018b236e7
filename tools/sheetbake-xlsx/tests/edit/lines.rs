//! Rows and columns are inserted, deleted and moved, and all that is tied to them follows.

use calamine::Data;
use rust_xlsxwriter::{
    Chart, ChartType, ConditionalFormatFormula, DataValidation, Format, Formula, Note, Shape,
    Table, TableColumn,
};
use sheetbake_xlsx::{Axis, EditError, LineMap, Value, Workbook};

use crate::sample::*;

const SHEET: &str = "装备T1";

/// A1:C4 is the Excel table `Items`, with one of everything in it or beside it.
fn furnished() -> Workbook {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet().set_name(SHEET).unwrap();
    let columns = ["id", "cost", "stock"].map(|it| TableColumn::new().set_header(it));
    sheet.add_table(0, 0, 3, 2, &Table::new().set_name("Items").set_columns(&columns)).unwrap();
    sheet
        .write_column(1, 0, ["axe", "bow", "club"])
        .unwrap()
        .write_column(1, 1, [10, 20, 30])
        .unwrap();
    sheet.merge_range(1, 4, 3, 4, "smith", &Format::new()).unwrap();
    sheet.insert_note(2, 1, &Note::new("dear").add_author_prefix(false)).unwrap();
    sheet.write_url(3, 6, "https://example.com").unwrap().set_column_width(1, 30).unwrap();
    let list = DataValidation::new().allow_list_formula("$A$2:$A$4".into());
    sheet.add_data_validation(1, 2, 3, 2, &list).unwrap().set_freeze_panes(1, 1).unwrap();
    let dear =
        ConditionalFormatFormula::new().set_rule("$B2>15").set_format(Format::new().set_bold());
    sheet.add_conditional_format(1, 0, 3, 1, &dear).unwrap();
    sheet.insert_shape(5, 5, &Shape::textbox().set_text("hello")).unwrap();
    let mut chart = Chart::new(ChartType::Bar);
    chart.add_series().set_values((SHEET, 1, 1, 3, 1));
    let sums = book.add_worksheet().set_name("sums").unwrap();
    sums.insert_chart(5, 0, &chart).unwrap();
    for (row, (formula, result)) in
        (0..).zip([("SUM(装备T1!B2:B4)", "60"), ("装备T1!B3*2", "40"), ("SUM(Items[cost])", "60")])
    {
        sums.write(row, 0, Formula::new(formula).set_result(result)).unwrap();
    }
    book.define_name("Costs", "=装备T1!$B$2:$B$4").unwrap();
    Workbook::from_bytes(book.save_to_buffer().unwrap()).unwrap()
}

fn after(map: &LineMap) -> Vec<u8> {
    let mut workbook = furnished();
    workbook.rearrange(SHEET, map).unwrap();
    workbook.finish().unwrap().bytes
}

#[track_caller]
fn assert_holds(bytes: &[u8], expected: &[(&str, &str)]) {
    for (part, piece) in expected {
        let text = text_of(bytes, &format!("xl/{part}"));
        assert!(text.contains(piece), "{part} lacks {piece}: {text}");
    }
}

#[test]
fn everything_follows_an_inserted_row() {
    assert_holds(
        &after(&LineMap::insertion(Axis::Rows, 2, 1)),
        &[
            ("worksheets/sheet2.xml", "<f>SUM(装备T1!B2:B5)</f><v>60</v>"),
            ("worksheets/sheet2.xml", "<f>装备T1!B4*2</f><v>40</v>"),
            ("worksheets/sheet1.xml", r#"<mergeCell ref="E2:E5"/>"#),
            ("worksheets/sheet1.xml", r#"sqref="C2:C5"><formula1>$A$2:$A$5<"#),
            ("worksheets/sheet1.xml", r#"<conditionalFormatting sqref="A2:B5">"#),
            ("worksheets/sheet1.xml", r#"<hyperlink ref="G5""#),
            ("tables/table1.xml", r#"<autoFilter ref="A1:C5"/>"#),
            ("comments1.xml", r#"ref="B4""#),
            ("drawings/vmlDrawing1.vml", "<x:Row>3</x:Row>"),
            ("drawings/drawing1.xml", "<xdr:row>6</xdr:row>"),
            ("charts/chart1.xml", "!$B$2:$B$5</c:f>"),
            ("workbook.xml", "装备T1!$B$2:$B$5"),
        ],
    );
}

#[test]
fn everything_follows_an_inserted_column() {
    assert_holds(
        &after(&LineMap::insertion(Axis::Columns, 1, 1)),
        &[
            ("worksheets/sheet2.xml", "<f>SUM(装备T1!C2:C4)</f><v>60</v>"),
            ("worksheets/sheet1.xml", r#"<col min="3" max="3" width="30"#),
            ("worksheets/sheet1.xml", r#"<conditionalFormatting sqref="A2:C4">"#),
            ("worksheets/sheet1.xml", "<formula>$C2&gt;15</formula>"),
            (
                "tables/table1.xml",
                r##"name="id"/><tableColumn id="4" name="#"/><tableColumn id="2" name="cost""##,
            ),
            ("tables/table1.xml", r#"<tableColumns count="4">"#),
            ("comments1.xml", r#"ref="C3""#),
        ],
    );
}

#[test]
fn what_was_in_a_deleted_row_goes_with_it() {
    let bytes = after(&LineMap::deletion(Axis::Rows, 1..=2));
    assert_holds(
        &bytes,
        &[
            ("worksheets/sheet2.xml", "<f>SUM(装备T1!B2:B2)</f><v>30</v>"),
            ("worksheets/sheet2.xml", "<f>装备T1!#REF!*2</f>"),
            ("worksheets/sheet2.xml", "<f>SUM(Items[cost])</f><v>30</v>"),
            ("worksheets/sheet1.xml", "<formula>$B2&gt;15</formula>"),
        ],
    );
    assert_ne!(value(&bytes, "sums", "A2"), Data::Float(40.0));
    assert!(
        !parts(&bytes).contains_key("xl/comments1.xml")
            && !text_of(&bytes, ITEMS).contains("mergeCell")
    );
}

#[test]
fn a_moved_row_takes_its_comment_and_its_readers_along() {
    let bytes = after(&LineMap::movement(Axis::Rows, 2..=2, 1));
    assert_eq!(value(&bytes, SHEET, "A2"), Data::String("bow".into()));
    assert_holds(
        &bytes,
        &[
            ("worksheets/sheet2.xml", "<f>SUM(装备T1!B2:B4)</f><v>60</v>"),
            ("worksheets/sheet2.xml", "<f>装备T1!B2*2</f><v>40</v>"),
            ("comments1.xml", r#"ref="B2""#),
        ],
    );
}

#[test]
fn formulas_follow_a_new_header_and_a_new_name_for_the_sheet() {
    let mut workbook = furnished();
    workbook.set(SHEET, at("B1"), Value::Text("price [gold]".into())).unwrap();
    workbook.rename_sheet(SHEET, "Tom's").unwrap();
    assert_holds(
        &workbook.finish().unwrap().bytes,
        &[
            ("tables/table1.xml", r#"name="price [gold]""#),
            ("worksheets/sheet2.xml", "<f>SUM(Items[price '[gold']])</f>"),
            ("worksheets/sheet2.xml", "<f>'Tom''s'!B3*2</f><v>40</v>"),
            ("charts/chart1.xml", "'Tom''s'!$B$2:$B$4"),
        ],
    );
}

#[test]
fn a_removed_sheet_leaves_no_part_behind() {
    let mut workbook = furnished();
    workbook.remove_sheet(SHEET).unwrap();
    let bytes = workbook.finish().unwrap().bytes;
    assert!(!parts(&bytes).keys().any(|part| part.contains("table") || part.contains("comments")));
    assert!(!text_of(&bytes, "[Content_Types].xml").contains("table"));
    assert_ne!(value(&bytes, "sums", "A1"), Data::Float(60.0));
}

#[test]
fn no_value_is_pushed_off_the_sheet() {
    let mut workbook = furnished();
    workbook.set(SHEET, at("A1048576"), Value::Bool(true)).unwrap();
    let refusal = workbook.rearrange(SHEET, &LineMap::insertion(Axis::Rows, 2, 1));
    assert!(matches!(refusal, Err(EditError::DoesNotFit(_))));
}
