//! Content is built from JSON, so that a new optional column or table breaks no test.

use game_common::Choice;
use sanguopai_rules::{
    Card, Command, Event, Outcome, Phase, Rules, Run, Setup, Source, Suit, View,
};
use sanguopai_schema::{Condition, Content, Temperament};
use serde_json::{Value, json};
use sheetbake_types::{Id, Notation, Row, Text};

/// More than any ordinary test deals.
pub const STURDY: u64 = 1_000_000;

/// Player 20 against 17.
pub const WIN: &str = "K Q 10 7";
/// Player 17 against 17.
pub const PUSH: &str = "K 7 10 7";
/// Player 16 against 17.
pub const LOSE: &str = "K 6 10 7";

/// Tables and a starting position, which a test edits before it starts a run.
#[derive(Clone)]
pub struct Game {
    pub tables: Value,
    pub setup: Setup,
}

fn text() -> Value {
    json!({ "zh": "字", "en": "text" })
}

fn merge(row: &mut Value, columns: Value) {
    for (column, value) in columns.as_object().unwrap() {
        row[column] = value.clone();
    }
}

fn parse_condition(columns: &mut Value) {
    if let Some(cell) = columns["condition"].as_str() {
        columns["condition"] = json!(Condition::parse(cell).unwrap());
    }
}

impl Game {
    /// The design's settings, two sturdy enemies and no generals.
    pub fn new() -> Self {
        let mut tables = serde_json::to_value(Content::default()).unwrap();
        tables["settings"] = json!([{
            "hands": 3, "discards": 3, "hits": 3, "bust_line": 21, "base_multiplier": 10,
            "starting_money": 0, "starting_slots": 5, "slot_price": 500, "slot_price_growth": 1.5,
            "sale_share": 0.5, "offers": 3, "recruit_chance": 0.25,
            "reroll_share": 0.1, "reroll_growth": 2,
            "scheme_slots": 2, "scheme_offers": 2, "relic_chance": 1, "endless_growth": 2,
        }]);
        let rarities =
            [("common", 100, 60), ("uncommon", 250, 25), ("rare", 600, 10), ("legendary", 1500, 5)];
        tables["rarities"] = Value::from_iter(rarities.map(
            |(id, price, weight)| json!({ "id": id, "name": text(), "price": price, "weight": weight }),
        ));
        let temperament =
            |id| json!({ "id": id, "name": text(), "value": 2, "description": text() });
        tables["temperaments"] = Temperament::ALL.iter().map(temperament).collect();
        Self { tables, setup: Setup::default() }
            .stage(json!({}))
            .stage(json!({}))
            .row("tiers", json!({ "order": 0, "morale_factor": 1 }))
    }

    fn push(&mut self, table: &str, row: impl FnOnce(usize) -> Value, mut columns: Value) {
        parse_condition(&mut columns);
        let also = columns.get_mut("also").and_then(Value::as_array_mut);
        also.into_iter().flatten().for_each(parse_condition);
        let rows = self.tables[table].as_array_mut().unwrap();
        let mut row = row(rows.len());
        merge(&mut row, columns);
        rows.push(row);
    }

    /// Adds a stage. Enemies are named `e0`, `e1` …
    pub fn stage(mut self, columns: Value) -> Self {
        let enemy = |n| {
            json!({
                "id": format!("e{n}"), "name": text(), "campaign": "c", "order": n, "morale": STURDY,
                "threshold": 17, "temperament": "steady", "history": text(),
            })
        };
        self.push("enemies", enemy, columns);
        self
    }

    /// Adds a general to the table. They are named `g0`, `g1` …, and add 50 on a win by default.
    pub fn general(mut self, columns: Value) -> Self {
        let general = |n| {
            json!({
                "id": format!("g{n}"), "name": text(), "faction": "qun", "rarity": "common",
                "trigger": "score", "effect": "add", "value": 50, "skill_name": text(), "history": text(),
            })
        };
        self.push("generals", general, columns);
        self
    }

    /// Adds a row to any other table. Rows are named after it: `bonds0`, `bonds1` …
    pub fn row(mut self, table: &str, columns: Value) -> Self {
        let row = |n| {
            json!({
                "id": format!("{table}{n}"), "name": text(), "history": text(), "description": text(),
                "price_share": 0.5, "price_growth": 1, "level_growth": 1, "spread": "card",
            })
        };
        self.push(table, row, columns);
        self
    }

    /// Adds a general to the table and to the player's roster.
    pub fn ally(self, columns: Value) -> Self {
        let mut game = self.general(columns);
        let id = game.tables["generals"].as_array().unwrap().last().unwrap()["id"].clone();
        game.setup.generals.push(serde_json::from_value(id).unwrap());
        game
    }

