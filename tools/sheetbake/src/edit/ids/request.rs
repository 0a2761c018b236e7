//! Whether a rename or a retirement makes sense, and which rows it befalls.

use serde_json::Value as Json;
use sheetbake_import::{IdChange, Reference, RowAt};
use sheetbake_model::Blank;
use sheetbake_types::message;

use super::{
    Rename, Retire,
    tables::Present,
    text::{Fate, mapped},
};
use crate::edit::Refusal;

pub(super) struct Request {
    pub table: usize,
    /// The row that was named, then those that go with it.
    pub rows: Vec<Changed>,
    /// Rows that go too, but have no id to be remembered by.
    pub dropped: Vec<(usize, RowAt)>,
    pub clears: bool,
}

pub(super) struct Changed {
    pub table: usize,
    pub change: IdChange,
    /// `None` if it was retyped or deleted by hand.
    pub start: Option<RowAt>,
    /// Not if the history has it already, and only some cells lag behind.
    pub is_recorded: bool,
}

impl Request {
    pub fn rename(present: &Present, table: usize, rename: &Rename) -> Result<Self, Refusal> {
        refuse_if_fixed(present, table)?;
        let (old, new) = (present.key(table, &rename.old)?, present.key(table, &rename.new)?);
        let (name, prefix) = (&present.schema(table).name, present.content.table_prefix);
        let is_released = |key| present.history.is_released(name, key);
        let taken = || {
            let message = message!("{name} already has \"{new}\"", "{name} 已經有「{new}」");
            present.refuse(table, message).with_help(message!(
                "choose another id; or, to make the two rows one, run `retire {prefix}{name} {old} --stand-in {new}`",
                "請換一個代號；如果要把兩列併成一列，請執行 `retire {prefix}{name} {old} --stand-in {new}`"
            ))
        };
        match (present.find(table, &old), present.find(table, &new)) {
            (Some(_), _) if old == new => {
                let message = message!("the two ids are the same", "新舊代號相同");
                return Err(present.refuse(table, message));
            }
            (Some(_), Some(_)) => return Err(taken()),
            (None, Some(_)) if is_released(&old) && is_released(&new) => return Err(taken()),
            (Some(_), None) if is_released(&old) && is_released(&new) => {
                let message = message!(
                    "saved games know \"{new}\" as another row, which has vanished",
                    "存檔裡的「{new}」是另一列，而那一列不見了"
                );
                let help = message!(
                    "first rename or retire \"{new}\"",
                    "請先對「{new}」執行 rename 或 retire"
                );
                return Err(present.refuse(table, message).with_help(help));
            }
            (None, None) => return Err(present.no_row(table, &old)),
            _ => {}
        }
        let change = IdChange { table: name.clone(), id: old, new_id: Some(new), stand_in: None };
        let mut request = Self::of(present, table, change, false)?;
        request.add_dependants(present)?;
        Ok(request)
    }

    pub fn retire(present: &Present, table: usize, retire: &Retire) -> Result<Self, Refusal> {
        refuse_if_fixed(present, table)?;
        let id = present.key(table, &retire.key)?;
        let stand_in = retire.stand_in.as_ref().map(|it| present.key(table, it)).transpose()?;
        if let Some(other) = &stand_in {
            present.find(table, other).ok_or_else(|| present.no_row(table, other))?;
            if *other == id {
                let message = message!("a row cannot stand in for itself", "一列不能代替它自己");
                return Err(present.refuse(table, message));
            }
        }
        let (name, has_advice) = (&present.schema(table).name, retire.clear || stand_in.is_some());
        let change = IdChange { table: name.clone(), id, new_id: None, stand_in };
        let mut request = Self::of(present, table, change, retire.clear)?;
        if !has_advice {
            request.refuse_if_named(present)?;
        }
        request.add_dependants(present)?;
        Ok(request)
    }

    fn of(
        present: &Present,
        table: usize,
        change: IdChange,
        clears: bool,
    ) -> Result<Self, Refusal> {
        let (IdChange { table: name, id, new_id, .. }, history) = (&change, &present.history);
        let start = present.find(table, id);
        let is_known = start.is_some() || history.is_released(name, id);
        if !is_known && present.references(table, id).is_empty() {
            return Err(present.no_row(table, id));
        }
        // Cells may name an id that was never a row's, and a released row keeps its own past.
        let is_news = history.last_change(name, id).is_none()
            && new_id.as_ref().is_some_and(|new| !history.is_released(name, new));
        let rows = vec![Changed { table, change, start, is_recorded: is_known || is_news }];
        Ok(Self { table, rows, dropped: Vec::new(), clears })
    }

    /// The old id and the new, if this is a rename.
    pub fn renaming(&self) -> Option<(&str, &str)> {
        let change = &self.rows[0].change;
        Some((&change.id, change.new_id.as_deref()?))
    }

