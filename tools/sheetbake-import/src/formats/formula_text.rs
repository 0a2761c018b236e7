//! The little that is asked of a formula that xlsx or ods keeps as text.

use sheetbake_model::workbook::{Area, CellAddress};

use crate::look::Origin;

pub(super) fn origin(formula: &str, at: CellAddress) -> Origin {
    let formula = formula.trim_start_matches("of:").trim_start_matches(['=', '+', ' ']);
    let Some((name, arguments)) = formula.trim_end().split_once('(') else {
        return Origin::Formula;
    };
    let is = |function: &str| name.eq_ignore_ascii_case(function);
    let range = match arguments.strip_suffix(')') {
        // LibreOffice saves every yes or no in this way.
        Some("") if is("TRUE") || is("FALSE") => return Origin::Typed,
        Some(range) if is("SUM") || is("AVERAGE") => range,
        Some(both) if is("SUBTOTAL") => both.split_once([',', ';']).unwrap_or_default().1,
        _ => return Origin::Formula,
    };
    // ods writes `[.C2:.C4]`.
    let area = range.contains(':').then(|| Area::parse(&range.replace(['[', '.', ']', ' '], "")));
    area.flatten().map_or(Origin::Formula, |area| origin_of_sum(area, at))
}

pub(super) fn origin_of_sum(area: Area, at: CellAddress) -> Origin {
    let is_own_column = [area.first.column, area.last.column] == [at.column; 2];
    if is_own_column && !area.contains(at) { Origin::SumOfColumn } else { Origin::Formula }
}

/// WPS puts a picture into a cell with `DISPIMG`, and Excel and Google Sheets with `IMAGE`.
pub(super) fn shows_picture(formula: &str) -> bool {
    let Some((name, _)) = formula.split_once('(') else { return false };
    let name = name.rsplit(['=', '.', '@']).next().unwrap_or(name);
    name.eq_ignore_ascii_case("DISPIMG") || name.eq_ignore_ascii_case("IMAGE")
}

/// WPS stores the call as its own result, which thus lives on in every format.
pub(super) fn is_picture_result(text: &str) -> bool {
    text.starts_with('=') && text.contains("DISPIMG(\"") && shows_picture(text)
}
