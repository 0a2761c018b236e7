//! Merges the comments and the hyperlinks of cells.

use std::collections::{BTreeMap, BTreeSet};

use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Message, message};
use sheetbake_xlsx::EditError;

use super::SheetMerge;
use crate::three_way::{GUEST, each, winner};

impl SheetMerge<'_, '_> {
    pub(super) fn comments(&mut self) -> Result<(), EditError> {
        let all = each(self.workbooks(), |workbook| workbook.comments(self.name))?;
        let changes = self.guest_changes(&all, |it| &it.text, &message!("comment", "註解"));
        self.host.set_comments(self.name, &changes)
    }

    pub(super) fn hyperlinks(&mut self) -> Result<(), EditError> {
        let all = each(self.workbooks(), |workbook| workbook.hyperlinks(self.name))?;
        let changes = self.guest_changes(&all, |it| &it.target, &message!("hyperlink", "超連結"));
        self.host.set_hyperlinks(self.name, &changes)
    }

    /// What the guest has put on each cell, or taken away, where the host has done nothing.
    fn guest_changes<'n, T>(
        &mut self,
        all: &'n [BTreeMap<CellAddress, T>; 3],
        text_of: fn(&T) -> &String,
        what: &Message,
    ) -> BTreeMap<CellAddress, Option<&'n T>> {
        let mut changes = BTreeMap::new();
        for &at in BTreeSet::from_iter(all.iter().flat_map(BTreeMap::keys)) {
            let texts = all.each_ref().map(|notes| notes.get(&at).map(text_of));
            match winner(&texts) {
                Some(GUEST) => drop(changes.insert(at, all[GUEST].get(&at))),
                Some(_) => {}
                None => {
                    let name = self.layout.cell_name(at);
                    let what = message!("the {what} on {name}", "{name} 的{what}"; name, what);
                    self.conflicts.values(
                        self.spot(at),
                        &what,
                        &texts.map(|it| it.cloned().unwrap_or_default()),
                    );
                }
            }
        }
        changes
    }
}
