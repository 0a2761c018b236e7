//! Tables that a test fills in, and ways to play on them.

use game_common::Choice;
use rpg_rules::{Adventure, Command, Creation, Event, Fighter, Roll, Rules};
use rpg_schema::{Content, Dice, Direction, Status};
use serde_json::{Value, json};
use sheetbake_types::{Id, Notation, Row, Text};

pub const EAST: Command = Command::Go(Direction::East);
pub const WEST: Command = Command::Go(Direction::West);
pub const ATTACK: Command = Command::Attack(None);

/// What the events that match a pattern hold.
macro_rules! picked {
    ($events:expr, $pattern:pat => $value:expr) => {
        Vec::from_iter($events.iter().filter_map(|event| match *event {
            $pattern => Some($value),
            _ => None,
        }))
    };
}
pub(crate) use picked;

/// Each table's rows, as the cells that differ from `defaults.json`. Dice are written as typed.
#[derive(Clone, Debug)]
pub struct World(Value);

impl World {
    /// A safe camp with a field to its east, and a fighter with 100 hit points and 4 mana.
    /// A `post` has 1,000 hit points and pokes for 1. Statuses last 3 turns and have no figures.
    pub fn new() -> Self {
        let mut world = Self(json!(Content::default())).with(json!({
            "settings": [{}],
            "jobs": [{ "id": "fighter" }],
            "races": [{ "id": "human" }],
            "backgrounds": [{ "id": "farmer" }],
            "levels": [{ "level": 1, "xp": 0 }, { "level": 2, "xp": 100 }, { "level": 3, "xp": 300 }],
            "coins": [
                { "id": "copper", "value": 1 }, { "id": "silver", "value": 10 },
                { "id": "gold", "value": 100 }, { "id": "platinum", "value": 500 },
            ],
            "places": [
                { "id": "camp", "safe": true, "east": "field" },
                { "id": "field", "x": 1, "west": "camp" },
            ],
            "monsters": [{ "id": "post" }],
            "attacks": [{ "id": "poke", "damage": "0d1+1" }],
            "skills": [
                { "id": "athletics", "ability": "strength" }, { "id": "stealth", "ability": "dexterity" },
                { "id": "survival", "ability": "constitution" }, { "id": "lore", "ability": "intelligence" },
                { "id": "perception", "ability": "wisdom" }, { "id": "medicine", "ability": "wisdom" },
                { "id": "persuasion", "ability": "charisma" }, { "id": "intimidation", "ability": "charisma" },
            ],
        }));
        for status in Status::ALL {
            world = world.with(json!({ "statuses": [{ "id": status }] }));
        }
        world
    }

    /// The same, with a post that holds the field.
    pub fn arena() -> Self {
        Self::new().with(json!({ "encounters": [{ "id": "guard", "monsters": ["post"] }] }))
    }

    /// Adds rows. One whose id is there already, or the settings, has its cells changed instead.
    pub fn with(mut self, tables: Value) -> Self {
        for (table, rows) in tables.as_object().unwrap() {
            let held = self.0[table].as_array_mut().unwrap();
            for row in rows.as_array().unwrap() {
                let is_same = |old: &&mut Value| {
                    table == "settings" || (row["id"].is_string() && old["id"] == row["id"])
                };
                match held.iter_mut().find(is_same) {
                    Some(old) => overlay(old, row),
                    None => held.push(row.clone()),
                }
            }
        }
        self
    }

    pub fn content(&self) -> Content {
        let defaults: Value = serde_json::from_str(include_str!("defaults.json")).unwrap();
        let mut tables = self.0.clone();
        for (table, rows) in tables.as_object_mut().unwrap() {
            for row in rows.as_array_mut().unwrap() {
                *row = completed(&defaults[table], row);
            }
        }
        serde_json::from_value(tables).unwrap()
    }

    pub fn rules(&self) -> Rules {
        Rules::new(&self.content()).unwrap()
    }

    pub fn begin(&self) -> Adventure {
        self.staged(json!({}))
    }

    /// The adventure, under these tables.
    pub fn resume(&self, adventure: &Adventure) -> Adventure {
        Adventure::restore(&self.rules(), &adventure.save()).unwrap()
    }

