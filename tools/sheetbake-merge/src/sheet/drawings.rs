//! Merges pictures, charts and shapes, one by one.

use sheetbake_types::message;
use sheetbake_xlsx::{Drawing, EditError};

use super::SheetMerge;
use crate::three_way::{BASE, GUEST, HOST, SIDES, each, winner};

type IsSame = fn(&Drawing, &Drawing) -> bool;

/// A drawing is known by what it shows and where, or else by what it shows, or else by its name.
const LIKENESSES: [IsSame; 3] = [
    |a, b| a.signature == b.signature && a.place == b.place,
    |a, b| a.signature == b.signature,
    |a, b| a.name == b.name,
];

/// Where a side has each of the base's drawings.
fn paired(base: &[Drawing], side: &[Drawing]) -> Vec<Option<usize>> {
    let (mut pairs, mut is_taken) = (vec![None; base.len()], vec![false; side.len()]);
    for is_same in LIKENESSES {
        for (pair, old) in pairs.iter_mut().zip(base).filter(|(pair, _)| pair.is_none()) {
            *pair = (0..side.len()).find(|it| !is_taken[*it] && is_same(old, &side[*it]));
            pair.iter().for_each(|it| is_taken[*it] = true);
        }
    }
    pairs
}

impl SheetMerge<'_, '_> {
    pub(super) fn drawings(&mut self) -> Result<(), EditError> {
        let all = each(self.workbooks(), |workbook| workbook.drawings(self.name))?;
        let [in_host, in_guest] = SIDES.map(|side| paired(&all[BASE], &all[side]));
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for (at, old) in all[BASE].iter().enumerate() {
            let (own, theirs) =
                (in_host[at].map(|it| &all[HOST][it]), in_guest[at].map(|it| &all[GUEST][it]));
            let versions = [Some(old), own, theirs];
            let is_moved = winner(&versions.map(|it| it.map(|it| &it.place))) == Some(GUEST);
            match (winner(&versions.map(|it| it.map(|it| &it.signature))), own.zip(theirs)) {
                (None, _) => {
                    let name = &old.name;
                    self.conflicts.both_changed(
                        self.spot(None),
                        &message!("the picture or chart \"{name}\"", "圖片或圖表「{name}」"),
                    );
                }
                (Some(GUEST), both) => {
                    removed.extend(in_host[at]);
                    added.extend(both.map(|(own, theirs)| {
                        theirs.placed_like(if is_moved { theirs } else { own })
                    }));
                }
                (Some(_), Some((_, theirs))) if is_moved => {
                    let place = in_host[at].unwrap_or_default();
                    self.host.move_drawing(self.name, place, theirs)?;
                }
                (Some(_), _) => {}
            }
        }
        let is_new = |side: &[Option<usize>], at: usize| !side.contains(&Some(at));
        let own_new: Vec<_> =
            all[HOST].iter().enumerate().filter(|(at, _)| is_new(&in_host, *at)).collect();
        let new = all[GUEST]
            .iter()
            .enumerate()
            .filter(|(at, _)| is_new(&in_guest, *at))
            .map(|(_, it)| it);
        added.extend(
            new.filter(|it| !own_new.iter().any(|(_, own)| LIKENESSES[0](own, it))).cloned(),
        );
        self.host.remove_drawings(self.name, &removed)?;
        self.host.add_drawings(self.name, self.guest, &added)
    }
}
