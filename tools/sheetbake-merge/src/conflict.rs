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

    /// A side's name in English and in Chinese.
    fn name(&self, side: usize) -> (&'a str, &'a str) {
        let name = &self.names[usize::from(side != self.ours)];
        (name.en(), name.zh())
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
        let ((our_en, our_zh), (their_en, their_zh)) =
            (self.name(self.ours), self.name(other(self.ours)));
        let (en, zh) = (what.en(), what.zh());
        self.add(
            spot,
            message!(
                "{en} is \"{ours}\" in {our_en} and \"{theirs}\" in {their_en}",
                "{zh} 在{our_zh}是「{ours}」，在{their_zh}是「{theirs}」"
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
        let ((host_en, host_zh), (guest_en, guest_zh)) = (self.name(HOST), self.name(GUEST));
        let (en, zh) = (what.en(), what.zh());
        self.add(
            spot,
            message!(
                "{en}: changed in both {host_en} and {guest_en}; this is as it was in {host_en}",
                "{zh}：{host_zh}與{guest_zh}都改了；目前保留的是{host_zh}的版本"
            ),
        );
    }

    /// The guest changed `what`, which only its own file can hold.
    pub fn not_carried(&mut self, spot: Spot, what: &Message) {
        let ((guest_en, guest_zh), en, zh) = (self.name(GUEST), what.en(), what.zh());
        self.blames_host = true;
        self.add(
            spot,
            message!(
                "a change in {guest_en} could not be carried over: {en}",
                "{guest_zh}的變更無法併入：{zh}"
            ),
        );
    }

    /// One side removed what the other changed.
    pub fn removed_and_changed(&mut self, spot: Spot, what: &Message, remover: usize) {
        let ((gone_en, gone_zh), (kept_en, kept_zh)) =
            (self.name(remover), self.name(other(remover)));
        let (en, zh) = (what.en(), what.zh());
        self.add(
            spot,
            message!(
                "{en} was removed in {gone_en} and changed in {kept_en}; it is kept as changed",
                "{zh} 在{gone_zh}被刪除，在{kept_zh}被修改；目前保留了修改後的版本"
            ),
        );
    }

    /// One side may have rewritten, rather than removed, what the other changed or removed.
    pub fn in_doubt(&mut self, spot: Spot, what: &Message, rewriter: usize) {
        let ((one_en, one_zh), (other_en, other_zh)) =
            (self.name(rewriter), self.name(other(rewriter)));
        let (en, zh) = (what.en(), what.zh());
        self.add(
            spot,
            message!(
                "{en} was changed or removed in {other_en}, and it is not certain what became of it in {one_en}; every version is kept, so check them",
                "{zh} 在{other_zh}被修改或刪除，而無法確定它在{one_zh}變成了哪一個；各個版本都保留了，請檢查"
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
