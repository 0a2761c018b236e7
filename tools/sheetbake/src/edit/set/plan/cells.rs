//! Plans the cells that each hold a whole value, or whole items of one.

use serde_json::{Map, Value as Json};
use sheetbake_model::{Kind, Step, Type, workbook::Area};
use sheetbake_types::message;
use sheetbake_xlsx::Value;

use super::{Asked, Changed, NEW_RECORD, Part, Planner, Row, Write};
use crate::edit::{Refusal, layout::Slot, set::spelling::Spelling};

impl<'a> Planner<'a> {
    /// `whole` is the new value, unless only parts of it are asked for.
    pub(super) fn whole_cells(
        &mut self,
        part: &Part<'a>,
        row: Row,
        old: Option<&Json>,
        asked: &Asked,
        whole: Option<Json>,
    ) -> Changed {
        let slots = self.own_slots(part, row);
        let texts = Vec::from_iter(slots.iter().map(|slot| self.text(part, slot, row)));
        let new = match whole {
            Some(whole) => whole,
            None => {
                // A cell that only breaks a rule can still be read.
                let read = || match &texts[..] {
                    [text] => self.read(part, row, text.as_deref().unwrap_or_default()).ok(),
                    _ => None,
                };
                let old = old.cloned().or_else(read).ok_or_else(|| self.unreadable(part, row))?;
                self.by_parts(&part.in_cell(), &mut vec![row], Some(&old), asked)?
            }
        };
        let typed = if let Asked::Typed(text) = asked { Some(text.as_str()) } else { None };
        let count = pieces(part.holds, &new).map(|(_, all)| all.len()).filter(|_| slots.len() > 1);
        let is_split = part.holds.separator.is_some() || part.holds.pattern.is_some();
        match count {
            Some(count) if count <= slots.len() => {
                self.spread(part, &slots, row, old, &new, typed)?
            }
            Some(count) if !is_split => return Err(self.too_many(part, row, slots.len(), count)),
            _ => {
                let own = texts.iter().position(Option::is_some).unwrap_or(0);
                let cell = self.spelt(part, part.holds, &slots[own], row, &new, typed)?;
                self.clear(part, &slots, &[row]);
                self.put(part, &slots[own], row, cell, typed.is_some());
            }
        }
        Ok(new)
    }

    /// A cell that is merged across several of them counts once.
    fn own_slots(&self, part: &Part, row: Row) -> Vec<Slot> {
        let mut slots = Vec::from_iter(part.slots.iter().filter(|it| it.steps.is_empty()).cloned());
        slots.dedup_by_key(|slot| {
            let at = self.address(slot, row);
            (slot.sheet, self.sheets[&slot.sheet].merged_area(at).unwrap_or(Area::between(at, at)))
        });
        slots
    }

    /// Gives each cell one item or entry, and leaves those alone that have theirs.
    fn spread(
        &mut self,
        part: &Part<'a>,
        slots: &[Slot],
        row: Row,
        old: Option<&Json>,
        new: &Json,
        typed: Option<&str>,
    ) -> Result<(), Refusal> {
        let Some((holds, new)) = pieces(part.holds, new) else { return Ok(()) };
        let filled = Vec::from_iter(slots.iter().filter(|it| self.text(part, it, row).is_some()));
        let old = old.and_then(|old| pieces(part.holds, old)).map(|it| it.1);
        let mut old = old.filter(|old| old.len() == filled.len());
        // When a part changes, the items stay in their cells, with any blank ones between them.
        let end = slots.iter().rposition(|it| self.text(part, it, row).is_some());
        let after = &slots[end.map_or(0, |end| end + 1)..];
        let kept = Vec::from_iter(filled.into_iter().chain(after).cloned());
        let stays = old.is_some() && typed.is_none() && new.len() <= kept.len();
        old.take_if(|_| !stays && kept.len() < slots.len());
        let slots = if stays { &kept } else { slots };
        let interpreter = &self.target.interpreter;
        let texts = typed.and_then(|it| interpreter.items(part.holds, it)).unwrap_or_default();
        self.clear(part, &slots[new.len()..], &[row]);
        for (at, (slot, piece)) in slots.iter().zip(&new).enumerate() {
            if old.as_ref().and_then(|old| old.get(at)) != Some(piece) {
                let is_it =
                    |it: &&String| interpreter.read(holds, "", it).is_ok_and(|it| it == *piece);
                let typed = texts.get(at).filter(is_it).map(String::as_str);
                let cell = self.spelt(part, holds, slot, row, piece, typed)?;
                self.put(part, slot, row, cell, false);
            }
        }
        Ok(())
    }

