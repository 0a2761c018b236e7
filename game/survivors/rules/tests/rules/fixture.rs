//! Tables that a test fills in, and ways to play on them.

use std::sync::LazyLock;

use serde_json::{Value, json};
use sheetbake_types::{Id, Row, Text};
use survivors_rules::{Command, Event, Foe, Input, Phase, Rules, Run, STEP, Setup, Vec2};
use survivors_schema::Content;

/// For each table, the cells that a test's row leaves out.
static DEFAULTS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("defaults.json")).unwrap());

/// Counts the events that match a pattern.
macro_rules! count {
    ($events:expr, $pattern:pat $(if $guard:expr)?) => {
        $events.iter().filter(|event| matches!(event, $pattern $(if $guard)?)).count()
    };
}
pub(crate) use count;

#[derive(Clone, Debug)]
pub struct Tables(Value);

impl Tables {
    /// A hunter with 5 health and lightning of 10 a second, and three empty waves of a minute.
    /// A `post` stands still, and has 1,000 health.
    pub fn new() -> Self {
        Self(json!(Content::default()))
            .add("settings", json!({}))
            .add("characters", json!({ "id": "hunter" }))
            .add("weapons", json!({ "id": "gun" }))
            .add("places", json!({ "id": "temple" }))
            .add("difficulties", json!({ "id": "normal" }))
            .add("waves", json!({ "id": "first", "number": 1 }))
            .add("waves", json!({ "id": "second", "number": 2 }))
            .add("waves", json!({ "id": "third", "number": 3 }))
            .add("enemies", json!({ "id": "post" }))
            .add("objects", json!({ "id": "altar", "kind": "altar" }))
            .add("objects", json!({ "id": "chest", "kind": "chest", "health": 20 }))
            .add("pickups", json!({ "id": "crystal", "kind": "crystal", "crystals": 1 }))
    }

    /// The same, with a weapon that does next to nothing.
    pub fn unarmed() -> Self {
        Self::new().set("weapons", json!({ "attack": 0.1, "cooldown": 60, "range": 8 }))
    }

    pub fn add(mut self, table: &str, cells: Value) -> Self {
        let text = json!({ "zh": "字", "en": "text" });
        let mut row = json!({
            "name": text, "description": text, "lore": text,
            "picture": "", "portrait": "", "icon": "", "sound": "", "tiles": "", "music": "",
        });
        merge(&mut row, &DEFAULTS[table]);
        merge(&mut row, &cells);
        self.0[table].as_array_mut().unwrap().push(row);
        self
    }

    /// Changes the row with the cells' id, or else the first.
    pub fn set(mut self, table: &str, cells: Value) -> Self {
        let mut rows = self.0[table].as_array_mut().unwrap().iter_mut();
        let row = rows.find(|row| cells.get("id").is_none_or(|id| row["id"] == *id));
        merge(row.unwrap(), &cells);
        self
    }

    pub fn without(mut self, table: &str, id: &str) -> Self {
        self.0[table].as_array_mut().unwrap().retain(|row| row["id"] != id);
        self
    }

    pub fn reversed(mut self) -> Self {
        for rows in self.0.as_object_mut().unwrap().values_mut() {
            rows.as_array_mut().unwrap().reverse();
        }
        self
    }

    /// Adds a relic that `run` starts with.
    pub fn holding(self, mut cells: Value) -> Self {
        let count = self.0["relics"].as_array().unwrap().len();
        merge(&mut cells, &json!({ "id": format!("held_{count}") }));
        self.add("relics", cells)
    }

    pub fn rules(&self) -> Rules {
        Rules::new(&serde_json::from_value(self.0.clone()).unwrap()).unwrap()
    }

    pub fn run(&self) -> Run {
        self.run_with(|_| {})
    }

    pub fn run_with(&self, change: impl FnOnce(&mut Setup)) -> Run {
        let rules = self.rules();
        let mut setup = Setup::new(id("temple"), id("normal"), id("hunter"), id("gun"), 1);
        let relics = rules.content().relics.iter().map(|relic| relic.id);
        setup.relics = relics.filter(|id| id.key().starts_with("held_")).collect();
        change(&mut setup);
        Run::new(&rules, &setup).unwrap()
    }
}

fn merge(row: &mut Value, cells: &Value) {
    row.as_object_mut().unwrap().extend(cells.as_object().cloned().unwrap_or_default());
}

pub fn id<T: Row<Key = Text>>(key: &'static str) -> Id<T> {
    Id::new(Text::new(key))
}

pub fn plus(stat: &str, value: f32) -> Value {
    json!({ "stat": stat, "value": value })
}

pub fn percent(stat: &str, value: f32) -> Value {
    json!({ "stat": stat, "how": "percent", "value": value })
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, margin: f32) {
    assert!((found - expected).abs() <= margin, "{found} is not within {margin} of {expected}");
}

/// Offsets are from the player.
pub trait Play {
    fn play(&mut self, input: Input, seconds: f32) -> Vec<Event>;
    fn put(&mut self, enemy: &str, x: f32, y: f32) -> u32;
    fn put_object(&mut self, object: &str, x: f32, y: f32);
    fn put_pickup(&mut self, pickup: &str, x: f32, y: f32);
    fn foe(&self, id: u32) -> &Foe;
    fn finish_wave(&mut self) -> Vec<Event>;
    fn next_wave(&mut self);

    fn wait(&mut self, seconds: f32) -> Vec<Event> {
        self.play(Input::default(), seconds)
    }

    fn walk(&mut self, direction: Vec2, seconds: f32) -> Vec<Event> {
        self.play(Input { direction, dash: false }, seconds)
    }

    /// Is touched once by an enemy that stands still, walks clear, and waits to be vulnerable.
    fn bump(&mut self, enemy: &str) -> Vec<Event> {
        self.put(enemy, 0.0, 0.0);
        [self.walk(Vec2::X, 0.25), self.wait(1.0)].concat()
    }

    /// Picks something up at once.
    fn take(&mut self, pickup: &str) -> Vec<Event> {
        self.put_pickup(pickup, 0.0, 0.0);
        self.wait(STEP)
    }

    fn damage_to(&self, id: u32) -> f32 {
        self.foe(id).max_health - self.foe(id).health
    }
}

impl Play for Run {
    fn play(&mut self, input: Input, seconds: f32) -> Vec<Event> {
        (0..(seconds / STEP).round() as u32).flat_map(|_| self.step(input).to_vec()).collect()
    }

    fn put(&mut self, enemy: &str, x: f32, y: f32) -> u32 {
        let row = self.rules().content().enemies.find(enemy).unwrap();
        self.place_enemy(row, self.player().at + Vec2::new(x, y))
    }

    fn put_object(&mut self, object: &str, x: f32, y: f32) {
        let row = self.rules().content().objects.find(object).unwrap();
        self.place_object(row, self.player().at + Vec2::new(x, y));
    }

    fn put_pickup(&mut self, pickup: &str, x: f32, y: f32) {
        let row = self.rules().content().pickups.find(pickup).unwrap();
        self.place_pickup(row, self.player().at + Vec2::new(x, y));
    }

    fn foe(&self, id: u32) -> &Foe {
        self.foes().iter().find(|foe| foe.id == id).expect("the foe is gone")
    }

    fn finish_wave(&mut self) -> Vec<Event> {
        let events = self.wait(self.seconds_left().unwrap());
        assert_ne!(self.phase(), Phase::Wave);
        events
    }

    fn next_wave(&mut self) {
        self.apply(Command::NextWave).unwrap();
    }
}
