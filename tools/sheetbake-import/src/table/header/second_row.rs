//! A row under the header that names the parts of its wide titles.

use sheetbake_model::{Kind, Step, Type};

use super::{Headed, Header, is_ignored, names::within, titles::Title};
use crate::{
    stream::SheetRow,
    table::{TablePlan, merges::Merges},
};

/// What a row says under one wide title.
#[derive(Default)]
struct Parts {
    named: Vec<Headed>,
    unknown: Vec<Title>,
}

impl Header {
    /// Returns whether the row names parts, and so belongs to the header.
    pub fn take_parts(&mut self, row: &SheetRow, merges: &Merges, plan: &TablePlan) -> bool {
        let has_parts = |it: &Headed| {
            it.title.is_wide() && plan.schema.row.at(&it.path).is_some_and(has_named_parts)
        };
        if !self.headed.iter().any(has_parts) {
            return false;
        }
        let mut titles = Title::all_in(row, merges, self.is_text);
        titles.retain(|it| {
            merges.over(it.at.column).is_none_or(|it| it.area.first.row == row.number)
        });
        let (mut all, mut has_other_text) = (Vec::new(), false);
        // Beside columns that it leaves blank, a row is no data, and an unknown name is a slip.
        let has_plain_column = !self.headed.iter().all(has_parts);
        for headed in &self.headed {
            let mut below = titles.iter().filter(|it| headed.title.covers(it.at.column));
            let parts = match has_parts(headed) {
                true => parts_of(headed, below, plan),
                false => {
                    has_other_text |= below.any(|it| !repeats(it, headed, plan));
                    Parts::default()
                }
            };
            has_other_text |= !parts.unknown.is_empty() && !has_plain_column;
            all.push(parts);
        }
        // Outside the rows that the schema gives to the header, any other text shows a row of data.
        if all.iter().all(|it| it.named.is_empty())
            || (has_other_text && row.number > self.last_row)
        {
            return false;
        }
        for (headed, parts) in std::mem::take(&mut self.headed).into_iter().zip(all) {
            if parts.named.is_empty() {
                self.headed.push(headed);
            } else {
                self.headed.extend(parts.named);
                self.unknown.extend(parts.unknown);
            }
        }
        self.last_row = self.last_row.max(row.number);
        self.rebind(plan);
        true
    }
}

fn has_named_parts(holds: &Type) -> bool {
    let item = holds.item();
    let is_map = matches!(item.kind, Kind::Map(_)) && item.pattern.is_none();
    holds.notation.is_none() && item.notation.is_none() && (is_map || !item.fields().is_empty())
}

fn repeats(title: &Title, headed: &Headed, plan: &TablePlan) -> bool {
    title.hashes() >= 2 || plan.headers.path(&title.text).is_some_and(|path| path == headed.path)
}

fn parts_of<'t>(wide: &Headed, below: impl Iterator<Item = &'t Title>, plan: &TablePlan) -> Parts {
    let mut parts = Parts::default();
    let Some(holds) = plan.schema.row.at(&wide.path) else { return parts };
    for title in below.filter(|it| it.hashes() == 0 && !is_ignored(it, plan)) {
        let is_inside =
            |path: &Vec<Step>| path.len() > wide.path.len() && path.starts_with(&wide.path);
        let path = plan.headers.path(&title.text).filter(is_inside);
        let path = path.or_else(|| Some([wide.path.clone(), within(holds, &title.text)?].concat()));
        // A number is data, though it could name an item.
        let path = path.filter(|it| matches!(it.last(), Some(Step::Field(_) | Step::Key(_))));
        let [last, reach] = [title.last, title.reach].map(|it| it.min(wide.title.last));
        let is_struck = title.is_struck || wide.title.is_struck;
        let title = Title { last, reach, is_struck, ..title.clone() };
        match path.and_then(|path| Headed::new(&title, path, plan)) {
            Some(headed) => parts.named.push(headed),
            None => parts.unknown.push(title),
        }
    }
    // Any text could be a map's key, but one alone is a label or a type, such as `map<string,int>`.
    if let [only] = &parts.named[..]
        && matches!(only.path.last(), Some(Step::Key(_)))
    {
        parts.named.clear();
    }
    parts
}