    /// An ally whose skill is written `trigger effect [target] [value]`.
    pub fn skill(self, words: &str) -> Self {
        self.skill_with(words, json!({}))
    }

    pub fn skill_with(self, words: &str, columns: Value) -> Self {
        self.ally(skill(words, columns))
    }

    /// Edits the first row of a table.
    pub fn edit(mut self, table: &str, columns: Value) -> Self {
        merge(&mut self.tables[table][0], columns);
        self
    }

    pub fn morale(self, morale: u64) -> Self {
        self.edit("enemies", json!({ "morale": morale }))
    }

    pub fn content(&self) -> Content {
        serde_json::from_value(self.tables.clone()).unwrap()
    }

    pub fn rules(&self) -> Rules {
        Rules::new(&self.content()).unwrap()
    }

    /// Starts with `deck` on top: the player's two cards, the enemy's two, then the draws.
    pub fn deal(&self, deck: &str) -> Table {
        self.deal_each(deck, self.setup.seed..self.setup.seed + 1).next().unwrap()
    }

    /// The same start under many seeds.
    pub fn deal_each(
        &self,
        deck: &str,
        seeds: std::ops::Range<u64>,
    ) -> impl Iterator<Item = Table> + use<> {
        let (rules, setup) = (self.rules(), Setup { deck: cards(deck), ..self.setup.clone() });
        seeds.map(move |seed| {
            let (run, events) = Run::set_up(&rules, &Setup { seed, ..setup.clone() }).unwrap();
            Table { run, events }
        })
    }
}

/// `columns` with the skill that is written `trigger effect [target] [value]`. `_` leaves the trigger blank.
pub fn skill(words: &str, mut columns: Value) -> Value {
    columns["value"] = Value::Null;
    for (word, column) in words.split(' ').zip(["trigger", "effect", "target", "value"]) {
        match word.parse::<f64>() {
            Ok(number) => columns["value"] = json!(number),
            Err(_) if word == "_" => {}
            Err(_) => columns[column] = json!(word),
        }
    }
    columns
}

pub fn id<T: Row<Key = Text>>(key: &'static str) -> Id<T> {
    Id::new(Text::new(key))
}

/// Reads `K 10h A`. A card with no suit takes the first that is free.
pub fn cards(words: &str) -> Vec<Card> {
    let mut cards = Vec::new();
    for word in words.split_whitespace() {
        let rank = word.trim_end_matches(['s', 'h', 'd', 'c']);
        let suit = word[rank.len()..].chars().next().map(|s| Suit::ALL["shdc".find(s).unwrap()]);
        let fits = |card: &Card| card.rank_name() == rank && suit.is_none_or(|s| s == card.suit());
        cards.push(Card::all().filter(fits).find(|card| !cards.contains(card)).unwrap());
    }
    cards
}

pub fn ranks(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(Card::rank_name).collect::<Vec<_>>().join(" ")
}

pub fn discard(places: &[usize]) -> Command {
    Command::Discard(places.iter().copied().collect())
}

/// A run and all that has happened in it.
pub struct Table {
    pub run: Run,
    pub events: Vec<Event>,
}

impl Table {
    pub fn then(mut self, command: Command) -> Self {
        let events = self.run.apply(command).unwrap_or_else(|why| panic!("{command:?}: {why:?}"));
        self.events.extend(events);
        self
    }

    pub fn hit(self) -> Self {
        self.then(Command::Hit)
    }

    pub fn play(self) -> Self {
        self.then(Command::Play)
    }

    pub fn go_on(self) -> Self {
        self.then(Command::Continue)
    }

    /// Plays the hand that was dealt, which must win the battle.
    pub fn reach_market(self) -> Self {
        let table = self.play().go_on();
        assert_eq!(table.view().phase(), Phase::Market);
        table
    }

    pub fn view(&self) -> View<'_> {
        self.run.view()
    }

    pub fn hand(&self) -> String {
        ranks(self.view().hand().iter().copied())
    }

    pub fn enemy_hand(&self) -> String {
        ranks(self.view().enemy_hand().flatten())
    }

    pub fn outcome(&self) -> Outcome {
        self.view().result().unwrap().outcome
    }

    /// The damage of the round that has just been won.
    pub fn damage(&self) -> u64 {
        self.view().result().unwrap().breakdown.unwrap().damage
    }

    /// The generals whose skills have fired, in order.
    pub fn fired(&self) -> Vec<String> {
        let name = |event: &Event| {
            let Event::SkillFired { source: Source::General(id), .. } = event else { return None };
            Some(id.to_string())
        };
        self.events.iter().filter_map(name).collect()
    }
}
