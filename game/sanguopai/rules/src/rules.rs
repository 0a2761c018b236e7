use std::sync::Arc;

use game_common::Choice;
use sanguopai_schema::{
    Bond, BossRule, Content, Enemy, General, Rarity, RarityRow, Relic, Settings, TemperamentRow,
    Tier,
};
use sheetbake_types::{Id, Row, Table, Text};

/// The content, with its references resolved once. Clones share it.
#[derive(Clone)]
pub struct Rules(Arc<Resolved>);

struct Resolved {
    content: Content,
    settings: &'static Settings,
    stages: Vec<Stage>,
    /// The stages that endless play goes round: those with a boss, or all if there are none.
    rematches: Vec<usize>,
    easiest_tier: &'static Tier,
    /// In order of key, like the relics, so that sorting a sheet changes no run.
    generals: Vec<&'static General>,
    relics: Vec<&'static Relic>,
    /// By faction, the smallest first.
    bonds: Vec<&'static Bond>,
    /// In the order of `Rarity::ALL`.
    rarities: Vec<&'static RarityRow>,
}

/// Where a general stands among all generals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GeneralIndex(pub usize);

pub(crate) struct Stage {
    pub enemy: &'static Enemy,
    pub temperament: &'static TemperamentRow,
    pub boss_rule: Option<&'static BossRule>,
}

/// Why a run cannot be started or restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the table {0} has no rows")]
    EmptyTable(&'static str),
    #[error("the table {table} has no row \"{key}\"")]
    MissingRow { table: &'static str, key: &'static str },
    #[error("the general \"{0}\" is there twice")]
    RepeatedGeneral(Id<General>),
    #[error("a card is missing or is there twice")]
    BrokenDeck,
}

impl Rules {
    /// Resolves `content`. This cannot fail for content that passes the import's checks.
    pub fn new(content: &Content) -> Result<Self, SetupError> {
        let settings = content.settings.rows().first();
        let settings = settings.ok_or(SetupError::EmptyTable(Settings::TABLE))?;
        if content.enemies.is_empty() {
            return Err(SetupError::EmptyTable(Enemy::TABLE));
        }
        let easiest_tier = *content.ladder().first().ok_or(SetupError::EmptyTable(Tier::TABLE))?;
        let stage = |enemy: &'static Enemy| {
            let temperament = row_for(content.temperaments, enemy.temperament)?;
            let boss_rule = enemy.boss_rule.map(|id| find(content.boss_rules, id)).transpose()?;
            Ok(Stage { enemy, temperament, boss_rule })
        };
        let stages = content.chronicle().into_iter().map(stage).collect::<Result<Vec<_>, _>>()?;
        let has_bosses = stages.iter().any(|stage| stage.boss_rule.is_some());
        let is_rematch = |&at: &usize| stages[at].boss_rule.is_some() == has_bosses;
        let mut bonds = by_key(content.bonds);
        bonds.sort_by_key(|bond| (bond.faction, bond.members));
        let rarities = Rarity::ALL.iter().map(|&rarity| row_for(content.rarities, rarity));
        Ok(Self(Arc::new(Resolved {
            content: *content,
            settings,
            rematches: (0..stages.len()).filter(is_rematch).collect(),
            stages,
            easiest_tier,
            generals: by_key(content.generals),
            relics: by_key(content.relics),
            bonds,
            rarities: rarities.collect::<Result<_, _>>()?,
        })))
    }

    /// The tables that the rules were made from.
    pub fn content(&self) -> &Content {
        &self.0.content
    }

    /// The one row of the settings.
    pub fn settings(&self) -> &'static Settings {
        self.0.settings
    }

    pub(crate) fn stage_count(&self) -> usize {
        self.0.stages.len()
    }

    /// Past the end of the chronicle, its bosses come round again.
    pub(crate) fn stage(&self, stage: usize) -> &Stage {
        let Resolved { stages, rematches, .. } = &*self.0;
        stages
            .get(stage)
            .unwrap_or_else(|| &stages[rematches[(stage - stages.len()) % rematches.len()]])
    }

    pub(crate) fn easiest_tier(&self) -> &'static Tier {
        self.0.easiest_tier
    }

    pub(crate) fn rarities(&self) -> &[&'static RarityRow] {
        &self.0.rarities
    }

    pub(crate) fn relics(&self) -> &[&'static Relic] {
        &self.0.relics
    }

    pub(crate) fn bonds(&self) -> &[&'static Bond] {
        &self.0.bonds
    }

    pub(crate) fn list_price(&self, general: &General) -> u64 {
        self.0.rarities[general.rarity as usize].price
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

fn by_key<T: Row>(table: Table<T>) -> Vec<&'static T> {
    let mut rows = Vec::from_iter(table);
    rows.sort_by_key(|row| row.key());
    rows
}

pub(crate) fn find<T: Row<Key = Text>>(
    table: Table<T>,
    id: Id<T>,
) -> Result<&'static T, SetupError> {
    table.get(id).ok_or(SetupError::MissingRow { table: T::TABLE, key: id.key().as_str() })
}

fn row_for<T: Row<Key: Choice>>(table: Table<T>, choice: T::Key) -> Result<&'static T, SetupError> {
    table.find(&choice).ok_or(SetupError::MissingRow { table: T::TABLE, key: choice.key() })
}