    /// What a reference becomes. One that `is_needed` takes a stand-in before it is cleared.
    pub fn fate(&self, table: &str, key: &str, is_needed: bool) -> Fate<'_> {
        let mut changes = self.rows.iter().map(|it| &it.change);
        let Some(change) = changes.find(|it| it.table == table && it.id == key) else {
            return Fate::Kept;
        };
        let stand_in = change.stand_in.as_deref().filter(|_| is_needed || !self.clears);
        change.new_id.as_deref().or(stand_in).map_or(Fate::Removed, Fate::Replaced)
    }

    pub fn removes(&self, table: usize, start: RowAt) -> bool {
        let is_it = |it: &Changed| (it.table, it.start) == (table, Some(start));
        self.renaming().is_none()
            && (self.rows.iter().any(is_it) || self.dropped.contains(&(table, start)))
    }

    /// Whether the record would lack a value that it must have, if the retired rows were cleared.
    pub fn is_needed(&self, present: &Present, table: usize, reference: &Reference) -> bool {
        let (schema, name) = (present.schema(table), reference.place.column.as_ref());
        let column = schema.columns().into_iter().find(|it| Some(&it.name()) == name);
        let Some(column) = column else { return false };
        let row =
            present.row(table, reference.record).or(present.rows(table).next().map(|it| it.1));
        let Some(value) = row.and_then(|it| column.value(it)) else { return false };
        let cleared = |table: &str, key: &str| match self.fate(table, key, false) {
            Fate::Kept => Fate::Kept,
            _ => Fate::Removed,
        };
        let left = mapped(&column.field().holds, value, &cleared);
        (column.path().all(|it| it.blank == Blank::Refused) || schema.key.contains(&column.name()))
            && left.is_none_or(|it| it == Json::Array(Vec::new()))
    }

    fn refuse_if_named(&self, present: &Present) -> Result<(), Refusal> {
        let key = &self.rows[0].change.id;
        let mut references = present.references(self.table, key);
        references.retain(|(table, it)| !self.removes(*table, it.record));
        let message = message!("this cell still names \"{key}\"", "這一格還提到「{key}」");
        let mut faults = Vec::from_iter(
            references.into_iter().flat_map(|it| Refusal::new(message.clone(), it.1.place).0),
        );
        let Some(last) = faults.last_mut() else { return Ok(()) };
        last.help = Some(message!(
            "add --clear to take it out of such cells, or --stand-in KEY to put another row there",
            "加上 --clear 可以把它從這些儲存格拿掉；加上 --stand-in 代號 則改填另一列"
        ));
        Err(Refusal(faults))
    }

    /// A row whose key refers to a renamed row is renamed with it. One that cannot do without a
    /// retired row, and gets no stand-in, is retired with it.
    fn add_dependants(&mut self, present: &Present) -> Result<(), Refusal> {
        let mut done = 0;
        while let Some(Changed { table, change, .. }) = self.rows.get(done) {
            let (references, change) = (present.references(*table, &change.id), change.clone());
            done += 1;
            for (table, reference) in references {
                let (schema, Reference { place, record, .. }) = (present.schema(table), &reference);
                let is_key = schema.key_field().map(|it| &it.name) == place.column.as_ref();
                let is_lost = change.new_id.is_none()
                    && change.stand_in.is_none()
                    && self.is_needed(present, table, &reference);
                if !(is_key || is_lost) || self.removes(table, *record) {
                    continue;
                }
                if schema.layout.vertical.is_some() {
                    let key = &change.id;
                    let message = message!(
                        "this setting cannot be blank, and names \"{key}\"",
                        "這項設定不能留空，而它填的是「{key}」"
                    );
                    let help = message!(
                        "change it first, or add --stand-in KEY",
                        "請先修改它，或加上 --stand-in 代號"
                    );
                    return Err(Refusal::new(message, place.clone()).with_help(help));
                }
                match place.key.clone().filter(|_| schema.key_field().is_some()) {
                    Some(id) => {
                        let (table_name, new_id) = (schema.name.clone(), change.new_id.clone());
                        let change = IdChange { table: table_name, id, new_id, stand_in: None };
                        let is_new = !self.rows.iter().any(|it| it.change == change);
                        let row =
                            Changed { table, change, start: Some(*record), is_recorded: true };
                        self.rows.extend(is_new.then_some(row));
                    }
                    None => self.dropped.push((table, *record)),
                }
            }
        }
        Ok(())
    }
}

fn refuse_if_fixed(present: &Present, table: usize) -> Result<(), Refusal> {
    let schema = present.schema(table);
    if schema.has_free_keys() {
        return Ok(());
    }
    let name = &schema.name;
    let message = message!(
        "the ids of {name} mean something to the program, so they cannot be renamed or retired",
        "{name} 的代號對程式有特定的意義，所以不能改名或退役"
    );
    let help =
        message!("the row's other cells are yours to change", "這一列的其他儲存格都可以自由修改");
    Err(present.refuse(table, message).with_help(help))
}
