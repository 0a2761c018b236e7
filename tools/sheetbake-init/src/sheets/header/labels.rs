//! Tells a row of labels from the first row of data.

use sheetbake_import::{GridCell, GridRow, Reading};

use crate::{
    guess::is_blank_word,
    sheets::{Sheet, sheet::cell_in},
};

/// So many rows show what a column holds.
const SAMPLE_ROWS: usize = 50;

/// Whether a row under the names has only words, and has them where the data have none like them.
/// To take data for labels would lose a row, so one odd cell is not enough unless it is the key's.
pub(super) fn holds_labels(
    sheet: &Sheet,
    names: &GridRow,
    row: &GridRow,
    is_numeric: impl Fn(u32) -> bool,
) -> bool {
    let is_words = row.cells.iter().all(|it| it.reading == Reading::Text);
    if !is_words || 2 * row.cells.len() < names.cells.len() {
        return false;
    }
    let sample = sheet.rows_from(row.number + 1).iter().take(SAMPLE_ROWS);
    let is_odd = |cell: &&GridCell| {
        let below = Vec::from_iter(sample.clone().filter_map(|it| cell_in(&it.cells, cell.column)));
        let typed = below.iter().filter(|it| it.reading != Reading::Text).count();
        let is_typed = is_numeric(cell.column) || (typed > 0 && 4 * typed >= 3 * below.len());
        let latin = below.iter().filter(|it| it.text.is_ascii()).count();
        let is_other_script = !cell.text.is_ascii() && latin > 0 && 4 * latin >= 3 * below.len();
        (is_typed && !is_blank_word(&cell.text) && !cell.text.starts_with(char::is_numeric))
            || is_other_script
    };
    let odd: Vec<_> = row.cells.iter().filter(is_odd).collect();
    let is_translation = names.cells.iter().all(|it| it.text.is_ascii())
        && row.cells.len() == names.cells.len()
        && row.cells.iter().all(|it| !it.text.is_ascii());
    let is_key_odd = |it: &&GridCell| it.column == names.cells[0].column && row.cells.len() > 1;
    odd.len() > 1 || odd.first().is_some_and(|it| is_translation || is_key_odd(it))
}
