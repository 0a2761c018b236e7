//! Seeded random edits of each shape in each layout, each of which must read as it was written.

use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};
use serde_json::{Map, Value, json};
use sheetbake_model::{Blank, Kind, Record, Schema, Type};

use super::{edit, grid::*};
use crate::project::Project;

const EDITS: usize = 12;
const MOST_ITEMS: usize = 3;
const TEXTS: [&str; 6] = ["rats", "黃巾", "a,b", "1;2|3", "=1+1", "007"];

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    /// Never one that takes no cell.
    fn value(&mut self, holds: &Type) -> Value {
        match &holds.kind {
            Kind::Integer(_) => json!(1 + self.below(2000)),
            Kind::Number(_) => json!(self.below(100) as f64 + 0.25),
            Kind::Boolean => json!(self.below(2) == 0),
            Kind::Date => json!(format!("2024-03-1{}", self.below(10))),
            Kind::Choice(choices) => choices.all[self.below(choices.all.len())].value.clone(),
            Kind::List(item) => (0..=self.below(MOST_ITEMS)).map(|_| self.value(item)).collect(),
            Kind::Record(record) => self.fields(record).into(),
            Kind::Map(map) => {
                let mut entry = || (text(&self.value(&map.key)), self.value(&map.value));
                Map::from_iter([entry(), entry()]).into()
            }
            Kind::Union(union) => {
                let (choice, variant) =
                    union.tagged().nth(self.below(union.variants.len())).unwrap();
                let mut fields = self.fields(&variant.record);
                fields.insert(union.tag.name.clone(), choice.value.clone());
                fields.into()
            }
            _ => json!(TEXTS[self.below(TEXTS.len())]),
        }
    }

    fn fields(&mut self, record: &Record) -> Map<String, Value> {
        let fields = record.fields.iter().filter_map(|field| {
            let is_given = field.blank != Blank::LeftOut || self.below(2) == 0;
            is_given.then(|| (field.name.clone(), self.value(&field.holds)))
        });
        fields.collect()
    }

    /// Changes, adds or takes out a part of a value, or else all of it. Returns that assignment.
    fn change(&mut self, holds: &Type, name: &str, value: &mut Value) -> String {
        let goes_in = self.below(4) > 0;
        let record = match &holds.kind {
            Kind::Record(record) => Some(record),
            Kind::Union(union) => union.variant_of(value).map(|it| &it.1.record),
            _ => None,
        };
        match (&holds.kind, record, &mut *value) {
            (Kind::List(item), _, Value::Array(items)) if goes_in => {
                let at = self.below(MOST_ITEMS.min(items.len() + 1));
                if at < items.len() && items.len() > 1 && self.below(3) == 0 {
                    items.remove(at);
                    return format!("{name}.{}=", at + 1);
                }
                items.resize(items.len().max(at + 1), Value::Null);
                self.change(item, &format!("{name}.{}", at + 1), &mut items[at])
            }
            (Kind::Map(map), _, Value::Object(entries)) if goes_in => {
                let key = text(&self.value(&map.key));
                if entries.len() > 1 && self.below(2) == 0 {
                    entries.remove(&key);
                    return format!("{name}.{key}=");
                }
                self.change(&map.value, &format!("{name}.{key}"), &mut value[&key])
            }
            (_, Some(record), Value::Object(fields)) if goes_in && !record.fields.is_empty() => {
                let field = &record.fields[self.below(record.fields.len())];
                let name = format!("{name}.{}", field.name);
                match &field.blank {
                    Blank::LeftOut if self.below(3) == 0 => fields.remove(&field.name),
                    Blank::Default(default) if self.below(3) == 0 => {
                        fields.insert(field.name.clone(), default.clone())
                    }
                    _ => return self.change(&field.holds, &name, &mut value[&field.name]),
                };
                format!("{name}=")
            }
            _ => {
                *value = self.value(holds);
                format!("{name}={}", text(value))
            }
        }
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Edits the field `v` of the table's rows, and adds some if it has a key.
fn assert_edits_read_back(project: &Project) {
    let schema = Schema::parse("t", &project.read("schemas/t.schema.json")).unwrap();
    let seed = format!("{:>32}", schema.json.to_string().len());
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_bytes()));
    let (holds, mut wanted) = (&schema.row.field("v").unwrap().holds, rows(project));
    let mut history = Vec::new();
    for number in 0..EDITS {
        let adds = !schema.key.is_empty() && (wanted.is_empty() || dice.below(5) == 0);
        wanted.extend(adds.then(|| json!({ "id": format!("n{number}") })));
        let at = if adds { wanted.len() - 1 } else { dice.below(wanted.len()) };
        let (key, flag) = (schema.key_text(&wanted[at]), if adds { "--add" } else { "" });
        let assignment = if dice.below(10) == 0 {
            wanted[at].as_object_mut().unwrap().remove("v");
            "v=".to_owned()
        } else {
            dice.change(holds, "v", &mut wanted[at]["v"])
        };
        history.push(format!("set t {} {assignment} {flag}", key.unwrap_or_default()));
        let run = edit(project, &history[number]);
        assert_eq!(run.status, Some(0), "{history:#?}\n{}", run.stderr);
        assert_eq!(rows(project), wanted, "{history:#?}");
    }
}

fn assert_layouts(holds: &Value, sheets: &[&str]) {
    sheets.iter().for_each(|lines| assert_edits_read_back(&table(&keyed(holds.clone()), lines)));
}

fn patterned_unlock() -> Value {
    let mut unlock = unlock();
    unlock["oneOf"][1]["x-pattern"] = json!("{kind}:{level}[:{at}]");
    unlock["oneOf"][2]["x-pattern"] = json!("{kind}:{quest}");
    unlock
}

