//! What could not be merged, and how a workbook shows it.

use std::collections::HashMap;

use sheetbake_import::CONFLICT_MARK;
use sheetbake_model::workbook::CellAddress;
use sheetbake_types::{Language, Message, message};
use sheetbake_xlsx::{EditError, Value, Workbook};

use crate::three_way::{GUEST, HOST, other};

/// The most that a mark quotes of one side, or tells of one conflict.
const MARK_CHARACTERS: usize = 15_000;

/// Something that a person must settle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Conflict {
    /// The sheet. Empty if the conflict concerns the whole workbook.
    pub sheet: String,
    /// The cell that it concerns, if there is one.
    pub cell: Option<CellAddress>,
    /// The row, the column and what each side did.
    pub message: Message,
    /// What takes that cell's place. Without it, a marked row under the sheet tells of the conflict.
    mark: Option<String>,
}

/// Where a conflict is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spot<'a> {
    pub sheet: &'a str,
    pub cell: Option<CellAddress>,
}

/// The conflicts of one attempt, in words that do not depend on which side is the host.
pub(crate) struct Conflicts<'a> {
    pub all: Vec<Conflict>,
    /// Whether any might be avoided with the other side as the host.
    pub blames_host: bool,
    /// The side that is ours.
    pub ours: usize,
    /// The column in which a sheet's marked rows have their text, if that is not the first.
    pub mark_columns: HashMap<String, u32>,
    names: &'a [Message; 2],
}

fn cut(text: &str) -> String {
    text.chars().take(MARK_CHARACTERS).collect()
}

impl<'a> Conflicts<'a> {
    pub fn new(names: &'a [Message; 2], ours: usize) -> Self {
        Self { all: Vec::new(), blames_host: false, ours, mark_columns: HashMap::new(), names }
    }

    fn name(&self, side: usize) -> &'a Message {
        &self.names[usize::from(side != self.ours)]
    }

    pub fn add(&mut self, spot: Spot, message: Message) {
        self.all.push(Conflict {
            sheet: spot.sheet.to_owned(),
            cell: spot.cell,
            message,
            mark: None,
        });
    }

    /// Each side gave `what` its own value. `values` has the base's too, which is not told.
    pub fn values(&mut self, spot: Spot, what: &Message, values: &[String; 3]) {
        let (ours, theirs) = (&values[self.ours], &values[other(self.ours)]);
        let (our_side, their_side) = (self.name(self.ours), self.name(other(self.ours)));
        self.add(
            spot,
            message!(
                "{what} is \"{ours}\" in {our_side} and \"{theirs}\" in {their_side}",
                "{what} 在{our_side}是「{ours}」，在{their_side}是「{theirs}」"; what, our_side, their_side
            ),
        );
    }

    /// As [`values`](Self::values), for what a cell holds. The cell itself is marked.
    pub fn cell(&mut self, spot: Spot, what: &Message, values: &[String; 3]) {
        self.values(spot, what, values);
        let [ours, theirs] = [self.ours, other(self.ours)].map(|side| cut(&values[side]));
        let mark = format!("{CONFLICT_MARK} {ours} ======= {theirs} >>>>>>>");
        self.all.last_mut().into_iter().for_each(|conflict| conflict.mark = Some(mark.clone()));
    }

    /// Each side changed `what` in its own way, and the host's stands.
    pub fn both_changed(&mut self, spot: Spot, what: &Message) {
        let (host, guest) = (self.name(HOST), self.name(GUEST));
        self.add(
            spot,
            message!(
                "{what}: changed in both {host} and {guest}; this is as it was in {host}",
                "{what}：{host}與{guest}都改了；目前保留的是{host}的版本"; what, host, guest
            ),
        );
    }

    /// The guest changed `what`, which only its own file can hold.
    pub fn not_carried(&mut self, spot: Spot, what: &Message) {
        let guest = self.name(GUEST);
        self.blames_host = true;
        self.add(
            spot,
            message!(
                "a change in {guest} could not be carried over: {what}",
                "{guest}的變更無法併入：{what}"; guest, what
            ),
        );
    }

    /// One side removed what the other changed.
    pub fn removed_and_changed(&mut self, spot: Spot, what: &Message, remover: usize) {
        let (gone, kept) = (self.name(remover), self.name(other(remover)));
        self.add(
            spot,
            message!(
                "{what} was removed in {gone} and changed in {kept}; it is kept as changed",
                "{what} 在{gone}被刪除，在{kept}被修改；目前保留了修改後的版本"; what, gone, kept
            ),
        );
    }

    /// One side may have rewritten, rather than removed, what the other changed or removed.
    pub fn in_doubt(&mut self, spot: Spot, what: &Message, rewriter: usize) {
        let (one, another) = (self.name(rewriter), self.name(other(rewriter)));
        self.add(
            spot,
            message!(
                "{what} was changed or removed in {another}, and it is not certain what became of it in {one}; every version is kept, so check them",
                "{what} 在{another}被修改或刪除，而無法確定它在{one}變成了哪一個；各個版本都保留了，請檢查"; what, another, one
            ),
        );
    }

    /// Every conflict leaves a mark, since any mark stops a build.
    pub fn mark(&self, workbook: &mut Workbook, language: Language) -> Result<(), EditError> {
        let names = workbook.sheet_names();
        let visible: Vec<_> =
            names.iter().filter(|it| !workbook.is_hidden(it).unwrap_or(true)).collect();
        for conflict in &self.all {
            if let Some((at, mark)) = conflict.cell.zip(conflict.mark.clone()) {
                workbook.sheet_mut(&conflict.sheet)?.put(at, Value::Text(mark))?;
                continue;
            }
            let own = visible.iter().find(|it| ***it == conflict.sheet);
            let Some(name) = own.or(visible.first()).copied().or(names.first()) else { continue };
            let sheet = workbook.sheet_mut(name)?;
            let merged = sheet.merged_areas().iter().map(|area| area.last.row).max();
            let row = sheet.last_filled_row().max(merged).map_or(0, |last| last + 1);
            let place = conflict
                .cell
                .map_or(conflict.sheet.clone(), |at| format!("{}!{at}", conflict.sheet));
            let note = format!("{place} {}", conflict.message.text(language));
            sheet.put(
                CellAddress::new(row, self.mark_columns.get(name).copied().unwrap_or(0)),
                Value::Text(format!("{CONFLICT_MARK} {}", cut(note.trim()))),
            )?;
        }
        Ok(())
    }
}
