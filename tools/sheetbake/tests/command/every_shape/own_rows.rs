//! A game's own rows, of every shape.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheetbake_types::{Id, List, Map, Table, Text, row};

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Content {
    pub heroes: Table<Hero>,
    pub levels: Table<Level>,
    pub settings: Table<Settings>,
    #[schemars(extend("x-optional" = true))]
    pub events: Table<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(extend("x-index" = ["side"]))]
pub struct Hero {
    pub id: Id<Hero>,
    pub side: Side,
    #[serde(default)]
    #[schemars(extend("x-pattern" = "{key}:{value}"))]
    pub stats: Map<Text, i32>,
    #[serde(default)]
    pub favour: Map<Side, u8>,
    #[serde(default)]
    #[schemars(extend("x-pattern" = "{key}:{value}"))]
    pub bonds: Map<Id<Hero>, u8>,
    pub unlock: Option<Unlock>,
    #[serde(default)]
    #[schemars(extend("x-layout" = "rows"))]
    pub effects: List<Effect>,
}
row!(Hero in "heroes", key id: Text);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// # 魏
    Wei,
    Shu,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Unlock {
    Free,
    /// # 等級
    #[schemars(extend("x-pattern" = "{kind}:{level}"))]
    AtLevel {
        level: u8,
    },
    #[schemars(extend("x-pattern" = "{kind}:{hero}"))]
    Beat(Duel),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Duel {
    pub hero: Id<Hero>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    Heal { amount: u32 },
    Stun { turns: Option<u8> },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Level {
    pub hero: Id<Hero>,
    pub side: Side,
    pub level: u8,
    #[serde(default)]
    #[schemars(extend("x-separator" = "|"))]
    pub rewards: List<Reward>,
}
row!(Level in "levels", key (hero: Id<Hero>, side: Side, level: u8));

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(extend("x-pattern" = "{item}[*{count}]"))]
pub struct Reward {
    pub item: Text,
    pub count: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(extend("x-vertical" = { "names": "名稱", "values": "值" }))]
pub struct Settings {
    pub gold: u32,
}
row!(Settings in "settings");

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Event {
    pub id: Id<Event>,
}
row!(Event in "events", key id: u32);