    /// A hero with 10 in every score and full health and mana, and then these fields of the save.
    pub fn staged(&self, fields: Value) -> Adventure {
        let creation = Creation::new(&self.rules(), 1);
        let (adventure, _) = creation.begin(&creation.quick("Ann")).unwrap();
        let mut plain = json!({ "health": 9999, "mana": 9999, "scores": {
            "strength": 10, "dexterity": 10, "constitution": 10,
            "intelligence": 10, "wisdom": 10, "charisma": 10,
        } });
        overlay(&mut plain, &fields);
        edited(&adventure, plain)
    }
}

fn completed(defaults: &Value, cells: &Value) -> Value {
    let mut row = json!({ "picture": "", "face": "", "scene": "", "music": "" });
    let texts = "name short description text greeting opening closing prologue ending";
    for column in texts.split(' ') {
        row[column] = words(column);
    }
    for layer in [defaults, cells].into_iter().filter(|layer| layer.is_object()) {
        overlay(&mut row, layer);
    }
    for cell in row.as_object_mut().unwrap().values_mut() {
        if let Some(dice) = cell.as_str().and_then(|text| Dice::parse(text).ok()) {
            *cell = json!(dice);
        }
    }
    row
}

fn overlay(base: &mut Value, top: &Value) {
    match top.as_object().filter(|_| base.is_object()) {
        Some(fields) => fields.iter().for_each(|(key, value)| overlay(&mut base[key], value)),
        None => *base = top.clone(),
    }
}

/// The adventure, with some fields of its save changed.
pub fn edited(adventure: &Adventure, fields: Value) -> Adventure {
    let mut save = json!(adventure.save());
    overlay(&mut save, &fields);
    Adventure::restore(adventure.rules(), &serde_json::from_value(save).unwrap()).unwrap()
}

pub fn words(text: &str) -> Value {
    json!({ "zh": text, "en": text })
}

pub fn id<T: Row<Key = Text>>(key: &'static str) -> Id<T> {
    Id::new(Text::new(key))
}

pub fn cast(spell: &'static str) -> Command {
    Command::Cast { spell: id(spell), target: None }
}

pub fn use_up(item: &'static str) -> Command {
    Command::Use { item: id(item), target: None }
}

pub fn play(adventure: &mut Adventure, commands: &[Command]) -> Vec<Event> {
    let apply =
        |&command| adventure.apply(command).unwrap_or_else(|why| panic!("{command:?}: {why:?}"));
    commands.iter().flat_map(apply).collect()
}

/// Walks into the field, and attacks this many times.
pub fn spar(mut adventure: Adventure, rounds: usize) -> Vec<Event> {
    [play(&mut adventure, &[EAST]), play(&mut adventure, &vec![ATTACK; rounds])].concat()
}

/// Attacks until the fight is over.
pub fn fight_out(adventure: &mut Adventure) -> Vec<Event> {
    std::iter::from_fn(|| adventure.apply(ATTACK).ok()).flatten().collect()
}

pub fn own_rolls(events: &[Event]) -> Vec<Roll> {
    picked!(events, Event::Struck { roll, .. } => roll)
}

pub fn foe_rolls(events: &[Event]) -> Vec<Roll> {
    picked!(events, Event::Attacked { roll: Some(roll), .. } => roll)
}

pub fn checks(events: &[Event]) -> Vec<Roll> {
    picked!(events, Event::Checked { roll, .. } => roll)
}

pub fn dealt(events: &[Event]) -> Vec<u32> {
    picked!(events, Event::Hurt { who: Fighter::Foe(_), amount, .. } => amount)
}

pub fn taken(events: &[Event]) -> Vec<u32> {
    picked!(events, Event::Hurt { who: Fighter::Hero, amount, .. } => amount)
}

/// The different values, lowest first.
pub fn distinct<T: Ord>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    Vec::from_iter(std::collections::BTreeSet::from_iter(values))
}

pub fn held(adventure: &Adventure, item: &str) -> u32 {
    adventure.pack().iter().find(|stack| stack.item.id.key() == item).map_or(0, |stack| stack.count)
}
