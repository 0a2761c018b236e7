//! Puts together a value whose parts stand in cells of their own.

use serde_json::{Map, Value};
use sheetbake_model::{Blank, Choice, Kind, Step, Type, workbook::CellAddress};
use sheetbake_types::message;

use super::{Assembler, Part, Turn, cells::surplus};
use crate::{
    Code,
    cell::Cell,
    diagnostic::Fault,
    value::{
        FieldReader, ListReader, MapReader, RecordReader, UnionReader, ValueReader, repeated_key,
    },
};

impl<'p> Part<'p> {
    fn is_field(&self, name: &str) -> bool {
        matches!(self.steps, [Step::Field(own), ..] if own == name)
    }

    fn inner(&self) -> Self {
        Self { steps: self.steps.get(1..).unwrap_or_default(), ..*self }
    }
}

impl<'a> Assembler<'a, '_> {
    /// `None` if the cells are blank, or if a fault has been noted. They must be in sheet order.
    pub(super) fn value(
        &mut self,
        reader: &ValueReader<'a>,
        holds: &'a Type,
        parts: &[Part],
    ) -> Option<Value> {
        let first = parts.iter().find(|it| it.filled.is_some())?;
        self.note_origin(first.at, false);
        if self.is_whole_json(first) {
            self.refuse_filled(parts.iter().filter(|it| it.at != first.at), surplus);
            return self.whole_cells(reader, holds, &[*first]);
        }
        let is_whole = parts.iter().any(|it| it.filled.is_some() && it.steps.is_empty());
        let leads_on = |part: &&Part| match (reader, part.steps.first()) {
            (_, step) if is_whole => step.is_none(),
            (ValueReader::List(_), Some(Step::Item(_) | Step::EachRow))
            | (ValueReader::Map(_), Some(Step::Key(_)))
            | (ValueReader::Record(_) | ValueReader::Union(_), Some(Step::Field(_)))
            | (ValueReader::Union(_), Some(Step::Place(_))) => true,
            _ => false,
        };
        let (parts, strays): (Vec<Part>, Vec<Part>) = parts.iter().partition(leads_on);
        self.refuse_filled(strays.iter(), surplus);
        match reader {
            _ if is_whole => self.whole_cells(reader, holds, &parts),
            ValueReader::List(list) if holds.is_in_rows => self.items_in_rows(list, &parts),
            ValueReader::List(list) => self.numbered_items(list, parts),
            ValueReader::Map(map) => self.entries(map, parts),
            ValueReader::Record(record) => Some(self.fields(record, Map::new(), &parts, first.at)),
            ValueReader::Union(union) => self.variant(union, &parts),
            _ => None,
        }
    }

    /// JSON in the first cell under a wide header is the whole value, and not its first field.
    fn is_whole_json(&self, first: &Part) -> bool {
        let Some(filled) = first.filled else { return false };
        let (binding, Cell::Text(text)) =
            (&self.shape.header.bindings[filled.binding], &filled.cell)
        else {
            return false;
        };
        let mut marks = text.chars().filter(|it| !it.is_whitespace());
        !binding.is_overhang
            && !first.steps.is_empty()
            && binding.steps_by_place == first.steps.len()
            && matches!(
                (marks.next(), marks.next()),
                (Some('{'), Some('"')) | (Some('['), Some('{'))
            )
            && self.shape.reader(filled).is_some_and(|it| !it.is_compound())
    }

    /// Whether someone has put a value there. A column of boxes says no wherever nobody has.
    fn is_entered(&self, part: &Part) -> bool {
        part.filled.is_some_and(|it| self.is_own(part) && !self.shape.is_unticked(it))
    }

    /// A cell that is merged down has been counted in the row that it starts in.
    fn is_own(&self, part: &Part) -> bool {
        part.filled.is_some_and(|it| it.is_own || it.at.row == self.first_row)
    }

    fn is_item(&self, list: &ListReader, part: &Part) -> bool {
        let needs_more = |it: &FieldReader| {
            it.field.blank == Blank::Refused && it.field.holds.kind != Kind::Boolean
        };
        let can_be_boxes = match &list.item {
            ValueReader::Record(record) => !record.fields.iter().any(needs_more),
            other => !matches!(other, ValueReader::Union(_)),
        };
        if can_be_boxes { self.is_own(part) } else { self.is_entered(part) }
    }

    fn refuse_filled<'p>(
        &mut self,
        parts: impl Iterator<Item = &'p Part<'p>>,
        fault: impl Fn() -> Fault,
    ) {
        for part in parts {
            if self.is_entered(part) {
                self.fault(part.at, fault());
            }
        }
    }

    fn add_item(
        &mut self,
        list: &ListReader<'a>,
        number: usize,
        parts: &[Part],
        items: &mut Vec<Value>,
    ) {
        let turn = Turn::Item { index: items.len(), number };
        items.extend(self.after(turn, |it| it.value(&list.item, list.holds.item(), parts)));
    }

    fn numbered_items(&mut self, list: &ListReader<'a>, mut parts: Vec<Part>) -> Option<Value> {
        parts.sort_by_key(|part| &part.steps[0]);
        let (mut items, mut blank, mut gap) = (Vec::new(), None, None);
        let mut skipped = Vec::new();
        for item in parts.chunk_by(|left, right| left.steps[0] == right.steps[0]) {
            match item[0].steps[0] {
                Step::Item(number) if item.iter().any(|it| self.is_item(list, it)) => {
                    let parts = Vec::from_iter(item.iter().map(Part::inner));
                    self.add_item(list, number as usize, &parts, &mut items);
                    gap = blank;
                    self.done.skipped_items.append(&mut skipped);
                }
                ref step => {
                    blank = blank.or(Some(item[0].at));
                    if let (Step::Item(number), []) = (step, &self.way[..]) {
                        skipped.push((self.column, *number));
                    }
                }
            }
        }
        gap.into_iter().for_each(|cell| self.note_gap(list, cell));
        (!items.is_empty()).then(|| items.into())
    }

    /// An item with such a list of its own goes on until one of its other cells is filled again.
    fn items_in_rows(&mut self, list: &ListReader<'a>, parts: &[Part]) -> Option<Value> {
        let (mut all, mut blank) = (Vec::<Vec<Part>>::new(), None);
        for row in parts.chunk_by(|left, right| left.at.row == right.at.row) {
            let row = Vec::from_iter(row.iter().map(Part::inner));
            if row.iter().all(|it| it.filled.is_none()) {
                blank = blank.or(Some(row[0].at).filter(|_| !all.is_empty()));
            } else if let Some(gap) = blank.take().filter(|_| list.item.is_numeric()) {
                self.note_gap(list, gap);
            }
            let starts = |it: &Part| self.is_item(list, it) && !it.steps.contains(&Step::EachRow);
            match all.last_mut() {
                Some(item) if !row.iter().any(starts) => item.extend(row),
                _ if row.iter().any(|it| self.is_item(list, it)) => all.push(row),
                _ => {}
            }
        }
        let (mut items, outer_row) = (Vec::new(), self.first_row);
        for (item, number) in all.iter().zip(1..) {
            self.first_row = item[0].at.row;
            if item.iter().all(|it| it.steps.is_empty()) {
                let own = item.iter().take_while(|it| it.at.row == item[0].at.row);
                own.filter_map(|it| it.filled)
                    .for_each(|it| self.add_items(list, it, true, &mut items));
            } else {
                self.add_item(list, number, item, &mut items);
            }
        }
        self.first_row = outer_row;
        (!items.is_empty()).then(|| items.into())
    }

    fn entries(&mut self, map: &MapReader<'a>, mut parts: Vec<Part>) -> Option<Value> {
        let Kind::Map(types) = &map.holds.kind else { return None };
        parts.sort_by_key(|part| &part.steps[0]);
        let mut all = Vec::from_iter(parts.chunk_by(|left, right| left.steps[0] == right.steps[0]));
        all.sort_by_key(|entry| entry[0].at);
        let mut entries = Map::new();
        for entry in all {
            let filled = entry.iter().find(|it| it.filled.is_some());
            let (Step::Key(header), Some(&Part { at, .. })) = (&entry[0].steps[0], filled) else {
                continue;
            };
            let key = match map.key.read(&Cell::Text(header.into()), self.shape.mark) {
                Ok(key) => key,
                Err(fault) => {
                    self.fault(at, map.key.with_suggestion(fault));
                    continue;
                }
            };
            self.note_mentions(at, &types.key, &key);
            let name = key.as_str().unwrap_or(header).to_owned();
            let parts = Vec::from_iter(entry.iter().map(Part::inner));
            let turn = Turn::Name(name.clone().into());
            let value = self.after(turn, |it| it.value(&map.value, &types.value, &parts));
            if value.is_some_and(|value| entries.insert(name, value).is_some()) {
                self.fault(at, repeated_key(header));
            }
        }
        (!entries.is_empty()).then(|| entries.into())
    }

    /// `near` stands in for a field that has no cell.
    fn fields(
        &mut self,
        record: &RecordReader<'a>,
        mut object: Map<String, Value>,
        parts: &[Part],
        near: CellAddress,
    ) -> Value {
        for field in &record.fields {
            object.extend(self.field(field, parts, near).map(|it| (field.field.name.clone(), it)));
        }
        object.into()
    }

    fn field(
        &mut self,
        reader: &FieldReader<'a>,
        parts: &[Part],
        near: CellAddress,
    ) -> Option<Value> {
        let field = reader.field;
        let own =
            Vec::from_iter(parts.iter().filter(|it| it.is_field(&field.name)).map(Part::inner));
        let (at, faults) = (own.first().map_or(near, |it| it.at), self.done.faults.len());
        self.after(Turn::Name(field.name.as_str().into()), |this| {
            this.note_origin(at, false);
            let value = this.value(&reader.reader, &field.holds, &own);
            if value.is_some() || this.done.faults.len() > faults {
                return value;
            }
            let told = |fault| if own.is_empty() { without_column(fault) } else { fault };
            let default = reader.blank().map_err(|fault| this.fault(at, told(fault))).ok()??;
            this.note_mentions(at, &field.holds, &default);
            Some(default)
        })
    }

    fn variant(&mut self, union: &UnionReader<'a>, parts: &[Part]) -> Option<Value> {
        let near = parts.iter().find(|it| self.is_entered(it))?.at;
        let position = union.position(&self.field(&union.tag, parts, near)?)?;
        let ((choice, variant), record) =
            (&union.variants[position], &union.union.variants[position].record);
        let by_place = Vec::from_iter(parts.iter().map(|part| match part.steps {
            [Step::Place(place), ..] => record.place(*place),
            _ => None,
        }));
        let others =
            parts.iter().zip(&by_place).filter(|(it, _)| !it.is_field(&union.union.tag.name));
        let others = Vec::from_iter(
            others.map(|(it, steps)| Part { steps: steps.as_deref().unwrap_or(it.steps), ..*it }),
        );
        let foreign =
            others.iter().filter(|part| record.fields.iter().all(|it| !part.is_field(&it.name)));
        self.refuse_filled(foreign, || of_another_variant(choice));
        Some(self.fields(variant, union.tagged(choice), &others, near))
    }
}

fn without_column(blank: Fault) -> Fault {
    blank.with_help(message!(
        "the sheet has no column for it; add one with that header",
        "工作表裡沒有這一欄；請新增一欄，並寫上這個標題"
    ))
}

fn of_another_variant(choice: &Choice) -> Fault {
    let kind = choice.title.clone().unwrap_or_else(|| choice.text());
    let message = message!("{kind} takes no value in this cell", "「{kind}」用不到這一格");
    Fault::new(Code::MisplacedValue, message).with_help(message!(
        "clear the cell, or choose the kind that it belongs to",
        "請清空這一格，或改選它所屬的種類"
    ))
}
