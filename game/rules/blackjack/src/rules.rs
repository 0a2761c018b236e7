use std::{error::Error, fmt, sync::Arc};

use sanguopai_schema::{
    Choice,
    sanguopai::{Content, Enemy, General, Rarity, RarityRow, Settings, TemperamentRow},
};
use sheetbake_types::{Id, Row, Table};

/// The content, with its references resolved once. Clones share it.
#[derive(Clone)]
pub struct Rules(Arc<Resolved>);

struct Resolved {
    content: Content,
    settings: &'static Settings,
    stages: Vec<Stage>,
    /// In order of key, so that sorting the sheet changes no run.
    generals: Vec<&'static General>,
    /// In the order of `Rarity::ALL`.
    pools: Vec<Pool>,
}

/// Where a general stands among all generals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GeneralIndex(pub usize);

pub(crate) struct Stage {
    pub enemy: &'static Enemy,
    pub temperament: &'static TemperamentRow,
}

/// The generals of one rarity that the market may offer.
pub(crate) struct Pool {
    pub rarity: &'static RarityRow,
    pub generals: Vec<GeneralIndex>,
}

/// Why a run cannot be started or restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A table that the rules need has no rows.
    EmptyTable(&'static str),
    /// A row is named that its table lacks.
    MissingRow { table: &'static str, key: &'static str },
    /// A general is held or offered twice.
    RepeatedGeneral(Id<General>),
    /// A card is missing or is there twice.
    BrokenDeck,
}

impl fmt::Display for SetupError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyTable(table) => write!(formatter, "the table {table} has no rows"),
            Self::MissingRow { table, key } => {
                write!(formatter, "the table {table} has no row \"{key}\"")
            }
            Self::RepeatedGeneral(id) => write!(formatter, "the general \"{id}\" is there twice"),
            Self::BrokenDeck => write!(formatter, "a card is missing or is there twice"),
        }
    }
}

impl Error for SetupError {}

impl Rules {
    /// Resolves `content`. This cannot fail for content that passes the import's checks.
    pub fn new(content: &Content) -> Result<Self, SetupError> {
        let settings = content.settings.rows().first();
        let settings = settings.ok_or(SetupError::EmptyTable(Settings::TABLE))?;
        if content.enemies.is_empty() {
            return Err(SetupError::EmptyTable(Enemy::TABLE));
        }
        let stage = |enemy: &'static Enemy| {
            Ok(Stage { enemy, temperament: row_for(content.temperaments, enemy.temperament)? })
        };
        let stages = content.chronicle().into_iter().map(stage).collect::<Result<_, _>>()?;
        let mut generals = Vec::from_iter(content.generals);
        generals.sort_by_key(|general| general.id);
        let pool = |&rarity| {
            let is_offered =
                |&at: &usize| generals[at].rarity == rarity && !generals[at].recruit_only;
            let generals = (0..generals.len()).filter(is_offered).map(GeneralIndex).collect();
            Ok(Pool { rarity: row_for(content.rarities, rarity)?, generals })
        };
        let pools = Rarity::ALL.iter().map(pool).collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(Resolved { content: *content, settings, stages, generals, pools })))
    }

    /// The tables that the rules were made from.
    pub fn content(&self) -> &Content {
        &self.0.content
    }

    /// The one row of the settings.
    pub fn settings(&self) -> &'static Settings {
        self.0.settings
    }

    pub(crate) fn stages(&self) -> &[Stage] {
        &self.0.stages
    }

    pub(crate) fn pools(&self) -> &[Pool] {
        &self.0.pools
    }

    pub(crate) fn list_price(&self, general: &General) -> u64 {
        self.0.pools[general.rarity as usize].rarity.price
    }

    pub(crate) fn general_count(&self) -> usize {
        self.0.generals.len()
    }

    pub(crate) fn general(&self, index: GeneralIndex) -> &'static General {
        self.0.generals[index.0]
    }

    pub(crate) fn find_general(&self, id: Id<General>) -> Result<GeneralIndex, SetupError> {
        let found = self.0.generals.binary_search_by_key(&id, |general| general.id);
        let missing = SetupError::MissingRow { table: General::TABLE, key: id.key().as_str() };
        found.map(GeneralIndex).or(Err(missing))
    }

    pub(crate) fn find_stage(&self, id: Id<Enemy>) -> Result<usize, SetupError> {
        let found = self.0.stages.iter().position(|stage| stage.enemy.id == id);
        found.ok_or(SetupError::MissingRow { table: Enemy::TABLE, key: id.key().as_str() })
    }
}

fn row_for<T: Row<Key: Choice>>(table: Table<T>, choice: T::Key) -> Result<&'static T, SetupError> {
    table.find(&choice).ok_or(SetupError::MissingRow { table: T::TABLE, key: choice.key() })
}
