//! Which rows and columns of a sheet are the same in each version, and where they will stand.

mod alignment;
mod blocks;
mod layout;
mod line;
mod new_lines;
mod order;
mod pairing;
mod placed;
mod records;
mod removal;
mod resemblance;
mod view;
mod work;

pub(crate) use alignment::Alignment;
pub(crate) use layout::{Layout, Layouts};
pub(crate) use line::Line;
pub(crate) use pairing::Pairing;
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError};

use self::{
    blocks::Blocks,
    records::{Records, RowPairing},
    removal::{Dispute, Removals},
    view::View,
    work::Work,
};
use crate::{
    conflict::{Conflicts, Spot},
    three_way::{BASE, GUEST, HOST, SIDES, each},
    version::Version,
};

/// Columns are paired first, since a row is known by what it has in each.
pub(crate) fn layout_of(
    sheet: &str,
    versions: &[Version; 3],
    conflicts: &mut Conflicts,
) -> Result<Layout, EditError> {
    let mut views = each(versions.each_ref(), |version| View::new(version, sheet))?;
    View::agree_on_table(&mut views);
    let (columns, of_columns) = paired_columns(&mut views);
    let (views, blocks) = (&views, &views.each_ref().map(Blocks::of));
    let pairings = &SIDES.map(|side| {
        let (views, blocks) = ([&views[BASE], &views[side]], [&blocks[BASE], &blocks[side]]);
        RowPairing::new(views, blocks, &of_columns[side - 1])
    });
    let of_rows = SIDES.map(|side| pairings[side - 1].of_rows([&blocks[BASE], &blocks[side]]));
    let [works, column_works] = &Axis::BOTH.map(|axis| {
        SIDES.map(|side| {
            let pairings = [&of_rows[side - 1], &of_columns[side - 1]];
            Work::new(axis, [&views[BASE], &views[side]], pairings)
        })
    });

    let lost_columns = Removals::find(of_columns.each_ref(), |side, old, new, is_strict| {
        column_works[side - 1].has_changed(old, new, is_strict, |_| true)
    });
    let columns =
        Alignment::new(&columns, of_columns.each_ref(), &lost_columns.kept(), conflicts.ours);
    let column_maps = &[BASE, HOST, GUEST].map(|version| columns.map(Axis::Columns, version));

    let of_blocks = pairings.each_ref().map(|it| &it.of_blocks);
    let lost_blocks = Removals::find(of_blocks, |side, old, new, is_strict| {
        let (old, new) = (blocks[BASE].rows(old), blocks[side].rows(new));
        let differs = |(old, new)| works[side - 1].has_changed(old, new, is_strict, |_| true);
        old.len() != new.len() || old.zip(new).any(differs)
    });
    let lines = [0, 1, 2].map(|it| blocks[it].lines(&views[it], |at| column_maps[it].line(at)));
    let merged = Alignment::new(&lines, of_blocks, &lost_blocks.kept(), conflicts.ours);
    let records = Records {
        sheet,
        views,
        blocks,
        pairings,
        works,
        columns: &columns,
        column_maps,
        conflicts,
    };
    let rows = records.rows(&merged);

    for mut dispute in lost_blocks.disputes(&merged) {
        dispute.line = blocks[BASE].start(dispute.line);
        dispute.place = dispute.place.and_then(|it| rows.starts.get(it as usize).copied());
        tell(sheet, Axis::Rows, &views[BASE], &dispute, conflicts);
    }
    for dispute in lost_columns.disputes(&columns) {
        tell(sheet, Axis::Columns, &views[BASE], &dispute, conflicts);
    }
    placed::report_resized_settings(sheet, views, conflicts);
    let layout = Layout::new([merged.unfolded(rows.lines, blocks), columns], views, rows.carried);
    for axis in Axis::BOTH.into_iter().filter(|axis| layout.axis(*axis).has_clashing_orders) {
        let what = match axis {
            Axis::Rows => message!("the order of the rows", "各列的順序"),
            Axis::Columns => message!("the order of the columns", "各欄的順序"),
        };
        conflicts.both_changed(Spot { sheet, cell: None }, &what);
    }
    Ok(layout)
}

fn paired_columns(views: &mut [View; 3]) -> ([Vec<Line>; 3], [Pairing; 2]) {
    let [base, mut host, mut guest] = views.each_ref().map(View::columns);
    let pairings = [(HOST, &mut host), (GUEST, &mut guest)].map(|(side, columns)| {
        placed::follow_columns([&views[BASE], &views[side]], &base, columns);
        let pairing = Pairing::new(&base, columns);
        View::follow_key_columns(views, side, &pairing);
        pairing
    });
    ([base, host, guest], pairings)
}

fn tell(sheet: &str, axis: Axis, base: &View, dispute: &Dispute, conflicts: &mut Conflicts) {
    let number = axis.label(dispute.place.unwrap_or(dispute.line));
    let header = base.table.as_ref().and_then(|it| it.columns.get(&dispute.line));
    let what = match (axis, base.keys.get(&dispute.line), header) {
        (Axis::Rows, Some(key), _) => message!("{key}", "{key}"),
        (Axis::Rows, ..) => message!("row {number}", "第 {number} 列"),
        (Axis::Columns, _, Some(header)) => message!("the column {header}", "欄位 {header}"),
        (Axis::Columns, ..) => message!("column {number}", "{number} 欄"),
    };
    dispute.tell(Spot { sheet, cell: dispute.place.map(|it| axis.cell(it, 0)) }, &what, conflicts);
}
