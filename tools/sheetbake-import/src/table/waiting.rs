//! Rows that are made ready for data and hold none yet: only formulas that were filled down, and
//! boxes that are not ticked. They are held back, and count as data only if data follows them.

use sheetbake_types::message;

use super::{columns_so_far::ColumnsSoFar, filled::Filled, shape::Shape};
use crate::{Code, diagnostic::Fault, look::Origin};

pub(super) struct WaitingRow {
    pub number: u32,
    /// Whether it has all that a row of data needs, so that leaving it out must be told.
    pub could_be_data: bool,
    pub cells: Vec<Filled<'static>>,
}

impl WaitingRow {
    /// `cells` must be in the order of the table's columns.
    pub fn of(number: u32, cells: &[Filled], shape: &Shape, above: &ColumnsSoFar) -> Option<Self> {
        let plan = shape.plan;
        let is_ready_made = |it: &Filled| {
            let is_filled_down = above.rows == 0 || above.column(it.column).formulas > 0;
            (it.look.origin != Origin::Typed && is_filled_down) || shape.is_unticked(it)
        };
        if !cells.iter().all(is_ready_made) {
            return None;
        }
        let has = |column: usize| cells.iter().any(|it| it.column == column);
        let is_required = |column: usize| plan.columns[column].column.is_required();
        // What people type in every row is missing here. In a table of formulas there is no such column.
        let gaps: Vec<usize> = above.gaps(cells, |column| column.typed).collect();
        let first = shape.header.bindings.first().map(|binding| binding.column);
        let is_no_row = plan.key.iter().any(|&key| !has(key))
            || gaps
                .iter()
                .any(|&gap| is_required(gap) || (plan.key.is_empty() && Some(gap) == first))
            || (above.rows == 0 && (0..plan.columns.len()).any(|it| is_required(it) && !has(it)));
        // One row is no pattern: a table of formulas often starts from a typed row with a remark.
        if !is_no_row && (gaps.is_empty() || above.rows < 2) {
            return None;
        }
        let cells = cells.iter().map(Filled::to_owned).collect();
        Some(Self { number, could_be_data: !is_no_row, cells })
    }
}

pub(super) fn left_out() -> Fault {
    let message = message!(
        "from here down, the rows hold only filled-down formulas or unticked boxes, and are not read",
        "從這一列起只有向下填滿的公式或未勾選的核取方塊，不會被讀取"
    );
    Fault::new(Code::UnfilledRows, message).with_help(message!(
        "if they are data, type a value in the last of them; if not, make the formulas give \"\" there",
        "如果它們是資料，請在最後一列輸入一個值；如果不是，請讓那裡的公式傳回 \"\""
    ))
}