/// Each item has a list of its own.
fn waves(items: fn(Value) -> Value) -> Value {
    items(json!({ "type": "object", "required": ["delay"], "properties": {
        "delay": { "type": "number" }, "drops": items(reward()),
    }}))
}

#[test]
fn objects_in_one_cell_or_one_to_a_cell() {
    let separated = with(list(patterned_reward()), json!({ "x-separator": "|" }));
    assert_layouts(&separated, &["id¦v\na¦7,2|8", "id¦v¦v\na¦7,2|8¦9"]);
    assert_layouts(&list(patterned_reward()), &["id¦v¦v¦v\na¦7,2¦8", "id¦v.1¦v.2¦v.3\na¦7"]);
    assert_layouts(&waves(list), &["id¦v"]);
}

#[test]
fn objects_side_by_side() {
    assert_layouts(
        &list(reward()),
        &[
            "id¦v.1.item¦v.1.count¦v.2.item¦v.2.count¦v.3.item¦v.3.count\na¦7¦¦8¦2",
            "v.道具¦v.數量¦v.道具¦v.數量¦id¦v.道具¦v.數量",
            "id¦v¦<¦<¦<¦<¦<\na¦[{\"item\":7},{\"item\":8}]",
            "id¦v¦<¦<¦<¦<¦<\n^¦count¦item¦count¦item¦count¦item\na¦2¦7",
        ],
    );
}

#[test]
fn objects_in_rows() {
    assert_layouts(
        &in_rows(reward()),
        &["id¦v.item¦v.count¦#\na¦7¦¦first\n¦8¦2¦second\n##¦9\nb¦9", "id¦v¦<\na¦7\n^¦8¦2\nb¦9"],
    );
    assert_layouts(&in_rows(patterned_reward()), &["id¦v"]);
}

#[test]
fn lists_in_rows_within_and_beside_each_other() {
    assert_layouts(
        &waves(in_rows),
        &["id¦v.delay¦v.drops.item¦v.drops.count", "id¦v¦<¦<\na¦1.5¦7\n^¦^¦8\n^¦2.5¦9"],
    );
    let both = json!({ "type": "object", "required": ["days"], "properties": {
        "days": in_rows(json!({ "type": "string", "format": "date" })), "waves": waves(in_rows),
    }});
    assert_layouts(&both, &["id¦v.days¦v.waves.delay¦v.waves.drops.item¦v.waves.drops.count"]);
}

#[test]
fn plain_lists() {
    let texts = json!({ "type": "string" });
    assert_layouts(&list(texts.clone()), &["id¦v", "id¦v¦<¦<\na¦x¦y"]);
    assert_layouts(&in_rows(texts), &["id¦v\na¦x\n¦y"]);
}

#[test]
fn maps() {
    let in_cell = with(stats(), json!({ "x-pattern": "{key}:{value}" }));
    assert_layouts(&in_cell, &["id¦v\na¦攻擊:5", "id¦v¦<\na¦攻擊:5¦def:1"]);
    assert_layouts(&stats(), &["id¦v", "id¦v.攻擊¦v.def", "id¦v¦<\n^¦防禦¦攻擊\na¦5"]);
}

#[test]
fn unions() {
    assert_layouts(&patterned_unlock(), &["id¦v\na¦等級:80"]);
    assert_layouts(
        &unlock(),
        &["id¦v.kind¦v.level¦v.quest¦v.at¦v.hidden\na¦等級¦80", "id¦v¦<¦<¦<\na¦任務¦rats¦是"],
    );
    assert_layouts(&in_rows(unlock()), &["id¦v¦<¦<¦<"]);
    assert_layouts(&list(unlock()), &["id¦v¦<¦<¦<¦<¦<¦<¦<¦<¦<¦<¦<"]);
}

#[test]
fn settings() {
    let vertical = json!({ "x-vertical": { "names": "名稱", "values": "值" } });
    for (holds, lines) in [
        (unlock(), "v.kind¦等級\nv.level¦3\nv.quest\nv.at\nv.hidden"),
        (list(patterned_reward()), "v¦7,2\nv\nv"),
        (reward(), "v¦7\n^¦2"),
    ] {
        let fields = json!({ "properties": { "top": { "type": "integer" }, "v": holds } });
        let lines = format!("名稱¦值\ntop¦60\n{lines}");
        assert_edits_read_back(&table(&with(fields, vertical.clone()), &lines));
    }
}

#[test]
fn sheets_that_differ_in_layout() {
    let project = Project::new();
    project.schema("t", &with(keyed(in_rows(reward())), json!({ "x-source": "*.xlsx" })));
    write(
        &project,
        "content/a.xlsx",
        &[("x", "id¦v¦<\na¦1\n^¦2"), ("y", "v.count¦id¦v.item\n¦b¦3")],
    );
    write(&project, "content/b.xlsx", &[("x", "A title\nv.item¦v.count¦id\n4¦¦c")]);
    assert_edits_read_back(&project);
}

#[test]
fn the_workbooks_that_sync_makes() {
    let stated = json!({ "x-header": { "names": 3, "data": 6 }, "x-source": "all/game.xlsx#表" });
    for schema in [
        keyed(waves(list)),
        with(keyed(waves(in_rows)), stated),
        with(keyed(list(unlock())), json!({ "x-header-rows": 2 })),
        json!({ "x-vertical": { "names": "B", "values": "D" }, "properties": { "v": stats() } }),
    ] {
        let project = Project::new();
        project.schema("t", &schema);
        project.write("content/README", "");
        edit(&project, "sync").succeeded();
        assert_edits_read_back(&project);
    }
}