    fn spelt(
        &self,
        part: &Part<'a>,
        holds: &'a Type,
        slot: &Slot,
        row: Row,
        value: &Json,
        typed: Option<&str>,
    ) -> Result<Value, Refusal> {
        if let Some(word) = typed.filter(|it| part.blank_words.iter().any(|word| word == it)) {
            return Ok(Value::Text(word.to_owned()));
        }
        let layout = &self.target.layouts[slot.sheet];
        let neighbours = match holds.item().kind {
            Kind::Choice(_) | Kind::Boolean => {
                layout.values_like(self.sheets[&slot.sheet], slot.column)
            }
            _ => Vec::new(),
        };
        let spelling = Spelling { interpreter: &self.target.interpreter, holds, neighbours };
        spelling.cell(value, typed).ok_or_else(|| {
            // Most often a required field is missing, and reading the value says which.
            let fault = self.read(&Part { holds, ..part.clone() }, row, &value.to_string()).err();
            fault.unwrap_or_else(|| self.unreadable(part, row))
        })
    }

    fn put(&mut self, part: &Part, slot: &Slot, row: Row, value: Value, is_typed: bool) {
        let write = Write { value, name: part.name.clone(), is_typed };
        self.plan.writes.insert((slot.sheet, row, slot.column), write);
    }

    pub(super) fn clear(&mut self, part: &Part, slots: &[Slot], rows: &[Row]) {
        for slot in slots {
            let name = Step::header(&part.name, &slot.steps);
            for &row in rows {
                if self.text(part, slot, row).is_some() {
                    let write = Write { value: Value::Empty, name: name.clone(), is_typed: false };
                    self.plan.writes.insert((slot.sheet, row, slot.column), write);
                }
            }
        }
    }

    /// A row that is to be inserted for an item of this list.
    pub(super) fn new_row(&mut self, list: &Part) -> Row {
        let row = NEW_RECORD + 1 + self.plan.depths.len() as Row;
        self.plan.depths.insert(row, list.depth + 1);
        row
    }

    fn unreadable(&self, part: &Part, row: Row) -> Refusal {
        let name = &part.name;
        let message = message!(
            "{name} cannot be read and written back, so no part of it can be changed alone",
            "{name} 無法讀取後再寫回，所以不能只修改其中一部分"
        );
        let help = message!("give all of it, as {name}=…", "請用 {name}=… 指定完整的值");
        self.refuse(part, row, message, help)
    }

    fn too_many(&self, part: &Part, row: Row, room: usize, count: usize) -> Refusal {
        let name = &part.name;
        let message = message!(
            "{name} is spread over {room} cells, which cannot hold {count} items",
            "{name} 分散在 {room} 格，放不下 {count} 項"
        );
        let help = match self.target.is_vertical() {
            true => message!("add another row with that name", "請再加一列相同名稱的設定"),
            false => message!("add another column with that header", "請再加一欄相同標題的欄位"),
        };
        self.refuse(part, row, message, help)
    }
}

/// What each cell holds of a value that can be spread over several, and the type of that.
fn pieces<'t>(holds: &'t Type, value: &Json) -> Option<(&'t Type, Vec<Json>)> {
    match &holds.kind {
        _ if holds.notation.is_some() => None,
        Kind::List(item) => Some((item, value.as_array().cloned().unwrap_or_default())),
        Kind::Map(_) if holds.pattern.is_some() => {
            let entries = value.as_object().cloned().unwrap_or_default().into_iter();
            Some((holds, entries.map(|entry| Map::from_iter([entry]).into()).collect()))
        }
        _ => None,
    }
}
