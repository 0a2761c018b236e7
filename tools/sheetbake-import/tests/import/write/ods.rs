use quick_xml::escape::escape;

use super::zipped;
use crate::grid::{Cell, Sheet};

const STRUCK: &str = r#"<style:text-properties style:text-line-through-style="solid"/>"#;

pub fn write(sheets: &[Sheet]) -> Vec<u8> {
    package(&sheets.iter().map(table).collect::<String>())
}

/// A workbook of these `table:table` elements.
fn package(tables: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:automatic-styles><style:style style:name="hidden">
<style:table-properties table:display="false"/></style:style>
<style:style style:name="formatted" style:family="table-cell" style:data-style-name="N1"/>
<style:style style:name="struck" style:family="table-cell">{STRUCK}</style:style>
<style:style style:name="struck" style:family="text">
<style:text-properties style:text-line-through-type="single"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>
</office:document-content>"#
    );
    zipped(vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("content.xml".into(), content.into()),
    ])
}

fn table(sheet: &Sheet) -> String {
    let style = if sheet.is_hidden { "hidden" } else { "shown" };
    let mut xml =
        format!(r#"<table:table table:name="{}" table:style-name="{style}">"#, sheet.name);
    let gap = |element, lines, count| match count {
        0 => String::new(),
        _ => format!(r#"<table:table-{element} table:number-{lines}-repeated="{count}"/>"#),
    };
    let mut next_row = 0;
    for cells in Vec::from_iter(&sheet.cells).chunk_by(|left, right| left.0.0 == right.0.0) {
        let (row, mut next_column) = (cells[0].0.0, 0);
        xml += &(gap("row", "rows", row - next_row) + "<table:table-row>");
        for &(at, cell) in cells {
            let merge = sheet.merges.iter().find(|(first, _)| first == at);
            let span = merge.map_or_else(String::new, |(first, last)| {
                let (rows, columns) = (last.0 - first.0 + 1, last.1 - first.1 + 1);
                format!(
                    r#"table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}""#
                )
            });
            xml += &gap("cell", "columns", u32::from(at.1) - next_column);
            let style = match cell {
                _ if sheet.struck.contains(at) => r#"table:style-name="struck""#,
                Cell::Formatted(..) => r#"table:style-name="formatted""#,
                _ => "",
            };
            let formula = sheet.formulas.get(at).map_or_else(String::new, |formula| {
                let text =
                    formula.text(*at).replace('(', "([.").replace(':', ":.").replace(')', "])");
                format!(r#"table:formula="of:={text}""#)
            });
            xml += &format!(
                "<table:table-cell {span} {style} {formula} {}</table:table-cell>",
                value(cell)
            );
            next_column = u32::from(at.1) + 1;
        }
        xml += "</table:table-row>";
        next_row = row + 1;
    }
    xml + "</table:table>"
}

/// The rest of a cell's start tag, and its contents.
fn value(cell: &Cell) -> String {
    let stored = |kind, name, value: &dyn std::fmt::Display| {
        format!(r#"office:value-type="{kind}" office:{name}="{value}"><text:p>shown</text:p>"#)
    };
    match cell {
        Cell::Text(text) => {
            let text = escape(text.as_str()).replace(' ', "<text:s/>").replace('\t', "<text:tab/>");
            let text = text.replace('\n', "</text:p><text:p>");
            format!(r#"office:value-type="string"><text:p>{text}</text:p>"#)
        }
        Cell::Number(number) | Cell::ChineseGeneral(number) => stored("float", "value", number),
        Cell::Boolean(flag) => stored("boolean", "boolean-value", flag),
        Cell::Date(day) => stored("date", "date-value", day),
        Cell::Formatted(number, _, shown) => {
            stored("float", "value", number).replace("shown", shown)
        }
        Cell::Hour(hour) => stored("time", "time-value", &format!("PT{hour}H00M00S")),
        Cell::Corrected(old, new) => {
            format!(
                r#"><text:p><text:span text:style-name="struck">{old}</text:span>{new}</text:p>"#
            )
        }
        Cell::NotAvailable => {
            r#"table:formula="of:=NA()" calcext:value-type="error"><text:p>#N/A</text:p>"#.into()
        }
    }
}
