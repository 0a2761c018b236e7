//! Which rows and columns of a sheet are the same in each version, and where they will stand.

mod alignment;
mod layout;
mod line;
mod new_lines;
mod order;
mod pairing;
mod removal;
mod resemblance;

pub(crate) use alignment::Alignment;
pub(crate) use layout::{Layout, Layouts};
pub(crate) use line::Line;
pub(crate) use pairing::Pairing;
use sheetbake_types::message;
use sheetbake_xlsx::{Axis, EditError};

use self::{line::View, removal::Removals};
use crate::{
    conflict::{Conflicts, Spot},
    three_way::{BASE, GUEST, HOST, SIDES, each},
    version::Version,
};

/// Columns are paired first, since a row is known by what it has in each.
pub(crate) fn layout_of(
    name: &str,
    versions: &[Version; 3],
    conflicts: &mut Conflicts,
) -> Result<Layout, EditError> {
    let mut views = each(versions.each_ref(), |version| View::new(version, name))?;
    View::agree_on_table(&mut views);
    let columns = views.each_ref().map(View::columns);
    let of_columns = SIDES.map(|side| Pairing::new(&columns[BASE], &columns[side]));
    for side in SIDES {
        View::follow_key_column(&mut views, side, &of_columns[side - 1]);
    }
    let of_rows = SIDES.map(|side| {
        let (pairing, old) = (&of_columns[side - 1], of_columns[side - 1].inverse());
        let base = views[BASE].rows(|column| pairing.line(column).map(|_| column));
        Pairing::new(&base, &views[side].rows(|column| old.line(column)))
    });
    let pairings = [of_rows, of_columns];
    let removals = Axis::BOTH.map(|axis| Removals::find(axis, &views, &pairings));
    let align = |axis: Axis, lines: &[Vec<Line>; 3]| {
        Alignment::new(
            lines,
            &pairings[axis as usize],
            &removals[axis as usize].kept(),
            conflicts.ours,
        )
    };
    let columns = align(Axis::Columns, &columns);
    let column_maps = [BASE, HOST, GUEST].map(|version| columns.map(Axis::Columns, version));
    let rows = [BASE, HOST, GUEST].map(|it| views[it].rows(|column| column_maps[it].line(column)));
    let layout = Layout::new([align(Axis::Rows, &rows), columns], &views);
    for axis in Axis::BOTH {
        removals[axis as usize].report(name, &views[BASE], layout.axis(axis), conflicts);
        if layout.axis(axis).has_clashing_orders {
            let what = match axis {
                Axis::Rows => message!("the order of the rows", "各列的順序"),
                Axis::Columns => message!("the order of the columns", "各欄的順序"),
            };
            conflicts.both_changed(Spot { sheet: name, cell: None }, &what);
        }
    }
    Ok(layout)
}
