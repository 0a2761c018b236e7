//! Merges what is set for a sheet as a whole, and minds the parts that cannot be carried over.

use std::collections::{BTreeMap, BTreeSet};

use sheetbake_types::{Message, message};
use sheetbake_xlsx::{EditError, Workbook};

use super::SheetMerge;
use crate::{
    conflict::{Conflicts, Spot},
    three_way::{GUEST, HOST, each, winner},
};

impl SheetMerge<'_, '_> {
    pub(super) fn settings(&mut self) -> Result<(), EditError> {
        let (all, filters) =
            (self.sheets()?.map(|it| it.settings()), self.sheets()?.map(|it| it.filter_area()));
        let (guest, spot) = (self.guest.sheet(self.name)?, self.spot(None));
        self.host.sheet_mut(self.name)?.adopt_default_sizes(guest);
        for (name, side) in winners(&all) {
            match side {
                Some(GUEST) if !self.host.sheet_mut(self.name)?.copy_setting(name, guest) => {
                    self.conflicts.not_carried(spot, &described(name));
                }
                // What each side was looking at when it saved is no work to lose.
                None if name != "autoFilter" => self.conflicts.both_changed(spot, &described(name)),
                _ => {}
            }
        }
        let widest = filters[HOST].into_iter().chain(filters[GUEST]).reduce(|a, b| a.hull(b));
        if let Some(area) = self.merged_data_area(filters).unwrap_or(widest) {
            self.host.sheet_mut(self.name)?.set_filter_area(area);
        }
        other_parts([self.base, self.host, self.guest], Some(self.name), self.conflicts)
    }
}

/// A part that only its own file can hold is a conflict, if the guest has changed it.
pub(crate) fn other_parts(
    workbooks: [&Workbook; 3],
    sheet: Option<&str>,
    conflicts: &mut Conflicts,
) -> Result<(), EditError> {
    let all = each(workbooks, |workbook| workbook.other_parts(sheet))?;
    for (kind, _) in winners(&all).filter(|(_, side)| *side != Some(HOST)) {
        conflicts
            .not_carried(Spot { sheet: sheet.unwrap_or_default(), cell: None }, &described(kind));
    }
    Ok(())
}

fn winners<T: PartialEq>(
    all: &[BTreeMap<String, T>; 3],
) -> impl Iterator<Item = (&String, Option<usize>)> {
    let names = BTreeSet::from_iter(all.iter().flat_map(BTreeMap::keys));
    names.into_iter().map(|name| (name, winner(&all.each_ref().map(|it| it.get(name)))))
}

/// From the file format's name for a setting or a part.
fn described(name: &str) -> Message {
    match name {
        "sheetPr" => {
            message!("the tab's colour or the sheet's properties", "工作表標籤色彩或工作表屬性")
        }
        "sheetViews" => message!("the frozen panes or grid lines", "凍結窗格或格線"),
        "sheetProtection" | "protectedRanges" => message!("the sheet's protection", "工作表的保護"),
        "autoFilter" => message!("the filter", "篩選"),
        "pageSetup" | "pageMargins" | "printOptions" | "headerFooter" | "rowBreaks"
        | "colBreaks" => {
            message!("the page setup", "版面設定")
        }
        "controls" | "ctrlProp" | "control" | "AlternateContent" => {
            message!("buttons or tick boxes", "按鈕或核取方塊")
        }
        "vbaProject" => message!("macros", "巨集"),
        "externalLink" => message!("links to other workbooks", "連到其他活頁簿的連結"),
        "pivotTable" | "pivotCacheDefinition" => message!("pivot tables", "樞紐分析表"),
        "chartsheet" => message!("sheets that are charts", "圖表工作表"),
        "sparklineGroups" => message!("sparklines", "走勢圖"),
        _ => message!("what the file calls {name}", "檔案中稱為 {name} 的部分"),
    }
}
