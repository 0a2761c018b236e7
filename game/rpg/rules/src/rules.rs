use std::sync::Arc;

use game_common::Choice;
use rpg_schema::{Coin, Content, Level, Settings, Skill, SkillRow, Status, StatusRow};
use sheetbake_types::{Id, Row, Table, Text};

/// The content, with the rows that every adventure needs found once. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Rules {
    content: Arc<Content>,
    settings: &'static Settings,
    /// Never empty; level 1 first.
    pub(crate) levels: Arc<[&'static Level]>,
}

/// Why an adventure cannot be begun, restored or moved onto new content.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("no row of {table} is called {id}")]
    MissingRow { table: &'static str, id: String },
    #[error("the hero has no name")]
    NoName,
    #[error("an ability was given two scores")]
    AbilityTwice,
}

impl Rules {
    /// Content that passes the game's checks always gives rules.
    pub fn new(content: &Content) -> Result<Self, SetupError> {
        let settings = first(content.settings)?;
        row(content.places, &settings.start.key())?;
        first(content.jobs)?;
        first(content.races)?;
        first(content.backgrounds)?;
        first(content.levels)?;
        every_choice(content.statuses)?;
        every_choice(content.skills)?;
        let mut levels = Vec::from_iter(content.levels);
        levels.sort_by_key(|level| level.level);
        Ok(Self { content: Arc::new(*content), settings, levels: levels.into() })
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn settings(&self) -> &'static Settings {
        self.settings
    }

    pub fn status(&self, status: Status) -> &'static StatusRow {
        self.content.statuses.find(&status).expect("`new` found every status")
    }

    pub fn skill(&self, skill: Skill) -> &'static SkillRow {
        self.content.skills.find(&skill).expect("`new` found every skill")
    }

    /// A sum in coins, the largest first: 1,234 is 2 platinum, 2 gold, 3 silver and 4 copper.
    pub fn purse(&self, money: u64) -> Vec<(&'static Coin, u64)> {
        self.split_into_coins(money, u64::MAX)
    }

    /// A sum as prices are quoted, in nothing larger than gold: 12 gold, 3 silver and 4 copper.
    pub fn quote(&self, money: u64) -> Vec<(&'static Coin, u64)> {
        self.split_into_coins(money, self.content.money(1.0))
    }

    /// No money at all is 0 of the largest coin allowed.
    fn split_into_coins(&self, mut money: u64, largest: u64) -> Vec<(&'static Coin, u64)> {
        let mut coins = Vec::from_iter(self.content.coins);
        coins.retain(|coin| (1..=largest).contains(&coin.value.into()));
        coins.sort_by_key(|coin| std::cmp::Reverse(coin.value));
        if money == 0 {
            return Vec::from_iter(coins.first().map(|&coin| (coin, 0)));
        }
        let count = |coin: &'static Coin| {
            let count = money / u64::from(coin.value);
            money %= u64::from(coin.value);
            (count > 0).then_some((coin, count))
        };
        coins.into_iter().filter_map(count).collect()
    }
}

fn first<T: Row>(table: Table<T>) -> Result<&'static T, SetupError> {
    table.rows().first().ok_or_else(|| SetupError::missing::<T>("1"))
}

fn every_choice<T: Row<Key: Choice>>(table: Table<T>) -> Result<(), SetupError> {
    let absent = T::Key::ALL.iter().find(|&choice| table.find(choice).is_none());
    absent.map_or(Ok(()), |choice| Err(SetupError::missing::<T>(choice.key())))
}

pub(crate) fn row<T: Row<Key = Text>>(table: Table<T>, id: &str) -> Result<&'static T, SetupError> {
    table.find(id).ok_or_else(|| SetupError::missing::<T>(id))
}

/// A row that the state names. Beginning or restoring the adventure has checked that it exists.
pub(crate) fn known<T: Row>(table: Table<T>, id: Id<T>) -> &'static T {
    table.get(id).expect("the state names only rows that exist")
}

impl SetupError {
    fn missing<T: Row>(id: &str) -> Self {
        Self::MissingRow { table: T::TABLE, id: id.chars().filter(|c| !c.is_control()).collect() }
    }
}
