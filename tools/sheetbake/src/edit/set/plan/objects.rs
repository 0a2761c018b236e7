//! Plans objects, maps and unions by their parts.

use serde_json::{Map as Object, Value as Json};
use sheetbake_model::{Blank, Choice, Field, Map, Record, Step, Union, Variant};
use sheetbake_types::message;

use super::{Asked, Changed, Part, Planner, Row};
use crate::edit::{
    Refusal,
    layout::{Slot, first_steps},
};

/// What a field reads as when its cells are blank.
fn blank(field: &Field) -> Json {
    match (&field.blank, field.group()) {
        (Blank::Default(default), _) => default.clone(),
        (Blank::Refused, Some(group)) => {
            let fields = group.fields.iter().map(|it| (it.name.clone(), blank(it)));
            Json::Object(fields.filter(|it| !it.1.is_null()).collect())
        }
        _ => Json::Null,
    }
}

impl<'a> Planner<'a> {
    pub(super) fn field(
        &mut self,
        part: &Part<'a>,
        field: &Field,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        let new = match asked {
            // A default needs no column.
            Asked::Value(value) if part.slots.is_empty() && *value == blank(field) => Json::Null,
            _ => self.change(part, rows, old, asked)?,
        };
        Ok(if new.is_null() { blank(field) } else { new })
    }

    pub(super) fn fields(
        &mut self,
        part: &Part<'a>,
        record: &'a Record,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Result<Object<String, Json>, Refusal> {
        let mut object = Object::new();
        for field in &record.fields {
            let (old, asked) = (old.map(|it| &it[&field.name]), asked.field(&field.name));
            let new = self.field(&part.of_field(field), field, rows, old, &asked)?;
            object.extend((!new.is_null()).then(|| (field.name.clone(), new)));
        }
        Ok(object)
    }

    pub(super) fn map(
        &mut self,
        part: &Part<'a>,
        map: &'a Map,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        // A header, or the command, may have a key's title.
        let of_keys = Part { holds: &map.key, blank_words: Vec::new(), ..part.clone() };
        let key_of = |step: &Step| {
            let text = if let Step::Key(text) = step { text.as_str() } else { "" };
            let key = self.read(&of_keys, rows[0], text)?;
            Ok::<_, Refusal>(key.as_str().unwrap_or(text).to_owned())
        };
        let steps = first_steps(&part.slots).into_iter().filter(|_| !part.is_in_cell);
        let headed = Vec::from_iter(steps.filter_map(|step| Some((key_of(&step).ok()?, step))));
        let mut wanted = Vec::new();
        for (step, asked) in asked.parts() {
            wanted.push((key_of(step)?, asked.clone()));
        }
        if let Asked::Value(whole) = asked {
            let given = whole.as_object().into_iter().flat_map(Object::keys);
            let others = headed.iter().map(|it| &it.0).filter(|key| whole.get(key).is_none());
            wanted.extend(given.chain(others).map(|key| (key.clone(), asked.field(key))));
        }
        let mut entries = old.and_then(Json::as_object).cloned().unwrap_or_default();
        for (key, asked) in wanted {
            let step = headed.iter().find(|it| it.0 == key).map(|it| it.1.clone());
            let entry = part.inner(&map.value, &step.unwrap_or(Step::Key(key.clone())), &key);
            match self.change(&entry, rows, old.map(|it| &it[&key]), &asked)? {
                Json::Null => entries.shift_remove(&key),
                new => entries.insert(key, new),
            };
        }
        Ok(entries.into())
    }

    pub(super) fn union(
        &mut self,
        part: &Part<'a>,
        union: &'a Union,
        rows: &mut Vec<Row>,
        old: Option<&Json>,
        asked: &Asked,
    ) -> Changed {
        let (tag, name) = (part.of_field(&union.tag), &union.tag.name);
        let in_cell =
            || self.read(&tag, rows[0], &self.text(&tag, tag.slots.first()?, rows[0])?).ok();
        let old_tag = old.map(|it| it[name].clone()).or_else(in_cell);
        let variant_with = |tag: &Json| union.tagged().find(|it| it.0.value == *tag);
        let was = old_tag.as_ref().and_then(variant_with).map(|it| it.1);
        let asked_tag = match asked.field(name) {
            Asked::Kept if was.is_none() => {
                let mut fitting = union.tagged().filter(|it| foreign(union, it.1, asked).is_none());
                let only = fitting.next().filter(|_| fitting.next().is_none());
                Asked::Value(only.ok_or_else(|| self.no_variant(&tag, rows[0]))?.0.value.clone())
            }
            asked => asked,
        };
        let new_tag = self.change(&tag, rows, old_tag.as_ref(), &asked_tag)?;
        let Some((choice, variant)) = variant_with(&new_tag) else {
            if asked.parts().iter().any(|it| !clears(&it.1)) {
                return Err(self.no_variant(&tag, rows[0]));
            }
            self.clear(part, if part.is_in_cell { &[] } else { &part.slots }, rows);
            return Ok(Json::Null);
        };
        if let Some(field) = foreign(union, variant, asked) {
            return Err(self.of_another_variant(&tag, rows[0], choice, field));
        }
        // A field stays only if the new variant has the like of it, in the same cell.
        let is_by_place = part.slots.iter().any(|it| matches!(it.steps[..], [Step::Place(_), ..]));
        let is_same = was.is_none_or(|was| std::ptr::eq(was, variant));
        let stays = |name: &str| {
            let [old, new] = [was, Some(variant)].map(|it| Some(&it?.record.field(name)?.holds));
            let is_like = old.zip(new).is_some_and(|(old, new)| {
                (&old.kind, &old.reference, &old.notation)
                    == (&new.kind, &new.reference, &new.notation)
            });
            new.is_some() && (is_same || (is_like && !is_by_place))
        };
        let mut own = part.clone();
        if !part.is_in_cell {
            own.slots = part.slots.iter().map(|slot| placed(slot, &variant.record)).collect();
            let is_asked = |step: &Step| asked.parts().iter().any(|it| it.0 == *step);
            let left = own.slots.iter().filter(|slot| match &slot.steps[0] {
                Step::Field(field) if field == name || stays(field) => false,
                step => !matches!(asked_tag, Asked::Kept) || is_asked(step),
            });
            self.clear(part, &Vec::from_iter(left.cloned()), rows);
        }
        let kept = old.map(|old| {
            // What came of the old variant's defaults is in no cell.
            let is_there =
                |it| is_same || part.is_in_cell || self.is_filled(&own.of_field(it), rows);
            let fields = variant.record.fields.iter().filter(|it| stays(&it.name) && is_there(it));
            Json::Object(fields.map(|it| (it.name.clone(), old[&it.name].clone())).collect())
        });
        let mut object = Object::from_iter([(name.clone(), new_tag)]);
        object.extend(self.fields(&own, &variant.record, rows, kept.as_ref(), asked)?);
        Ok(object.into())
    }

    fn no_variant(&self, tag: &Part, row: Row) -> Refusal {
        let name = &tag.name;
        let message = message!("it is not clear which kind is meant", "無法確定指的是哪一個種類");
        self.refuse(tag, row, message, message!("give {name} too", "請一併指定 {name}"))
    }

    fn of_another_variant(&self, tag: &Part, row: Row, choice: &Choice, field: &str) -> Refusal {
        let (name, kind) = (&tag.name, choice.title.clone().unwrap_or_else(|| choice.text()));
        let message = message!("{kind} has no {field}", "「{kind}」沒有 {field}");
        let help = message!("to change the kind, give {name} too", "要改變種類，請一併指定 {name}");
        self.refuse(tag, row, message, help)
    }
}

fn clears(asked: &Asked) -> bool {
    matches!(asked, Asked::Typed(text) if text.is_empty())
}

/// A field that is given a value, though this variant lacks it.
fn foreign<'s>(union: &Union, variant: &Variant, asked: &'s Asked) -> Option<&'s str> {
    asked.parts().iter().find_map(|(step, asked)| match step {
        Step::Field(name) if *name == union.tag.name || clears(asked) => None,
        Step::Field(name) if variant.record.field(name).is_none() => Some(name.as_str()),
        _ => None,
    })
}

/// What a cell after the tag holds in this variant.
fn placed(slot: &Slot, record: &Record) -> Slot {
    let steps = match slot.steps[..] {
        [Step::Place(place), ..] => record.place(place),
        _ => None,
    };
    steps.map_or_else(|| slot.clone(), |steps| Slot { steps, ..*slot })
}
